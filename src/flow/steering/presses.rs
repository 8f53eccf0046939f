//! Gives the players' presses to their snakes while a run is live.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{help::ToggleHelp, seats::SeatFinder};
use crate::{
    autopilot::{Autopilot, Rival},
    controls::{PressQueue, TakePresses},
    flow::{
        modes::{AdmitNewcomer, SkipRound},
        navigation::{GoBack, Phase},
        session::{
            ConfirmKey, ContinueOffer, ContinueRun, PhaseRequest, PlayAgain, PlaybackRate, Players,
            Session,
        },
    },
    game::{
        Crash, Direction, Expedition, PlayerOne, Run, Seat, Snake, Speed, SpeedChange, Steering,
        TurnQueue,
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

/// The player has asked where the snake is.
#[derive(Event)]
pub(crate) struct DescribePosition;

#[derive(Event)]
struct ChangeSpeed(SpeedChange);

/// Who the presses after this one are for.
#[derive(PartialEq)]
enum NextPresses {
    /// They are for the same run, in this frame.
    SameRun,
    /// The press has changed the screen, the phase or the run, so they wait for the next frame.
    Wait,
}

fn handle_presses(
    mut commands: Commands,
    mut presses: ResMut<PressQueue>,
    run_keys: RunKeys,
    mut snakes: SteeredSnakes,
    phase: If<Res<State<Phase>>>,
    seats: SeatFinder,
    settings: Res<Settings>,
    run: Res<Run>,
) {
    if run.outcome.is_some() || !phase.is_live() {
        return;
    }
    let mut is_waiting = **phase == Phase::Waiting;
    while let Some(press) = presses.pop_front() {
        let is_confirm = press.action(&settings, Context::Menu) == Some(Action::Confirm);
        if is_confirm && run_keys.confirm(&mut commands) == NextPresses::Wait {
            return;
        }
        let Some(action) = press.action(&settings, Context::Play) else {
            continue;
        };
        if let Some(way) = action.direction() {
            if let Some(seat) = seats.seat_of(press.input(&settings)) {
                snakes.turn(seat, way, &mut is_waiting, &mut commands);
            }
        } else if run_keys.obey(action, &mut commands) == NextPresses::Wait {
            return;
        }
    }
}

/// What the keys that do not steer need.
#[derive(SystemParam)]
struct RunKeys<'w> {
    offer: ContinueOffer<'w>,
    session: Res<'w, Session>,
    run: Res<'w, Run>,
    expedition: Option<Res<'w, Expedition>>,
}

impl RunKeys<'_> {
    fn confirm(&self, commands: &mut Commands) -> NextPresses {
        if let Some(saved) = self.offer.saved_run() {
            commands.trigger(ContinueRun(saved.id()));
            return NextPresses::Wait;
        }
        match self.session.policy().confirm_key {
            ConfirmKey::SkipsRound => commands.trigger(SkipRound),
            ConfirmKey::AdmitsNewcomer => commands.trigger(AdmitNewcomer),
            ConfirmKey::Nothing => {}
        }
        NextPresses::SameRun
    }

    fn obey(&self, action: Action, commands: &mut Commands) -> NextPresses {
        let policy = self.session.policy();
        let has_nothing_to_lose = self.run.steps == 0 && policy.can_pause;
        let is_far_from_start = self.expedition.as_ref().is_some_and(|it| it.stage > 1);

        match action {
            Action::Pause => commands.trigger(PhaseRequest::Pause),
            Action::EndRun if has_nothing_to_lose => commands.trigger(GoBack),
            Action::EndRun => commands.trigger(PhaseRequest::AskToEnd),
            // One stray key must not end a long expedition, so it takes a second press in the pause menu.
            Action::Restart if is_far_from_start => commands.trigger(PhaseRequest::Pause),
            Action::Restart if policy.again.is_some() => commands.trigger(PlayAgain),
            Action::Autopilot if policy.with_help.is_some() => {
                commands.trigger(ToggleHelp::Autopilot)
            }
            _ => {
                self.obey_without_stopping(action, commands);
                return NextPresses::SameRun;
            }
        }
        NextPresses::Wait
    }

    fn obey_without_stopping(&self, action: Action, commands: &mut Commands) {
        let policy = self.session.policy();
        if action == Action::Describe && policy.players != Players::Several {
            commands.trigger(DescribePosition);
        } else if action == Action::Hint && policy.with_help.is_some() {
            commands.trigger(ToggleHelp::Hint);
        } else if let Some(change) = action.speed_change() {
            commands.trigger(ChangeSpeed(change));
        }
    }
}

/// What the steering keys need.
#[derive(SystemParam)]
struct SteeredSnakes<'w, 's> {
    living: Query<'w, 's, (Snake, &'static mut Steering), Without<Crash>>,
    accepted: MessageWriter<'w, AcceptedPress>,
    session: Res<'w, Session>,
}

impl SteeredSnakes<'_, '_> {
    /// Queues a turn for the snake in `seat`. The first turn also ends the wait for one.
    fn turn(&mut self, seat: Seat, way: Direction, is_waiting: &mut bool, commands: &mut Commands) {
        let mut living = self.living.iter_mut();
        let Some((snake, mut steering)) = living.find(|(snake, _)| *snake.seat == seat) else {
            return;
        };
        if self.session.policy().has_stand_ins && steering.is::<Rival>() {
            *steering = Steering::default();
        }
        let Some(turns) = steering.get_mut::<TurnQueue>() else {
            return;
        };
        if *is_waiting && turns.push_first(*snake.heading, way) {
            *is_waiting = false;
            commands.trigger(PhaseRequest::FirstTurn);
            self.accepted.write(AcceptedPress::Turn);
        } else if turns.push(*snake.heading, *snake.last_move, way) {
            self.accepted.write(AcceptedPress::Turn);
        }
    }
}

/// For someone who is only watching the autopilot or bots, the speed keys change the playback instead.
fn change_speed(
    change: On<ChangeSpeed>,
    steering: Single<&Steering, With<PlayerOne>>,
    session: Res<Session>,
    mut speed: ResMut<Speed>,
    mut rate: ResMut<PlaybackRate>,
    mut accepted: MessageWriter<AcceptedPress>,
) {
    let policy = session.policy();
    let notches = change.0 as i32;
    let has_changed = if steering.is::<Autopilot>() && policy.players == Players::None {
        rate.set_if_neq(rate.shifted(PlaybackRate::FOR_AUTOPILOT, notches))
    } else if policy.speed_keys_change_playback {
        rate.set_if_neq(rate.shifted(PlaybackRate::FOR_REPLAYS, notches))
    } else {
        speed.change(change.0)
    };
    if has_changed {
        accepted.write(AcceptedPress::Speed(change.0));
    }
}
