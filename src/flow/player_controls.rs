//! Gives the players' presses to their snakes while a run is live.

use bevy::prelude::*;

use super::{Arena, GoBack, Match, Phase, PlayAgain, PlaybackRate, Players, Session, SkipRound};
use crate::{
    autopilot::{Autopilot, Hint},
    bindings::{Action, Context},
    controls::{PressQueue, TakePresses},
    game::{Crash, PlayerOne, Run, Seat, Snake, Speed, SpeedChange, Steering, TurnQueue},
    settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<AcceptedPress>()
        .add_message::<HelpWarning>();
    app.add_observer(toggle_help).add_observer(change_speed);
    app.add_systems(PreUpdate, handle_presses.in_set(TakePresses));
}

/// A press that changed something.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AcceptedPress {
    Turn,
    Speed(SpeedChange),
}

/// The key for this kind of help was not obeyed, because it would void a record. A second press is.
#[derive(Message)]
pub(crate) struct HelpWarning(pub(crate) Action);

/// The host of an online round has pressed the key that lets in whoever is waiting.
#[derive(Event)]
pub(crate) struct AdmitNewcomer;

/// Whether the player knows that help voids a record.
#[derive(Default, PartialEq)]
enum Warned {
    #[default]
    Never,
    /// The warning was given in the session with this id.
    In(u64),
    AndAgreed,
}

#[derive(Event)]
enum ToggleHelp {
    /// Shows or hides the path that the autopilot would take.
    Hint,
    /// Hands the snake to the autopilot, or takes it back.
    Autopilot,
}

#[derive(Event)]
struct ChangeSpeed(SpeedChange);

fn handle_presses(
    mut commands: Commands,
    mut presses: ResMut<PressQueue>,
    mut snakes: Query<(Snake, &mut Steering), Without<Crash>>,
    mut accepted: MessageWriter<AcceptedPress>,
    phase: If<Res<State<Phase>>>,
    party: Option<Res<Match>>,
    arena: Option<Res<Arena>>,
    session: Res<Session>,
    settings: Res<Settings>,
    run: Res<Run>,
) {
    let (mut phase, party) = (*phase.get(), party.filter(|_| session.is_match()));
    let allows_help = session.policy().with_help.is_some();
    // Resuming before the first step leads straight back to waiting, which wants the next key.
    let is_about_to_wait = phase == Phase::Countdown && run.is_board_new() && !session.is_match();
    if run.outcome.is_some() || !phase.is_live() || is_about_to_wait {
        return;
    }
    while let Some(press) = presses.pop_front() {
        if party.is_some() && press.action(&settings, Context::Menu) == Some(Action::Confirm) {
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
            Some(Action::Restart) if !session.is_match() => return commands.trigger(PlayAgain),
            Some(Action::EndRun) => return commands.set_state(Phase::AskingToEnd),
            Some(Action::Autopilot) if allows_help => {
                return commands.trigger(ToggleHelp::Autopilot);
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
        let seat = match (&party, arena.as_ref().filter(|_| session.is_match())) {
            (Some(party), _) => press
                .input(&settings)
                .and_then(|input| party.seat_of(input)),
            (_, Some(arena)) => arena.human,
            _ => Some(Seat(0)),
        };
        let own = snakes
            .iter_mut()
            .find(|(snake, _)| Some(*snake.seat) == seat);
        let Some((turn, (snake, steering))) = turn.zip(own) else {
            continue;
        };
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

fn toggle_help(
    help: On<ToggleHelp>,
    mut commands: Commands,
    snake: Single<(Entity, &mut Steering, Has<Hint>), With<PlayerOne>>,
    mut session: ResMut<Session>,
    mut warned: Local<Warned>,
) {
    if session.policy().no_record.is_none() && *warned != Warned::AndAgreed {
        if std::mem::replace(&mut *warned, Warned::In(session.id)) != Warned::In(session.id) {
            commands.write_message(HelpWarning(match help.event() {
                ToggleHelp::Hint => Action::Hint,
                ToggleHelp::Autopilot => Action::Autopilot,
            }));
            return;
        }
        *warned = Warned::AndAgreed;
    }
    let (snake, mut steering, has_hint) = snake.into_inner();
    session.note_help();
    match help.event() {
        ToggleHelp::Hint if has_hint => _ = commands.entity(snake).remove::<Hint>(),
        ToggleHelp::Hint => _ = commands.entity(snake).insert(Hint::default()),
        ToggleHelp::Autopilot if steering.is::<Autopilot>() => {
            *steering = Steering::default();
            commands.insert_resource(PlaybackRate::default());
            commands.set_state(Phase::Countdown);
        }
        ToggleHelp::Autopilot => {
            *steering = Steering::new(Autopilot::default());
            commands.set_state(Phase::Moving);
        }
    }
}
