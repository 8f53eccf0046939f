//! A virtual X display whose pixels can be read, and which takes real keys.

use std::{
    fs::File,
    io::{Read, Seek, SeekFrom},
    process::Command,
    thread,
    time::{Duration, Instant},
};

use tempfile::TempDir;

use crate::{Result, process::Process};

const WIDTH: usize = 1280;
const HEIGHT: usize = 720;
const PIXEL_BYTES: usize = 4;
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Display {
    name: String,
    _server: Process,
    /// Xvfb keeps the screen in a file here, with the pixels at its end.
    folder: TempDir,
}

impl Display {
    pub fn start() -> Result<Self> {
        let folder = TempDir::new()?;
        let options = format!("-displayfd 1 -screen 0 {WIDTH}x{HEIGHT}x24 -nolisten tcp -noreset");
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(options.split(' '))
            .arg("-fbdir")
            .arg(folder.path());
        let mut server = Process::start(&mut xvfb)?;
        Ok(Self {
            name: format!(":{}", server.line()?),
            _server: server,
            folder,
        })
    }

    /// Starts `program` here as a first-time player would, with no files of theirs.
    pub fn open(&self, mut program: Command) -> Result<Process> {
        Process::start(
            program
                .env("DISPLAY", &self.name)
                .env_remove("WAYLAND_DISPLAY")
                .env("WINIT_X11_SCALE_FACTOR", "1")
                .env("XDG_DATA_HOME", self.folder.path())
                .env("XDG_CONFIG_HOME", self.folder.path())
                .current_dir(self.folder.path()),
        )
    }

    /// Waits until both halves of the screen show something that is light: words, the title or a board's floor.
    pub fn wait_for_picture(&self) -> Result {
        let is_light = |pixel: &[u8]| pixel[1] > 210;
        let is_drawn = |half: &[u8]| half.chunks(PIXEL_BYTES).any(is_light);
        self.wait_for_row(HEIGHT / 2, |row| row.chunks(row.len() / 2).all(is_drawn))
    }

    /// The time from a key until row `y` of the screen changes.
    pub fn answer_to(&self, key: &str, y: usize) -> Result<Duration> {
        let before = self.row(y)?;
        self.xdotool(&format!("keydown --delay 0 {key}"))?;
        let pressed = Instant::now();
        self.wait_for_row(y, |row| row != before)?;
        let waited = pressed.elapsed();
        self.xdotool(&format!("keyup {key}"))?;
        Ok(waited)
    }

    /// With no window manager, nothing else gives a new window the focus.
    pub fn focus_window(&self) -> Result {
        self.xdotool("search --sync --onlyvisible --name . windowfocus --sync")
    }

    pub fn take_focus_away(&self) -> Result {
        self.xdotool("search --maxdepth 0 --name .* windowfocus")
    }

    pub fn tap(&self, key: &str) -> Result {
        self.xdotool(&format!("key {key}"))
    }

    fn wait_for_row(&self, y: usize, is_awaited: impl Fn(&[u8]) -> bool) -> Result {
        let began = Instant::now();
        while !is_awaited(&self.row(y)?) {
            if began.elapsed() > PATIENCE {
                return Err("the window did not show what it should".into());
            }
            thread::sleep(Duration::from_millis(2));
        }
        Ok(())
    }

    fn row(&self, y: usize) -> Result<Vec<u8>> {
        let mut screen = File::open(self.folder.path().join("Xvfb_screen0"))?;
        let mut row = vec![0; WIDTH * PIXEL_BYTES];
        screen.seek(SeekFrom::End(-((row.len() * (HEIGHT - y)) as i64)))?;
        screen.read_exact(&mut row)?;
        Ok(row)
    }

    fn xdotool(&self, arguments: &str) -> Result {
        let mut xdotool = Command::new("xdotool");
        xdotool
            .env("DISPLAY", &self.name)
            .args(arguments.split(' '));
        if !xdotool.status()?.success() {
            return Err(format!("xdotool {arguments} failed").into());
        }
        Ok(())
    }
}
