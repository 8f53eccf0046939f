//! The Expert as a Battlesnake bot. A request holds all that it needs, so it keeps nothing between them.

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

use super::protocol::{Point, Reply, Request};
use crate::{
    autopilot::expert::{Aim, ENDLESS, MOST_SNAKES, Model, Question, Ruleset},
    game::{Cell, Direction, Edges, FULL_HEALTH, Size},
};

const LARGEST_REQUEST: u64 = 1 << 20;
const LONGEST_SIDE: i32 = 64;
const MOST_CONNECTIONS: usize = 256;
/// A connection that is silent for this long is closed.
const IDLE_TIMEOUT: Duration = Duration::from_secs(10);
/// The protocol's time limit, for a request that names none.
const USUAL_TIMEOUT_MS: u32 = 500;

/// Starts listening, and tells where: with port 0, the system chooses one.
pub(crate) fn start(address: SocketAddr) -> io::Result<(ListeningServer, SocketAddr)> {
    let address = TcpListener::bind(address)?.local_addr()?;
    let server = Server::new(respond)
        .bind(address)
        .with_global_timeout(IDLE_TIMEOUT)
        .with_max_concurrent_connections(MOST_CONNECTIONS);
    Ok((server.spawn()?, address))
}

/// A status, and the reason for it.
type Refusal = (StatusCode, String);

fn respond(request: &mut HttpRequest<Body>) -> Response<Body> {
    let (status, json) = match route(request) {
        Ok(json) => (StatusCode::OK, json),
        Err((status, reason)) => (status, json!({ "error": reason })),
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
    let parse = || serde_json::from_slice::<Request>(&body).map_err(bad_request);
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
        (&Method::POST, "/move") => Ok(json!(choose_move(&parse()?, arrived)?)),
        (_, "/" | "/start" | "/move" | "/end") => Err((
            StatusCode::METHOD_NOT_ALLOWED,
            "use GET for /, and POST for the rest".into(),
        )),
        _ => Err((
            StatusCode::NOT_FOUND,
            "there are only /, /start, /move and /end".into(),
        )),
    }
}

fn read_body(body: &mut Body) -> Result<Vec<u8>, Refusal> {
    let (claimed, mut bytes) = (body.len().unwrap_or(0), Vec::new());
    if claimed <= LARGEST_REQUEST {
        let mut limited = body.take(LARGEST_REQUEST + 1);
        limited.read_to_end(&mut bytes).map_err(bad_request)?;
    }
    if claimed.max(bytes.len() as u64) > LARGEST_REQUEST {
        let reason = "a request is 1 MB at most".into();
        return Err((StatusCode::PAYLOAD_TOO_LARGE, reason));
    }
    Ok(bytes)
}

fn bad_request(reason: impl ToString) -> Refusal {
    (StatusCode::BAD_REQUEST, reason.to_string())
}

fn choose_move(request: &Request, arrived: Instant) -> Result<Reply, Refusal> {
    let question = Question {
        model: model_of(request)?,
        candidates: Direction::ALL.into(),
        aim: Aim::Advantage,
    };
    // Its usual effort takes far less. This is for a busy machine, and leaves half for the way back.
    let timeout = Some(request.game.timeout).filter(|&it| it > 0);
    let allowed = Duration::from_millis(timeout.unwrap_or(USUAL_TIMEOUT_MS).into()) / 2;
    Ok(Reply {
        way: question
            .answer(Some(arrived + allowed))
            .unwrap_or(Direction::Up),
        shout: None,
    })
}

fn model_of(
    Request {
        game, board, you, ..
    }: &Request,
) -> Result<Model, Refusal> {
    let size = Size::new(board.width, board.height);
    if ![size.width, size.height]
        .iter()
        .all(|side| (1..=LONGEST_SIDE).contains(side))
    {
        return Err(bad_request(format!(
            "a board is 1 to {LONGEST_SIDE} cells a side"
        )));
    }
    let others = board.snakes.iter().filter(|it| it.id != you.id);
    if others.clone().count() >= MOST_SNAKES {
        return Err(bad_request(format!(
            "a game has {MOST_SNAKES} snakes at most"
        )));
    }
    // Names such as `wrapped_constrictor` combine two types of game.
    let is = |game_type| game.ruleset.name.contains(game_type);
    let edges = if is("wrapped") {
        Edges::Wrap
    } else {
        Edges::Walls
    };
    let neighbour = |cell, way| size.neighbour(cell, way, edges);
    let mut model = Model::new(size, Ruleset::Battlesnake, neighbour);
    let on_board = |point: &Point| point.cell(size);
    for cell in board.food.iter().filter_map(on_board) {
        model
            .tile_mut(cell)
            .into_iter()
            .for_each(|tile| tile.has_food = true);
    }
    // A hazard that is listed twice does its damage twice.
    let damage = game
        .ruleset
        .settings
        .hazard_damage_per_turn
        .clamp(-FULL_HEALTH, FULL_HEALTH);
    for cell in board.hazards.iter().filter_map(on_board) {
        model
            .tile_mut(cell)
            .into_iter()
            .for_each(|tile| tile.damage += damage);
    }
    for snake in [you].into_iter().chain(others) {
        let body: Option<Vec<Cell>> = snake.body.iter().map(on_board).collect();
        let body = body.filter(|body| !body.is_empty());
        let mut body =
            body.ok_or_else(|| bad_request("every snake needs a body, all of it on the board"))?;
        body.dedup();
        let leads_to_head = |way: &Direction| {
            body.get(1)
                .is_some_and(|&neck| neighbour(neck, *way) == body[0])
        };
        let heading = Direction::ALL.into_iter().find(leads_to_head);
        let (pending, health) = match is("constrictor") {
            true => (ENDLESS, ENDLESS),
            false => (
                (snake.body.len() - body.len()) as i32,
                snake.health.clamp(0, FULL_HEALTH),
            ),
        };
        model.add_snake(&body, heading, pending, health);
    }
    Ok(model)
}
