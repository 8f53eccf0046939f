//! A very small synthesiser: a tune is a list of notes, and Bevy plays it like any other source.

use std::{
    f32::consts::TAU,
    num::NonZero,
    sync::{
        Arc,
        atomic::{AtomicU8, Ordering::Relaxed},
    },
    time::Duration,
};

use bevy::{
    audio::{ChannelCount, Decodable, SampleRate, Source},
    prelude::*,
};

const SAMPLE_RATE: SampleRate = NonZero::new(44_100).expect("not zero");
pub(super) const RATE: f32 = SAMPLE_RATE.get() as f32;
/// Bevy's mixer takes this many samples of any new sound to be mono, and plays them in both ears.
/// A tune that has a side therefore starts with as many of silence.
const MONO_SAMPLES: usize = 512;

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
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Note {
    pub(super) voice: Voice,
    /// The pitch is in semitones, with middle C at 60.
    pub(super) pitch: u8,
    /// The start is in seconds, like `length`.
    pub(super) start: f32,
    pub(super) length: f32,
    pub(super) level: f32,
    /// A note sounds only while its tune's intensity is at least this.
    pub(super) layer: u8,
}

impl Note {
    /// Every voice rises from silence and returns to it, since a sudden edge is heard as a click.
    fn sample(&self, hertz: f32, seconds: f32) -> f32 {
        const ATTACK_SECONDS: f32 = 0.004;
        let progress = seconds / self.length;
        let struck = (seconds / ATTACK_SECONDS).min(1.0) * (1.0 - progress).powi(3);
        let held = (seconds / 0.04)
            .min((self.length - seconds) / 0.08)
            .clamp(0.0, 1.0);
        let phase = TAU * hertz * seconds;
        self.level
            * match self.voice {
                Voice::Mallet => struck * (phase + 1.2 * struck * (2.0 * phase).sin()).sin(),
                Voice::Pad => (4.0 * progress * (1.0 - progress)).powi(2) * phase.sin(),
                Voice::Pluck => struck * (phase + 1.6 * struck * struck * phase.sin()).sin(),
                Voice::Bell => struck * (0.8 * phase.sin() + 0.2 * struck * (4.0 * phase).sin()),
                Voice::Flute => {
                    let vibrato = hertz * 0.0012 * seconds.min(0.6) * (TAU * 5.0 * seconds).sin();
                    held * (1.0 - 0.3 * progress) * (phase + vibrato + 0.3 * phase.sin()).sin()
                }
                Voice::Bass => held * (1.0 - 0.6 * progress) * (phase + 0.8 * phase.sin()).sin(),
                Voice::Shaker => struck * struck * ((seconds * 91_733.0).sin() * 43_758.5).fract(),
                Voice::Thud => {
                    let falling = phase * (1.0 - 0.4 * progress);
                    struck * (falling + 4.0 * struck * (2.76 * falling).sin()).sin()
                }
            }
    }
}

pub(super) fn hertz(pitch: u8) -> f32 {
    440.0 * ((f32::from(pitch) - 69.0) / 12.0).exp2()
}

#[derive(Asset, TypePath, Clone, Debug)]
pub(super) struct Tune {
    notes: Arc<[Note]>,
    /// Music starts again after this many seconds. Bevy's own looping would replay a recording.
    pub(super) loop_seconds: Option<f32>,
    /// The game turns this up while the tune plays on the audio thread.
    pub(super) intensity: Arc<AtomicU8>,
    /// From -1 for the left ear to 1 for the right. Without it, the tune has one channel.
    pub(super) pan: Option<f32>,
}

impl FromIterator<Note> for Tune {
    fn from_iter<I: IntoIterator<Item = Note>>(notes: I) -> Self {
        let mut notes: Vec<_> = notes.into_iter().collect();
        notes.sort_by(|one, other| one.start.total_cmp(&other.start));
        Self {
            notes: notes.into(),
            loop_seconds: None,
            intensity: default(),
            pan: None,
        }
    }
}

impl Tune {
    pub(super) fn duration(&self) -> Duration {
        Duration::from_secs_f32(
            self.notes
                .iter()
                .map(|note| note.start + note.length)
                .fold(0.0, f32::max),
        )
    }
}

impl Decodable for Tune {
    type Decoder = TuneDecoder;

    fn decoder(&self) -> TuneDecoder {
        TuneDecoder {
            tune: self.clone(),
            started: 0,
            sounding: Vec::new(),
            sample: 0,
            right: None,
            silent_samples: MONO_SAMPLES,
        }
    }
}

/// A [`Tune`] being played, one sample at a time.
pub(super) struct TuneDecoder {
    tune: Tune,
    started: usize,
    /// Each note that is sounding, with its frequency and its age in samples.
    sounding: Vec<(Note, f32, u32)>,
    sample: u32,
    /// The right ear's sample, which follows the left's.
    right: Option<f32>,
    /// How much of the silence before a tune with a side is still to come.
    silent_samples: usize,
}

impl Iterator for TuneDecoder {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let Some(pan) = self.tune.pan else {
            return self.mix();
        };
        if self.silent_samples > 0 {
            self.silent_samples -= 1;
            return Some(0.0);
        }
        self.right.take().or_else(|| {
            let mix = self.mix()?;
            self.right = Some(mix * (1.0 + pan).min(1.0));
            Some(mix * (1.0 - pan).min(1.0))
        })
    }
}

impl TuneDecoder {
    fn mix(&mut self) -> Option<f32> {
        if self
            .tune
            .loop_seconds
            .is_some_and(|end| self.sample as f32 >= end * RATE)
        {
            (self.started, self.sample) = (0, 0);
        }
        while let Some(&note) = self.tune.notes.get(self.started)
            && note.start * RATE <= self.sample as f32
        {
            if note.layer <= self.tune.intensity.load(Relaxed) {
                self.sounding.push((note, hertz(note.pitch), 0));
            }
            self.started += 1;
        }
        self.sample += 1;
        let mut mix = 0.0;
        self.sounding.retain_mut(|(note, hertz, age)| {
            mix += note.sample(*hertz, *age as f32 / RATE);
            *age += 1;
            (*age as f32) < note.length * RATE
        });
        let has_more = self.started < self.tune.notes.len() || self.tune.loop_seconds.is_some();
        (has_more || !self.sounding.is_empty()).then_some(mix)
    }
}

impl Source for TuneDecoder {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        NonZero::<u16>::MIN.saturating_add(self.tune.pan.is_some().into())
    }

    fn sample_rate(&self) -> SampleRate {
        SAMPLE_RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
