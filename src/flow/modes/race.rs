//! Racing a replay. Its snake is a ghost, which plays in a world of its own and touches nothing here.

use std::{cmp::Ordering, time::Duration};

use bevy::prelude::*;

use crate::{
    flow::session::{
        ClockSet, GameChoice, LoadBoard, Session, SessionKind, SessionStarted, StartGame,
        StepProgress, Today, day_of_challenge,
    },
    game::{
        self, Body, Cell, Direction, PlannedMove, PlayerOne, Rules, Run, Score, Segment, Speed,
    },
    levels::JourneyLevel,
    player::{
        friends::Contest,
        progress::{Outfit, Progress},
        scores::{Entry, Scores},
        settings::Settings,
    },
    replay::{Replay, Sender, Simulation, Summary},
};

/// Beating a ghost with fewer points than this earns no achievement.
const LEAST_WORTHY_SCORE: u64 = 100;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(race)
        .add_observer(spawn_ghost)
        .add_observer(remove_ghost);
    app.add_systems(RunFixedMainLoop, move_ghost.in_set(ClockSet::AfterSteps));
}

/// Starts a run against this replay, which must be one player's.
#[derive(Event)]
pub(crate) struct Race(pub(crate) Replay);

/// The snake of the replay that is raced against.
#[derive(Resource)]
pub(crate) struct Ghost {
    world: World,
    last_step: u64,
    /// What a friend's ghost wears.
    pub(crate) outfit: Option<Outfit>,
    /// Its route would spoil the game, so only its score is shown.
    pub(crate) is_hidden: bool,
    /// Each cell of its body and the way that it was entered, head first.
    pub(crate) cells: Vec<(Cell, Direction)>,
    /// The cell that its tail has just left.
    pub(crate) vacated: Option<Cell>,
    /// How much of its latest step is still to be drawn.
    pub(crate) lag: f32,
    pub(crate) score: u64,
}

/// How a finished run compares with the ghost's.
#[derive(Clone, Copy)]
pub(crate) enum RaceResult {
    /// Both won, and the player took this many steps fewer.
    Steps(i64),
    /// Only one of them reached the goal. `Greater` means the player.
    Goal(Ordering),
    /// The player has this many points more.
    Points(i64),
}

impl RaceResult {
    pub(crate) fn of(own: Summary, ghost: Summary) -> Self {
        match (own.is_win(), ghost.is_win()) {
            (true, true) => Self::Steps((ghost.steps as i64).saturating_sub(own.steps as i64)),
            (false, false) => Self::Points((own.score as i64).saturating_sub_unsigned(ghost.score)),
            (own, ghost) => Self::Goal(own.cmp(&ghost)),
        }
    }

    pub(crate) fn is_win(self) -> bool {
        matches!(
            self,
            Self::Steps(1..) | Self::Points(1..) | Self::Goal(Ordering::Greater)
        )
    }
}

/// Whether `rules` are those of a level of the Journey, or of a rank, that the player has not opened.
pub(crate) fn is_locked(rules: &Rules, progress: &Progress, settings: &Settings) -> bool {
    match (rules.rank(), JourneyLevel::find(rules)) {
        (Some(rank), _) => rank > progress.highest_open_rank(),
        (None, Some(index)) => !settings.all_levels_open && !progress.has_opened(index),
        (None, None) => false,
    }
}

/// A friend's run must not be a way round the levels or the ranks that come before it.
fn race(
    race: On<Race>,
    mut commands: Commands,
    today: Res<Today>,
    progress: Res<Progress>,
    settings: Res<Settings>,
) {
    let kind = if is_locked(&race.0.rules, &progress, &settings) {
        SessionKind::Preview
    } else {
        SessionKind::Solo
    };
    let game = GameChoice::racing(race.0.clone(), today.date);
    commands.trigger(StartGame::new(game, kind));
}

fn spawn_ghost(
    _: On<SessionStarted>,
    mut commands: Commands,
    session: Res<Session>,
    scores: Res<Scores>,
) {
    if let Some(replay) = &session.game.ghost {
        let contest = Contest {
            rules: &replay.rules,
            daily: day_of_challenge(&replay.rules, replay.seed),
        };
        commands.insert_resource(Ghost {
            world: Simulation::of_replay(replay).into_world(),
            last_step: replay.end.steps,
            outfit: replay.sender.as_ref().map(Sender::outfit),
            is_hidden: contest.can_be_spoilt(&scores),
            cells: Vec::new(),
            vacated: None,
            lag: 0.0,
            score: 0,
        });
    }
}

fn remove_ghost(_: On<LoadBoard>, mut commands: Commands) {
    commands.remove_resource::<Ghost>();
}

/// The ghost keeps to game time, so each side may have its own speed.
fn move_ghost(
    mut ghost: If<ResMut<Ghost>>,
    run: Res<Run>,
    speed: Res<Speed>,
    progress: Res<StepProgress>,
    rules: Res<Rules>,
) -> Result {
    let still_to_draw = speed.step_duration().mul_f32(1.0 - progress.fraction);
    let lag = ghost.play_until(run.time.saturating_sub(still_to_draw));
    ghost.read_snake(lag)?;
    // On an expedition the ghost may be on another stage.
    if ghost.is_hidden || ghost.world.resource::<Rules>().maze() != rules.maze() {
        ghost.cells.clear();
    }
    Ok(())
}

impl Ghost {
    /// Plays every step that begins before `now`. Returns the share of the last one that lies after it.
    fn play_until(&mut self, now: Duration) -> f32 {
        let is_due = |run: &Run| run.time < now && run.steps < self.last_step;
        while is_due(self.world.resource()) && game::play_step(&mut self.world) {
            game::clear_messages(&mut self.world);
        }
        let ahead = self.world.resource::<Run>().time.saturating_sub(now);
        let step = self.world.resource::<Speed>().step_duration();
        ahead.div_duration_f32(step).min(1.0)
    }

    /// Copies what is drawn out of the ghost's world.
    fn read_snake(&mut self, lag: f32) -> Result {
        let mut snakes = self
            .world
            .query_filtered::<(&Body, &PlannedMove, &Score), With<PlayerOne>>();
        let (body, planned, score) = snakes.single(&self.world)?;
        self.cells.clear();
        for &entity in body.segments() {
            let (&cell, segment) = self.world.entity(entity).components::<(&Cell, &Segment)>();
            self.cells.push((cell, segment.entered));
        }
        self.vacated = planned.vacated;
        self.lag = if planned.target.is_some() { lag } else { 0.0 };
        // The ghost's points show late in a step, as the player's do.
        if lag < 0.5 {
            self.score = score.points;
        }
        Ok(())
    }
}

pub(crate) fn has_beaten_worthy_ghost(run: &Entry) -> bool {
    run.details.ghost.is_some_and(|ghost| {
        ghost.score >= LEAST_WORTHY_SCORE && RaceResult::of(run.end, ghost).is_win()
    })
}
