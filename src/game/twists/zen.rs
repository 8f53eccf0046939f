//! A blocked snake waits instead of dying, as long as it has some way to go.

use bevy::prelude::*;

use super::TwistInfo;
use crate::game::{
    board::{Contacts, Crash, Expiry, Segment, SnakeData},
    extras::Extras,
    rules::Rules,
    step::StepSet,
};

pub(super) const INFO: TwistInfo = TwistInfo::new(build);

fn build(extras: &mut Extras) {
    extras.add_last(StepSet::Collision, cancel_crashes);
}

/// The move stays blocked, so without its crash the snake simply has not moved.
fn cancel_crashes(
    mut commands: Commands,
    crashed: Query<SnakeData, With<Crash>>,
    snakes: Query<SnakeData>,
    segments: Query<&Segment>,
    expiring: Query<(), With<Expiry>>,
    contacts: Contacts,
    rules: Res<Rules>,
) -> Result {
    let is_free_tail = |thing| snakes.iter().any(|it| it.free_tail(&rules) == Some(thing));
    let will_go = |thing| expiring.contains(thing) || is_free_tail(thing);
    let is_way_out =
        |cell| !contacts.at(cell).is_solid() || contacts.grid.entity_on(cell).is_some_and(will_go);
    for snake in &crashed {
        let head = *contacts.cells.get(snake.body.head())?;
        let mut ways = segments.get(snake.body.head())?.entered.ways_on();
        if ways.any(|way| is_way_out(rules.neighbour(head, way))) {
            commands.entity(snake.entity).remove::<Crash>();
        }
    }
    Ok(())
}
