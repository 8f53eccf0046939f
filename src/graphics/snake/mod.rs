//! The snakes: their bodies, faces and hats. `painting.rs` has the system, and `artist.rs` draws one snake.

mod appetite;
mod artist;
mod body;
mod body_motion;
mod body_path;
mod correction;
mod drawing_in;
mod expression;
mod eyes;
mod face;
mod ghost;
mod hat;
mod look;
mod lost_tail;
mod markings;
mod meals;
mod painting;
mod pending_body;
mod popping;
mod rivals;
mod skins;
mod twist_marks;
mod unrolling;
mod wrapping;

use bevy::prelude::*;

pub(super) use self::{expression::Relish, painting::SegmentPlaces};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        correction::plugin,
        drawing_in::plugin,
        expression::plugin,
        ghost::plugin,
        hat::plugin,
        lost_tail::plugin,
        meals::plugin,
        painting::plugin,
        popping::plugin,
        rivals::plugin,
        unrolling::plugin,
    ));
}
