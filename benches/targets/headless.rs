//! What a step, a seek and the rivals cost with no window.

use std::{
    any::TypeId,
    hint::black_box,
    thread,
    time::{Duration, Instant},
};

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};
use snake::{
    Ending, Pilot, Replay, Simulation, Strength, Timeline,
    game::{self, Cell, Edges, Mode, Rules, Size, Twist},
    levels::{Level, arenas},
};

use crate::{
    Result,
    report::{
        Figure::Time,
        Report,
        Target::{AtMost, TimesBaseline},
    },
};

const REPLAY_STEPS: u64 = 50_000;
const INSTANT_SEEK: Duration = Duration::from_millis(100);
/// At this cost, an hour of a run with thousands of foods is continued in about five seconds.
const CROWDED_STEP: Duration = Duration::from_micros(300);
const STEP_WITH_CREATURES: Duration = Duration::from_micros(50);
const STEPS_PER_TURN: usize = 2000;
const ONE_FRAME: Duration = Duration::from_millis(16);

pub fn steps(report: &mut Report) -> Result {
    let systems = systems_that_run()?;
    let mut empty = empty_step(systems);
    let mut short = tour(1)?;
    let mut long = tour(2000)?;
    let mut totals = [Duration::ZERO; 3];
    // The three take turns, so that a busy moment on the machine slows them all.
    while long.summary().outcome == Ending::Unfinished {
        totals[0] += time_turn(|| empty.run_schedule(FixedUpdate));
        totals[1] += time_turn(|| assert!(short.step()));
        totals[2] += time_turn(|| long.step());
    }
    assert_eq!(long.summary().outcome, Ending::Finished(game::Outcome::Won));
    let [empty, short, long] = totals.map(|total| Time(total / long.summary().steps as u32));
    report.row(
        "step, short snake with one food",
        short,
        (empty, &format!("the {systems} systems that run, empty")),
        TimesBaseline(3.5),
    );
    report.row(
        "step, touring 256×256 to the win with 2,000 foods",
        long,
        (short, "short snake"),
        TimesBaseline(1.5),
    );
    Ok(())
}

fn time_turn<T>(mut step: impl FnMut() -> T) -> Duration {
    timed(|| {
        for _ in 0..STEPS_PER_TURN {
            step();
        }
    })
}

/// A run round a wrapping 256×256 board, along a spiral that covers every cell.
fn tour(foods: usize) -> Result<Simulation> {
    let mut rules = Mode::Classic.rules();
    rules.size = Size::new(256, 256);
    rules.edges = Edges::Wrap;
    rules.foods = foods;
    rules.snake = [2, 1, 0].map(|x| Cell::new(x, 0)).into();
    let script: String = (3..2_000_000)
        .map(|step| if step % 256 == 0 { 'D' } else { 'R' })
        .collect();
    let mut game = Simulation::new(rules, 1, [Pilot::Script(script.parse()?)])?;
    // The first step also builds the schedule.
    game.step();
    Ok(game)
}

/// How many of the step's systems run when no twist is on.
fn systems_that_run() -> Result<usize> {
    let mut game = tour(1)?;
    // The first system runs at the tick that the world is on, so the count starts one before it.
    let before = game.world_mut().increment_change_tick();
    game.step();
    let world = game.world_mut();
    let now = world.change_tick();
    let step = world
        .resource::<Schedules>()
        .get(FixedUpdate)
        .ok_or("there is no step")?;
    let systems = step.systems()?.map(|(_, system)| system);
    let ran = systems
        .filter(|system| system.system_type() != TypeId::of::<ApplyDeferred>())
        .filter(|system| system.get_last_run().is_newer_than(before, now));
    Ok(ran.count())
}

fn empty_step(systems: usize) -> World {
    let mut schedule = Schedule::new(FixedUpdate);
    schedule.set_executor(SingleThreadedExecutor::new());
    for _ in 0..systems {
        schedule.add_systems(|| {});
    }
    let mut world = World::new();
    world.add_schedule(schedule);
    world.run_schedule(FixedUpdate);
    world
}

/// Twenty creatures of all kinds roam a field, while a snake of `length` tours the rest of the board.
fn among_creatures(length: usize) -> Result<Simulation> {
    const SIDE: usize = 256;
    const FIELD_ROWS: usize = 20;
    let mut rows = vec![vec!['.'; SIDE]; SIDE];
    rows[0][0] = '>';
    // A wall with one gap in it keeps most of them off the snake's rows.
    for fence in [SIDE - FIELD_ROWS - 2, SIDE - 1] {
        rows[fence] = vec!['#'; SIDE];
    }
    rows[SIDE - 1][SIDE / 2] = '.';
    for (index, mark) in "brhzpcmwf".chars().cycle().take(20).enumerate() {
        rows[SIDE - FIELD_ROWS / 2][8 + 12 * index] = mark;
    }
    let rows: Vec<_> = rows.into_iter().map(String::from_iter).collect();
    let level: Level = format!("length: {length}\n{}", rows.join("\n")).parse()?;
    let row = "R".repeat(SIDE - 1) + "D";
    let script = Pilot::Script(row.repeat(SIDE - FIELD_ROWS - 4).parse()?);
    Ok(Simulation::new(level.rules(1)?, 1, [script])?)
}

pub fn creatures(report: &mut Report) -> Result {
    const WARM_UP_STEPS: usize = 10_000;
    const TURNS: u32 = 10;
    let mut games = [tour(1)?, among_creatures(10)?, among_creatures(10_000)?];
    let mut totals = [Duration::ZERO; 3];
    for game in &mut games {
        // A level's snake unrolls from one cell.
        (0..WARM_UP_STEPS).for_each(|_| assert!(game.step()));
    }
    for _ in 0..TURNS {
        for (game, total) in games.iter_mut().zip(&mut totals) {
            *total += time_turn(|| assert!(game.step()));
        }
    }
    let [plain, short, long] = totals.map(|total| Time(total / TURNS / STEPS_PER_TURN as u32));
    for (length, time) in [("10", short), ("10,000", long)] {
        report.row(
            &format!("step with 20 creatures, at length {length}"),
            time,
            (plain, "a plain step"),
            AtMost(Time(STEP_WITH_CREATURES)),
        );
    }
    Ok(())
}

pub fn runaway(report: &mut Report) -> Result {
    const STEPS: u32 = 9000;
    let step_with = |twists: &[Twist]| -> Result<_> {
        let mut rules = Mode::Classic.rules();
        rules.size = Size::new(256, 256);
        rules.foods = 4096;
        rules.twists.extend(twists);
        let script = Pilot::Script("R".repeat(STEPS as usize).parse()?);
        let mut game = Simulation::new(rules, 1, [script])?;
        Ok(Time(
            timed(|| assert_eq!(game.finish().steps, u64::from(STEPS))) / STEPS,
        ))
    };
    report.row(
        "step with 4,096 runaway foods",
        step_with(&[Twist::Zen, Twist::Runaway])?,
        (step_with(&[Twist::Zen])?, "foods that stay"),
        AtMost(Time(CROWDED_STEP)),
    );
    Ok(())
}

pub fn seeks(report: &mut Report) -> Result {
    let mut largest = Mode::Wrap.rules();
    largest.size = Size::new(256, 256);
    for rules in [Mode::Wrap.rules(), largest] {
        let what = format!(
            "worst of 500 seeks in 50,000 indexed steps on {}",
            rules.size
        );
        let replay = long_replay(rules)?;
        let from_start = timed(|| Simulation::of_replay(&replay).finish());
        let baseline = (Time(from_start), "played from the start");
        report.row(
            &what,
            Time(worst_seek(&replay)),
            baseline,
            AtMost(Time(INSTANT_SEEK)),
        );
    }
    Ok(())
}

fn long_replay(rules: Rules) -> Result<Replay> {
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

pub fn rivals(report: &mut Report) -> Result {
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

/// The worst step of twenty rounds, on the party's levels in turn. A round repeats exactly, so each step is timed several times
/// and its quickest is kept. Otherwise the worst step would be the one that the system interrupted.
fn worst_step_with(rivals: usize) -> Result<Duration> {
    let mut worst = Duration::ZERO;
    for (seed, level) in (0..20).zip(arenas().iter().cycle()) {
        let pilots = vec![Pilot::Rival(Strength::Hard); rivals];
        let mut copies = Vec::new();
        for _ in 0..5 {
            let mut game = Simulation::new(level.rules(rivals)?, seed, pilots.clone())?;
            game.limit_steps(600);
            game.step();
            copies.push(game);
        }
        let mut goes_on = true;
        while goes_on {
            let times = copies
                .iter_mut()
                .map(|game| timed(|| goes_on = game.step()));
            worst = worst.max(times.min().unwrap_or_default());
        }
    }
    Ok(worst)
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let started = Instant::now();
    black_box(work());
    started.elapsed()
}
