//! The sounds of creatures and of a coil, from `assets/sounds/creatures` and `assets/sounds/coil`.

use bevy::prelude::*;
use strum::IntoStaticStr;

use super::{
    sound_file::{has_sound, read_sound},
    synth::Tune,
};

/// A call is at its full level this near to a head. Twice as far away it is half as loud.
const FULL_LEVEL_CELLS: u32 = 4;
/// Even from across the board, it keeps this share of its level.
const FAINTEST: f32 = 0.4;
/// Each column to the side pans it by this much, but never into one ear alone.
const PAN_PER_CELL: f32 = 0.15;
const WIDEST_PAN: f32 = 0.6;

/// The pictures of a coil keep the same time.
const FIRST_SQUEEZE_SECONDS: f32 = 0.12;
const SQUEEZE_GAP_SECONDS: f32 = 0.09;
/// A pentatonic scale, which keeps a sound on C and G in the music's key.
const RISE: [i8; 9] = [0, 2, 4, 7, 9, 12, 14, 16, 19];

/// A kind of sound that a creature makes. Each names a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Call {
    Move,
    /// It has come near a head. Only a creature with a file of its own for this makes the sound.
    Near,
    WindUp,
    Charge,
    Blocked,
    Snip,
    Steal,
    Leave,
    Arrive,
    Hurt,
    Pop,
}

impl Call {
    pub(super) fn is_own_to(self, species: &str) -> bool {
        has_sound(&self.own_file(species))
    }

    fn own_file(self, species: &str) -> String {
        format!("creatures/{species}/{}", <&str>::from(self))
    }

    /// A species with no file of its own has the shared one.
    fn tune(self, species: &str) -> Result<Tune> {
        if self.is_own_to(species) {
            read_sound(&self.own_file(species))
        } else {
            read_sound(&format!("creatures/{}", <&str>::from(self)))
        }
    }
}

/// A creature's call, as it is heard at the nearest head.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CreatureSound {
    pub(super) species: String,
    pub(super) call: Call,
    pub(super) distance: u32,
    /// The creature is this many columns to the right of the head.
    pub(super) right: i32,
}

impl CreatureSound {
    pub(super) fn tune(&self) -> Result<Tune> {
        let share = FULL_LEVEL_CELLS as f32 / self.distance.max(FULL_LEVEL_CELLS) as f32;
        let pan = (self.right as f32 * PAN_PER_CELL).clamp(-WIDEST_PAN, WIDEST_PAN);
        let tune = self.call.tune(&self.species)?;
        Ok(tune.scaled(share.max(FAINTEST)).panned(pan))
    }
}

/// What a coil did to one thing inside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Squeezed {
    /// It hurt or popped a creature of this species.
    Creature(String, Call),
    Food,
    Lantern,
}

impl Squeezed {
    /// Each thing is heard later and higher than the one before. The first has the `turn` 0.
    pub(super) fn tune(&self, turn: usize) -> Result<Tune> {
        let tune = match self {
            Self::Creature(species, call) => call.tune(species)?,
            Self::Food => read_sound("coil/ripen")?,
            Self::Lantern => read_sound("coil/lantern")?,
        };
        let rise = RISE[turn.min(RISE.len() - 1)];
        Ok(tune.delayed(seconds_to_squeeze(turn)).transposed(rise))
    }
}

/// How long after a loop closes the thing with this `turn` is heard.
pub(super) fn seconds_to_squeeze(turn: usize) -> f32 {
    FIRST_SQUEEZE_SECONDS + turn as f32 * SQUEEZE_GAP_SECONDS
}

#[cfg(test)]
mod tests {
    use bevy::audio::Decodable;

    use super::{Call::*, *};
    use crate::{audio::synth::RATE, levels::all_species};

    fn peak(tune: &Tune) -> f32 {
        tune.decoder().map(f32::abs).fold(0.0, f32::max)
    }

    #[test]
    fn a_creature_with_no_files_has_every_call() -> Result {
        for call in [
            Move, WindUp, Charge, Blocked, Snip, Steal, Leave, Arrive, Hurt, Pop,
        ] {
            assert!(peak(&call.tune("wasp")?) > 0.01, "{call:?}");
        }
        Ok(())
    }

    #[test]
    fn every_footstep_is_quieter_than_the_tick_of_a_turn() -> Result {
        let turn = peak(&read_sound("turn")?);
        for species in all_species() {
            let footstep = peak(&Move.tune(&species.name)?);
            assert!(footstep < 0.6 * turn, "{}: {footstep}", species.name);
        }
        Ok(())
    }

    #[test]
    fn squeezed_things_sound_in_turn_and_ever_higher() -> Result {
        let mut last_crossings = 0;
        for (turn, due_ms) in [120.0, 210.0, 300.0].into_iter().enumerate() {
            let tune = Squeezed::Creature("wasp".into(), Pop).tune(turn)?;
            let samples: Vec<f32> = tune.decoder().collect();
            let silence = samples.iter().take_while(|&&it| it == 0.0).count();
            assert!((silence as f32 / RATE * 1000.0 - due_ms).abs() < 1.0);
            let crossings = samples.windows(2).filter(|it| it[0] * it[1] < 0.0).count();
            assert!(crossings > last_crossings);
            last_crossings = crossings;
        }
        Ok(())
    }
}
