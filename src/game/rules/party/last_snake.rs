//! The rules of Last snake.

use serde::{Deserialize, Serialize};

use crate::game::rules::Rules;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LastSnake {
    pub(crate) teams: Teams,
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
        rules.boss().is_none()
    }
}
