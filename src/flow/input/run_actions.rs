//! What a player can do during a run besides steering: pause, restart, change speed, and so on.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::help::ToggleHelp;
use crate::{
    autopilot::Autopilot,
    flow::{
        modes::{AdmitNewcomer, SkipRound},
        navigation::GoBack,
        session::{
            ConfirmKey, ContinueOffer, ContinueRun, PhaseRequest, PlayAgain, PlaybackRate, Players,
            Session,
        },
    },
    game::{PlayerOne, Run, Speed, SpeedChange, Steering},
    player::bindings::Action,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<AcceptedPress>();
    app.add_observer(change_speed);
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
pub(super) enum NextPresses {
    /// They are for the same run, in this frame.
    SameRun,
    /// The press has changed the screen, the phase or the run, so they wait for the next frame.
    Wait,
}

/// Carries out the actions that do not steer.
#[derive(SystemParam)]
pub(super) struct RunActions<'w, 's> {
    offer: ContinueOffer<'w, 's>,
    session: Res<'w, Session>,
    run: Res<'w, Run>,
}

impl RunActions<'_, '_> {
    pub(super) fn confirm(&self, commands: &mut Commands) -> NextPresses {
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

    pub(super) fn obey(&self, action: Action, commands: &mut Commands) -> NextPresses {
        let policy = self.session.policy();
        let has_nothing_to_lose = self.run.steps == 0 && policy.can_pause;
        let is_far_from_start = self.run.board_began > 0;

        match action {
            Action::Pause => commands.trigger(PhaseRequest::Pause),
            Action::EndRun if has_nothing_to_lose => commands.trigger(GoBack),
            Action::EndRun => commands.trigger(PhaseRequest::AskToEnd),
            // One stray key must not end a long expedition, so it takes a second press in the pause menu.
            Action::Restart if is_far_from_start => commands.trigger(PhaseRequest::Pause),
            Action::Restart if policy.again.is_some() => commands.trigger(PlayAgain::AsUsual),
            Action::Autopilot if policy.with_help.is_some() => {
                commands.trigger(ToggleHelp::Autopilot)
            }
            _ => {
                self.obey_within_run(action, commands);
                return NextPresses::SameRun;
            }
        }
        NextPresses::Wait
    }

    /// These actions leave the run going, so the next press need not wait.
    fn obey_within_run(&self, action: Action, commands: &mut Commands) {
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
