//! Sound and rumble. Every sound is synthesised from its notes as it plays.
//!
//! Anything can write a [`Sound`] message. `game_sounds.rs`, `creature_sounds.rs` and `charm_sounds.rs`
//! do so for what happens in a run, and `playback.rs` plays them.

mod audibility;
mod boss_calls;
mod boss_sounds;
mod calls;
mod charm_sounds;
mod creature_sounds;
mod cue;
mod ducking;
mod game_sounds;
mod music;
mod playback;
mod rival_calls;
mod rumble;
mod sheet_music;
mod sound_file;
mod sounds;
mod soundtrack;
mod synth;
mod voice;

use bevy::{
    audio::{AddAudioSource, AudioPlugin},
    prelude::*,
};

use self::synth::Tune;
pub(crate) use self::{
    boss_calls::BossCall, music::WorldMusic, sounds::Sound, soundtrack::Soundtrack,
};
#[cfg(feature = "dev_tools")]
pub(crate) use self::{music::reload_music, sound_file::check_sound};

/// The systems that choose and play this frame's sounds, music and rumble.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PlayAudio;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Sound>();
    app.add_plugins((game_sounds::plugin, playback::plugin, rumble::plugin));
    if app.is_plugin_added::<AudioPlugin>() {
        app.add_audio_source::<Tune>().add_plugins(music::plugin);
    } else {
        app.init_asset::<Tune>();
    }
}
