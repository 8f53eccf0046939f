//! A very small synthesiser: a tune is a list of notes, and Bevy plays it like any other source.

use std::{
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

use super::voice::{Note, hertz};
use crate::third_party::rodio_mono_start;

const SAMPLE_RATE: SampleRate = NonZero::new(44_100).expect("not zero");
pub(super) const RATE: f32 = SAMPLE_RATE.get() as f32;
const MONO: ChannelCount = NonZero::new(1).expect("not zero");
const STEREO: ChannelCount = NonZero::new(2).expect("not zero");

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
        let ends = self.notes.iter().map(|note| note.start + note.length);
        Duration::from_secs_f32(ends.fold(0.0, f32::max))
    }

    pub(super) fn transposed(self, semitones: i8) -> Self {
        self.with_each_note(|note| note.pitch = note.pitch.saturating_add_signed(semitones))
    }

    pub(super) fn delayed(self, seconds: f32) -> Self {
        self.with_each_note(|note| note.start += seconds)
    }

    pub(super) fn scaled(self, share: f32) -> Self {
        self.with_each_note(|note| note.level *= share)
    }

    pub(super) fn panned(mut self, pan: f32) -> Self {
        self.pan = Some(pan);
        self
    }

    fn with_each_note(mut self, change: impl FnMut(&mut Note)) -> Self {
        Arc::make_mut(&mut self.notes).iter_mut().for_each(change);
        self
    }
}

impl Decodable for Tune {
    type Decoder = TuneDecoder;

    fn decoder(&self) -> TuneDecoder {
        TuneDecoder {
            tune: self.clone(),
            next_note: 0,
            sounding: Vec::new(),
            position: 0,
            right: None,
            silent_samples: rodio_mono_start::SILENT_SAMPLES,
        }
    }
}

/// A [`Tune`] being played, one sample at a time.
pub(super) struct TuneDecoder {
    tune: Tune,
    /// The index of the first note that has not started.
    next_note: usize,
    sounding: Vec<SoundingNote>,
    /// How far the tune has got, in samples.
    position: u32,
    /// The right ear's sample, which follows the left's.
    right: Option<f32>,
    /// How much of the silence before a tune with a side is still to come.
    silent_samples: usize,
}

struct SoundingNote {
    note: Note,
    hertz: f32,
    /// How long the note has sounded, in samples.
    age: u32,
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
        if let Some(right) = self.right.take() {
            return Some(right);
        }
        let mix = self.mix()?;
        self.right = Some(mix * (1.0 + pan).min(1.0));
        Some(mix * (1.0 - pan).min(1.0))
    }
}

impl TuneDecoder {
    /// The next sample of all the notes together, or `None` once the tune is over.
    fn mix(&mut self) -> Option<f32> {
        if let Some(end) = self.tune.loop_seconds
            && self.position as f32 >= end * RATE
        {
            self.next_note = 0;
            self.position = 0;
        }
        self.start_due_notes();
        self.position += 1;

        let mut mix = 0.0;
        for SoundingNote { note, hertz, age } in &mut self.sounding {
            mix += note.sample(*hertz, *age as f32 / RATE);
            *age += 1;
        }
        self.sounding
            .retain(|it| (it.age as f32) < it.note.length * RATE);
        let has_more = self.next_note < self.tune.notes.len() || self.tune.loop_seconds.is_some();
        (has_more || !self.sounding.is_empty()).then_some(mix)
    }

    fn start_due_notes(&mut self) {
        while let Some(&note) = self.tune.notes.get(self.next_note)
            && note.start * RATE <= self.position as f32
        {
            if note.layer <= self.tune.intensity.load(Relaxed) {
                self.sounding.push(SoundingNote {
                    note,
                    hertz: hertz(note.pitch),
                    age: 0,
                });
            }
            self.next_note += 1;
        }
    }
}

impl Source for TuneDecoder {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        if self.tune.pan.is_some() {
            STEREO
        } else {
            MONO
        }
    }

    fn sample_rate(&self) -> SampleRate {
        SAMPLE_RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
