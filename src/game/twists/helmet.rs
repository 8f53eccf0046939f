//! A snake that has picked up a helmet survives one crash.

use super::{
    flip::Flippable,
    prelude::*,
    resting::{self, Resting},
};

/// A helmet appears after this many of a bare snake's meals, unless one is lying there already.
const MEALS_PER_HELMET: u32 = 10;
/// On an expedition there is also none at the start, or this card would beat every other.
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
    ..TwistInfo::new("helmet", build)
};

fn build(twist: &mut TwistBuilder) {
    twist
        .require(resting::build)
        .add_set_up(spawn_helmet.run_if(|rules: Res<Rules>| rules.expedition.is_none()))
        .add_last(Step::Collision, cancel_crashes)
        .add(Step::Growth, put_on)
        .add(Step::Upkeep, spawn_helmet.run_if(is_helmet_due))
        .snapshot_component::<Helmet>()
        .snapshot_component::<Helmeted>();
}

#[derive(Component, Reflect, Clone, Copy, Debug)]
struct Helmet;

/// Marks a snake that is wearing one.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct Helmeted;

fn is_helmet_due(
    mut meals: MessageReader<Ate>,
    bare: Query<&Score, Without<Helmeted>>,
    rules: Res<Rules>,
) -> bool {
    let every = rules
        .expedition
        .map_or(MEALS_PER_HELMET, |_| MEALS_PER_EXPEDITION_HELMET);
    let eaters = bare.iter_many(meals.read().map(|meal| meal.snake));
    eaters
        .filter(|score| score.meals.is_multiple_of(every))
        .count()
        > 0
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
fn cancel_crashes(
    mut commands: Commands,
    mut crashed: Query<(Entity, &Crash, Flippable), With<Helmeted>>,
    mut segments: Query<&mut Segment>,
    contacts: Contacts,
    rules: Res<Rules>,
) -> Result {
    for (entity, _, mut snake) in crashed.iter_mut().filter(|(_, crash, _)| crash.is_new) {
        let clearest = |head: Entity, segments: &Query<&mut Segment>| -> Result<_> {
            let (&from, entered) = (contacts.cells.get(head)?, segments.get(head)?.entered);
            let clear_steps = |way| {
                let line = std::iter::successors(Some(from), |&it| Some(rules.neighbour(it, way)));
                line.skip(1)
                    .take(8)
                    .take_while(|&it| !contacts.at(it).is_solid())
                    .count()
            };
            Ok(entered
                .ways_on()
                .filter(|&way| clear_steps(way) > 0)
                .max_by_key(|&way| clear_steps(way)))
        };
        if clearest(snake.body.head(), &segments)?.is_none() {
            snake.swap_ends(&mut segments)?;
        }
        snake.heading.0 = clearest(snake.body.head(), &segments)?.unwrap_or(snake.heading.0);
        snake.steering.clear_turns();
        commands
            .entity(entity)
            .remove::<(Crash, Helmeted)>()
            .insert(Resting(STEPS_OF_REST));
        commands.write_message(SoundCue(BROKEN));
    }
    Ok(())
}
