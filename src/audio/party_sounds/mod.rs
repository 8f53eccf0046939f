//! Chooses the sounds for what only a party has.

mod bubbles;
pub(super) mod fruit_race;
mod last_snake;

pub(super) use self::{
    bubbles::sound_bubbles,
    last_snake::{last_snake_layer, sound_beetles},
};
