//! `snake host` and `snake join` with no window.

use std::{
    io::{BufRead, BufReader, Lines},
    process::{Child, ChildStdout, Stdio},
};

use serde_json::Value;

use super::CRAMPED;
use crate::support::*;

/// A host that is killed when it is dropped.
struct Host {
    process: Child,
    output: Lines<BufReader<ChildStdout>>,
    invitation: String,
}

impl Host {
    fn start(folder: &Folder, options: &str) -> Self {
        let mut host = command(folder, &format!("host --headless --data-dir . {options}"));
        let mut process = host.stdout(Stdio::piped()).spawn().unwrap();
        let mut host = Self {
            output: BufReader::new(process.stdout.take().unwrap()).lines(),
            process,
            invitation: String::new(),
        };
        let line = host.line();
        assert_eq!(line["event"], "invitation");
        host.invitation = line["invitation"].as_str().unwrap().into();
        host
    }

    fn line(&mut self) -> Value {
        serde_json::from_str(&self.output.next().unwrap().unwrap()).unwrap()
    }

    fn join(&self, folder: &Folder, options: &str) -> std::process::Command {
        let to = &self.invitation;
        command(
            folder,
            &format!("join {to} --headless --data-dir . {options}"),
        )
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

#[test]
fn two_processes_agree_on_every_round_of_a_level_that_only_the_host_has() {
    let (home, away) = (Folder::new().with("level.txt", CRAMPED), Folder::new());
    let mut host = Host::start(&home, "--rounds 2 --seed 1 --level level.txt --record .");
    let ends = run(host.join(&away, "--record .")).lines();
    assert_eq!(ends.len(), 2);
    for (end, file) in ends.iter().zip(["round-001.replay", "round-002.replay"]) {
        let own = host.line();
        assert_eq!(own["event"], "end");
        for key in ["steps", "checksum"] {
            assert_eq!(own[key], end[key]);
        }
        assert_eq!(home.read(file), away.read(file));
        let verified = snake_in(&away, &format!("replay {file} --verify")).lines();
        assert_eq!(verified[0]["steps"], end["steps"]);
    }
    assert!(host.process.wait().unwrap().success());
}

#[test]
fn a_guest_says_so_when_the_host_is_killed() {
    let folder = Folder::new().with("level.txt", CRAMPED);
    let mut host = Host::start(&folder, "--rounds 99 --level level.txt");
    let guest = host.join(&folder, "");
    let guest = std::thread::spawn(|| run(guest));
    host.line();
    drop(host);
    let guest = guest.join().unwrap();
    guest.assert_failed(1, "the connection to the host was lost");
}

#[test]
#[cfg(unix)]
fn a_host_that_is_asked_to_stop_tells_its_guest() {
    let folder = Folder::new().with("level.txt", CRAMPED);
    let mut host = Host::start(&folder, "--rounds 99 --level level.txt");
    let guest = host.join(&folder, "");
    let guest = std::thread::spawn(|| run(guest));
    host.line();
    let kill = format!("kill {}", host.process.id());
    std::process::Command::new("sh")
        .args(["-c", &kill])
        .status()
        .unwrap();
    guest.join().unwrap().assert_failed(1, "the host has left");
}

#[test]
fn wrong_options_are_named() {
    let folder = Folder::new().with("typo/settings.toml", "relay = \"non\"");
    for (arguments, code, cause) in [
        ("join hello --headless", 2, "there is no invitation"),
        ("join SNAKEJOIN1:ABCD", 2, "cut short"),
        (
            "host --headless --relay ftp://x",
            2,
            "a relay is public, none",
        ),
        ("host --headless --players 7", 2, "1..=6"),
        ("host --rule tag", 2, "last-snake, fruit-race, together"),
        (
            "host --headless --rule together --players 5",
            2,
            "room for 4 players",
        ),
        (
            "host --headless --rule together --level a.txt",
            2,
            "takes no --level",
        ),
        ("host --rounds 2", 2, "--headless"),
        ("host --headless --twist zen", 2, "one snake only"),
        ("host --headless --name Thirteenchars", 2, "12 characters"),
        ("host --headless", 1, "The setting “relay” is ignored"),
    ] {
        let data = if code == 1 { "typo" } else { "." };
        snake_in(&folder, &format!("{arguments} --data-dir {data}")).assert_failed(code, cause);
    }
}

#[test]
fn a_second_party_leaves_the_first_ones_replays_alone() {
    let folder = Folder::new()
        .with("level.txt", CRAMPED)
        .with("round-001.replay", "earlier");
    let host = "host --headless --data-dir . --players 1 --level level.txt --seed 1 --record .";
    assert_eq!(snake_in(&folder, host).code, Some(0));
    assert_eq!(folder.read("round-001.replay"), "earlier");
    snake_in(&folder, "replay round-002.replay --verify").lines();
}
