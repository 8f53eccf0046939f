//! What opens a charm or a starting snake. No run stores this, since it holds only what was open.

use serde::Deserialize;

/// The `unlock` in a charm's or a snake's file.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Requirement {
    pub(crate) of: Total,
    pub(crate) at_least: u32,
    /// Beating this boss in the Journey opens it too.
    pub(crate) or_boss: Option<String>,
}

/// Something that adds up over all of a player's expeditions, won or lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Total {
    /// Stages that were cleared, the bosses' too.
    Fights,
    Bosses,
    Kills,
    Bites,
    /// Creatures and bosses that a loop squeezed.
    Squeezes,
    Meals,
}

impl Total {
    /// The name in `progress.json`, which also names its message.
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }
}
