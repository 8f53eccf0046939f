//! Every charm and starting snake, and what opens each.

use std::sync::LazyLock;

use crate::{
    game::expedition::{Breed, Charm},
    levels::{all_breeds, all_charms},
    player::progress::Achievement,
    ui::prelude::*,
};

/// By family, with those that every player has first.
pub(in crate::ui::screens) static CHARMS: LazyLock<Vec<Charm>> = LazyLock::new(|| {
    let mut charms = all_charms();
    charms.sort_by_key(|it| (it.family, it.unlock.is_some(), it.rarity));
    charms
});

/// The one that every player has is first.
pub(in crate::ui::screens) static BREEDS: LazyLock<Vec<Breed>> = LazyLock::new(|| {
    let mut breeds = all_breeds();
    breeds.sort_by_key(|it| it.unlock.is_some());
    breeds
});

/// The achievement that the `unlock` of a charm or a snake names.
pub(in crate::ui::screens) fn opened_by(unlock: Option<&str>) -> Option<Achievement> {
    let mut all = Achievement::VARIANTS.iter().copied();
    all.find(|it| Some(it.name()) == unlock)
}

pub(in crate::ui::screens) fn is_open(unlock: Option<&str>, progress: &Progress) -> bool {
    unlock.is_none() || opened_by(unlock).is_some_and(|it| progress.has_earned(it))
}
