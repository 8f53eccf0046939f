//! Reads the pieces in `assets/music`. `docs/code/adding.md` describes the notation.

use bevy::prelude::*;
use serde::Deserialize;

use super::{
    synth::Tune,
    voice::{Note, Voice},
};
use crate::assets;

const BAR_LINE: &str = "|";
const REST: &str = ".";
/// The note before this token goes on sounding.
const HOLD: &str = "-";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Piece {
    beats_per_minute: f32,
    beats: f32,
    parts: Vec<Part>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Part {
    layer: u8,
    voice: Voice,
    level: f32,
    /// The beats that each token lasts.
    step: f32,
    notes: String,
}

pub(super) fn load(name: &str) -> Result<Tune> {
    let piece: Piece = toml::from_str(assets::text(&format!("music/{name}.toml"))?)?;
    let mut notes = Vec::new();
    for part in &piece.parts {
        notes.extend(piece.notes_of(part)?);
    }
    let mut tune = Tune::from_iter(notes);
    tune.loop_seconds = Some(piece.beats * piece.beat_seconds());
    Ok(tune)
}

impl Piece {
    fn beat_seconds(&self) -> f32 {
        60.0 / self.beats_per_minute
    }

    /// A part that is shorter than the piece repeats.
    fn notes_of(&self, part: &Part) -> Result<Vec<Note>> {
        let written = part.notes.split_whitespace().filter(|&it| it != BAR_LINE);
        let count = (self.beats / part.step).round() as usize;
        let tokens: Vec<_> = written.cycle().take(count).collect();
        let seconds = |steps: usize| steps as f32 * part.step * self.beat_seconds();

        let mut notes = Vec::new();
        for (index, &token) in tokens.iter().enumerate() {
            if token == REST || token == HOLD {
                continue;
            }
            let holds = tokens[index + 1..].iter().take_while(|&&it| it == HOLD);
            let length = sounding_length(part.voice, seconds(1 + holds.count()));
            // A chord is several names, joined by plus signs.
            for name in token.split('+') {
                notes.push(Note {
                    voice: part.voice,
                    pitch: pitch(name).ok_or_else(|| format!("{name} is no note"))?,
                    slide: 0,
                    start: seconds(index),
                    length,
                    level: part.level,
                    layer: part.layer,
                });
            }
        }
        Ok(notes)
    }
}

/// A struck note rings for its own time, however long it is written.
fn sounding_length(voice: Voice, written: f32) -> f32 {
    match voice {
        Voice::Mallet | Voice::Pluck => written.max(0.7),
        Voice::Bell => written.max(1.6),
        Voice::Pad => written * 1.25,
        Voice::Flute | Voice::Bass | Voice::Rasp | Voice::Rustle => written,
        Voice::Thud => 0.22,
        Voice::Shaker => 0.1,
    }
}

/// `c4` is middle C, and `bb3` is the B flat below it.
fn pitch(name: &str) -> Option<u8> {
    let (letter, accidental, octave) = match *name.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    // The spaces are the black keys.
    let semitone = b"c d ef g a b".iter().position(|&own| own == letter)? as i32;
    let octave = char::from(octave).to_digit(10)? as i32;
    (12 * (octave + 1) + semitone + accidental).try_into().ok()
}

#[cfg(test)]
pub(super) mod tests {
    use std::sync::atomic::Ordering::Relaxed;

    use bevy::audio::Decodable;
    use strum::VariantArray;

    use super::*;
    use crate::levels::JourneyWorld;

    pub(in crate::audio) const LOUDEST_MUSIC: f32 = 0.28;

    #[test]
    fn each_piece_lasts_a_minute_builds_with_each_layer_and_is_never_too_loud() -> Result {
        for name in JourneyWorld::VARIANTS
            .iter()
            .map(|world| world.name())
            .chain(["menu", "boss", "camp", "party"])
        {
            let tune = load(name)?;
            let seconds = tune.loop_seconds.unwrap_or_default();
            assert!(seconds >= 60.0, "{name} lasts {seconds} s");
            let play = |intensity, seconds: f32| {
                tune.intensity.store(intensity, Relaxed);
                tune.decoder().take((seconds * 44_100.0) as usize)
            };
            let energies =
                [0, 1, 2, 3].map(|layer| play(layer, 10.0).map(|it| it * it).sum::<f32>());
            assert!(
                matches!(name, "menu" | "camp") || energies.is_sorted_by(|one, next| one < next),
                "{name}: {energies:?}"
            );
            let peak = play(3, seconds + 2.0).map(f32::abs).fold(0.0, f32::max);
            assert!(
                (0.05..LOUDEST_MUSIC).contains(&peak),
                "{name} peaks at {peak}"
            );
        }
        Ok(())
    }
}
