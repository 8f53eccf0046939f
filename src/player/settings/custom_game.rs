//! The choices on the custom game's page.

use std::{collections::BTreeSet, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use crate::game::{Edges, InvalidRules, Mode, Rules, Size, TailRule, Twist};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CustomGame {
    pub(crate) width: i32,
    pub(crate) height: i32,
    pub(crate) step_ms: i32,
    pub(crate) edges: Edges,
    pub(crate) tail: TailRule,
    pub(crate) foods: usize,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) twists: BTreeSet<Twist>,
}

impl Default for CustomGame {
    fn default() -> Self {
        Self {
            width: 17,
            height: 15,
            step_ms: 140,
            edges: Edges::Walls,
            tail: TailRule::Free,
            foods: 3,
            twists: BTreeSet::new(),
        }
    }
}

impl CustomGame {
    /// Classic's range of speeds, whose notches a custom game shares.
    pub(crate) const STEPS_MS: RangeInclusive<i32> = 50..=350;

    pub(crate) fn rules(&self) -> Result<Rules, InvalidRules> {
        let mut rules = Mode::Classic
            .rules()
            .centred(Size::new(self.width, self.height), None)?;
        rules.pace.start_ms = self.step_ms as u32;
        rules.edges = self.edges;
        rules.tail = self.tail;
        rules.foods = self.foods;
        rules.twists.clone_from(&self.twists);
        rules.validate()?;
        Ok(rules)
    }
}
