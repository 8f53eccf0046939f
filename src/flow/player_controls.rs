//! Gives the players' presses to their snakes while a run is live.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Arena, ContinueOffer, ContinueRun, GoBack, Match, Phase, PlayAgain, PlaybackRate, Players,
    Session, SkipRound, help::ToggleHelp,
};
use crate::{
    autopilot::{Autopilot, Rival},
    controls::{PlayerInput, PressQueue, TakePresses},
    game::{
        Crash, Expedition, PlayerOne, Run, Seat, Snake, Speed, SpeedChange, Steering, TurnQueue,
    },
    player::{
        bindings::{Action, Context},
        settings::Settings,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<AcceptedPress>();
    app.add_observer(change_speed);
    app.add_systems(PreUpdate, handle_presses.in_set(TakePresses));
}

/// A press that changed something.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AcceptedPress {
    Turn,
    Speed(SpeedChange),
}

/// The host of an online round has pressed the key that lets in whoever is waiting.
#[derive(Event)]
pub(crate) struct AdmitNewcomer;

/// The player has asked where the snake is.
#[derive(Event)]
pub(crate) struct DescribePosition;

#[derive(Event)]
struct ChangeSpeed(SpeedChange);

/// Finds the snake that a keyboard or a gamepad steers.
#[derive(SystemParam)]
pub(crate) struct SeatFinder<'w> {
    session: Res<'w, Session>,
    party: Option<Res<'w, Match>>,
    arena: Option<Res<'w, Arena>>,
}

impl SeatFinder<'_> {
    fn party(&self) -> Option<&Match> {
        self.party.as_deref().filter(|_| self.session.is_match())
    }

    pub(crate) fn seat_of(&self, input: Option<PlayerInput>) -> Option<Seat> {
        match (self.party(), &self.arena) {
            (Some(party), _) => party.seat_of(input?),
            (_, Some(arena)) if self.session.is_match() => arena.human,
            _ => Some(Seat(0)),
        }
    }
}

fn handle_presses(
    mut commands: Commands,
    mut presses: ResMut<PressQueue>,
    mut snakes: Query<(Snake, &mut Steering), Without<Crash>>,
    mut accepted: MessageWriter<AcceptedPress>,
    phase: If<Res<State<Phase>>>,
    seats: SeatFinder,
    offer: ContinueOffer,
    session: Res<Session>,
    settings: Res<Settings>,
    run: Res<Run>,
    expedition: Option<Res<Expedition>>,
) {
    let mut phase = *phase.get();
    let allows_help = session.policy().with_help.is_some();
    // Resuming before the first step leads straight back to waiting, which wants the next key.
    let is_about_to_wait = phase == Phase::Countdown && run.is_board_new() && !session.is_match();
    if run.outcome.is_some() || !phase.is_live() || is_about_to_wait {
        return;
    }
    while let Some(press) = presses.pop_front() {
        let is_confirm = press.action(&settings, Context::Menu) == Some(Action::Confirm);
        if is_confirm && let Some(saved) = offer.saved_run() {
            return commands.trigger(ContinueRun(saved.id()));
        }
        if is_confirm && seats.party().is_some() {
            match session.is_online() {
                true => commands.trigger(AdmitNewcomer),
                false => commands.trigger(SkipRound),
            }
        }
        let turn = match press.action(&settings, Context::Play) {
            Some(Action::Pause) => return commands.set_state(Phase::Paused),
            Some(Action::EndRun) if run.steps == 0 && !session.is_online() => {
                return commands.trigger(GoBack);
            }
            // One stray key must not end a long expedition, so it takes a second press in the pause menu.
            Some(Action::Restart) if expedition.as_ref().is_some_and(|it| it.stage > 1) => {
                return commands.set_state(Phase::Paused);
            }
            Some(Action::Restart) if !session.is_match() => return commands.trigger(PlayAgain),
            Some(Action::EndRun) => return commands.set_state(Phase::AskingToEnd),
            Some(Action::Autopilot) if allows_help => {
                return commands.trigger(ToggleHelp::Autopilot);
            }
            Some(Action::Describe) if !session.is_match() => {
                commands.trigger(DescribePosition);
                None
            }
            Some(Action::Hint) if allows_help => {
                commands.trigger(ToggleHelp::Hint);
                None
            }
            Some(action) if let Some(change) = action.speed_change() => {
                commands.trigger(ChangeSpeed(change));
                None
            }
            action => action.and_then(Action::direction),
        };
        let seat = seats.seat_of(press.input(&settings));
        let own = snakes
            .iter_mut()
            .find(|(snake, _)| Some(*snake.seat) == seat);
        let Some((turn, (snake, mut steering))) = turn.zip(own) else {
            continue;
        };
        // A rival stands in for someone who has rejoined an online round.
        if session.is_online() && steering.is::<Rival>() {
            *steering = Steering::default();
        }
        let Some(turns) = steering.into_inner().get_mut::<TurnQueue>() else {
            continue;
        };
        if phase == Phase::Waiting && turns.push_first(*snake.heading, turn) {
            phase = Phase::Moving;
            commands.set_state(phase);
        } else if !turns.push(*snake.heading, *snake.last_move, turn) {
            continue;
        }
        accepted.write(AcceptedPress::Turn);
    }
}

/// For someone who is only watching the autopilot or bots, the speed keys change the playback instead.
fn change_speed(
    change: On<ChangeSpeed>,
    steering: Single<&Steering, With<PlayerOne>>,
    session: Res<Session>,
    arena: Option<Res<Arena>>,
    mut speed: ResMut<Speed>,
    mut rate: ResMut<PlaybackRate>,
    mut accepted: MessageWriter<AcceptedPress>,
) {
    let has_changed = if steering.is::<Autopilot>() && session.policy().players == Players::None {
        rate.set_if_neq(rate.shifted(PlaybackRate::FOR_AUTOPILOT, change.0 as i32))
    } else if session.is_match() && arena.is_some_and(|arena| arena.human.is_none()) {
        rate.set_if_neq(rate.shifted(PlaybackRate::FOR_REPLAYS, change.0 as i32))
    } else {
        speed.change(change.0)
    };
    accepted.write_batch(has_changed.then_some(AcceptedPress::Speed(change.0)));
}
