//! Sound and rumble. Every sound is synthesised as it plays, so there are no files to load.

mod music;
mod sounds;
mod synth;

use std::time::Duration;

use bevy::{
    audio::{AddAudioSource, AudioPlugin, Volume},
    input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest},
    prelude::*,
};

pub(crate) use self::sounds::Sound;
use self::synth::Tune;
use crate::{
    controls::Device,
    flow::{Handled, Phase, Placing, Playback, Screen},
    game::{Ate, Crash, Outcome, Rules, Run, RunEnded},
    settings::Settings,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Sound>();
    app.add_systems(Update, (cue_controls, cue_meals, cue_endings));
    app.add_systems(OnEnter(Phase::Ended), (cue_new_best, rumble_on_crash));
    if app.is_plugin_added::<AudioPlugin>() {
        app.add_audio_source::<Tune>().add_plugins(music::plugin);
        app.add_systems(
            PostUpdate,
            (play_sounds, clear_played_sounds).before(TransformSystems::Propagate),
        );
    }
}

/// Bevy would despawn a sound when it has played, but with no sound device it never plays.
#[derive(Component)]
struct PlayedBy(Duration);

/// Loudness as heard grows more slowly than the wave's height, so the slider is squared.
fn gain(percent: i32, settings: &Settings) -> f32 {
    if settings.muted {
        0.0
    } else {
        (percent as f32 / 100.0).powi(2)
    }
}

fn cue_controls(mut handled: MessageReader<Handled>, mut sounds: MessageWriter<Sound>) {
    sounds.write_batch(handled.read().map(|&handled| match handled {
        Handled::Turn => Sound::Turn,
        Handled::Shift(shift) => Sound::Shift(shift),
    }));
}

/// A meal is part of a streak if it comes within the steps that it takes to cross the board.
fn cue_meals(
    mut meals: MessageReader<Ate>,
    mut sounds: MessageWriter<Sound>,
    (screen, playback, rules): (Res<State<Screen>>, Res<Playback>, Res<Rules>),
    mut last: Local<Option<(Ate, usize)>>,
) {
    let patience = (rules.size.width + rules.size.height) as u64 * 2 / 3;
    for &meal in meals
        .read()
        .filter(|_| *screen != Screen::Title && playback.shows_moments())
    {
        let follows =
            |before: &Ate| before.snake == meal.snake && meal.step - before.step <= patience;
        let streak = last
            .filter(|(before, _)| follows(before))
            .map_or(0, |(_, streak)| streak + 1);
        *last = Some((meal, streak));
        sounds.write(Sound::Eat { streak });
    }
}

fn cue_endings(
    mut endings: MessageReader<RunEnded>,
    mut sounds: MessageWriter<Sound>,
    screen: Res<State<Screen>>,
) {
    for RunEnded(outcome) in endings.read().filter(|_| *screen != Screen::Title) {
        sounds.write_batch(match outcome {
            Outcome::Won => Some(Sound::Win),
            Outcome::Quit => None,
            _ => Some(Sound::Crash),
        });
    }
}

fn cue_new_best(placing: Res<Placing>, run: Res<Run>, mut sounds: MessageWriter<Sound>) {
    if *placing == Placing::NewBest && run.outcome != Some(Outcome::Won) {
        sounds.write(Sound::NewBest);
    }
}

fn rumble_on_crash(
    crashes: Query<(), With<Crash>>,
    (device, settings): (Res<Device>, Res<Settings>),
    mut rumbles: MessageWriter<GamepadRumbleRequest>,
) {
    if let Device::Gamepad(gamepad) = *device
        && settings.rumble
        && !crashes.is_empty()
    {
        let intensity = GamepadRumbleIntensity {
            strong_motor: 0.8,
            weak_motor: 0.4,
        };
        rumbles.write(GamepadRumbleRequest::Add {
            gamepad,
            intensity,
            duration: Duration::from_millis(250),
        });
    }
}

fn play_sounds(
    mut commands: Commands,
    mut sounds: MessageReader<Sound>,
    mut tunes: ResMut<Assets<Tune>>,
    (settings, time): (Res<Settings>, Res<Time<Real>>),
) {
    let gain = gain(settings.effects_volume, &settings);
    let mut cued: Vec<_> = sounds.read().filter(|_| gain > 0.0).collect();
    // Two of a kind starting together would add up to twice the height.
    cued.dedup_by_key(|sound| std::mem::discriminant(*sound));
    for sound in cued {
        let tune = sound.tune();
        let played_by = PlayedBy(time.elapsed() + tune.duration() + Duration::from_secs(1));
        let playback = PlaybackSettings::ONCE.with_volume(Volume::Linear(gain));
        commands.spawn((AudioPlayer(tunes.add(tune)), playback, played_by));
    }
}

fn clear_played_sounds(
    mut commands: Commands,
    sounds: Query<(Entity, &PlayedBy)>,
    time: Res<Time<Real>>,
) {
    for (sound, _) in sounds
        .iter()
        .filter(|(_, played_by)| played_by.0 < time.elapsed())
    {
        commands.entity(sound).despawn();
    }
}
