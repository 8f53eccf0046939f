//! Describes player one's run as JSON Lines.

use std::{
    fmt,
    io::{self, Write},
};

use bevy::{ecs::system::SystemParam, prelude::*, window::ExitSystems};
use serde::Serialize;

use super::expedition_end::ExpeditionEnd;
use crate::{
    flow::{Phase, PlayAgain, Screen, SessionStarted},
    game::{
        AfterStep, Body, CardExpedition, Cell, Crash, Expedition, Food, Outcome, PlayerOne, Rules,
        Run, RunEnded, Score, Speed,
    },
    replay::{Ending, Simulation, Summary},
};

/// Prints the runs played in the window, but not the menu's demo or a replay.
pub(super) fn plugin(app: &mut App) {
    app.add_observer(print_start);
    app.add_systems(
        FixedUpdate,
        print_step.in_set(AfterStep).run_if(in_state(Phase::Moving)),
    );
    app.add_observer(print_end_on_restart);
    app.add_systems(Last, print_end.after(ExitSystems));
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub(super) enum Line {
    Start {
        width: i32,
        height: i32,
        snake: Vec<Cell>,
        #[serde(flatten)]
        food_and_speed: FoodAndSpeed,
    },
    Step {
        step: u64,
        head: Cell,
        length: usize,
        score: u64,
        #[serde(flatten)]
        food_and_speed: FoodAndSpeed,
    },
    End {
        #[serde(flatten)]
        summary: Summary,
        seed: u64,
        /// The seed of the clumsy pilot's mistakes, where a level has its own for the board.
        #[serde(skip_serializing_if = "Option::is_none")]
        pilot_seed: Option<u64>,
        #[serde(flatten)]
        expedition: Option<Box<ExpeditionEnd>>,
    },
}

#[derive(Serialize)]
pub(super) struct FoodAndSpeed {
    food: Vec<Cell>,
    step_ms: u32,
    food_points: u32,
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

#[derive(SystemParam)]
pub(super) struct TraceSource<'w, 's> {
    rules: Res<'w, Rules>,
    run: Res<'w, Run>,
    speed: Res<'w, Speed>,
    expedition: Option<Res<'w, Expedition>>,
    card_expedition: Option<Res<'w, CardExpedition>>,
    snake: Single<'w, 's, (&'static Body, &'static Score, Has<Crash>), With<PlayerOne>>,
    cells: Query<'w, 's, &'static Cell>,
    food: Query<'w, 's, &'static Cell, With<Food>>,
}

impl TraceSource<'_, '_> {
    fn summary(&self) -> Summary {
        let (body, score, _) = *self.snake;
        Summary::new(&self.run, body, score)
    }

    fn end_line(&self, summary: Summary) -> Line {
        let expedition =
            ExpeditionEnd::of(self.expedition.as_deref(), self.card_expedition.as_deref())
                .map(Box::new);
        end_line(summary, self.run.seed, expedition)
    }

    fn food_and_speed(&self) -> FoodAndSpeed {
        let mut food: Vec<_> = self.food.iter().copied().collect();
        food.sort();
        FoodAndSpeed {
            food,
            step_ms: self.speed.step_ms(),
            food_points: self.speed.food_points(),
        }
    }
}

pub(super) fn start_line(source: TraceSource) -> Line {
    let (body, ..) = *source.snake;
    Line::Start {
        width: source.rules.size.width,
        height: source.rules.size.height,
        snake: source.cells.iter_many(body.segments()).copied().collect(),
        food_and_speed: source.food_and_speed(),
    }
}

/// A fatal step has no line.
pub(super) fn step_line(source: TraceSource) -> Option<Line> {
    let (body, score, crashed) = *source.snake;
    let head = *source.cells.get(body.head()).ok()?;
    (!crashed).then(|| Line::Step {
        step: source.run.steps,
        head,
        length: body.length(),
        score: score.points,
        food_and_speed: source.food_and_speed(),
    })
}

pub(super) fn end_line(
    summary: Summary,
    seed: u64,
    expedition: Option<Box<ExpeditionEnd>>,
) -> Line {
    Line::End {
        summary,
        seed,
        pilot_seed: None,
        expedition,
    }
}

/// The `end` line of a simulation, which has the seed that was really used.
pub(super) fn last_line(game: &mut Simulation, pilot_seed: Option<u64>) -> Line {
    let summary = game.summary();
    let world = game.world_mut();
    Line::End {
        summary,
        seed: world.resource::<Run>().seed,
        pilot_seed,
        expedition: ExpeditionEnd::of(world.get_resource(), world.get_resource()).map(Box::new),
    }
}

fn print_start(_: On<SessionStarted>, source: TraceSource) {
    print(&start_line(source));
}

fn print_step(source: TraceSource) {
    if let Some(line) = step_line(source) {
        print(&line);
    }
}

/// Restarting a run that is under way ends it, as `quit`.
fn print_end_on_restart(_: On<PlayAgain>, source: TraceSource) {
    if source.run.outcome.is_none() {
        print(&source.end_line(Summary {
            outcome: Ending::Finished(Outcome::Quit),
            ..source.summary()
        }));
    }
}

/// Closing the window mid-run ends the trace too, as `unfinished`.
fn print_end(
    source: TraceSource,
    screen: Res<State<Screen>>,
    mut endings: MessageReader<RunEnded>,
    exits: MessageReader<AppExit>,
) {
    let has_ended = endings.read().count() > 0;
    let is_cut_short = !exits.is_empty() && source.run.outcome.is_none();
    if *screen == Screen::Play && (has_ended || is_cut_short) {
        print(&source.end_line(source.summary()));
    }
}

fn print(line: &Line) {
    // The game goes on even if whoever was reading has gone.
    let _ = writeln!(io::stdout(), "{line}");
}
