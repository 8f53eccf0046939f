//! A party at this machine: starting its rounds, continuing a saved one, and skipping to the end of one.

use bevy::prelude::*;

use crate::{
    autopilot::Rival,
    flow::{
        session::{
            GameChoice, HandOver, LoadBoard, Match, MatchKind, Participant, PhaseRequest,
            PlaybackRate, SeatLooks, SessionKind, StartRound, if_policy, random_seed,
        },
        sets::ModeSet,
    },
    game::{self, Crash, Rules, Run, Seat, Steering},
    levels::next_world,
    storage::UnfinishedMatch,
};

/// With only rivals left, a round goes this much faster, unless those who are out have something to steer.
const RIVALS_ONLY_RATE: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_round)
        .add_observer(continue_match)
        .add_observer(skip_round);
    app.add_systems(
        PreUpdate,
        hurry_rivals
            .run_if(if_policy(|it| it.hurries_rivals))
            .in_set(ModeSet::Party),
    );
}

/// Brings back the match that was put aside, with the round that was under way.
#[derive(Event)]
pub(crate) struct ContinueMatch;

/// Plays the rest of a round in which only rivals are left, as fast as it can be played.
#[derive(Event)]
pub(crate) struct SkipRound;

/// Lets in whoever is waiting to join a party that this machine hosts.
#[derive(Event)]
pub(crate) struct AdmitNewcomer;

fn start_round(_: On<StartRound>, mut commands: Commands, mut current: If<ResMut<Match>>) {
    if current.kind != MatchKind::Local {
        return;
    }
    current.begin_round();
    if let Some((rules, level)) = next_world(&current.game.rules, current.most_wins()) {
        current.game = GameChoice::on_level(rules, level);
    }
    let seed = random_seed();
    commands.trigger(LoadBoard {
        game: current.game.clone(),
        seed,
        steering: steering(&current, seed),
    });
    commands.insert_resource(SeatLooks::of_match(&current));
    commands.trigger(HandOver::playing(SessionKind::Party));
    if current.unplugged().is_some() {
        commands.trigger(PhaseRequest::Pause);
    }
}

/// A controller for each seat, in a round with this seed.
fn steering(current: &Match, seed: u64) -> Vec<Steering> {
    let seats = current.seats.iter().enumerate();
    seats
        .map(|(index, seat)| match seat.participant {
            Participant::Rival(strength) => {
                Steering::new(Rival::of_colour(strength, seed, Seat(index), seat.colour))
            }
            _ => Steering::default(),
        })
        .collect()
}

fn continue_match(
    _: On<ContinueMatch>,
    mut commands: Commands,
    unfinished: Res<UnfinishedMatch>,
    gamepads: Query<&Gamepad>,
) {
    let Some(saved) = &unfinished.0 else {
        return;
    };
    let current = Match::of_saved(saved, &gamepads);
    commands.insert_resource(current.clone());
    let Some(round) = &saved.round else {
        commands.trigger(StartRound);
        return;
    };
    commands.trigger(LoadBoard {
        game: current.game.clone(),
        seed: round.seed,
        steering: round.scripts(),
    });
    commands.insert_resource(SeatLooks::of_match(&current));
    // Every round has a limit, so it is short enough to be played again within one frame.
    let last_step = round.end.steps;
    commands.queue(move |world: &mut World| {
        game::play_until(world, last_step);
        game::clear_messages(world);
    });
    commands.trigger(HandOver::from_save(SessionKind::Party));
    let controllers = steering(&current, round.seed);
    commands.queue(|world: &mut World| {
        for (snake, steering) in game::snakes(world).into_iter().zip(controllers) {
            world.entity_mut(snake).insert(steering);
        }
    });
}

/// Only a match that an earlier release saved leaves a person with nothing to do.
fn hurry_rivals(
    living: Query<&Steering, Without<Crash>>,
    mut rate: ResMut<PlaybackRate>,
    run: Res<Run>,
    rules: Res<Rules>,
) {
    if rules.fallen_snakes_steer() {
        return;
    }
    let only_rivals_are_left = living.iter().all(Steering::is::<Rival>);
    if only_rivals_are_left && run.outcome.is_none() && *rate == PlaybackRate::default() {
        *rate = PlaybackRate(RIVALS_ONLY_RATE);
    }
}

fn skip_round(
    _: On<SkipRound>,
    living: Query<&Steering, Without<Crash>>,
    mut rate: ResMut<PlaybackRate>,
    rules: Res<Rules>,
) {
    if rules.fallen_snakes_stay_out() && living.iter().all(Steering::is::<Rival>) {
        *rate = PlaybackRate::SKIPPING;
    }
}
