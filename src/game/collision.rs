//! Collision: a move into something solid or another head is blocked, and the snake has crashed.
//!
//! Every move is judged against the board as it was before the step, so no seat has an advantage.

use bevy::prelude::*;

use super::{
    Cell, Contact, Contacts, Outcome, PlannedMove, Rules, Seat, Segment, Snake, SnapshotApp, Step,
    TwistSystems,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        block_fatal_moves
            .in_set(Step::Collision)
            .before(TwistSystems::In(Step::Collision)),
    );
    app.snapshot_component::<Crash>();
}

/// Marks a snake that has died. It stays on the board at its whole length.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct Crash {
    pub(crate) cause: Outcome,
    /// The cell that the snake ran into.
    pub(crate) cell: Cell,
    /// The snake that was run into, if it was another.
    pub(crate) by: Option<Seat>,
    /// This is set until [`Died`](super::Died) has been written for it.
    pub(super) is_new: bool,
}

/// In an online round, marks a [`Crash`] that rests on a guess. It is not drawn until it is confirmed.
#[derive(Component)]
pub(crate) struct UnconfirmedCrash;

impl Crash {
    pub(super) fn new(cause: Outcome, cell: Cell) -> Self {
        let (by, is_new) = (None, true);
        Self {
            cause,
            cell,
            by,
            is_new,
        }
    }
}

/// A snake that means to move.
struct Mover {
    snake: Entity,
    seat: Seat,
    length: usize,
    head: Cell,
    target: Cell,
    /// The segment that will be out of the way by the end of the step.
    leaving: Option<Entity>,
}

fn block_fatal_moves(
    mut commands: Commands,
    mut snakes: Query<(Snake, &mut PlannedMove)>,
    segments: Query<&Segment>,
    contacts: Contacts,
    rules: Res<Rules>,
    mut movers: Local<Vec<Mover>>,
) -> Result {
    // In a battle, growth counts as soon as it is owed, but a meal holds the tail back a step later.
    let is_battle = rules.battle.is_some();
    movers.clear();
    for (snake, planned) in &snakes {
        let Some(target) = planned.target else {
            continue;
        };
        movers.push(Mover {
            snake: snake.entity,
            seat: *snake.seat,
            length: snake.body.length() + if is_battle { snake.pending.0 } else { 0 },
            head: *contacts.cells.get(snake.body.head())?,
            target,
            leaving: snake
                .free_tail(&rules)
                .filter(|_| is_battle || !contacts.grid.is_food(target)),
        });
    }
    for mover in &*movers {
        if let Some(crash) = find_crash(mover, &movers, &contacts, &segments, &rules) {
            let (_, mut planned) = snakes.get_mut(mover.snake)?;
            planned.target = None;
            commands.entity(mover.snake).insert(crash);
        }
    }
    Ok(())
}

fn find_crash(
    mover: &Mover,
    all: &[Mover],
    contacts: &Contacts,
    segments: &Query<&Segment>,
    rules: &Rules,
) -> Option<Crash> {
    let hit = |cause, seat| Crash {
        by: Some(seat),
        ..Crash::new(cause, mover.target)
    };
    let others = || all.iter().filter(|other| other.seat != mover.seat);
    // In a battle, heads that swap cells have each hit the other's neck.
    let swaps_with = |other: &Mover| {
        rules.battle.is_none() && other.target == mover.head && other.head == mover.target
    };
    if let Contact::Solid(cause) = contacts.at(mover.target) {
        let ahead = contacts.grid.get(mover.target).map(|it| it.entity());
        let Some(segment) = ahead.and_then(|ahead| segments.get(ahead).ok()) else {
            return Some(Crash::new(cause, mover.target));
        };
        if !all.iter().any(|any| any.leaving == ahead) && !others().any(swaps_with) {
            let is_own = segment.seat == mover.seat;
            return Some(if is_own {
                Crash::new(cause, mover.target)
            } else {
                hit(Outcome::Rival, segment.seat)
            });
        }
    }
    // Of heads that meet or swap cells, only one that is longer than all the rest survives.
    let meets = |other: &&Mover| other.target == mover.target || swaps_with(other);
    let winners = others()
        .filter(meets)
        .filter(|it| it.length >= mover.length);
    let cause = rules.battle.map_or(Outcome::Rival, |_| Outcome::HeadOn);
    winners
        .max_by_key(|it| (it.length, it.seat))
        .map(|it| hit(cause, it.seat))
}
