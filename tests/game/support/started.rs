//! A command that a test watches and signals while it runs.

use std::{
    fs::{self, File},
    process::{Child, Command},
    thread,
    time::{Duration, Instant},
};

use super::{Folder, Ran};

const PATIENCE: Duration = Duration::from_secs(60);

/// It is killed when it is dropped.
pub struct Started {
    child: Child,
    logs: Folder,
}

impl Started {
    pub fn new(mut command: Command) -> Self {
        let logs = Folder::new();
        command.stdout(File::create(logs.join("output")).unwrap());
        command.stderr(File::create(logs.join("errors")).unwrap());
        let child = command.spawn().unwrap();
        Self { child, logs }
    }

    pub fn has_printed(&self) -> bool {
        fs::metadata(self.logs.join("output")).unwrap().len() > 0
    }

    #[track_caller]
    pub fn wait_until(&mut self, mut has_happened: impl FnMut(&mut Self) -> bool) {
        let began = Instant::now();
        while !has_happened(self) {
            assert!(began.elapsed() < PATIENCE, "it never happened");
            thread::sleep(Duration::from_millis(10));
        }
    }

    /// Does what Ctrl+C does, and waits for the end.
    #[track_caller]
    pub fn interrupt(self) -> Ran {
        let kill = format!("kill -s INT {}", self.child.id());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
        self.finish()
    }

    #[track_caller]
    pub fn finish(mut self) -> Ran {
        self.wait_until(|it| it.child.try_wait().unwrap().is_some());
        Ran {
            code: self.child.wait().unwrap().code(),
            output: self.logs.read("output"),
            errors: self.logs.read("errors"),
        }
    }
}

impl Drop for Started {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
