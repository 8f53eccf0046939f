//! Gives the player's presses to the snake while a run is live.

use bevy::prelude::*;

use super::{Phase, Playback, Role, Session};
use crate::{
    autopilot::{Autopilot, Route},
    controls::{Action, Context, Presses, TakePresses},
    game::{Heading, PlayerOne, Run, Shift, Speed, TurnQueue},
    replay::player_one,
    settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Handled>();
    app.add_systems(PreUpdate, obey_presses.in_set(TakePresses));
}

/// A press that changed something.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Handled {
    Turn,
    Shift(Shift),
}

fn obey_presses(
    mut commands: Commands,
    mut presses: ResMut<Presses>,
    (phase, mut next_phase): (If<Res<State<Phase>>>, ResMut<NextState<Phase>>),
    snake: Single<(&mut TurnQueue, &Heading, Has<Autopilot>), With<PlayerOne>>,
    (mut speed, mut playback): (ResMut<Speed>, ResMut<Playback>),
    (run, session, settings): (Res<Run>, Res<Session>, Res<Settings>),
    mut handled: MessageWriter<Handled>,
) {
    let (mut turns, &heading, on_autopilot) = snake.into_inner();
    let mut phase = *phase.get();
    // Resuming before the first step leads straight back to waiting, which wants the next key.
    let is_about_to_wait = phase == Phase::Countdown && run.steps == 0;
    if run.outcome.is_some() || session.role == Role::Party || is_about_to_wait {
        return;
    }
    while phase.is_live()
        && let Some(press) = presses.pop_front()
    {
        let Some(action) = press.action(&settings, Context::Play) else {
            continue;
        };
        let mut enter = |new_phase| {
            next_phase.set(new_phase);
            new_phase
        };
        match action {
            Action::Pause => phase = enter(Phase::Paused),
            Action::EndRun => phase = enter(Phase::AskingToEnd),
            Action::Hint => commands.queue(toggle_hint),
            Action::Autopilot => {
                commands.queue(toggle_autopilot);
                enter(if on_autopilot {
                    Phase::Countdown
                } else {
                    Phase::Moving
                });
                return;
            }
            Action::Faster | Action::Slower => {
                let shift = if action == Action::Faster {
                    Shift::Faster
                } else {
                    Shift::Slower
                };
                let changed = if on_autopilot && session.role == Role::Spectator {
                    let notches = if shift == Shift::Faster { 1 } else { -1 };
                    playback.set_if_neq(playback.shifted(Playback::FOR_AUTOPILOT, notches))
                } else {
                    speed.shift(shift)
                };
                handled.write_batch(changed.then_some(Handled::Shift(shift)));
            }
            _ => match action.direction().filter(|_| !on_autopilot) {
                Some(turn) if phase == Phase::Waiting && turns.push_first(heading, turn) => {
                    phase = enter(Phase::Moving);
                    handled.write(Handled::Turn);
                }
                Some(turn) if turns.push(heading, turn) => _ = handled.write(Handled::Turn),
                _ => {}
            },
        }
    }
}

/// Shows or hides the path that the autopilot would take.
fn toggle_hint(world: &mut World) {
    toggle_help::<Route>(world, Route::default());
}

/// Hands the snake to the autopilot, or takes it back.
fn toggle_autopilot(world: &mut World) {
    toggle_help(world, Autopilot);
    if let Some(mut turns) = player_one(world).get_mut::<TurnQueue>() {
        turns.clear();
    }
    world.insert_resource(Playback::default());
}

fn toggle_help<Help: Component>(world: &mut World, help: Help) {
    let mut snake = player_one(world);
    if snake.take::<Help>().is_none() {
        snake.insert(help);
    }
    let mut session = world.resource_mut::<Session>();
    if session.role == Role::Solo {
        session.role = Role::Assisted;
    }
}
