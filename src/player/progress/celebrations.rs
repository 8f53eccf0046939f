//! Which bosses are owed a celebration on the map, so that closing the game does not lose one.

use super::{
    Progress,
    earned::{Celebration, raise},
};
use crate::levels::{JourneyLevel, main_path};

impl Progress {
    pub(crate) fn promise_celebration(&mut self, boss: &JourneyLevel) {
        raise(&mut self.celebrations, boss.id, Celebration::Promised);
    }

    /// The places in the Journey of the bosses that have fallen, and have had no celebration.
    pub(crate) fn celebrations_owed(&self) -> Vec<usize> {
        let is_owed = |&stop: &usize| {
            let level = &main_path()[stop];
            self.celebrations.get(&level.id) == Some(&Celebration::Promised) && self.has_won(level)
        };
        (0..main_path().len()).filter(is_owed).collect()
    }

    pub(crate) fn hold_celebration(&mut self, boss: &JourneyLevel) {
        raise(&mut self.celebrations, boss.id, Celebration::Held);
    }
}
