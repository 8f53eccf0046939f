//! Sound and rumble. Every sound is synthesised from its notes as it plays.

mod cues;
mod music;
mod sheet_music;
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
#[cfg(feature = "dev_tools")]
pub(crate) use self::{music::reload_music, sounds::check_sound};
use crate::{
    controls::{Device, PlayerInput},
    flow::{
        AcceptedPress, Arrived, Match, Participant, Phase, PlaybackRate, Players, Screen, Session,
    },
    game::{Ate, Died, Outcome, Rules, Run, RunEnded, SoundCue},
    player::{scores::Ranking, settings::Settings},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Sound>().add_plugins(cues::plugin);
    app.add_systems(
        Update,
        (
            cue_controls,
            cue_meals,
            cue_twists,
            cue_endings,
            rumble_on_crash,
        )
            .before(play_sounds),
    );
    app.add_systems(OnEnter(Phase::Ended), cue_new_best);
    // An app with no sound has no volume either.
    app.add_systems(
        Update,
        (play_sounds, clear_played_sounds).run_if(resource_exists::<GlobalVolume>),
    );
    if app.is_plugin_added::<AudioPlugin>() {
        app.add_audio_source::<Tune>().add_plugins(music::plugin);
    } else {
        app.init_asset::<Tune>();
    }
}

/// Bevy would despawn a sound when it has played, but with no sound device it never plays.
#[derive(Component)]
struct DespawnAt(Duration);

/// Loudness as heard grows more slowly than the wave's height, so the slider is squared.
fn gain(percent: i32, settings: &Settings) -> f32 {
    if settings.muted {
        0.0
    } else {
        (percent as f32 / 100.0).powi(2)
    }
}

fn cue_controls(mut accepted: MessageReader<AcceptedPress>, mut sounds: MessageWriter<Sound>) {
    sounds.write_batch(accepted.read().map(|&accepted| match accepted {
        AcceptedPress::Turn => Sound::Turn,
        AcceptedPress::Speed(change) => Sound::Speed(change),
    }));
}

/// A meal is part of a streak if it comes within the steps that it takes to cross the board.
fn cue_meals(
    mut meals: MessageReader<Arrived<Ate>>,
    mut sounds: MessageWriter<Sound>,
    screen: Res<State<Screen>>,
    playback: Res<PlaybackRate>,
    rules: Res<Rules>,
    mut last: Local<Option<(Ate, usize)>>,
) {
    let patience = (rules.size.width + rules.size.height) as u64 * 2 / 3;
    for &Arrived(meal) in meals
        .read()
        .filter(|_| *screen != Screen::Title && playback.shows_effects())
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

fn cue_twists(
    mut cues: MessageReader<Arrived<SoundCue>>,
    mut sounds: MessageWriter<Sound>,
    screen: Res<State<Screen>>,
    playback: Res<PlaybackRate>,
) {
    let cues = cues
        .read()
        .map(|&Arrived(SoundCue(name))| Sound::Twist(name));
    sounds.write_batch(cues.filter(|_| *screen != Screen::Title && playback.shows_effects()));
}

fn cue_endings(
    mut deaths: MessageReader<Died>,
    mut endings: MessageReader<RunEnded>,
    mut sounds: MessageWriter<Sound>,
    screen: Res<State<Screen>>,
) {
    let wins = endings.read().filter(|ending| ending.0 == Outcome::Won);
    let cues = deaths
        .read()
        .map(|_| Sound::Crash)
        .chain(wins.map(|_| Sound::Win));
    sounds.write_batch(cues.filter(|_| *screen != Screen::Title));
}

fn cue_new_best(ranking: Res<Ranking>, run: Res<Run>, mut sounds: MessageWriter<Sound>) {
    if matches!(*ranking, Ranking::NewBest { .. }) && run.outcome != Some(Outcome::Won) {
        sounds.write(Sound::NewBest);
    }
}

fn rumble_on_crash(
    mut deaths: MessageReader<Died>,
    device: Res<Device>,
    settings: Res<Settings>,
    session: Res<Session>,
    party: Option<Res<Match>>,
    mut rumbles: MessageWriter<GamepadRumbleRequest>,
) {
    for death in deaths.read().filter(|_| settings.rumble) {
        let participant = party
            .as_ref()
            .and_then(|party| party.seats.get(death.seat.0))
            .map(|seat| &seat.participant);
        let gamepad = match (session.policy().players, participant, *device) {
            (Players::Several, Some(&Participant::Person(PlayerInput::Gamepad(gamepad))), _) => {
                gamepad
            }
            (Players::Several | Players::None, ..) | (.., Device::Keyboard) => continue,
            (.., Device::Gamepad(gamepad)) => gamepad,
        };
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
    settings: Res<Settings>,
    time: Res<Time>,
) -> Result {
    let gain = gain(settings.effects_volume, &settings);
    let mut cued: Vec<_> = sounds.read().filter(|_| gain > 0.0).collect();
    // Two copies of a sound that start together would be twice as loud.
    cued.dedup_by(|one, other| {
        one == other || matches!((one, other), (Sound::Eat { .. }, Sound::Eat { .. }))
    });
    for sound in cued {
        let mut tune = sound.tune()?;
        tune.pan = tune.pan.filter(|_| !settings.mono);
        let despawn_at = DespawnAt(time.elapsed() + tune.duration() + Duration::from_secs(1));
        let playback = PlaybackSettings::ONCE.with_volume(Volume::Linear(gain));
        let name = Name::new(format!("{sound:?}"));
        commands.spawn((name, AudioPlayer(tunes.add(tune)), playback, despawn_at));
    }
    Ok(())
}

fn clear_played_sounds(
    mut commands: Commands,
    sounds: Query<(Entity, &DespawnAt)>,
    time: Res<Time>,
) {
    for (sound, _) in sounds
        .iter()
        .filter(|(_, despawn_at)| despawn_at.0 < time.elapsed())
    {
        commands.entity(sound).despawn();
    }
}
