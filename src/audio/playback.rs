//! Plays each [`Sound`] that has been written, as an entity that lasts as long as the sound.

use bevy::{audio::Volume, prelude::*};

use super::{PlayAudio, ducking::Fanfare, sounds::Sound, synth::Tune};
use crate::{player::settings::Settings, third_party::bevy_unplayed_sounds::DespawnWhenPlayed};

pub(super) fn plugin(app: &mut App) {
    // An app with no sound has no volume either.
    app.add_systems(
        Update,
        play_sounds
            .run_if(resource_exists::<GlobalVolume>)
            .in_set(PlayAudio),
    );
}

/// Loudness as heard grows more slowly than the wave's height, so the slider is squared.
pub(super) fn gain(percent: i32, settings: &Settings) -> f32 {
    if settings.muted {
        0.0
    } else {
        (percent as f32 / 100.0).powi(2)
    }
}

pub(super) fn play_sounds(
    mut commands: Commands,
    mut messages: MessageReader<Sound>,
    mut tunes: ResMut<Assets<Tune>>,
    settings: Res<Settings>,
) -> Result {
    // Two copies of a sound that start together would be twice as loud.
    let mut sounds = Vec::new();
    for sound in messages.read() {
        if !sounds.iter().any(|&other| are_alike(sound, other)) {
            sounds.push(sound);
        }
    }
    let gain = gain(settings.effects_volume, &settings);
    if gain == 0.0 {
        return Ok(());
    }
    for sound in sounds {
        let mut tune = sound.tune()?;
        if settings.mono {
            tune.pan = None;
        }
        let mut playing = commands.spawn((
            Name::new(format!("{sound:?}")),
            DespawnWhenPlayed::lasting(tune.duration()),
            AudioPlayer(tunes.add(tune)),
            PlaybackSettings::ONCE.with_volume(Volume::Linear(gain)),
        ));
        if sound.is_fanfare() {
            playing.insert(Fanfare);
        }
    }
    Ok(())
}

fn are_alike(one: &Sound, other: &Sound) -> bool {
    one == other || matches!((one, other), (Sound::Eat { .. }, Sound::Eat { .. }))
}
