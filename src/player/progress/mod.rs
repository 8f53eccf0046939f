//! What the player has earned: stars, achievements and medals, and the looks that they unlock.

#[cfg(test)]
mod achievement_tests;
mod achievements;
mod celebrations;
mod counting;
mod earned;
mod milestones;
mod opening;
mod step_facts;
mod suggestion;
mod unlocks;
mod verbs;
mod wardrobe;

pub(crate) use self::{
    achievements::Achievement,
    earned::{Medal, Progress, RunWorth},
    suggestion::Suggestion,
    wardrobe::{Hat, Outfit, Reward, Skin, Unlock, free_colour},
};
