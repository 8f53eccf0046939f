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
    controls::{Device, Hand},
    flow::{Contestant, Handled, Match, Phase, Placing, Playback, Role, Screen, Session},
    game::{Ate, Awarded, Died, Outcome, PickedUp, Rules, Run, RunEnded},
    settings::Settings,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Sound>();
    app.add_systems(
        Update,
        (
            cue_controls,
            cue_meals,
            cue_pickups,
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

fn cue_pickups(
    mut pickups: MessageReader<PickedUp>,
    mut awards: MessageReader<Awarded>,
    mut sounds: MessageWriter<Sound>,
    (screen, playback): (Res<State<Screen>>, Res<Playback>),
) {
    let has_lost_points = awards.read().filter(|award| award.points < 0).count() > 0;
    if pickups.read().count() > 0 && *screen != Screen::Title && playback.shows_moments() {
        sounds.write(if has_lost_points {
            Sound::Sick
        } else {
            Sound::Catch
        });
    }
}

fn cue_endings(
    mut deaths: MessageReader<Died>,
    mut endings: MessageReader<RunEnded>,
    mut sounds: MessageWriter<Sound>,
    screen: Res<State<Screen>>,
) {
    let endings = endings
        .read()
        .filter_map(|RunEnded(outcome)| match outcome {
            Outcome::Won => Some(Sound::Win),
            Outcome::Time => Some(Sound::Sick),
            _ => None,
        });
    let cues = deaths.read().map(|_| Sound::Crash).chain(endings);
    sounds.write_batch(cues.filter(|_| *screen != Screen::Title));
}

fn cue_new_best(placing: Res<Placing>, run: Res<Run>, mut sounds: MessageWriter<Sound>) {
    if *placing == Placing::NewBest && run.outcome != Some(Outcome::Won) {
        sounds.write(Sound::NewBest);
    }
}

fn rumble_on_crash(
    mut deaths: MessageReader<Died>,
    (device, settings, session): (Res<Device>, Res<Settings>, Res<Session>),
    party: Option<Res<Match>>,
    mut rumbles: MessageWriter<GamepadRumbleRequest>,
) {
    for death in deaths.read().filter(|_| settings.rumble) {
        let contestant = party
            .as_ref()
            .and_then(|party| party.contestants.get(death.seat.0));
        let gamepad = match (session.role, contestant, *device) {
            (Role::Party, Some(&Contestant::Person(Hand::Gamepad(gamepad))), _) => gamepad,
            (Role::Party | Role::Spectator, ..) | (.., Device::Keyboard) => continue,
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
    (settings, time): (Res<Settings>, Res<Time>),
) {
    let gain = gain(settings.effects_volume, &settings);
    let mut cued: Vec<_> = sounds.read().filter(|_| gain > 0.0).collect();
    // Two of a kind starting together would add up to twice the height.
    cued.dedup_by_key(|sound| std::mem::discriminant(*sound));
    for sound in cued {
        let tune = sound.tune();
        let played_by = PlayedBy(time.elapsed() + tune.duration() + Duration::from_secs(1));
        let playback = PlaybackSettings::ONCE.with_volume(Volume::Linear(gain));
        let name = Name::new(format!("{sound:?}"));
        commands.spawn((name, AudioPlayer(tunes.add(tune)), playback, played_by));
    }
}

fn clear_played_sounds(
    mut commands: Commands,
    sounds: Query<(Entity, &PlayedBy)>,
    time: Res<Time>,
) {
    for (sound, _) in sounds
        .iter()
        .filter(|(_, played_by)| played_by.0 < time.elapsed())
    {
        commands.entity(sound).despawn();
    }
}
