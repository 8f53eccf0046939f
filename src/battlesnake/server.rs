//! The HTTP server of `snake serve`. A request holds all that a move needs, so nothing is kept between them.

use std::{
    io::{self, Read},
    net::{SocketAddr, TcpListener},
    time::{Duration, Instant},
};

use oxhttp::{
    ListeningServer, Server,
    model::{
        Body, HeaderValue, Method, Request as HttpRequest, Response, StatusCode,
        header::{CONNECTION, CONTENT_TYPE},
    },
};
use serde_json::json;

use super::{own_bot::choose_move, protocol::Request};

const LARGEST_REQUEST_BYTES: u64 = 1024 * 1024;
const MOST_CONNECTIONS: usize = 256;
/// A connection that is silent for this long is closed.
const IDLE_TIMEOUT: Duration = Duration::from_secs(10);

/// Starts listening, and tells where: with port 0, the system chooses one.
pub(crate) fn start(address: SocketAddr) -> io::Result<(ListeningServer, SocketAddr)> {
    let address = TcpListener::bind(address)?.local_addr()?;
    let server = Server::new(respond)
        .bind(address)
        .with_global_timeout(IDLE_TIMEOUT)
        .with_max_concurrent_connections(MOST_CONNECTIONS);
    Ok((server.spawn()?, address))
}

/// Why a request is not answered.
struct Refusal {
    status: StatusCode,
    reason: String,
}

impl Refusal {
    fn new(status: StatusCode, reason: impl ToString) -> Self {
        let reason = reason.to_string();
        Self { status, reason }
    }

    fn bad_request(reason: impl ToString) -> Self {
        Self::new(StatusCode::BAD_REQUEST, reason)
    }
}

fn respond(request: &mut HttpRequest<Body>) -> Response<Body> {
    let (status, json) = match route(request) {
        Ok(json) => (StatusCode::OK, json),
        Err(Refusal { status, reason }) => (status, json!({ "error": reason })),
    };
    let mut response = Response::new(json.to_string().into());
    *response.status_mut() = status;
    let headers = response.headers_mut();
    headers.insert(CONTENT_TYPE, HeaderValue::from_static("application/json"));
    if status == StatusCode::PAYLOAD_TOO_LARGE {
        // The server would otherwise read the rest, however long it is.
        *request.body_mut() = Body::empty();
        for headers in [headers, request.headers_mut()] {
            headers.insert(CONNECTION, HeaderValue::from_static("close"));
        }
    }
    response
}

fn route(http: &mut HttpRequest<Body>) -> Result<serde_json::Value, Refusal> {
    let arrived = Instant::now();
    let body = read_body(http.body_mut())?;
    let parse = || serde_json::from_slice::<Request>(&body).map_err(Refusal::bad_request);
    match (http.method(), http.uri().path()) {
        (&Method::GET, "/") => Ok(json!({
            "apiversion": "1",
            "author": "snake",
            "color": "#8f5bd9",
            "head": "default",
            "tail": "default",
            "version": env!("CARGO_PKG_VERSION"),
        })),
        (&Method::POST, "/start" | "/end") => parse().map(|_| json!({})),
        (&Method::POST, "/move") => {
            let reply = choose_move(&parse()?, arrived).map_err(Refusal::bad_request)?;
            Ok(json!(reply))
        }
        (_, "/" | "/start" | "/move" | "/end") => Err(Refusal::new(
            StatusCode::METHOD_NOT_ALLOWED,
            "use GET for /, and POST for the rest",
        )),
        _ => Err(Refusal::new(
            StatusCode::NOT_FOUND,
            "there are only /, /start, /move and /end",
        )),
    }
}

fn read_body(body: &mut Body) -> Result<Vec<u8>, Refusal> {
    let claimed = body.len().unwrap_or(0);
    let mut bytes = Vec::new();
    if claimed <= LARGEST_REQUEST_BYTES {
        let mut limited = body.take(LARGEST_REQUEST_BYTES + 1);
        limited
            .read_to_end(&mut bytes)
            .map_err(Refusal::bad_request)?;
    }
    if claimed.max(bytes.len() as u64) > LARGEST_REQUEST_BYTES {
        let reason = "a request is 1 MB at most";
        return Err(Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, reason));
    }
    Ok(bytes)
}
