//! What the player has chosen. Systems read the [`Settings`] resource, so a change applies at once.

mod checks;
mod custom_game;
mod general;
mod party;
mod relay;

pub(crate) use self::{
    checks::is_same_word,
    custom_game::CustomGame,
    general::Settings,
    party::{PartySetUp, RivalColours},
    relay::Relay,
};
