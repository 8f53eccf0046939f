//! The sound effects, from `assets/sounds`. The happy ones are in C major, like the music.

use bevy::prelude::*;
use serde::Deserialize;

use super::{
    cue::Cue,
    synth::Tune,
    voice::{Note, Voice},
};
use crate::{assets, game::SpeedChange};

/// Write one of these to have it played.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sound {
    /// A bite, which gets higher with each meal of a streak.
    Eat {
        streak: usize,
    },
    Turn,
    Speed(SpeedChange),
    Crash,
    Win,
    NewBest,
    MenuMove,
    MenuChoose,
    Cue(Cue),
    /// A twist names its own file.
    Twist(&'static str),
}

#[derive(Deserialize)]
struct SoundFile {
    notes: Vec<Notes>,
}

/// Notes that start `gap` seconds apart, with 0 for a rest. The other fields are as in a [`Note`].
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Notes {
    voice: Voice,
    pitches: Vec<u8>,
    start: f32,
    gap: f32,
    length: f32,
    level: f32,
}

impl Notes {
    fn into_notes(self) -> impl Iterator<Item = Note> {
        let notes = (0_u8..).zip(self.pitches).filter(|&(_, pitch)| pitch > 0);
        notes.map(move |(index, pitch)| Note {
            voice: self.voice,
            pitch,
            start: self.start + f32::from(index) * self.gap,
            length: self.length,
            level: self.level,
            layer: 0,
        })
    }
}

impl Sound {
    pub(super) fn tune(self) -> Result<Tune> {
        let name = match self {
            Self::Eat { streak } => return Ok(bite(streak).into_notes().collect()),
            Self::Cue(cue) => return Ok(cue.tune()),
            Self::Turn => "turn",
            Self::Speed(SpeedChange::Faster) => "faster",
            Self::Speed(SpeedChange::Slower) => "slower",
            Self::Crash => "crash",
            Self::Win => "win",
            Self::NewBest => "new-best",
            Self::MenuMove => "menu-move",
            Self::MenuChoose => "menu-choose",
            Self::Twist(name) => name,
        };
        read_sound(name)
    }
}

#[cfg(feature = "dev_tools")]
pub(crate) fn check_sound(name: &str) -> Result {
    read_sound(name).map(drop)
}

fn read_sound(name: &str) -> Result<Tune> {
    let SoundFile { notes } = toml::from_str(assets::text(&format!("sounds/{name}.toml"))?)?;
    Ok(notes.into_iter().flat_map(Notes::into_notes).collect())
}

/// Two notes of a pentatonic scale, which climb it as the streak goes on.
fn bite(streak: usize) -> Notes {
    const PENTATONIC: [u8; 10] = [67, 69, 72, 74, 76, 79, 81, 84, 86, 88];
    let first = streak.min(PENTATONIC.len() - 3);
    Notes {
        pitches: vec![PENTATONIC[first], PENTATONIC[first + 2]],
        gap: 0.055,
        length: 0.22,
        level: 0.24,
        ..default()
    }
}

#[cfg(test)]
mod tests {
    use bevy::audio::Decodable;

    use super::{Sound::*, *};
    use crate::{
        audio::sheet_music::tests::LOUDEST_MUSIC,
        game::{Twist, expedition},
    };

    fn peak(tune: &Tune) -> f32 {
        let samples: Vec<f32> = tune.decoder().collect();
        let (first, last) = (samples[0], samples[samples.len() - 1]);
        assert!(
            first.abs() < 1e-3 && last.abs() < 1e-3,
            "it would click: {first}, {last}"
        );
        samples
            .iter()
            .fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn every_sound_is_audible_and_leaves_room_for_the_music_and_a_meal() -> Result {
        let background = LOUDEST_MUSIC + peak(&Sound::Eat { streak: 0 }.tune()?);
        let of_twists = Twist::all()
            .iter()
            .map(|twist| twist.info())
            .flat_map(|info| {
                let of_items = info.items.iter().filter_map(|item| item.sound);
                of_items.chain(info.sounds.iter().copied())
            });
        let speeds = [SpeedChange::Faster, SpeedChange::Slower].map(Speed);
        let others = [
            Eat { streak: 99 },
            Turn,
            Crash,
            Win,
            NewBest,
            MenuMove,
            MenuChoose,
        ];
        for sound in of_twists
            .chain(expedition::SOUNDS)
            .map(Sound::Twist)
            .chain(speeds)
            .chain(others)
        {
            let peak = peak(&sound.tune()?);
            assert!(
                peak > 0.04 && peak + background < 1.0,
                "{sound:?}: {peak} over {background}"
            );
        }
        Ok(())
    }
}
