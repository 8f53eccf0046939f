//! Bots on loopback, in bare HTTP so that they can misbehave in any way.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    sync::{Arc, Mutex},
    thread,
};

use serde_json::{Value, json};

pub struct Bot {
    pub url: String,
    /// The path and the body of each request so far.
    calls: Arc<Mutex<Vec<(String, Value)>>>,
}

impl Bot {
    /// A bot that answers `/move` with the way that `choose` gives.
    pub fn moving(choose: impl Fn(&Value) -> &'static str + Send + Sync + 'static) -> Self {
        Self::answering(move |request| reply("200 OK", json!({"move": choose(request)})))
    }

    /// A bot that answers `/move` with the text that `answer` gives. With no text, it hangs up.
    pub fn answering(answer: impl Fn(&Value) -> String + Send + Sync + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let bot = Self {
            url: format!("http://{}", listener.local_addr().unwrap()),
            calls: Arc::default(),
        };
        let calls = bot.calls.clone();
        let serve = Arc::new(move |mut stream: TcpStream| -> io::Result<()> {
            let mut reader = BufReader::new(stream.try_clone()?);
            while let Some((path, request)) = read_request(&mut reader)? {
                calls.lock().unwrap().push((path.clone(), request.clone()));
                let response = match path.contains("/move") {
                    true => answer(&request),
                    false => reply("200 OK", json!({"apiversion": "1", "color": "#123456"})),
                };
                if response.is_empty() {
                    break;
                }
                stream.write_all(response.as_bytes())?;
            }
            Ok(())
        });
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let serve = serve.clone();
                thread::spawn(move || serve(stream));
            }
        });
        bot
    }

    pub fn calls(&self) -> Vec<(String, Value)> {
        self.calls.lock().unwrap().clone()
    }

    pub fn paths(&self) -> Vec<String> {
        self.calls().into_iter().map(|(path, _)| path).collect()
    }
}

/// `status` may be followed by lines of headers.
pub fn reply(status: &str, body: impl ToString) -> String {
    let body = body.to_string();
    format!(
        "HTTP/1.1 {status}\r\nContent-Length: {}\r\n\r\n{body}",
        body.len()
    )
}

fn read_request(reader: &mut BufReader<TcpStream>) -> io::Result<Option<(String, Value)>> {
    let lines = reader.by_ref().lines().map_while(Result::ok);
    let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    let Some(path) = head.first().and_then(|line| line.split(' ').nth(1)) else {
        return Ok(None);
    };
    let length = |line: &String| {
        line.to_lowercase()
            .strip_prefix("content-length: ")?
            .parse()
            .ok()
    };
    let mut body = vec![0; head.iter().find_map(length).unwrap_or(0)];
    reader.read_exact(&mut body)?;
    Ok(Some((
        path.to_owned(),
        serde_json::from_slice(&body).unwrap_or_default(),
    )))
}

/// Goes round a square of four cells, which on 11×11 holds no food at first.
pub fn circle(request: &Value) -> &'static str {
    let (turn, head) = (request["turn"].as_u64().unwrap(), &request["you"]["head"]);
    // The square lies towards the middle, since the first food is on the edge.
    let is_near_origin = |axis: &str| head[axis].as_i64().unwrap() <= 7;
    match (turn % 4, is_near_origin("x"), is_near_origin("y")) {
        (0, true, _) | (2, false, _) => "right",
        (0 | 2, ..) => "left",
        (1, _, true) | (3, _, false) => "up",
        _ => "down",
    }
}
