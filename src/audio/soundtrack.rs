//! Plays a moment's sounds as its clock reaches them.

use bevy::prelude::*;

use super::Sound;
use crate::moment::Moment;

/// The sounds of the [`Moment`] on the same entity, each with its time in seconds.
#[derive(Component, Default)]
pub(crate) struct Soundtrack(pub(crate) Vec<(f32, Sound)>);

pub(super) fn follow_soundtracks(
    moments: Query<(&Moment, &Soundtrack)>,
    mut sounds: MessageWriter<Sound>,
) {
    for (moment, soundtrack) in &moments {
        for (seconds, sound) in &soundtrack.0 {
            if moment.has_just_reached(*seconds) {
                sounds.write(sound.clone());
            }
        }
    }
}
