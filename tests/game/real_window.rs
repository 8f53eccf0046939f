//! The real binary on a virtual X display. `scripts/test` installs Xvfb, xdotool and xprop.

use std::{
    fs::File,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::mpsc,
    thread,
    time::Duration,
};

use serde_json::{Value, json};

use crate::support::*;

/// Only there to turn a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(120);

/// A process that ends with the test.
struct Running(Child);

impl Running {
    fn with_lines(command: &mut Command) -> (Self, impl FnMut() -> String + use<>) {
        let spawned = command.stdout(Stdio::piped()).spawn();
        let mut child =
            spawned.unwrap_or_else(|error| panic!("{command:?}: {error}; run scripts/test"));
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            output
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        (Self(child), move || lines.recv_timeout(PATIENCE).unwrap())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn virtual_display() -> (Running, String) {
    let options = "-displayfd 1 -screen 0 800x600x24 -nolisten tcp -noreset";
    let (server, mut next_line) = Running::with_lines(
        Command::new("Xvfb")
            .args(options.split(' '))
            .stderr(Stdio::null()),
    );
    (server, format!(":{}", next_line()))
}

/// Runs a tool on `display`, and returns what it printed.
fn on(display: &str, tool: &str, arguments: &str) -> String {
    let mut command = Command::new(tool);
    command.env("DISPLAY", display).args(arguments.split(' '));
    let ran = run(command);
    assert_eq!(ran.code, Some(0), "{tool} {arguments}: {}", ran.errors);
    ran.output
}

#[test]
fn a_real_window_has_its_name_and_icon_takes_real_keys_and_logs_no_trouble() {
    let (_server, display) = virtual_display();
    let folder = Folder::new().with("settings.toml", "window_size = [640, 480]\nmuted = true");
    let mut play = command(&folder, "play --seed 7 --trace --data-dir .");
    let log = File::create(folder.join("log")).unwrap();
    let (_game, mut next_line) = Running::with_lines(
        play.env("DISPLAY", &display)
            .env("NO_COLOR", "1")
            .stderr(log),
    );
    let mut trace = vec![serde_json::from_str::<Value>(&next_line()).unwrap()];

    on(
        &display,
        "xdotool",
        "search --sync --onlyvisible --name ^Snake$ windowfocus --sync",
    );
    on(&display, "xdotool", "sleep 1 key --delay 1 Up a");
    while trace.last().unwrap()["event"] != "end" {
        trace.push(serde_json::from_str(&next_line()).unwrap());
    }

    assert_eq!(
        [&trace[1]["head"], &trace[2]["head"]],
        [&json!([15, 3]), &json!([14, 3])]
    );
    assert_eq!(
        trace,
        snake("simulate --seed 7 --trace --moves UL....................").lines()
    );

    let properties = on(
        &display,
        "xprop",
        "-name Snake -notype -len 64 -f _NET_WM_ICON 32c WM_CLASS _NET_WM_ICON",
    );
    assert!(
        properties.contains(r#"WM_CLASS = "", "snake""#),
        "{properties}"
    );
    assert!(
        properties.contains("_NET_WM_ICON = 128, 128,"),
        "{properties}"
    );

    // The engine warns of what the machine lacks. A shader that does not compile is an error.
    let log = folder.read("log");
    assert!(
        !log.contains(" ERROR ") && !log.contains(" WARN snake"),
        "{log}"
    );
}

#[test]
fn with_no_display_it_says_so_and_exits_1() {
    snake_in(&Folder::new(), "--data-dir .").assert_failed(1, "there is no display");
}

#[test]
fn with_no_graphics_driver_it_says_so_and_exits_1() {
    let (_server, display) = virtual_display();
    let folder = Folder::new();
    let mut game = command(&folder, "--data-dir .");
    game.env("DISPLAY", display)
        .env("VK_DRIVER_FILES", "none.json")
        .env("VK_ICD_FILENAMES", "none.json");
    run(game).assert_failed(1, "no graphics driver");
}
