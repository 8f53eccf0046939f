//! Starts a run for one person, or for the autopilot.

use bevy::prelude::*;

use super::{
    board::{HandOver, LoadBoard},
    current::{Session, random_seed},
    game_choice::GameChoice,
    playback_rate::PlaybackRate,
    policy::{Players, SessionKind},
    recording::record_restarted_run,
    resuming::ContinueRun,
    saving::save_for_continue,
    today::Today,
};
use crate::{
    autopilot::Autopilot,
    flow::checks::LatestProgress,
    game::{Boss, Outcome, Run, Speed, Steering},
    storage::SavedRuns,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_game)
        .add_observer(play_or_continue)
        .add_observer(play_again);
}

/// Starts a run from its first step. Any run that was on the board stays saved.
#[derive(Event)]
pub(crate) struct StartGame {
    game: GameChoice,
    kind: SessionKind,
    notch: i32,
}

impl StartGame {
    pub(crate) fn new(game: impl Into<GameChoice>, kind: SessionKind) -> Self {
        Self {
            game: game.into(),
            kind,
            notch: 0,
        }
    }

    /// Keeps the speed that the player has chosen with the keys.
    pub(crate) fn at_speed(self, speed: &Speed) -> Self {
        Self {
            notch: speed.keyed_notch(),
            ..self
        }
    }
}

/// Continues this game's saved run, or starts a new one if it has none.
#[derive(Event)]
pub(crate) struct PlayOrContinue(pub(crate) GameChoice);

/// Starts the same game afresh, at the speed that the player chose. A run that is under way is ended.
#[derive(Event, Clone, Copy)]
pub(crate) enum PlayAgain {
    /// A boss's fight that was lost starts in the phase that it had reached, and one that is under way where it began.
    AsUsual,
    /// A boss's fight starts in its first phase.
    FromStart,
}

impl Session {
    /// The phase that a lost fight offers again, if that is not the first. A race must start where its ghost does.
    pub(crate) fn phase_to_retry(&self, run: &Run, boss: &Boss) -> Option<usize> {
        let is_lost = run.outcome.is_some_and(|it| it != Outcome::Won);
        let is_whole_game = self.game.rules.boss().is_some() && self.game.ghost.is_none();
        (is_lost && is_whole_game && boss.phase > 0).then_some(boss.phase)
    }
}

fn start_game(
    start: On<StartGame>,
    mut commands: Commands,
    mut progress: LatestProgress,
) -> Result {
    let mut game = start.game.clone();
    if game.needs_packing() {
        game = game.packed(&mut progress)?;
    }
    // A level can be dropped on the window in the middle of a run.
    commands.run_system_cached(save_for_continue);
    lay_out(&mut commands, &StartGame { game, ..*start });
    Ok(())
}

fn play_or_continue(play: On<PlayOrContinue>, mut commands: Commands, saved_runs: Res<SavedRuns>) {
    let game = &play.0;
    match saved_runs.of(&game.rules, game.daily) {
        Some(saved) => commands.trigger(ContinueRun(saved.id())),
        None => commands.trigger(StartGame::new(game.clone(), SessionKind::Solo)),
    }
}

fn play_again(
    again: On<PlayAgain>,
    mut commands: Commands,
    session: Res<Session>,
    speed: Res<Speed>,
    rate: Res<PlaybackRate>,
    today: Res<Today>,
    run: Res<Run>,
    boss: Option<Single<&Boss>>,
    mut progress: LatestProgress,
) -> Result {
    let Some(kind) = session.policy().again else {
        return Ok(());
    };
    // Only today's challenge counts, even after midnight or after practising on an old one.
    let mut game = match session.game.daily {
        Some(day) if day != today.date => GameChoice::daily(today.date),
        // The last expedition may have opened more charms.
        _ => session.game.clone().packed(&mut progress)?,
    };
    let phase = match (*again.event(), boss) {
        (PlayAgain::FromStart, _) => Some(0),
        (PlayAgain::AsUsual, Some(boss)) if run.outcome.is_some() => {
            Some(session.phase_to_retry(&run, &boss).unwrap_or(0))
        }
        (PlayAgain::AsUsual, _) => None,
    };
    if let Some(phase) = phase
        && game.ghost.is_none()
    {
        game.rules = game.rules.at_boss_phase(phase);
    }
    commands.run_system_cached(record_restarted_run);
    lay_out(&mut commands, &StartGame::new(game, kind).at_speed(&speed));
    // Someone who is watching keeps their playback rate.
    commands.insert_resource(*rate);
    Ok(())
}

fn lay_out(commands: &mut Commands, start: &StartGame) {
    let steering = match start.kind.policy().players {
        Players::None => vec![Steering::new(Autopilot::default())],
        Players::One | Players::Several => Vec::new(),
    };
    commands.trigger(LoadBoard {
        game: start.game.clone(),
        seed: start.game.seed.unwrap_or_else(random_seed),
        steering,
    });
    commands.trigger(HandOver::playing(start.kind).at_notch(start.notch));
}
