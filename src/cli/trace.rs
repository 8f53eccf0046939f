//! Describes player one's run as JSON Lines.

use std::{
    fmt,
    io::{self, Write},
};

use bevy::{ecs::system::SystemParam, prelude::*, window::ExitSystems};
use serde::Serialize;

use crate::{
    flow::{Phase, RunBegan, Screen},
    game::{AfterStep, Body, Cell, Crash, Food, PlayerOne, Rules, Run, RunEnded, Score, Speed},
    replay::Summary,
};

/// Prints the runs played in the window, but not the menu's demo or a replay.
pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<RunBegan>, witness: Witness| print(&start_line(witness)));
    app.add_systems(
        FixedUpdate,
        print_step.in_set(AfterStep).run_if(in_state(Phase::Moving)),
    );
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
        on_offer: OnOffer,
    },
    Step {
        step: u64,
        head: Cell,
        length: usize,
        score: u64,
        #[serde(flatten)]
        on_offer: OnOffer,
    },
    End {
        #[serde(flatten)]
        summary: Summary,
        seed: u64,
    },
}

/// The food, and the terms on which it can be had.
#[derive(Serialize)]
pub(super) struct OnOffer {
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
pub(super) struct Witness<'w, 's> {
    rules: Res<'w, Rules>,
    run: Res<'w, Run>,
    speed: Res<'w, Speed>,
    snake: Single<'w, 's, (&'static Body, &'static Score, Has<Crash>), With<PlayerOne>>,
    cells: Query<'w, 's, &'static Cell>,
    food: Query<'w, 's, &'static Cell, With<Food>>,
}

impl Witness<'_, '_> {
    fn on_offer(&self) -> OnOffer {
        let mut food: Vec<_> = self.food.iter().copied().collect();
        food.sort();
        OnOffer {
            food,
            step_ms: self.speed.step_ms(),
            food_points: self.speed.food_points(),
        }
    }
}

pub(super) fn start_line(witness: Witness) -> Line {
    let (body, ..) = *witness.snake;
    Line::Start {
        width: witness.rules.size.width,
        height: witness.rules.size.height,
        snake: witness.cells.iter_many(body.segments()).copied().collect(),
        on_offer: witness.on_offer(),
    }
}

/// A fatal step has no line.
pub(super) fn step_line(witness: Witness) -> Option<Line> {
    let (body, score, crashed) = *witness.snake;
    let head = *witness.cells.get(body.head()).ok()?;
    (!crashed).then(|| Line::Step {
        step: witness.run.steps,
        head,
        length: body.length(),
        score: score.points,
        on_offer: witness.on_offer(),
    })
}

pub(super) fn end_line(summary: Summary, seed: u64) -> Line {
    Line::End { summary, seed }
}

fn print_step(witness: Witness) {
    step_line(witness).iter().for_each(print);
}

/// Closing the window mid-run ends the trace too, as `unfinished`.
fn print_end(
    witness: Witness,
    screen: Res<State<Screen>>,
    mut endings: MessageReader<RunEnded>,
    exits: MessageReader<AppExit>,
) {
    let has_ended = endings.read().count() > 0;
    let is_cut_short = !exits.is_empty() && witness.run.outcome.is_none();
    if *screen == Screen::Play && (has_ended || is_cut_short) {
        let (body, score, _) = *witness.snake;
        print(&end_line(
            Summary::new(&witness.run, body, score),
            witness.run.seed,
        ));
    }
}

fn print(line: &Line) {
    // The game goes on even if whoever was reading has gone.
    let _ = writeln!(io::stdout(), "{line}");
}
