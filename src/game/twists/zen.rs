//! A blocked snake waits instead of dying, as long as it has some way to go.

use super::prelude::*;

pub(super) const INFO: TwistInfo = TwistInfo {
    solo_only: Some("nobody could lose"),
    ..TwistInfo::new("zen", build)
};

fn build(twist: &mut TwistBuilder) {
    twist.add_last(Step::Collision, cancel_crashes);
}

/// The move stays blocked, so without its crash the snake simply has not moved.
fn cancel_crashes(
    mut commands: Commands,
    crashed: Query<Snake, With<Crash>>,
    snakes: Query<Snake>,
    segments: Query<&Segment>,
    expiring: Query<(), With<Expiry>>,
    contacts: Contacts,
    rules: Res<Rules>,
) -> Result {
    for snake in &crashed {
        let head = snake.body.head();
        let (&from, back) = (
            contacts.cells.get(head)?,
            segments.get(head)?.entered.opposite(),
        );
        let is_free_tail = |thing| snakes.iter().any(|it| it.free_tail(&rules) == Some(thing));
        let will_go = |thing| expiring.contains(thing) || is_free_tail(thing);
        let is_way_out = |way| {
            let cell = rules.neighbour(from, way);
            let thing = contacts.grid.get(cell).map(|it| it.entity());
            way != back && (!contacts.at(cell).is_solid() || thing.is_some_and(will_go))
        };
        if Direction::ALL.into_iter().any(is_way_out) {
            commands.entity(snake.entity).remove::<Crash>();
        }
    }
    Ok(())
}
