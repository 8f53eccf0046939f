//! What player one did in a step, in the terms that achievements ask about.

use std::{collections::BTreeSet, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::game::{
    CardExpedition, Cell, Contact, Crash, Direction, Expedition, Expiry, Grid, Item, Occupant,
    Outcome, PlannedMove, PlayerOne, Rules, Run, Score, Seat, Size, SnakeData, Speed, Tile,
    twists::Deadline,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Turn {
    Left,
    Right,
}

#[derive(Clone, Copy, Default)]
pub(super) struct StepFacts {
    /// The way that the snake went, unless it stayed where it was.
    pub(super) direction: Option<Direction>,
    pub(super) turn: Option<Turn>,
    pub(super) turn_before: Option<Turn>,
    /// The turns in the whole run so far.
    pub(super) turns: u32,
    pub(super) length: u32,
    pub(super) meals: u32,
    pub(super) has_eaten: bool,
    /// The way here from the last meal was as short as any.
    pub(super) is_shortest_way: bool,
    pub(super) is_on_own_tail: bool,
    /// The snake turned away with its own body straight ahead.
    pub(super) has_dodged_itself: bool,
    /// The edge over which the head left the floor, to come back on the other side.
    pub(super) crossed_edge: Option<Direction>,
    /// The index of the head's cell, if that is a corner.
    pub(super) corner: Option<usize>,
    /// The digit of the tunnel that the head went through.
    pub(super) tunnel: Option<usize>,
    /// The most cells that its body covers round any food beside the head.
    pub(super) cells_round_food: u32,
    pub(super) percent_visited: u32,
    pub(super) has_caught_critter: bool,
    pub(super) has_missed_critter: bool,
    pub(super) has_eaten_toadstool: bool,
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
pub(super) struct Memory {
    facts: StepFacts,
    head: Cell,
    heading: Direction,
    critters: Vec<Cell>,
    harmful_things: Vec<Cell>,
    time_left: Option<Duration>,
    last_meal_cell: Cell,
    last_meal_step: u64,
    visited: BTreeSet<Cell>,
}

#[derive(SystemParam)]
pub(super) struct Observed<'w, 's> {
    player: Single<
        'w,
        's,
        (
            SnakeData,
            &'static Score,
            &'static PlannedMove,
            Option<&'static Deadline>,
        ),
        With<PlayerOne>,
    >,
    cells: Query<'w, 's, &'static Cell>,
    expiring: Query<'w, 's, (&'static Cell, &'static Contact), With<Expiry>>,
    items: Query<'w, 's, (&'static Cell, &'static Contact), With<Item>>,
    crashes: Query<'w, 's, &'static Crash>,
    rules: Res<'w, Rules>,
    run: Res<'w, Run>,
    grid: Res<'w, Grid>,
    speed: Res<'w, Speed>,
    expedition: Option<Res<'w, Expedition>>,
    card_expedition: Option<Res<'w, CardExpedition>>,
}

/// Run this before the first step and after each. It returns `None` the first time, and after a crash.
pub(super) fn observe(now: Observed, mut memory: Local<Option<Memory>>) -> Option<StepFacts> {
    let (snake, .., deadline) = &*now.player;
    let head = *now.cells.get(snake.body.head()).ok()?;
    let heading = snake.last_move.0;
    let time_left = deadline.map(|deadline| deadline.0.saturating_sub(now.run.time));
    let critters = now.critters();

    let memory = memory.get_or_insert_with(|| Memory {
        facts: default(),
        head,
        heading,
        critters: Vec::new(),
        harmful_things: Vec::new(),
        time_left,
        last_meal_cell: head,
        last_meal_step: 0,
        visited: BTreeSet::new(),
    });
    memory.visited.insert(head);
    let facts = now.facts(head, &critters, memory);

    memory.facts = facts;
    memory.head = head;
    memory.heading = heading;
    memory.critters = critters;
    memory.harmful_things = now.harmful_things();
    memory.time_left = time_left;
    if facts.has_eaten {
        memory.last_meal_cell = head;
        memory.last_meal_step = now.run.steps;
    }
    (now.run.steps > 0 && !snake.has_crashed).then_some(facts)
}

impl Observed<'_, '_> {
    fn facts(&self, head: Cell, critters: &[Cell], before: &Memory) -> StepFacts {
        let (snake, score, planned, _) = &*self.player;
        let size = self.rules.size;
        let length = snake.body.length() as u32;
        let has_moved = planned.target.is_some();
        let direction = has_moved.then_some(snake.last_move.0);
        let turn = direction.and_then(|direction| turn_between(before.heading, direction));
        let straight_ahead = self.rules.neighbour(before.head, before.heading);
        let steps_since_meal = self.run.steps - before.last_meal_step;
        let has_vanished = |critter: &Cell| *critter != head && !critters.contains(critter);
        let record = self.expedition.as_deref().map(|it| &it.record);
        let with_cards = self.card_expedition.as_deref();
        StepFacts {
            direction,
            turn,
            turn_before: before.facts.turn,
            turns: before.facts.turns + u32::from(turn.is_some()),
            length,
            meals: score.meals,
            has_eaten: score.meals > before.facts.meals,
            is_shortest_way: steps_since_meal <= before.last_meal_cell.distance(head).into(),
            is_on_own_tail: planned.vacated == Some(head),
            has_dodged_itself: turn.is_some() && self.is_body(straight_ahead),
            crossed_edge: direction.filter(|&it| !size.contains(before.head.towards(it))),
            corner: is_corner(head, size).then(|| size.index(head)),
            tunnel: direction.and_then(|it| self.tunnel_at(before.head.towards(it))),
            cells_round_food: self.most_cells_round_food(head),
            percent_visited: (100 * before.visited.len() / size.area()) as u32,
            has_caught_critter: before.critters.contains(&head),
            has_missed_critter: before.critters.iter().any(has_vanished),
            // Shears shorten a snake too, and other harmful things do not.
            has_eaten_toadstool: before.harmful_things.contains(&head)
                && length < before.facts.length,
            is_at_top_speed: self.speed.is_fastest(),
            time_left: before.time_left,
            snakes_blocked: self.snakes_blocked(),
            has_won: self.run.outcome == Some(Outcome::Won),
            hearts_lost: record.map_or(0, |it| it.hearts_lost)
                + with_cards.map_or(0, |it| it.crashes.len()),
            has_beaten_boss_unhurt: record.is_some_and(|it| it.has_beaten_boss_unhurt)
                || with_cards
                    .is_some_and(|it| it.boss().is_some() && it.is_cleared() && it.is_unhurt()),
        }
    }

    /// A critter is whatever can be eaten and does not stay.
    fn critters(&self) -> Vec<Cell> {
        self.expiring
            .iter()
            .filter(|(_, contact)| **contact == Contact::Edible)
            .map(|(&cell, _)| cell)
            .collect()
    }

    fn harmful_things(&self) -> Vec<Cell> {
        self.items
            .iter()
            .filter(|(_, contact)| **contact == Contact::Harmful)
            .map(|(&cell, _)| cell)
            .collect()
    }

    fn is_body(&self, cell: Cell) -> bool {
        matches!(self.grid.get(cell), Some(Occupant::Segment(_)))
    }

    fn tunnel_at(&self, cell: Cell) -> Option<usize> {
        let on_floor = self.rules.size.wrap(cell, self.rules.edges);
        match self.rules.maze()?.tile(on_floor) {
            Tile::Tunnel(digit) => Some(digit.into()),
            _ => None,
        }
    }

    fn most_cells_round_food(&self, head: Cell) -> u32 {
        around(head)
            .filter(|&cell| self.grid.is_food(cell))
            .map(|food| around(food).filter(|&cell| self.is_body(cell)).count() as u32)
            .max()
            .unwrap_or(0)
    }

    fn snakes_blocked(&self) -> u32 {
        let blocked = self.crashes.iter().filter(|it| it.by == Some(Seat(0)));
        blocked.count() as u32
    }
}

fn turn_between(from: Direction, to: Direction) -> Option<Turn> {
    if to == from.right() {
        Some(Turn::Right)
    } else if to == from.left() {
        Some(Turn::Left)
    } else {
        None
    }
}

fn is_corner(cell: Cell, size: Size) -> bool {
    (cell.x == 0 || cell.x == size.width - 1) && (cell.y == 0 || cell.y == size.height - 1)
}

/// The eight cells round `middle`.
fn around(middle: Cell) -> impl Iterator<Item = Cell> {
    let square = Size::new(3, 3)
        .cells()
        .map(move |it| Cell::new(middle.x + it.x - 1, middle.y + it.y - 1));
    square.filter(move |&cell| cell != middle)
}
