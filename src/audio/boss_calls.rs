//! The sounds that a boss can make, in `assets/sounds/bosses`.

use bevy::prelude::*;
use serde::Serialize;

use super::{
    sound_file::{has_sound, read_sound},
    synth::Tune,
};
use crate::assets;

/// Each is the name of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum BossCall {
    Entrance,
    Phase,
    WindUp,
    Attack,
    Hurt,
    Dazed,
    Stomp,
    RockLands,
    Summon,
    Snip,
    Burrow,
    Surface,
    Freeze,
    Shatter,
    Gust,
    Land,
}

impl BossCall {
    /// A boss that lacks a call borrows another's.
    pub(super) fn tune(self, boss: &str) -> Result<Tune> {
        let file = serde_variant::to_variant_name(&self)?;
        let own = format!("bosses/{boss}/{file}");
        if has_sound(&own) {
            return read_sound(&own);
        }
        let others = assets::paths_in("sounds/bosses", &format!("/{file}.toml"));
        let other = others.first().ok_or("no boss has this call")?;
        read_sound(
            other
                .trim_start_matches("sounds/")
                .trim_end_matches(".toml"),
        )
    }
}
