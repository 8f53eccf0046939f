//! A snake: one entity that owns its segments, its controller and its score.

use std::collections::VecDeque;

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};

use super::{
    BoardCommands, Cell, Contact, Crash, Direction, Health, Occupant, Outcome, PlannedMove, Rules,
    Run, Score, SnapshotApp, Steering, TailRule,
    run::{PartOfRun, SetUp, SetUpRun},
    twists,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(SetUpRun, spawn_snakes.in_set(SetUp::Snakes));
    app.snapshot_component::<Body>()
        .snapshot_component::<Segment>()
        .snapshot_component::<Seat>()
        .snapshot_component::<Heading>()
        .snapshot_component::<LastMove>()
        .snapshot_component::<Shedding>()
        .snapshot_component::<PendingGrowth>()
        .snapshot_component::<PlayerOne>();
}

/// A snake's [`Segment`]s, head first. It is never empty.
#[derive(Component, Reflect, Clone, Debug)]
#[require(Name::new("Snake"), PartOfRun, PlannedMove, Score)]
pub struct Body(#[entities] pub(super) VecDeque<Entity>);

impl Body {
    /// The segment in front.
    pub fn head(&self) -> Entity {
        self.0[0]
    }

    /// The segment at the back.
    pub(crate) fn tail(&self) -> Entity {
        self.0[self.length() - 1]
    }

    /// The number of segments.
    pub fn length(&self) -> usize {
        self.0.len()
    }

    /// Every segment, head first.
    pub fn segments(&self) -> &VecDeque<Entity> {
        &self.0
    }
}

/// One cell of a snake.
#[derive(Component, Reflect, Clone, Copy, Debug)]
#[require(Name::new("Segment"), Contact::Solid(Outcome::OwnBody))]
pub struct Segment {
    /// The way the head was going when it entered this cell.
    pub(crate) entered: Direction,
    pub(super) seat: Seat,
}

/// Which player a snake is, counted from 0.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seat(pub usize);

impl Seat {
    pub(crate) const MOST: usize = 6;
}

/// The way that a snake is facing.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Heading(pub(crate) Direction);

/// The way that a snake last went, which it cannot reverse. A blocked snake may face another way.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct LastMove(pub(crate) Direction);

/// For this many more moves the tail leaves something solid behind, and so frees no cell.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct Shedding(pub(crate) usize);

/// The segments that a snake will gain without eating.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct PendingGrowth(pub(crate) usize);

/// The snake in seat 0, which the HUD, the trace and the score tables describe.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct PlayerOne;

/// What most systems want to know of a snake.
#[derive(QueryData)]
pub(crate) struct Snake {
    pub(crate) entity: Entity,
    pub(crate) seat: &'static Seat,
    pub(crate) body: &'static Body,
    pub(crate) heading: &'static Heading,
    pub(crate) last_move: &'static LastMove,
    pub(crate) pending: &'static PendingGrowth,
    pub(crate) shedding: Option<&'static Shedding>,
    pub(crate) health: Option<&'static Health>,
    pub(crate) has_crashed: Has<Crash>,
}

impl SnakeItem<'_, '_> {
    /// The tail, if a head may take its cell in a step with no meal.
    pub(super) fn free_tail(&self, rules: &Rules) -> Option<Entity> {
        (rules.tail == TailRule::Free && self.pending.0 == 0).then(|| self.body.tail())
    }
}

/// Every snake that has a controller, in the order of the seats.
pub(crate) fn snakes(world: &mut World) -> Vec<Entity> {
    let mut snakes = world.query_filtered::<(&Seat, Entity), With<Steering>>();
    let by_seat = snakes.iter(world).sort::<&Seat>();
    by_seat.map(|(_, snake)| snake).collect()
}

/// The heads of the living snakes.
#[derive(SystemParam)]
pub(super) struct Heads<'w, 's> {
    snakes: Query<'w, 's, (&'static Body, &'static Heading), Without<Crash>>,
    cells: Query<'w, 's, &'static Cell, With<Segment>>,
}

impl Heads<'_, '_> {
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.cells
            .iter_many(self.snakes.iter().map(|(body, _)| body.head()))
            .copied()
    }

    /// The steps from `cell` to the nearest head, with nothing in the way.
    pub(super) fn distance(&self, cell: Cell) -> u32 {
        self.cells()
            .map(|head| head.distance(cell))
            .min()
            .unwrap_or(u32::MAX)
    }

    /// Where a new hazard would be unfair: two steps any way from a head, and four straight on.
    pub(super) fn surroundings(&self, rules: &Rules) -> Vec<Cell> {
        let around = |cell| Direction::ALL.map(|way| rules.neighbour(cell, way));
        let mut cells = Vec::new();
        for (head, (_, heading)) in self.cells().zip(&self.snakes) {
            cells.extend(around(head).into_iter().flat_map(around));
            cells.extend(around(head));
            let ahead =
                std::iter::successors(Some(head), |&cell| Some(rules.neighbour(cell, heading.0)));
            cells.extend(ahead.take(5));
        }
        cells
    }
}

fn spawn_snakes(mut board: BoardCommands, rules: Res<Rules>, run: Res<Run>) {
    let starts = match rules.battle {
        Some(battle) => battle.starts(rules.size, run.seed),
        None => rules.starts(),
    };
    for (seat, start) in (0..).map(Seat).zip(starts) {
        let mut snake = start.spawn(seat, &mut board, &rules);
        snake
            .insert(Steering::default())
            .insert_if(PlayerOne, || seat == Seat(0));
    }
}

/// A snake as it lies before the first step.
#[derive(Clone)]
pub(super) struct Start {
    /// The head comes first.
    pub(super) cells: Vec<Cell>,
    pub(super) heading: Direction,
    pub(super) pending: usize,
}

impl Rules {
    pub(super) fn starts(&self) -> Vec<Start> {
        let Some(level) = &self.level else {
            let cells = twists::start_cells(self).unwrap_or_else(|| self.snake.clone());
            return vec![Start {
                cells,
                heading: self.heading,
                pending: 0,
            }];
        };
        let start = |(cell, heading)| Start {
            cells: vec![cell],
            heading,
            pending: level.start_length - 1,
        };
        level.maze.starts().take(level.snakes).map(start).collect()
    }
}

impl Start {
    pub(super) fn spawn<'a>(
        &self,
        seat: Seat,
        board: &'a mut BoardCommands,
        rules: &Rules,
    ) -> EntityCommands<'a> {
        let mut entered = self.heading;
        let mut segments = VecDeque::new();
        for (index, &cell) in self.cells.iter().enumerate() {
            let behind = self.cells.get(index + 1);
            entered = behind
                .and_then(|&from| rules.direction_between(from, cell))
                .unwrap_or(entered);
            segments.push_back(board.spawn(cell, Occupant::Segment, Segment { entered, seat }));
        }
        board.commands.spawn((
            seat,
            Body(segments),
            Heading(self.heading),
            LastMove(self.heading),
            PendingGrowth(self.pending),
        ))
    }
}
