//! The rules of Last snake.

use serde::{Deserialize, Serialize};

use super::PartyRules;
use crate::game::rules::{Rules, Species};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LastSnake {
    pub(crate) teams: Teams,
    pub(crate) beetles: BeetleRules,
}

/// The beetle of a player who is out, from `assets/party/last-snake.toml`. Every number counts steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BeetleRules {
    /// It comes this long after its snake has crashed.
    pub(crate) arrives_after: u8,
    /// It comes back this long after it has been caught.
    pub(crate) returns_after: u8,
    pub(crate) steps_per_move: u8,
    /// Butting a snake dazes it for this long.
    pub(crate) dazed_for: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Teams {
    /// Each snake plays for itself.
    #[default]
    None,
    /// The even seats play against the odd ones.
    Two,
}

impl LastSnake {
    pub(super) fn is_valid(&self, rules: &Rules) -> bool {
        let it = self.beetles;
        let numbers = [
            it.arrives_after,
            it.returns_after,
            it.steps_per_move,
            it.dazed_for,
        ];
        rules.boss().is_none()
            && numbers
                .iter()
                .all(|number| Species::NUMBERS.contains(number))
    }
}

impl Rules {
    /// The beetles, if whoever is out steers one.
    pub(crate) fn beetles(&self) -> Option<BeetleRules> {
        match self.party.as_deref()? {
            PartyRules::LastSnake(it) => Some(it.beetles),
            _ => None,
        }
    }

    /// Whether a snake that has crashed is gone for the rest of the round.
    pub(crate) fn fallen_snakes_stay_out(&self) -> bool {
        matches!(self.party.as_deref(), Some(PartyRules::LastSnake(_)) | None)
    }
}
