//! A named pipe in a file's place is refused, since opening it would wait for ever.

use std::{
    fs,
    io::Write,
    os::unix::fs::FileTypeExt,
    process::{Command, Stdio},
    sync::mpsc,
    thread,
    time::Duration,
};

use bevy::prelude::KeyCode::*;
use snake::Launch;

use crate::{
    scores::{eat, feast},
    support::*,
};

const REFUSAL: &str = "not an ordinary file";
const PATIENCE: Duration = Duration::from_secs(60);

fn with_pipes(names: &[&str]) -> Folder {
    let folder = Folder::new();
    for name in names {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        assert!(Command::new("mkfifo").arg(path).status().unwrap().success());
    }
    folder
}

fn is_pipe(folder: &Folder, name: &str) -> bool {
    folder.join(name).metadata().unwrap().file_type().is_fifo()
}

#[test]
fn each_command_refuses_a_pipe() {
    let folder = with_pipes(&["pipe", "pages/snake.1"]);
    for arguments in [
        "level check pipe",
        "replay pipe --verify",
        "simulate --moves-file pipe",
        "simulate --moves R --level pipe",
        "simulate --moves R --record pipe",
        "arena -u rival:easy -u rival:easy -o pipe",
        "arena -u rival:easy -u rival:easy --record pipe",
        "man pages",
    ] {
        Started::new(command(&folder, arguments))
            .finish()
            .assert_failed(1, REFUSAL);
        assert!(is_pipe(&folder, "pipe"), "{arguments}");
    }
}

#[test]
fn the_shells_own_streams_still_serve_as_files() {
    let folder = Folder::new();
    let (input, mut typed) = std::io::pipe().unwrap();
    typed.write_all(b"RRD").unwrap();
    drop(typed);
    let mut simulate = command(&folder, "simulate --moves-file /dev/stdin");
    simulate.stdin(Stdio::from(input));
    assert_eq!(run(simulate).lines()[0]["steps"], 3);

    let games = snake("arena -u rival:easy -u rival:easy -r 1 -o /dev/stdout");
    assert!(games.output.contains("isDraw"), "{}", games.errors);
}

#[test]
fn the_game_plays_and_closes_with_pipes_all_over_its_folder() {
    let files = [
        "settings.toml",
        "scores.json",
        "progress.json",
        "themes/a.toml",
        "levels/a.txt",
        "replays/a.replay",
        "saved/1.json",
        "saved/2.txt",
        "saved/2.lock",
    ];
    let locks = ["settings.lock", "scores.lock", "progress.lock"];
    for names in [files.to_vec(), locks.to_vec()] {
        let (done, has_closed) = mpsc::channel();
        thread::spawn(move || {
            let folder = with_pipes(&names);
            let mut player = Player::playing_in(&folder, &feast(), 1);
            player.press(&[KeyM]);
            eat(&mut player, 2);
            player.wait_until(|player| player.sees(REFUSAL));
            Player::open(&player.close(), Launch::Menu).choose(&["Quick play", "My levels"]);
            done.send(names.iter().all(|name| is_pipe(&folder, name)))
        });
        assert_eq!(has_closed.recv_timeout(PATIENCE), Ok(true));
    }
}
