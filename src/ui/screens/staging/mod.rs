//! What the screens of moments share: the stage on which the snake cheers, its confetti, and a world's postcard.

mod confetti;
mod postcard;
mod stage;

pub(super) use self::{
    postcard::Postcard,
    stage::{Occasion, Stage},
};
