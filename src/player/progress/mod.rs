//! What the player has earned: stars, achievements and medals, and the looks that they unlock.

#[cfg(test)]
mod achievement_tests;
mod achievements;
mod counting;
mod earned;
mod opening;
mod step_facts;
mod wardrobe;

pub(crate) use self::{
    achievements::Achievement,
    earned::{Medal, Progress, RunWorth},
    wardrobe::{Hat, Outfit, Reward, Skin, Unlock, free_colour},
};
