//! What opens a charm or a starting snake: the achievement that its `unlock` names.

use strum::VariantArray;

use super::{Achievement, Progress};

impl Achievement {
    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|it| it.name() == name)
    }
}

impl Progress {
    /// What has no `unlock` is open from the start.
    pub(crate) fn meets_unlock(&self, unlock: Option<&str>) -> bool {
        unlock.is_none_or(|name| Achievement::named(name).is_some_and(|it| self.has_earned(it)))
    }
}
