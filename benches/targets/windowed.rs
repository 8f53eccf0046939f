//! What the game costs in a real window, beside a blank one: the floor.

use std::{
    process::Command,
    thread,
    time::{Duration, Instant},
};

use crate::{
    Result,
    display::Display,
    process::Process,
    report::{
        Figure::{Frames, Megabytes, Percent, Time},
        Report,
        Target::{AtMost, TimesBaseline},
        percentile,
    },
    scenes::{FrameTimes, Scene, StepRate},
};

const LAUNCHES: usize = 15;
const FRAME_ROUNDS: usize = 3;
const SETTLING: Duration = Duration::from_secs(2);
const WATCH: Duration = Duration::from_secs(10);
/// Allocators hold on to a little, so "flat" has this much slack.
const FLAT: f64 = 1.03;
/// A row of the screen that crosses the first button of the pause menu.
const RESUME_BUTTON_Y: usize = 410;

/// A program with its first picture on a display of its own.
struct Window {
    process: Process,
    display: Display,
    launch_time: Duration,
}

impl Window {
    fn open(program: Command) -> Result<Self> {
        let display = Display::start()?;
        let began = Instant::now();
        let process = display.open(program)?;
        display.wait_for_picture()?;
        let launch_time = began.elapsed();
        display.focus_window()?;
        Ok(Self {
            process,
            display,
            launch_time,
        })
    }

    fn of_game(arguments: &[&str]) -> Result<Self> {
        let mut snake = Command::new(env!("CARGO_BIN_EXE_snake"));
        snake
            .args(["--data-dir", "data", "--lang", "en"])
            .args(arguments);
        Self::open(snake)
    }

    fn of_scene(scene: Scene) -> Result<Self> {
        Self::open(scene.command()?)
    }

    fn after_keys(self, keys: &[&str]) -> Result<Self> {
        for key in keys {
            thread::sleep(Duration::from_millis(500));
            self.display.tap(key)?;
        }
        Ok(self)
    }

    fn load(mut self) -> Result<f64> {
        thread::sleep(SETTLING);
        self.process.percent_of_a_core(WATCH)
    }

    fn memory(mut self) -> Result<f64> {
        thread::sleep(WATCH);
        self.process.resident_megabytes()
    }
}

pub fn launch(report: &mut Report) -> Result {
    let mut floor = Vec::new();
    let mut game = Vec::new();
    // The two take turns, so that a busy moment on the machine slows both.
    for _ in 0..LAUNCHES {
        floor.push(Window::of_scene(Scene::Floor)?.launch_time);
        game.push(Window::of_game(&[])?.launch_time);
    }
    report.row(
        "launch to first picture",
        Time(percentile(&mut game, 50)),
        (Time(percentile(&mut floor, 50)), "floor"),
        TimesBaseline(1.4),
    );
    Ok(())
}

pub fn idle(report: &mut Report) -> Result {
    let floor = (Percent(Window::of_scene(Scene::Floor)?.load()?), "floor");
    let mut row = |what, window: Window, most| -> Result {
        report.row(what, Percent(window.load()?), floor, AtMost(Percent(most)));
        Ok(())
    };
    row(
        "CPU, on the title with a player there",
        Window::of_game(&[])?,
        15.0,
    )?;
    let paused = Window::of_game(&["play"])?.after_keys(&["Right", "space"])?;
    row("CPU, paused", paused, 2.0)?;
    let ended = Window::of_game(&["play"])?.after_keys(&["Up"])?;
    // The snake has to reach the wall, and its stars have to stop.
    thread::sleep(2 * SETTLING);
    row("CPU, on a result", ended, 2.0)?;
    let behind = Window::of_game(&[])?;
    behind.display.take_focus_away()?;
    row("CPU, menu in the background", behind, 2.0)?;
    let with_gamepad = Window::of_scene(Scene::WithGamepad)?.after_keys(&["Right", "space"])?;
    row("CPU, paused with a simulated gamepad", with_gamepad, 5.0)
}

pub fn frames(report: &mut Report) -> Result {
    let scenes = [
        Scene::TimedFloor,
        Scene::NearlyFull,
        Scene::TenThousand,
        Scene::FloorSystems,
    ];
    let mut rounds = scenes.map(|_| Vec::new());
    for _ in 0..FRAME_ROUNDS {
        for (scene, rounds) in scenes.into_iter().zip(&mut rounds) {
            rounds.push(Window::of_scene(scene)?.process.finding::<FrameTimes>()?);
        }
    }
    let [floor, classic, huge, engine] = rounds;
    let median = |rounds: &[FrameTimes], time: fn(&FrameTimes) -> Duration| {
        percentile(&mut rounds.iter().map(time).collect::<Vec<_>>(), 50)
    };
    let frame = |rounds| Time(median(rounds, |times| times.mean_frame));
    let floor = (frame(&floor), "floor");
    report.row(
        "frame, `classic` nearly full",
        frame(&classic),
        floor,
        TimesBaseline(2.5),
    );
    report.row(
        "frame, 10,000 segments on 256×256",
        frame(&huge),
        floor,
        TimesBaseline(2.5),
    );

    assert!(classic.iter().all(|times| times.meals > 0));
    let engines_share = median(&engine, |times| times.median_systems);
    report.row(
        "our systems in a `classic` frame, 99th percentile",
        Time(median(&classic, |times| times.slow_systems).saturating_sub(engines_share)),
        (Time(engines_share), "the engine's median, taken off"),
        AtMost(Time(Duration::from_millis(2))),
    );
    Ok(())
}

pub fn keys(report: &mut Report) -> Result {
    let mut window = Window::of_scene(Scene::KeyToPicture)?;
    let without_key = (Frames(window.process.finding()?), "changes with no key");
    for key in ["a turn", "pause", "a menu key"] {
        let what = format!("frames from {key} to a changed picture");
        let frames = Frames(window.process.finding()?);
        report.row(&what, frames, without_key, AtMost(Frames(1)));
    }
    drop(window);

    // Counting frames misses one that is drawn at once and shown late, so the screen is timed too.
    let frame = Window::of_scene(Scene::TimedPause)?
        .process
        .finding::<FrameTimes>()?
        .mean_frame;
    let paused = Window::of_game(&["play"])?.after_keys(&["Right", "space"])?;
    let mut answers = Vec::new();
    for key in ["Down", "Up"].repeat(8) {
        thread::sleep(SETTLING);
        answers.push(paused.display.answer_to(key, RESUME_BUTTON_Y)?);
    }
    report.row(
        "real key to the screen, from sleep",
        Time(percentile(&mut answers, 50)),
        (Time(frame), "one frame of that menu"),
        TimesBaseline(1.5),
    );
    Ok(())
}

pub fn memory(report: &mut Report) -> Result {
    let floor = (
        Megabytes(Window::of_scene(Scene::Floor)?.memory()?),
        "floor",
    );
    let playing = Window::of_game(&["play", "--autopilot"])?.memory()?;
    report.row(
        "memory in play",
        Megabytes(playing),
        floor,
        TimesBaseline(1.3),
    );
    for (what, scene) in [
        ("memory after 1,000 more restarts", Scene::Restarts),
        ("memory after a million more steps", Scene::MillionSteps),
    ] {
        let mut window = Window::of_scene(scene)?;
        let mut at_next_mark = || -> Result<_> {
            window.process.line()?;
            Ok(Megabytes(window.process.resident_megabytes()?))
        };
        let warm = (at_next_mark()?, "warmed up");
        report.row(what, at_next_mark()?, warm, TimesBaseline(FLAT));
    }
    Ok(())
}

pub fn timing(report: &mut Report) -> Result {
    // These scenes draw nothing, so they can all run in the same minute.
    let mut running = Vec::new();
    for scene in [Scene::Paced30, Scene::Paced60, Scene::Paced144] {
        let display = Display::start()?;
        running.push((display.open(scene.command()?)?, display));
    }
    for (mut process, _display) in running {
        let rate: StepRate = process.finding()?;
        let what = format!(
            "step timing error at {:.0} frames a second",
            rate.frames_per_second
        );
        let error = 100.0 * (rate.mean_step.div_duration_f64(rate.intended_step) - 1.0).abs();
        let baseline = (Time(rate.intended_step), "the mode's step");
        report.row(&what, Percent(error), baseline, AtMost(Percent(1.0)));
    }
    Ok(())
}
