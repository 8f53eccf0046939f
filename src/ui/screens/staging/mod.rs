//! What the screens of moments share: the celebration in which the snake cheers, its confetti, and a world's postcard.

mod celebration;
mod confetti;
mod iris;
mod postcard;

pub(super) use self::{
    celebration::{Celebration, Occasion},
    postcard::Postcard,
};
