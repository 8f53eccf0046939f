//! An expedition's rules, played by the real systems.

mod camp;
mod charms;
mod runs;

use std::sync::Arc;

use super::{Breed, ExpeditionRules, Kit};
use crate::{
    game::{Rank, Rules},
    levels::new_expedition,
};

/// The rules of a run at `rank` with every charm, once its kit has been changed.
fn rules_with(rank: Rank, change: impl FnOnce(&mut Kit)) -> Rules {
    let mut rules = new_expedition(rank, Breed::PLAIN, |_, _| true).expect("the assets are sound");
    if let Some(ExpeditionRules { kit: Some(kit), .. }) = &mut rules.expedition {
        change(Arc::make_mut(kit));
    }
    rules
}

/// A starting snake's charms, from their names with spaces between.
fn names(charms: &str) -> Vec<String> {
    charms.split_whitespace().map(String::from).collect()
}
