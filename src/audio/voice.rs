//! A note, and the instruments that can play it. Each is a formula for the height of its wave.

use std::f32::consts::TAU;

/// The time in which a struck note reaches its full level.
const STRIKE_SECONDS: f32 = 0.004;
/// The times in which a held note swells and dies away.
const SWELL_SECONDS: f32 = 0.04;
const RELEASE_SECONDS: f32 = 0.08;
/// A rasp's loudness wavers this often, which is heard as roughness.
const FLUTTER_HERTZ: f32 = 55.0;

#[derive(Clone, Copy, Debug, Default, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Voice {
    /// A struck bar: bright at first, then pure.
    #[default]
    Mallet,
    /// A tone that swells and fades.
    Pad,
    /// A rough drum whose pitch falls.
    Thud,
    /// A plucked string.
    Pluck,
    /// A glassy tone that rings on.
    Bell,
    /// A held tone with a little vibrato.
    Flute,
    Bass,
    /// A short hiss, which has no pitch.
    Shaker,
    /// A throaty cry.
    Rasp,
    /// Noise round its pitch, which swells and fades like a breath or sliding sand.
    Rustle,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Note {
    pub(super) voice: Voice,
    /// The pitch is in semitones, with middle C at 60.
    pub(super) pitch: u8,
    /// By the end of the note, its pitch has risen by this many semitones.
    pub(super) slide: i8,
    /// The start is in seconds, like `length`.
    pub(super) start: f32,
    pub(super) length: f32,
    pub(super) level: f32,
    /// A note sounds only while its tune's intensity is at least this.
    pub(super) layer: u8,
}

impl Note {
    /// The height of the wave, `seconds` into the note.
    ///
    /// Every voice rises from silence and returns to it, since a sudden edge is heard as a click.
    /// A sine inside another sine adds overtones, and they fade with whatever it is multiplied by.
    pub(super) fn sample(&self, hertz: f32, seconds: f32) -> f32 {
        let progress = seconds / self.length;
        let struck = (seconds / STRIKE_SECONDS).min(1.0) * (1.0 - progress).powi(3);
        let held = (seconds / SWELL_SECONDS)
            .min((self.length - seconds) / RELEASE_SECONDS)
            .clamp(0.0, 1.0);
        let phase = TAU * hertz * seconds * self.mean_slide(progress);
        let wave = match self.voice {
            Voice::Mallet => struck * (phase + 1.2 * struck * (2.0 * phase).sin()).sin(),
            Voice::Pad => (4.0 * progress * (1.0 - progress)).powi(2) * phase.sin(),
            Voice::Pluck => struck * (phase + 1.6 * struck * struck * phase.sin()).sin(),
            Voice::Bell => struck * (0.8 * phase.sin() + 0.2 * struck * (4.0 * phase).sin()),
            Voice::Flute => {
                let vibrato = hertz * 0.0012 * seconds.min(0.6) * (TAU * 5.0 * seconds).sin();
                held * (1.0 - 0.3 * progress) * (phase + vibrato + 0.3 * phase.sin()).sin()
            }
            Voice::Bass => held * (1.0 - 0.6 * progress) * (phase + 0.8 * phase.sin()).sin(),
            Voice::Shaker => struck * struck * noise(seconds),
            Voice::Rasp => {
                let cry = (seconds / STRIKE_SECONDS).min(1.0) * (1.0 - progress * progress).powi(2);
                let flutter = 0.7 + 0.3 * (TAU * FLUTTER_HERTZ * seconds).sin();
                cry * flutter * (phase + 2.4 * (phase + 0.6 * (0.5 * phase).sin()).sin()).sin()
            }
            Voice::Rustle => {
                let swell = 6.75 * progress * (1.0 - progress).powi(2);
                swell * smooth_noise(0.8 * phase / TAU) * phase.sin()
            }
            Voice::Thud => {
                let falling = phase * (1.0 - 0.4 * progress);
                struck * (falling + 4.0 * struck * (2.76 * falling).sin()).sin()
            }
        };
        self.level * wave
    }

    /// The mean frequency so far, as a multiple of the first. That is what the wave's phase follows.
    fn mean_slide(&self, progress: f32) -> f32 {
        if self.slide == 0 {
            return 1.0;
        }
        let last = (f32::from(self.slide) / 12.0).exp2();
        1.0 + (last - 1.0) * progress / 2.0
    }
}

/// The low digits of a fast sine are as good as random.
fn noise(seconds: f32) -> f32 {
    ((seconds * 91_733.0).sin() * 43_758.5).fract()
}

/// Noise that has a new height at each whole `position`, and goes straight from one to the next.
fn smooth_noise(position: f32) -> f32 {
    let height = |whole: f32| noise(whole / 1000.0);
    let before = height(position.floor());
    before + (height(position.floor() + 1.0) - before) * position.fract()
}

/// Pitch 69 is the A of 440 Hz, and twelve semitones double the frequency.
pub(super) fn hertz(pitch: u8) -> f32 {
    440.0 * ((f32::from(pitch) - 69.0) / 12.0).exp2()
}
