//! Chooses the sound for each thing that happens in a run.

use bevy::prelude::*;

use super::{
    PlayAudio,
    audibility::Audibility,
    boss_sounds::sound_boss,
    charm_sounds::{sound_charms, sound_waves_and_guards},
    creature_sounds::{sound_coils, sound_creatures},
    cue::Cue,
    playback::play_sounds,
    rival_calls::sound_knock_outs,
    sounds::Sound,
    soundtrack::follow_soundtracks,
};
use crate::{
    flow::{AcceptedPress, Arrived, Phase, Screen, Session, is_solo_and_live},
    game::{
        Arrival, Ate, Board, Coiled, Died, HeartLost, Outcome, PlaySound, Rules, RunEnded,
        creatures::LeftToClear,
    },
    player::settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    let cues_are_on = |settings: Res<Settings>| settings.sound_cues;
    app.add_systems(
        Update,
        (
            sound_presses,
            sound_meals,
            sound_twists,
            sound_creatures,
            sound_coils,
            sound_boss,
            sound_charms,
            sound_waves_and_guards,
            sound_lost_hearts,
            sound_endings,
            sound_knock_outs,
            follow_soundtracks,
            sound_cues.run_if(cues_are_on.and_then(is_solo_and_live)),
        )
            .chain()
            .before(play_sounds)
            .in_set(PlayAudio),
    );
}

fn sound_presses(mut presses: MessageReader<AcceptedPress>, mut sounds: MessageWriter<Sound>) {
    for &press in presses.read() {
        sounds.write(match press {
            AcceptedPress::Turn => Sound::Turn,
            AcceptedPress::Speed(change) => Sound::Speed(change),
        });
    }
}

/// Meals that one snake has eaten in quick succession.
#[derive(Default)]
struct Streak {
    last_meal: Option<Ate>,
    length: usize,
}

fn sound_meals(
    mut meals: MessageReader<Arrived<Ate>>,
    mut sounds: MessageWriter<Sound>,
    audibility: Audibility,
    rules: Res<Rules>,
    mut streak: Local<Streak>,
) {
    if !audibility.plays_steps() {
        meals.clear();
        return;
    }
    // A streak goes on if the next meal comes within about the steps that it takes to cross the board.
    let longest_gap = (rules.size.width + rules.size.height) as u64 * 2 / 3;
    for &Arrived(meal) in meals.read() {
        let goes_on = streak.last_meal.is_some_and(|last| {
            last.snake == meal.snake && (last.step..=last.step + longest_gap).contains(&meal.step)
        });
        streak.length = if goes_on { streak.length + 1 } else { 0 };
        streak.last_meal = Some(meal);
        sounds.write(Sound::Eat {
            streak: streak.length,
        });
    }
}

fn sound_twists(
    mut requests: MessageReader<Arrived<PlaySound>>,
    mut sounds: MessageWriter<Sound>,
    audibility: Audibility,
) {
    for &Arrived(PlaySound(name)) in requests.read() {
        if audibility.plays_steps() {
            sounds.write(Sound::Twist(name));
        }
    }
}

fn sound_lost_hearts(
    mut losses: MessageReader<HeartLost>,
    mut sounds: MessageWriter<Sound>,
    audibility: Audibility,
) {
    if losses.read().count() > 0 && audibility.plays_steps() {
        sounds.write(Sound::Moment("heart-lost"));
    }
}

fn sound_endings(
    mut deaths: MessageReader<Died>,
    mut endings: MessageReader<RunEnded>,
    mut coils: MessageReader<Coiled>,
    mut sounds: MessageWriter<Sound>,
    audibility: Audibility,
    session: Option<Res<Session>>,
    screen: Res<State<Screen>>,
    rules: Res<Rules>,
) {
    let squeezed = coils.read().last().map(|coil| coil.squeezed.len());
    if !audibility.plays_endings() {
        deaths.clear();
        endings.clear();
        return;
    }
    for _ in deaths.read() {
        sounds.write(Sound::Crash);
    }
    // The screen of a final victory has a fanfare of its own, and so has a boss's death.
    let is_finale = *screen == Screen::Play && session.is_some_and(|it| it.is_finale());
    for ending in endings.read() {
        if ending.0 == Outcome::Won && !is_finale && rules.boss().is_none() {
            sounds.write(match squeezed {
                Some(things) if audibility.plays_steps() => Sound::WinByCoil(things),
                _ => Sound::Win,
            });
        }
    }
}

/// Gives the cues once for each step, and again as the countdown of a resumed run starts.
fn sound_cues(
    mut sounds: MessageWriter<Sound>,
    board: Board,
    left: LeftToClear,
    arrivals: Query<&Arrival>,
    session: Res<Session>,
    phase: Res<State<Phase>>,
    mut last_step: Local<Option<(u64, u64)>>,
    mut was_counting_down: Local<bool>,
) {
    let step = Some((session.id, board.run.steps));
    let is_counting_down = *phase == Phase::Countdown;
    let is_due = step != *last_step || (is_counting_down && !*was_counting_down);
    *last_step = step;
    *was_counting_down = is_counting_down;
    if is_due && let Some(view) = board.seen_by_player_one() {
        let mut cues = Cue::all_for(&view);
        cues.extend(Cue::for_target(view.head(), &left));
        cues.extend(Cue::for_arrival(view.head(), arrivals.iter()));
        sounds.write_batch(cues.into_iter().map(Sound::Cue));
    }
}
