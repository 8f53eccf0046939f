//! What a step, a seek and the rivals cost with no window.

use std::{
    hint::black_box,
    thread,
    time::{Duration, Instant},
};

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};
use snake::{
    Ending, Pilot, Replay, Simulation, Strength, Timeline,
    game::{self, Cell, Edges, Mode, Rules, Size},
    levels::arenas,
};

use crate::{
    Outcome,
    report::{
        Figure::Time,
        Report,
        Target::{AtMost, TimesBaseline},
        percentile,
    },
};

const ROUNDS: usize = 5;
const REPLAY_STEPS: u64 = 50_000;
const ONE_FRAME: Duration = Duration::from_millis(16);

pub fn steps(report: &mut Report) -> Outcome {
    const SHORT_STEPS: usize = 500_000;
    let systems = systems_in_a_step()?;
    let (mut empty, mut short, mut long) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        empty.push(empty_step(systems, SHORT_STEPS as u32));
        short.push(mean_step(&mut tour(1, SHORT_STEPS)?));
        let mut whole_tour = tour(2000, 2_000_000)?;
        long.push(mean_step(&mut whole_tour));
        assert_eq!(
            whole_tour.summary().outcome,
            Ending::Finished(game::Outcome::Won)
        );
    }
    let [empty, short, long] =
        [empty, short, long].map(|mut times| Time(percentile(&mut times, 50)));
    report.row(
        "step, short snake with one food",
        short,
        (empty, &format!("{systems} empty systems")),
        TimesBaseline(3.0),
    );
    report.row(
        "step, touring 256×256 to the win with 2,000 foods",
        long,
        (short, "short snake"),
        TimesBaseline(1.5),
    );
    Ok(())
}

/// Round a wrapping 256×256 board, along a spiral that covers every cell.
fn tour(foods: usize, steps: usize) -> Outcome<Simulation> {
    let mut rules = Mode::Classic.rules();
    (rules.size, rules.edges, rules.foods) = (Size::new(256, 256), Edges::Wrap, foods);
    rules.snake = [2, 1, 0].map(|x| Cell::new(x, 0)).into();
    let script: String = (3..3 + steps)
        .map(|step| if step % 256 == 0 { 'D' } else { 'R' })
        .collect();
    let mut game = Simulation::new(rules, 1, [Pilot::Script(script.parse()?)])?;
    // The first step also builds the schedule.
    game.step();
    Ok(game)
}

fn mean_step(game: &mut Simulation) -> Duration {
    timed(|| game.finish()) / game.summary().steps as u32
}

/// Only those that run: a twist's systems do not count while it is off.
fn systems_in_a_step() -> Outcome<usize> {
    let mut game = tour(1, 2)?;
    let before = game.world_mut().change_tick();
    game.step();
    let world = game.world_mut();
    let now = world.change_tick();
    let step = world
        .resource::<Schedules>()
        .get(FixedUpdate)
        .ok_or("there is no step")?;
    let ran = step
        .systems()?
        .filter(|(_, system)| system.get_last_run().is_newer_than(before, now));
    Ok(ran.count())
}

fn empty_step(systems: usize, repeats: u32) -> Duration {
    let mut schedule = Schedule::new(FixedUpdate);
    schedule.set_executor(SingleThreadedExecutor::new());
    (0..systems).for_each(|_| _ = schedule.add_systems(|| {}));
    let mut world = World::new();
    world.add_schedule(schedule);
    world.run_schedule(FixedUpdate);
    timed(|| (0..repeats).for_each(|_| world.run_schedule(FixedUpdate))) / repeats
}

pub fn seeks(report: &mut Report) -> Outcome {
    let mut largest = Mode::Wrap.rules();
    largest.size = Size::new(256, 256);
    for rules in [Mode::Wrap.rules(), largest] {
        let what = format!("worst of 500 seeks in 50,000 steps on {}", rules.size);
        let replay = long_replay(rules)?;
        let from_start = timed(|| Simulation::of_replay(&replay).finish());
        let baseline = (Time(from_start), "played from the start");
        report.row(
            &what,
            Time(worst_seek(&replay)),
            baseline,
            AtMost(Time(ONE_FRAME)),
        );
    }
    Ok(())
}

fn long_replay(rules: Rules) -> Outcome<Replay> {
    let mut game = Simulation::new(rules, 1, [Pilot::Autopilot])?;
    game.record();
    game.limit_steps(REPLAY_STEPS);
    assert_eq!(game.finish().steps, REPLAY_STEPS);
    Ok(game.replay().ok_or("nothing was recorded")?)
}

fn worst_seek(replay: &Replay) -> Duration {
    let timeline = Timeline::new(replay);
    while timeline.end().is_none() {
        thread::sleep(Duration::from_millis(1));
    }
    let mut viewer = Simulation::of_replay(replay);
    // A large prime stride lands all over the replay, forwards and backwards.
    let targets = (1..=500).map(|seek| seek * 30_011 % REPLAY_STEPS);
    let seeks = targets.map(|step| timed(|| timeline.seek(viewer.world_mut(), step)));
    seeks.max().unwrap_or_default()
}

pub fn rivals(report: &mut Report) -> Outcome {
    let one = (Time(worst_step_with(1)?), "one rival");
    let six = Time(worst_step_with(6)?);
    report.row(
        "worst step with six hard rivals",
        six,
        one,
        AtMost(Time(ONE_FRAME)),
    );
    Ok(())
}

/// Over five rounds in each arena.
fn worst_step_with(rivals: usize) -> Outcome<Duration> {
    let mut worst = Duration::ZERO;
    for (seed, arena) in (0..20).zip(arenas().iter().cycle()) {
        let pilots = vec![Pilot::Rival(Strength::Hard); rivals];
        let mut game = Simulation::new(arena.rules(rivals)?, seed, pilots)?;
        game.limit_steps(600);
        let mut goes_on = game.step();
        while goes_on {
            worst = worst.max(timed(|| goes_on = game.step()));
        }
    }
    Ok(worst)
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let started = Instant::now();
    black_box(work());
    started.elapsed()
}
