//! Reads a file in `assets/sounds`.

use bevy::prelude::*;
use serde::Deserialize;

use super::{
    synth::Tune,
    voice::{Note, Voice},
};
use crate::assets;

#[derive(Deserialize)]
struct SoundFile {
    notes: Vec<Notes>,
}

/// Notes that start `gap` seconds apart, with 0 for a rest. The other fields are as in a [`Note`].
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Notes {
    pub(super) voice: Voice,
    pub(super) pitches: Vec<u8>,
    pub(super) slide: i8,
    pub(super) start: f32,
    pub(super) gap: f32,
    pub(super) length: f32,
    pub(super) level: f32,
}

impl Notes {
    pub(super) fn into_notes(self) -> impl Iterator<Item = Note> {
        let notes = (0_u8..).zip(self.pitches).filter(|&(_, pitch)| pitch > 0);
        notes.map(move |(index, pitch)| Note {
            voice: self.voice,
            pitch,
            slide: self.slide,
            start: self.start + f32::from(index) * self.gap,
            length: self.length,
            level: self.level,
            layer: 0,
        })
    }
}

fn path_of(name: &str) -> String {
    format!("sounds/{name}.toml")
}

pub(super) fn has_sound(name: &str) -> bool {
    assets::exists(&path_of(name))
}

pub(super) fn read_sound(name: &str) -> Result<Tune> {
    let SoundFile { notes } = toml::from_str(assets::text(&path_of(name))?)?;
    Ok(notes.into_iter().flat_map(Notes::into_notes).collect())
}

#[cfg(feature = "dev_tools")]
pub(crate) fn check_sound(name: &str) -> Result {
    read_sound(name).map(drop)
}
