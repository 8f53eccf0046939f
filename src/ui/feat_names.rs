//! What earns each of a level's stars, in the player's language.

use crate::{
    game::{Count, Rules},
    levels::{Feat, JourneyLevel, Limit},
    text::language::Words,
};

impl Words {
    /// What `feat` asks for, on a level with these `rules`.
    pub(super) fn feat(&self, feat: Feat, rules: &Rules) -> String {
        let counted = match feat.of {
            Count::Steps if rules.is_puzzle() => "moves",
            count => count.into(),
        };
        match feat.limit {
            Limit::AtLeast(least) => self.counted(&format!("feat-least-{counted}"), least),
            Limit::AtMost(most) => self.counted(&format!("feat-most-{counted}"), most),
        }
    }

    /// What earns each of its three stars.
    pub(super) fn feats(&self, level: &JourneyLevel) -> [String; 3] {
        let win = if level.rules.is_puzzle() {
            "feat-solve"
        } else {
            "feat-win"
        };
        let [second, third] = level.feats.map(|feat| self.feat(feat, &level.rules));
        [self.get(win), second, third]
    }
}
