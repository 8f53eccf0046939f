//! A session is one run as the player thinks of it: what is played, by whom, and what is kept of it.

mod arrival;
mod board;
mod challenge;
mod charm_work;
mod clock;
mod coil_grace;
mod current;
mod current_match;
mod fast_forward;
mod finale;
mod game_choice;
mod new_expedition;
mod pausing;
mod phase;
mod playback_rate;
mod policy;
mod recording;
mod replay_builder;
mod resuming;
mod saved_match;
mod saving;
mod seat_looks;
mod starting;
mod step_progress;
mod timers;
mod today;

use bevy::prelude::*;

pub use self::game_choice::GameChoice;
pub(crate) use self::{
    arrival::{Arrived, BITE_AT, Pending},
    board::{HandOver, LoadBoard, SessionStarted},
    challenge::{daily_challenge, day_of_challenge},
    charm_work::{CharmWorked, Work},
    clock::{Clock, ClockSet},
    current::{Session, if_party_hud, if_policy, if_puzzle, random_id, random_seed},
    current_match::{CurrentMatch, Match, MatchKind, Participant, StartRound},
    fast_forward::fast_forward,
    finale::{Finale, LATE_KEYS, skip_finale},
    pausing::WindowLeft,
    phase::{LatestPhase, PhaseRequest},
    playback_rate::PlaybackRate,
    policy::{ConfirmKey, Exit, Hud, Players, Saves, Scoring, SessionKind},
    recording::RunRecorded,
    replay_builder::{ReplayBuilder, Splits},
    resuming::{CancelResuming, ContinueOffer, ContinueRun, HidesOffer, Resuming},
    saving::save_for_continue,
    seat_looks::{SeatLook, SeatLooks},
    starting::{PlayAgain, PlayOrContinue, StartGame},
    step_progress::{BoardJumped, ResetProgress, StepProgress},
    timers::Countdown,
    today::Today,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        today::plugin,
        board::plugin,
        starting::plugin,
        phase::plugin,
        timers::plugin,
        pausing::plugin,
        charm_work::plugin,
        clock::plugin,
        arrival::plugin,
        current_match::plugin,
        replay_builder::plugin,
        recording::plugin,
        saving::plugin,
        seat_looks::plugin,
        resuming::plugin,
    ));
}
