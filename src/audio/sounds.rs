//! The sound effects. The happy ones are in C major, like the music.

use bevy::prelude::*;

use super::synth::{Note, Tune, Voice};
use crate::game::Shift;

/// Write one of these to have it played.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sound {
    /// Higher with each meal of a streak.
    Eat {
        streak: usize,
    },
    Turn,
    Shift(Shift),
    Catch,
    Sick,
    Crash,
    Win,
    NewBest,
    MenuMove,
    MenuChoose,
}

impl Sound {
    pub(super) fn tune(self) -> Tune {
        const PENTATONIC: [u8; 10] = [67, 69, 72, 74, 76, 79, 81, 84, 86, 88];
        match self {
            Self::Eat { streak } => {
                let rung = streak.min(PENTATONIC.len() - 3);
                run_of(&[PENTATONIC[rung], PENTATONIC[rung + 2]], 0.055, 0.22, 0.24).collect()
            }
            Self::Turn => run_of(&[60], 0.0, 0.05, 0.08).collect(),
            Self::Shift(Shift::Faster) => run_of(&[72, 76, 79], 0.035, 0.09, 0.13).collect(),
            Self::Shift(Shift::Slower) => run_of(&[72, 67, 64], 0.035, 0.09, 0.13).collect(),
            Self::Catch => run_of(&[79, 84, 88, 91], 0.04, 0.18, 0.14).collect(),
            Self::Sick => run_of(&[62, 61, 56], 0.09, 0.25, 0.18).collect(),
            Self::Crash => {
                let thud = Note {
                    voice: Voice::Thud,
                    pitch: 45,
                    start: 0.0,
                    length: 0.4,
                    level: 0.4,
                };
                run_of(&[55, 52, 48], 0.11, 0.3, 0.14)
                    .map(delayed(0.1))
                    .chain([thud])
                    .collect()
            }
            Self::Win => {
                let chord = run_of(&[72, 76, 79, 84], 0.0, 1.4, 0.1).map(delayed(0.75));
                run_of(&[60, 64, 67, 72, 76, 79, 84], 0.09, 0.35, 0.18)
                    .chain(chord)
                    .collect()
            }
            Self::NewBest => run_of(&[76, 79, 84, 88], 0.08, 0.5, 0.15)
                .map(delayed(0.45))
                .collect(),
            Self::MenuMove => run_of(&[79], 0.0, 0.05, 0.08).collect(),
            Self::MenuChoose => run_of(&[76, 84], 0.045, 0.13, 0.12).collect(),
        }
    }
}

/// Notes that start `gap` seconds apart.
fn run_of(pitches: &[u8], gap: f32, length: f32, level: f32) -> impl Iterator<Item = Note> {
    (0_u8..).zip(pitches).map(move |(index, &pitch)| Note {
        voice: Voice::Mallet,
        pitch,
        start: f32::from(index) * gap,
        length,
        level,
    })
}

fn delayed(seconds: f32) -> impl Fn(Note) -> Note {
    move |note| Note {
        start: note.start + seconds,
        ..note
    }
}

#[cfg(test)]
mod tests {
    use bevy::audio::Decodable;

    use super::*;
    use crate::audio::music;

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
    fn every_sound_is_audible_and_leaves_room_for_the_music_and_a_meal() {
        let background = peak(&music::tune()) + peak(&Sound::Eat { streak: 0 }.tune());
        for sound in [
            Sound::Eat { streak: 99 },
            Sound::Turn,
            Sound::Shift(Shift::Faster),
            Sound::Shift(Shift::Slower),
            Sound::Catch,
            Sound::Sick,
            Sound::Crash,
            Sound::Win,
            Sound::NewBest,
            Sound::MenuMove,
            Sound::MenuChoose,
        ] {
            let peak = peak(&sound.tune());
            assert!(
                peak > 0.04 && peak + background < 1.0,
                "{sound:?}: {peak} over {background}"
            );
        }
    }
}
