//! What the screens of moments share: the celebration in which the snake cheers, its confetti, and a world's postcard.

mod backdrop;
mod celebration;
mod confetti;
mod iris;
mod postcard;

pub(super) use self::{
    backdrop::backdrop_around,
    celebration::{Celebration, Occasion},
    confetti::Confetti,
    postcard::Postcard,
};
