//! The rules of Together.

use serde::{Deserialize, Serialize};

use crate::game::rules::Rules;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Together {}

impl Together {
    pub(crate) const MOST_SNAKES: usize = 4;

    pub(super) fn is_valid(&self, rules: &Rules) -> bool {
        rules.boss().is_none()
    }
}
