//! A virtual desktop, and the real binary running on it by the real clock.
//!
//! The machine may be busy, so tests wait for what they expect and allow generous bounds.

use std::{
    any::Any,
    fs::File,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::{PoisonError, RwLock, mpsc},
    thread,
    time::{Duration, Instant},
};

use bevy::math::{IRect, IVec2};
use serde_json::Value;

use crate::support::*;

/// Only there to turn a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(40);

#[track_caller]
pub fn wait_for(what: &str, mut has_happened: impl FnMut() -> bool) {
    let began = Instant::now();
    while !has_happened() {
        assert!(began.elapsed() < PATIENCE, "waited in vain for {what}");
        pause(50);
    }
}

pub fn pause(milliseconds: u64) {
    thread::sleep(Duration::from_millis(milliseconds));
}

/// A process that ends with the test. Each line that it prints is stamped as it arrives.
pub struct Running {
    child: Child,
    lines: mpsc::Receiver<(Instant, String)>,
}

impl Running {
    pub fn start(command: &mut Command) -> Self {
        let spawned = command.stdout(Stdio::piped()).spawn();
        let mut child =
            spawned.unwrap_or_else(|error| panic!("{command:?}: {error}; run scripts/test"));
        let output = BufReader::new(child.stdout.take().unwrap()).lines();
        let (sender, lines) = mpsc::channel();
        let mut stamped = output
            .map_while(Result::ok)
            .map(|line| (Instant::now(), line));
        thread::spawn(move || stamped.try_for_each(|line| sender.send(line)));
        Self { child, lines }
    }

    #[track_caller]
    pub fn next_line(&self) -> String {
        self.lines.recv_timeout(PATIENCE).unwrap().1
    }

    /// The next line of `--trace`, and when it came.
    #[track_caller]
    pub fn next_event(&self) -> (Instant, Value) {
        let (time, line) = self.lines.recv_timeout(PATIENCE).unwrap();
        (time, serde_json::from_str(&line).unwrap())
    }

    /// The rest of the trace, up to and with its `end` line.
    #[track_caller]
    pub fn events_to_end(&self) -> Vec<(Instant, Value)> {
        let mut events = vec![self.next_event()];
        while events.last().unwrap().1["event"] != "end" {
            events.push(self.next_event());
        }
        events
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -s {name} {}", self.child.id());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
    }

    #[track_caller]
    pub fn exit_code(&mut self) -> Option<i32> {
        wait_for("the exit", || self.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap().code()
    }

    /// Waits until the main thread has stopped drawing frames.
    #[track_caller]
    pub fn wait_for_sleep(&self) {
        let id = self.child.id();
        let cpu_time = || {
            let status = std::fs::read_to_string(format!("/proc/{id}/task/{id}/stat")).unwrap();
            status
                .split(' ')
                .skip(13)
                .take(2)
                .collect::<Vec<_>>()
                .join(" ")
        };
        let (mut used, mut last_busy) = (cpu_time(), Instant::now());
        wait_for("the game to sleep", || {
            let now_used = cpu_time();
            if now_used != used {
                (used, last_busy) = (now_used, Instant::now());
            }
            last_busy.elapsed() >= Duration::from_millis(700)
        });
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// An X display with a window manager.
pub struct Desktop {
    /// The game's data folder.
    pub folder: Folder,
    pub display: String,
    _manager: Option<Running>,
    _server: Running,
    _turn: Box<dyn Any>,
}

/// Two software renderers at once make each other's frames stall, so a test that plays against the clock runs alone.
static TURN: RwLock<()> = RwLock::new(());

impl Desktop {
    /// `size` is as in `1280x720`. The settings are added to ones that keep the game quiet.
    pub fn new(size: &str, settings: &str) -> Self {
        let turn = TURN.read().unwrap_or_else(PoisonError::into_inner);
        Self::start(size, settings, turn).with_manager()
    }

    /// The same, with no other desktop running.
    pub fn alone(size: &str, settings: &str) -> Self {
        Self::with_no_manager(size, settings).with_manager()
    }

    fn with_manager(mut self) -> Self {
        let mut openbox = self.command("openbox --sm-disable --startup echo");
        let manager = Running::start(openbox.stderr(Stdio::null()));
        manager.next_line();
        self._manager = Some(manager);
        self
    }

    pub fn with_no_manager(size: &str, settings: &str) -> Self {
        let turn = TURN.write().unwrap_or_else(PoisonError::into_inner);
        Self::start(size, settings, turn)
    }

    fn start(size: &str, settings: &str, turn: impl Any) -> Self {
        let options = format!("-displayfd 1 -screen 0 {size}x24 -nolisten tcp -noreset");
        let server = Running::start(
            Command::new("Xvfb")
                .args(options.split(' '))
                .stderr(Stdio::null()),
        );
        let quiet = "language = 'en'\nmuted = true\nreduced_motion = true";
        Self {
            folder: Folder::new().with("settings.toml", format!("{quiet}\n{settings}")),
            display: format!(":{}", server.next_line()),
            _manager: None,
            _server: server,
            _turn: Box::new(turn),
        }
    }

    /// A program on this desktop, cut off from the real one. The line is split at spaces.
    pub fn command(&self, line: &str) -> Command {
        let mut words = line.split_whitespace();
        let mut command = Command::new(words.next().unwrap());
        self.isolate(command.args(words));
        command
    }

    fn isolate(&self, command: &mut Command) {
        command
            .env("DISPLAY", &self.display)
            .env("DBUS_SESSION_BUS_ADDRESS", "unix:path=/nonexistent")
            .env("NO_COLOR", "1")
            .env_remove("WAYLAND_DISPLAY");
        for variable in ["XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"] {
            command.env(variable, &*self.folder);
        }
    }

    /// Runs a tool to its end, and returns what it printed.
    #[track_caller]
    pub fn run(&self, line: &str) -> String {
        let ran = run(self.command(line));
        assert_eq!(ran.code, Some(0), "{line}: {}", ran.errors);
        ran.output
    }

    /// The game, logging to the file `log`.
    pub fn game(&self, arguments: &str) -> Command {
        let mut game = command(&self.folder, &format!("{arguments} --data-dir ."));
        self.isolate(game.stderr(File::create(self.folder.join("log")).unwrap()));
        game.env("WINIT_X11_SCALE_FACTOR", "1");
        game
    }

    /// Starts the game, and waits until it has the focus and has nothing more to draw.
    pub fn open(&self, game: &mut Command) -> Running {
        let game = Running::start(game);
        let active = || run(self.command("xdotool getactivewindow getwindowname")).output;
        wait_for("the window", || active().trim() == "Snake");
        game.wait_for_sleep();
        game
    }

    pub fn press(&self, keys: &str) {
        self.run(&format!("xdotool key --delay 1 {keys}"));
    }

    /// Where the inside of the window is, in pixels.
    pub fn window(&self) -> IRect {
        let report = self.run("xwininfo -name Snake");
        let number = |label: &str| {
            let line = report
                .lines()
                .find_map(|line| line.trim().strip_prefix(label));
            line.unwrap().trim().parse().unwrap()
        };
        let corner = IVec2::new(
            number("Absolute upper-left X:"),
            number("Absolute upper-left Y:"),
        );
        IRect::from_corners(
            corner,
            corner + IVec2::new(number("Width:"), number("Height:")),
        )
    }

    /// The pixels of the whole screen.
    pub fn pixels(&self) -> Vec<[u8; 3]> {
        let dump = self.command("xwd -root -silent").output().unwrap().stdout;
        let field =
            |index: usize| u32::from_be_bytes(dump[4 * index..][..4].try_into().unwrap()) as usize;
        // The pixels, of four bytes each, come after a header and a colour map.
        let (pixels, _) = dump[dump.len() - field(4) * field(5) * 4..].as_chunks();
        pixels
            .iter()
            .map(|&[blue, green, red, _]| [red, green, blue])
            .collect()
    }

    /// The engine warns of what the machine lacks. A shader that does not compile is an error.
    #[track_caller]
    pub fn assert_no_trouble(&self) {
        let log = self.folder.read("log");
        let is_trouble = |line: &str| {
            let signs = [" ERROR ", " WARN snake", "panicked"];
            line.starts_with("error: ") || signs.iter().any(|sign| line.contains(sign))
        };
        // On Wayland, the title bar complains that there is no desktop portal to ask for its colours.
        let mut lines = log.lines().filter(|line| !line.contains("sctk_adwaita"));
        assert!(!lines.any(is_trouble), "{log}");
    }

    /// The steps in the run that Continue would offer.
    pub fn saved_steps(&self) -> Value {
        let saves = files_of_type(self.folder.join("saved"), "json");
        read_json(&saves[0])["replay"]["end"]["steps"].clone()
    }
}
