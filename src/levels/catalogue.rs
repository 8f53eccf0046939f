//! Every charm and starting snake, in the order in which the menus list them.

use std::sync::{LazyLock, PoisonError, RwLock};

use super::expedition::{all_breeds, all_charms};
use crate::game::expedition::{Breed, Charm};

/// The lock is there so that the dev tools can put an edited catalogue in its place.
static CATALOGUE: LazyLock<RwLock<Catalogue>> = LazyLock::new(|| RwLock::new(Catalogue::read()));

#[derive(Clone, Copy)]
pub(crate) struct Catalogue {
    /// By family, with those that every player has first.
    pub(crate) charms: &'static [Charm],
    /// The one that every player has is first.
    pub(crate) breeds: &'static [Breed],
}

pub(crate) fn catalogue() -> Catalogue {
    *CATALOGUE.read().unwrap_or_else(PoisonError::into_inner)
}

impl Catalogue {
    fn read() -> Self {
        let mut charms = all_charms();
        charms.sort_by_key(|it| (it.family, it.unlock.is_some(), it.rarity));
        let mut breeds = all_breeds();
        breeds.sort_by_key(|it| it.unlock.is_some());
        Self {
            charms: charms.leak(),
            breeds: breeds.leak(),
        }
    }
}

/// Reads the charms and snakes again. If any file of the Expedition's is wrong, the old ones stay.
#[cfg(feature = "dev_tools")]
pub(crate) fn reload_catalogue() -> bevy::prelude::Result {
    super::expedition::check_files()?;
    *CATALOGUE.write().unwrap_or_else(PoisonError::into_inner) = Catalogue::read();
    Ok(())
}
