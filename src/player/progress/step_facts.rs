//! What player one did in a step, in the terms that achievements ask about.

use std::time::Duration;

use bevy::prelude::*;

use crate::game::{
    Cell, Contact, Crash, Direction, Expedition, Expiry, Grid, Occupant, Outcome, PlannedMove,
    PlayerOne, Rules, Run, Score, Seat, Size, Snake, Speed, Tile, twists::Deadline,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Turn {
    Left,
    Right,
}

#[derive(Clone, Copy, Default)]
pub(super) struct StepFacts {
    /// The way that the snake went, unless it stayed where it was.
    pub(super) way: Option<Direction>,
    pub(super) turn: Option<Turn>,
    pub(super) turn_before: Option<Turn>,
    pub(super) turns: u32,
    pub(super) length: u32,
    pub(super) meals: u32,
    pub(super) has_eaten: bool,
    /// The way here from the last meal was as short as any.
    pub(super) is_shortest_way: bool,
    pub(super) is_on_own_tail: bool,
    /// It turned away with its own body straight ahead.
    pub(super) has_dodged_itself: bool,
    pub(super) has_crossed_edge: bool,
    pub(super) corner: Option<usize>,
    pub(super) tunnel: Option<usize>,
    /// The most cells that its body covers round any food beside the head.
    pub(super) cells_round_food: u32,
    pub(super) percent_visited: u32,
    pub(super) has_caught_critter: bool,
    pub(super) has_missed_critter: bool,
    pub(super) has_shrunk: bool,
    pub(super) is_at_top_speed: bool,
    /// The time that was left when this step began.
    pub(super) time_left: Option<Duration>,
    /// The snakes that have crashed into its body.
    pub(super) snakes_blocked: u32,
    pub(super) has_won: bool,
    pub(super) hearts_lost: usize,
    pub(super) has_beaten_boss_unhurt: bool,
}

/// What is remembered from one step to the next.
pub(super) struct Before {
    facts: StepFacts,
    head: Cell,
    way: Direction,
    critters: Vec<Cell>,
    time_left: Option<Duration>,
    /// The cell and the step of the last meal.
    last_meal: (Cell, u64),
    is_visited: Vec<bool>,
    visited: usize,
}

/// Run it before the first step and after each. It returns `None` the first time, and after a crash.
pub(super) fn observe(
    player: Single<(Snake, &Score, &PlannedMove, Option<&Deadline>), With<PlayerOne>>,
    cells: Query<&Cell>,
    expiring: Query<(&Cell, &Contact), With<Expiry>>,
    crashes: Query<&Crash>,
    rules: Res<Rules>,
    run: Res<Run>,
    grid: Res<Grid>,
    speed: Res<Speed>,
    expedition: Option<Res<Expedition>>,
    mut before: Local<Option<Before>>,
) -> Option<StepFacts> {
    let (snake, score, planned, deadline) = &*player;
    let (head, way, size) = (
        *cells.get(snake.body.head()).ok()?,
        snake.last_move.0,
        rules.size,
    );
    let critters = expiring
        .iter()
        .filter(|(_, contact)| **contact == Contact::Edible);
    let critters: Vec<_> = critters.map(|(&cell, _)| cell).collect();
    let time_left = deadline.map(|deadline| deadline.0.saturating_sub(run.time));
    let before = before.get_or_insert_with(|| Before {
        facts: default(),
        head,
        way,
        critters: Vec::new(),
        time_left,
        last_meal: (head, 0),
        is_visited: vec![false; size.area()],
        visited: 0,
    });
    before.visited += usize::from(!std::mem::replace(
        &mut before.is_visited[size.index(head)],
        true,
    ));

    let moved = planned.target.map(|_| way);
    let turn = moved.and_then(|way| turn_between(before.way, way));
    let is_body = |cell| matches!(grid.get(cell), Some(Occupant::Segment(_)));
    let entered = moved.map(|way| before.head.towards(way));
    let round_food = around(head)
        .filter(|&cell| grid.is_food(cell))
        .map(|food| around(food).filter(|&it| is_body(it)).count());
    let is_at_end = |at: i32, side: i32| at == 0 || at == side - 1;
    let facts = StepFacts {
        way: moved,
        turn,
        turn_before: before.facts.turn,
        turns: before.facts.turns + u32::from(turn.is_some()),
        length: snake.body.length() as u32,
        meals: score.meals,
        has_eaten: score.meals > before.facts.meals,
        is_shortest_way: run.steps - before.last_meal.1 <= before.last_meal.0.distance(head).into(),
        is_on_own_tail: planned.vacated == Some(head),
        has_dodged_itself: turn.is_some() && is_body(rules.neighbour(before.head, before.way)),
        has_crossed_edge: entered.is_some_and(|cell| !size.contains(cell)),
        corner: (is_at_end(head.x, size.width) && is_at_end(head.y, size.height))
            .then(|| size.index(head)),
        tunnel: entered.and_then(
            |cell| match rules.maze()?.tile(size.wrap(cell, rules.edges)) {
                Tile::Tunnel(digit) => Some(digit.into()),
                _ => None,
            },
        ),
        cells_round_food: round_food.max().unwrap_or(0) as u32,
        percent_visited: (100 * before.visited / size.area()) as u32,
        has_caught_critter: before.critters.contains(&head),
        has_missed_critter: before
            .critters
            .iter()
            .any(|&it| it != head && !critters.contains(&it)),
        has_shrunk: (snake.body.length() as u32) < before.facts.length,
        is_at_top_speed: speed.is_fastest(),
        time_left: before.time_left,
        snakes_blocked: crashes
            .iter()
            .filter(|crash| crash.by == Some(Seat(0)))
            .count() as u32,
        has_won: run.outcome == Some(Outcome::Won),
        hearts_lost: expedition.as_ref().map_or(0, |it| it.crashes.len()),
        has_beaten_boss_unhurt: expedition
            .is_some_and(|it| it.boss().is_some() && it.is_cleared() && it.is_unhurt()),
    };
    if facts.has_eaten {
        before.last_meal = (head, run.steps);
    }
    (before.facts, before.head, before.way) = (facts, head, way);
    (before.critters, before.time_left) = (critters, time_left);
    (run.steps > 0 && !snake.has_crashed).then_some(facts)
}

fn turn_between(from: Direction, to: Direction) -> Option<Turn> {
    let [from, to] = [from, to].map(|way| Cell::new(0, 0).towards(way));
    match from.x * to.y - from.y * to.x {
        0 => None,
        1 => Some(Turn::Right),
        _ => Some(Turn::Left),
    }
}

/// The eight cells round `middle`.
fn around(middle: Cell) -> impl Iterator<Item = Cell> {
    let square = Size::new(3, 3)
        .cells()
        .map(move |it| Cell::new(middle.x + it.x - 1, middle.y + it.y - 1));
    square.filter(move |&cell| cell != middle)
}
