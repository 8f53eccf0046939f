//! The menu's music, and each world's, which gains a layer from time to time as the snake grows.
//! A boss's gains one with each phase. A party's contests have a tune of their own.

use std::sync::atomic::Ordering::Relaxed;

use bevy::{audio::Volume, ecs::system::SystemParam, prelude::*};

use super::{
    PlayAudio,
    ducking::{Ducking, duck_music},
    party_sounds::{fruit_race::race_layer, last_snake_layer},
    playback::{gain, play_sounds},
    sheet_music,
    synth::Tune,
};
use crate::{
    activity::Activity,
    flow::{Phase, Screen},
    game::{
        Act, Boss, ClosingWalls, Crash, Expedition, PartyKind, Rules, Run, Score, UnconfirmedCrash,
        party::fruit_race::RaceClock,
    },
    levels::JourneyWorld,
    player::settings::Settings,
};

/// The share of the way that the volume moves in a second. A jump in volume would click.
const FADE_RATE: f32 = 8.0;
/// A slow frame counts as no longer than this, so that the volume never moves far at once.
const LONGEST_FRAME_SECONDS: f32 = 0.05;
/// A fade ends when the volume is this near its target.
const NEAR_ENOUGH: f32 = 0.002;
/// The meals at which the second, third and fourth layers join.
const MEALS_FOR_LAYERS: [u32; 3] = [3, 8, 15];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Ducking>();
    app.add_systems(
        Update,
        (choose_music, duck_music, fade_music)
            .chain()
            .after(play_sounds)
            .in_set(PlayAudio),
    );
}

/// While an entity has this, the menus play that world's music in place of their own.
#[derive(Component)]
pub(crate) struct WorldMusic(pub(crate) JourneyWorld);

#[derive(Component)]
struct Music {
    piece: &'static str,
    tune: Tune,
    /// Another piece has taken its place, and it goes once it has faded.
    is_ending: bool,
}

/// Stops the piece if it is playing, so that it starts again from its changed file.
#[cfg(feature = "dev_tools")]
pub(crate) fn reload_music(world: &mut World, piece: &str) -> Result {
    sheet_music::load(piece)?;
    let mut playing = world.query::<(Entity, &Music)>();
    if let Some((entity, _)) = playing.iter(world).find(|(_, music)| music.piece == piece) {
        world.despawn(entity);
    }
    Ok(())
}

/// The round of a party that is on the board, if there is one.
#[derive(SystemParam)]
struct PartyRound<'w, 's> {
    rules: Option<Res<'w, Rules>>,
    run: Option<Res<'w, Run>>,
    fallen: Query<'w, 's, (), (With<Crash>, Without<UnconfirmedCrash>)>,
}

impl PartyRound<'_, '_> {
    /// Together keeps the music of its worlds and its bosses.
    fn is_contest(&self) -> bool {
        let kind = self.rules.as_ref().and_then(|it| it.party_kind());
        matches!(kind, Some(PartyKind::LastSnake | PartyKind::FruitRace))
    }

    /// The layer of the party's tune, if the way to play chooses that and not the meals.
    fn layer(&self) -> Option<usize> {
        let rules = self.rules.as_ref()?;
        let run = self.run.as_ref()?;
        if let Some(clock) = RaceClock::of(rules, run) {
            return Some(race_layer(clock));
        }
        let closing = ClosingWalls::of(rules, run);
        let is_closing = closing.is_some_and(ClosingWalls::has_begun);
        (rules.party_kind()? == PartyKind::LastSnake)
            .then(|| last_snake_layer(rules.snakes(), self.fallen.count(), is_closing))
    }
}

fn choose_music(
    mut commands: Commands,
    mut playing: Query<&mut Music>,
    mut tunes: ResMut<Assets<Tune>>,
    scores: Query<&Score>,
    wanted: Query<&WorldMusic>,
    bosses: Query<&Boss>,
    screen: Res<State<Screen>>,
    world: Res<JourneyWorld>,
    expedition: Option<Res<Expedition>>,
    party: PartyRound,
) -> Result {
    let boss = bosses.iter().find(|it| it.act != Act::Dead);
    let piece = match screen.get() {
        Screen::Title | Screen::Editor => wanted.iter().next().map_or("menu", |it| it.0.name()),
        Screen::Play if expedition.is_some_and(|it| it.camp.is_some()) => "camp",
        Screen::Play | Screen::Replay if boss.is_some() => "boss",
        Screen::Play | Screen::Replay if party.is_contest() => "party",
        Screen::Play | Screen::Replay => world.name(),
    };
    let meals = scores.iter().map(|score| score.meals).max().unwrap_or(0);
    let intensity = match (boss, party.layer()) {
        (Some(boss), _) => boss.phase + 1,
        (None, Some(layer)) => layer,
        (None, None) => MEALS_FOR_LAYERS.partition_point(|&needed| needed <= meals),
    };
    for mut music in &mut playing {
        music.is_ending = music.piece != piece;
        music.tune.intensity.store(intensity as u8, Relaxed);
    }
    if playing.iter().all(|music| music.is_ending) {
        let tune = sheet_music::load(piece)?;
        commands.spawn((
            Name::new(format!("Music: {piece}")),
            AudioPlayer(tunes.add(tune.clone())),
            PlaybackSettings::ONCE.paused().with_volume(Volume::SILENT),
            Music {
                piece,
                tune,
                is_ending: false,
            },
        ));
    }
    Ok(())
}

fn fade_music(
    mut commands: Commands,
    mut playing: Query<(Entity, &Music, Option<&mut AudioSink>)>,
    mut activity: ResMut<Activity>,
    phase: Option<Res<State<Phase>>>,
    ducking: Res<Ducking>,
    settings: Res<Settings>,
    time: Res<Time>,
) {
    let is_in_play = phase.is_some_and(|it| matches!(it.get(), Phase::Moving | Phase::Countdown));
    let is_heard = is_in_play || activity.is_player_present();
    for (entity, music, sink) in &mut playing {
        let target = if is_heard && !music.is_ending {
            gain(settings.music_volume, &settings) * ducking.share()
        } else {
            0.0
        };
        // There is no sink before the music has started, and never one without a sound device.
        if let Some(mut sink) = sink {
            let volume = sink.volume().to_linear();
            if volume != target {
                sink.set_volume(Volume::Linear(faded(volume, target, time.delta_secs())));
                sink.play();
                activity.keep_animating();
                continue;
            }
            if target == 0.0 {
                sink.pause();
            }
        }
        if music.is_ending {
            commands.entity(entity).despawn();
        }
    }
}

/// The volume after `seconds` more of fading towards `target`.
fn faded(volume: f32, target: f32, seconds: f32) -> f32 {
    let next = volume.lerp(target, FADE_RATE * seconds.min(LONGEST_FRAME_SECONDS));
    if (next - target).abs() < NEAR_ENOUGH {
        target
    } else {
        next
    }
}
