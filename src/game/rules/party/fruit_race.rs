//! The rules of Fruit race.

use serde::{Deserialize, Serialize};

use crate::game::rules::Rules;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FruitRace {}

impl FruitRace {
    pub(super) fn is_valid(&self, rules: &Rules) -> bool {
        rules.boss().is_none()
    }
}
