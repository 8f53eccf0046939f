//! `cargo bench`: what a step, a seek and the rivals cost, each beside its baseline.

use std::{
    error::Error,
    hint::black_box,
    thread,
    time::{Duration, Instant},
};

use snake::{
    Pilot, Replay, Simulation, Strength, Timeline,
    game::{Cell, Edges, Mode, Rules, Size},
    levels::arenas,
};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const REPLAY_STEPS: u64 = 50_000;

fn main() -> Outcome {
    let short = step_cost(3, 1)?;
    println!("a step, length 3 with 1 food (baseline):  {short:.2?}");
    let long = step_cost(60_000, 2000)?;
    println!("a step, length 60,000 with 2,000 foods:   {long:.2?}");

    let mut largest = Mode::Wrap.rules();
    largest.size = Size::new(256, 256);
    for rules in [Mode::Wrap.rules(), largest] {
        let size = rules.size;
        let replay = long_replay(rules)?;
        let from_start = timed(|| Simulation::of_replay(&replay).finish());
        let mut seeks = seek_costs(&replay);
        seeks.sort();
        let (median, worst) = (seeks[seeks.len() / 2], seeks[seeks.len() - 1]);
        println!("{REPLAY_STEPS} steps on {size}, from the start (baseline): {from_start:.1?}");
        println!("{REPLAY_STEPS} steps on {size}, a seek: median {median:.1?}, worst {worst:.1?}");
    }

    let one = slowest_steps(1)?;
    println!(
        "a step with 1 hard rival (baseline): median {:.0?}, 99.9% {:.0?}, worst {:.1?}",
        one[0], one[1], one[2]
    );
    let six = slowest_steps(6)?;
    println!(
        "a step with 6 hard rivals:           median {:.0?}, 99.9% {:.0?}, worst {:.1?}",
        six[0], six[1], six[2]
    );
    Ok(())
}

/// The median, the 99.9th percentile and the worst, over five rounds in each arena.
fn slowest_steps(rivals: usize) -> Outcome<[Duration; 3]> {
    let mut steps = Vec::new();
    for (seed, arena) in (0..20).zip(arenas().iter().cycle()) {
        let mut game = Simulation::new(
            arena.rules(rivals)?,
            seed,
            vec![Pilot::Rival(Strength::Hard); rivals],
        )?;
        game.limit_steps(600);
        // The first step also builds the schedule.
        let mut goes_on = game.step();
        while goes_on {
            steps.push(timed(|| goes_on = game.step()));
        }
    }
    steps.sort();
    Ok([500, 999, 1000].map(|rank| steps[(steps.len() - 1) * rank / 1000]))
}

/// The snake tours a wrapping 256×256 board along a spiral that covers every cell.
fn step_cost(length: usize, foods: usize) -> Outcome<Duration> {
    const STEPS: usize = 50_000;
    let place = |step: usize| {
        Cell::new(
            ((step - step / 256) % 256) as i32,
            (step / 256 % 256) as i32,
        )
    };
    let mut rules = Mode::Classic.rules();
    (rules.size, rules.edges, rules.foods) = (Size::new(256, 256), Edges::Wrap, foods);
    rules.snake = (0..length).rev().map(place).collect();
    let script: String = (length..length + STEPS)
        .map(|step| if step % 256 == 0 { 'D' } else { 'R' })
        .collect();

    let mut game = Simulation::new(rules, 1, [Pilot::Script(script.parse()?)])?;
    let took = timed(|| game.finish());
    Ok(took / game.summary().steps as u32)
}

fn long_replay(rules: Rules) -> Outcome<Replay> {
    let mut game = Simulation::new(rules, 1, [Pilot::Autopilot])?;
    game.record();
    game.limit_steps(REPLAY_STEPS);
    assert_eq!(game.finish().steps, REPLAY_STEPS);
    Ok(game.replay().ok_or("nothing was recorded")?)
}

fn seek_costs(replay: &Replay) -> Vec<Duration> {
    let timeline = Timeline::new(replay);
    while timeline.end().is_none() {
        thread::sleep(Duration::from_millis(1));
    }
    let mut viewer = Simulation::of_replay(replay);
    // A large prime stride lands all over the replay, forwards and backwards.
    let targets = (1..=500).map(|seek| seek * 30_011 % REPLAY_STEPS);
    targets
        .map(|step| timed(|| timeline.seek(viewer.world_mut(), step)))
        .collect()
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let started = Instant::now();
    black_box(work());
    started.elapsed()
}
