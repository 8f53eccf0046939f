//! `snake serve`.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::{Child, Stdio},
    thread,
};

use serde_json::{Value, json};

use super::arena;
use crate::support::*;

struct Server {
    child: Child,
    address: String,
}

impl Server {
    fn start() -> Self {
        let mut serve = command(&std::env::temp_dir(), "serve --listen 127.0.0.1:0");
        let mut child = serve.stderr(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(child.stderr.take().unwrap()).lines().next();
        let line = line.unwrap().unwrap();
        let (_, rest) = line.split_once("http://").unwrap();
        let address = rest.split_once(". ").unwrap().0.into();
        Self { child, address }
    }

    /// The status and the body of the answer. The request may claim a length that it does not have.
    fn send(&self, start: &str, length: usize, body: &str) -> (u16, Value) {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let headers = format!("Host: bot\r\nConnection: close\r\nContent-Length: {length}");
        let request = format!("{start} HTTP/1.1\r\n{headers}\r\n\r\n{body}");
        stream.write_all(request.as_bytes()).unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        let (head, body) = answer.split_once("\r\n\r\n").unwrap();
        (
            head[9..12].parse().unwrap(),
            serde_json::from_str(body).unwrap(),
        )
    }

    fn post(&self, path: &str, body: impl ToString) -> (u16, Value) {
        let body = body.to_string();
        self.send(&format!("POST {path}"), body.len(), &body)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// A request to the first of `bodies`.
fn request(bodies: &[&[[i32; 2]]]) -> Value {
    let snake = |(id, body): (usize, &&[[i32; 2]])| {
        let body: Vec<_> = body.iter().map(|[x, y]| json!({"x": x, "y": y})).collect();
        json!({"id": id.to_string(), "health": 90, "body": body})
    };
    let snakes: Vec<_> = bodies.iter().enumerate().map(snake).collect();
    json!({"game": {"timeout": 60000}, "board": {"width": 11, "height": 11, "snakes": snakes}, "you": snakes[0]})
}

#[test]
fn it_plays_several_games_of_every_type_at_once() {
    let server = Server::start();
    assert_eq!(server.send("GET /", 0, "").1["apiversion"], "1");
    thread::scope(|scope| {
        for game_type in ["standard", "wrapped", "royale", "constrictor"] {
            let snakes = format!("-n served -u http://{} -u rival:easy", server.address);
            scope.spawn(move || {
                let (summary, games) = arena(&format!("{snakes} -g {game_type} -W 7 -H 7 -r 1"));
                assert_eq!(games[0].result["winnerName"], "served", "{game_type}");
                assert_eq!(summary.matches("default moves: 0").count(), 2, "{summary}");
            });
        }
    });
}

#[test]
fn it_sees_a_trap_and_a_kill_and_still_moves_safely_with_no_time() {
    let server = Server::start();
    let answer = |request: &Value| server.post("/move", request).1["move"].clone();
    // Left leads into a pocket of two cells.
    let mut trap = request(&[&[
        [2, 0],
        [2, 1],
        [1, 1],
        [0, 1],
        [0, 2],
        [0, 3],
        [0, 4],
        [0, 5],
        [0, 6],
    ]]);
    trap["board"]["food"] = json!([{"x": 1, "y": 0}]);
    assert_eq!(answer(&trap), "right");
    // The shorter snake can only go to (1, 0).
    let kill = request(&[&[[1, 1], [2, 1], [3, 1], [4, 1]], &[[0, 0], [0, 1], [0, 2]]]);
    assert_eq!(answer(&kill), "down");

    let mut cornered = request(&[&[[0, 10], [0, 9], [0, 8]]]);
    cornered["game"]["timeout"] = 1.into();
    assert_eq!(answer(&cornered), "right");
}

#[test]
fn it_refuses_bad_and_huge_requests_and_goes_on() {
    let server = Server::start();
    let good = request(&[&[[1, 1], [1, 1], [1, 1]]]);
    let with = |pointer: &str, value: Value| {
        let mut request = good.clone();
        *request.pointer_mut(pointer).unwrap() = value;
        server.post("/move", request)
    };
    for ((status, answer), expected, cause) in [
        (server.post("/move", "{"), 400, "EOF"),
        (server.post("/start", "{}"), 400, "board"),
        (with("/board/width", 100_000.into()), 400, "1 to 64 cells"),
        (with("/board/height", (-1).into()), 400, "1 to 64 cells"),
        (with("/you/body", json!([])), 400, "needs a body"),
        (with("/you/body/0/y", i32::MIN.into()), 400, "on the board"),
        (
            server.post("/move", request(&[&[[1, 1]][..]; 17])),
            400,
            "16 snakes",
        ),
        (server.send("POST /move", 1 << 40, ""), 413, "1 MB"),
        (server.send("GET /move", 0, ""), 405, "POST"),
        (server.post("/elsewhere", "{}"), 404, "/move"),
    ] {
        assert_eq!(status, expected, "{answer}");
        assert!(
            answer["error"].as_str().unwrap().contains(cause),
            "{answer}"
        );
    }
    assert_eq!(server.post("/move", good).0, 200);
}

#[test]
fn an_address_that_is_in_use_is_an_error() {
    let server = Server::start();
    let cause = format!("cannot listen on {}", server.address);
    snake(&format!("serve --listen {}", server.address)).assert_failed(1, &cause);
}
