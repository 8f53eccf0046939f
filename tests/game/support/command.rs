//! Runs the real binary.

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::Value;

/// Whatever keys a test presses, no party of its can reach another machine.
pub const LOOPBACK: &str = "127.0.0.1:0";

pub struct Ran {
    pub code: Option<i32>,
    pub output: String,
    pub errors: String,
}

impl Ran {
    pub fn lines(&self) -> Vec<Value> {
        assert_eq!(self.code, Some(0), "{}", self.errors);
        self.output
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    #[track_caller]
    pub fn assert_failed(&self, code: i32, cause: &str) {
        assert_eq!(self.code, Some(code), "{}", self.errors);
        assert!(
            self.errors.contains(cause),
            "no {cause:?} in: {}",
            self.errors
        );
        assert!(!self.errors.contains("panicked"), "{}", self.errors);
    }
}

/// The binary, in `folder` and with no display. The arguments are split at spaces.
pub fn command(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_snake"));
    command
        .current_dir(folder)
        .args(arguments.split_whitespace());
    command
        .env("SNAKE_BIND", LOOPBACK)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET");
    command
}

pub fn run(mut command: Command) -> Ran {
    let ran = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        code: ran.status.code(),
        output: text(ran.stdout),
        errors: text(ran.stderr),
    }
}

pub fn snake_in(folder: &Path, arguments: &str) -> Ran {
    run(command(folder, arguments))
}

pub fn snake(arguments: &str) -> Ran {
    snake_in(&std::env::temp_dir(), arguments)
}

/// What `snake scores --json` lists for a data folder.
pub fn stored_scores(folder: &Path) -> Vec<Value> {
    let lines = snake_in(folder, "scores --json --data-dir .").lines();
    lines[0].as_array().unwrap().clone()
}

pub fn read_json(path: impl AsRef<Path>) -> Value {
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

/// This leaves out the temporary file of a write that is still going on.
pub fn files_of_type(folder: impl AsRef<Path>, extension: &str) -> Vec<PathBuf> {
    let mut paths = files_in(folder);
    paths.retain(|path| path.extension().is_some_and(|found| found == extension));
    paths
}

pub fn files_in(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    std::fs::read_dir(folder)
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path())
        .collect()
}
