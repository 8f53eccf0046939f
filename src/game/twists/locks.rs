//! Food that cannot be eaten yet, or not from every side. Several twists share it.
//!
//! Running into such food knocks it away and costs points. If it were solid, it could block a corridor for good.

use std::collections::BTreeSet;

use bevy::ecs::query::QueryData;

use super::{crates::Cage, keys::Padlock, order::OutOfTurn, prelude::*, shell::Shell};

pub(super) const BUMP: &str = "bump";
pub(super) const PORTAL_CLASH: (Twist, &str) =
    (Twist::Portal, "food that cannot be eaten is no way through");

pub(super) fn build(twist: &mut TwistBuilder) {
    twist
        .add_set_up_in(SetUp::Last, update_contacts)
        .add_last(Step::Movement, knock_away)
        .add_last(Step::Upkeep, update_contacts);
}

/// All that can keep a food from being eaten.
#[derive(QueryData)]
pub(crate) struct Locks {
    pub(crate) is_out_of_turn: Has<OutOfTurn>,
    padlock: Option<&'static Padlock>,
    cage: Option<&'static Cage>,
    shell: Option<&'static Shell>,
}

impl LocksItem<'_, '_> {
    pub(crate) fn needs_key(&self) -> bool {
        self.padlock == Some(&Padlock::Shut)
    }

    pub(crate) fn needs_crate(&self) -> bool {
        self.cage == Some(&Cage::Shut)
    }

    /// The way that a head must be going to bite it, if that matters.
    pub(crate) fn way_in(&self) -> Option<Direction> {
        self.shell.map(|shell| shell.0)
    }

    /// Whether it cannot be eaten from any side.
    pub(crate) fn is_shut(&self) -> bool {
        self.is_out_of_turn || self.needs_key() || self.needs_crate()
    }

    pub(crate) fn has_any(&self) -> bool {
        self.is_shut() || self.shell.is_some()
    }
}

/// The foods that are `waiting` and that none of the `openers` is for, from left to right.
pub(super) fn without_opener(
    waiting: impl Iterator<Item = (Entity, Cell)>,
    openers: impl Iterator<Item = Entity>,
) -> Vec<Entity> {
    let served: BTreeSet<_> = openers.collect();
    let mut food: Vec<_> = waiting.filter(|(food, _)| !served.contains(food)).collect();
    food.sort_by_key(|&(_, cell)| cell);
    food.into_iter().map(|(food, _)| food).collect()
}

/// Makes the snake pay a food's worth for what it has run into on `cell`.
pub(super) fn bump(board: &mut BoardCommands, snake: Entity, cell: Cell, speed: &Speed) {
    let points = -i64::from(speed.food_points());
    board.commands.write_message(Awarded {
        snake,
        cell,
        points,
    });
    board.play(BUMP);
}

fn update_contacts(mut food: Query<(&mut Contact, Locks), With<Food>>) {
    for (mut contact, locks) in &mut food {
        *contact = if locks.has_any() {
            Contact::Harmful
        } else {
            Contact::Edible
        };
    }
}

fn knock_away(
    mut board: BoardCommands,
    snakes: Query<(Entity, &Seat, &Heading, &PlannedMove)>,
    food: Query<Locks, With<Food>>,
    mut random: ResMut<TwistRandom>,
    speed: Res<Speed>,
) -> Result {
    let is_far = |cell: &Cell| {
        let mut targets = snakes.iter().filter_map(|(.., planned)| planned.target);
        targets.all(|target| target.distance(*cell) > 1)
    };
    for (snake, _, heading, planned) in snakes.iter().sort::<&Seat>() {
        let Some((cell, Occupant::Food(bitten))) = planned
            .target
            .and_then(|it| Some((it, board.grid.get(it)?)))
        else {
            continue;
        };
        let locks = food.get(bitten)?;
        // With nowhere to go, it is eaten after all.
        if (locks.is_shut() || locks.way_in().is_some_and(|way| way != heading.0))
            && let Some(to) = random
                .named("locks")
                .pick_where(board.grid.free_cells(), is_far)
        {
            board.shift(cell, to);
            bump(&mut board, snake, cell, &speed);
        }
    }
    Ok(())
}
