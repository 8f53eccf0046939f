//! A snake that has picked up a helmet survives one crash.

use bevy::prelude::*;

use super::{TwistInfo, flip::Flippable, random::TwistRandom};
use crate::game::{
    board::{
        BoardCommands, Body, Bubble, Contact, Contacts, Crash, Item, PlaySound, Segment,
        SnapshotApp,
    },
    cell::Direction,
    extras::{
        Extras,
        resting::{self, LOOKS_AHEAD, Resting},
    },
    rules::{Rules, Seat, Twist},
    step::{Ate, PickedUp, Score, StepSet},
};

/// A helmet appears after this many of a bare snake's meals, unless one is lying there already.
const MEALS_PER_HELMET: u32 = 10;
/// On a card expedition there is also none at the start, or this card would beat every other.
const MEALS_PER_EXPEDITION_HELMET: u32 = 30;
/// The player needs a moment to see which way the snake now faces.
const STEPS_OF_REST: u8 = 4;
const BROKEN: &str = "helmet-break";

const HELMET: Item = Item {
    contact: Contact::Edible,
    picture: "helmet",
    sound: Some("helmet-on"),
};

pub(super) const INFO: TwistInfo = TwistInfo {
    items: &[HELMET],
    sounds: &[BROKEN],
    ..TwistInfo::new(build)
};

fn build(extras: &mut Extras) {
    extras
        .require(protect_helmeted)
        .add_set_up(spawn_helmet.run_if(|rules: Res<Rules>| rules.card_expedition.is_none()))
        .add(StepSet::Growth, put_on)
        .add(StepSet::Upkeep, spawn_helmet.run_if(is_helmet_due))
        .snapshot_component::<Helmet>();
}

/// Makes a helmet work, wherever it came from.
pub(crate) fn protect_helmeted(extras: &mut Extras) {
    extras
        .require(resting::build)
        .add_last(StepSet::Collision, cancel_crashes)
        .snapshot_component::<Helmeted>();
}

#[derive(Component, Reflect, Clone, Copy, Debug)]
struct Helmet;

/// Marks a snake that is wearing one.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub struct Helmeted;

/// The snake in this seat was saved by its helmet, and stays where it is.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct HelmetBroke(pub(crate) Seat);

fn is_helmet_due(
    mut meals: MessageReader<Ate>,
    bare: Query<&Score, Without<Helmeted>>,
    rules: Res<Rules>,
) -> bool {
    let meals_per_helmet = match rules.card_expedition {
        Some(_) => MEALS_PER_EXPEDITION_HELMET,
        None => MEALS_PER_HELMET,
    };
    // Every meal is read, so that none is left over for the next step.
    let mut is_due = false;
    for score in bare.iter_many(meals.read().map(|meal| meal.snake)) {
        is_due |= score.meals.is_multiple_of(meals_per_helmet);
    }
    is_due
}

fn spawn_helmet(
    mut board: BoardCommands,
    lying: Query<(), With<Helmet>>,
    mut random: ResMut<TwistRandom>,
) {
    if lying.is_empty()
        && !board.grid.is_crowded()
        && let Some(&cell) = random.of(Twist::Helmet).pick(board.grid.free_cells())
    {
        board.spawn_item(cell, HELMET, Helmet);
    }
}

fn put_on(
    mut commands: Commands,
    mut pickups: MessageReader<PickedUp>,
    helmets: Query<(), With<Helmet>>,
) {
    for pickup in pickups.read().filter(|it| helmets.contains(it.item)) {
        commands.entity(pickup.snake).insert(Helmeted);
    }
}

/// The snake stops, and faces the longest clear way. If it is boxed in, its tail becomes its head.
/// A bubble takes the crash before a helmet does.
fn cancel_crashes(
    mut commands: Commands,
    mut crashed: Query<(Entity, &Seat, &Crash, Flippable), (With<Helmeted>, Without<Bubble>)>,
    mut segments: Query<&mut Segment>,
    contacts: Contacts,
    rules: Res<Rules>,
) -> Result {
    for (entity, &seat, crash, mut snake) in &mut crashed {
        if !crash.is_new {
            continue;
        }
        if clearest_way(&snake.body, &segments, &contacts, &rules).is_none() {
            snake.swap_ends(&mut segments)?;
        }
        if let Some(way) = clearest_way(&snake.body, &segments, &contacts, &rules) {
            snake.heading.0 = way;
        }
        snake.steering.clear_turns();
        commands
            .entity(entity)
            .remove::<(Crash, Helmeted)>()
            .insert(Resting(STEPS_OF_REST));
        commands.write_message(PlaySound(BROKEN));
        commands.write_message(HelmetBroke(seat));
    }
    Ok(())
}

/// The way from the head that is clear for longest, unless every way is blocked.
fn clearest_way(
    body: &Body,
    segments: &Query<&mut Segment>,
    contacts: &Contacts,
    rules: &Rules,
) -> Option<Direction> {
    let head = *contacts.cells.get(body.head()).ok()?;
    let entered = segments.get(body.head()).ok()?.entered;
    let clear_steps = |way| {
        let line = rules.cells_ahead(head, way).take(LOOKS_AHEAD);
        line.take_while(|&cell| !contacts.at(cell).is_solid())
            .count()
    };
    entered
        .ways_on()
        .filter(|&way| clear_steps(way) > 0)
        .max_by_key(|&way| clear_steps(way))
}
