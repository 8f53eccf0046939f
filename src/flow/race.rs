//! Racing a replay. Its snake is a ghost, which plays in a world of its own and touches nothing here.

use std::cmp::Ordering;

use bevy::prelude::*;

use super::{
    GameChoice, Session, SessionKind, SessionStarted, StartGame, StepProgress,
    clock::advance_progress,
};
use crate::{
    game::{
        self, Body, Cell, Direction, PlannedMove, PlayerOne, Rules, Run, Score, Segment, Speed,
    },
    player::scores::Entry,
    replay::{Replay, Simulation, Summary},
};

/// Beating a ghost with fewer points than this earns no achievement.
const LEAST_WORTHY_SCORE: u64 = 100;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(race).add_observer(spawn_ghost);
    app.add_systems(RunFixedMainLoop, move_ghost.after(advance_progress));
}

/// Starts a run against this replay, which must be one player's.
#[derive(Event)]
pub(crate) struct Race(pub(crate) Replay);

#[derive(Resource)]
pub(crate) struct Ghost {
    world: World,
    last_step: u64,
    /// Each cell of its body and the way that it was entered, head first.
    pub(crate) cells: Vec<(Cell, Direction)>,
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

    fn is_win(self) -> bool {
        matches!(
            self,
            Self::Steps(1..) | Self::Points(1..) | Self::Goal(Ordering::Greater)
        )
    }
}

fn race(race: On<Race>, mut commands: Commands) {
    commands.trigger(StartGame::new(
        GameChoice::racing(race.0.clone()),
        SessionKind::Solo,
    ));
}

fn spawn_ghost(_: On<SessionStarted>, mut commands: Commands, session: Res<Session>) {
    if let Some(replay) = &session.game.ghost {
        commands.insert_resource(Ghost {
            world: Simulation::of_replay(replay).into_world(),
            last_step: replay.end.steps,
            cells: Vec::new(),
            vacated: None,
            lag: 0.0,
            score: 0,
        });
    }
}

/// The ghost keeps to game time, so each side may have its own speed.
fn move_ghost(
    ghost: If<ResMut<Ghost>>,
    run: Res<Run>,
    speed: Res<Speed>,
    progress: Res<StepProgress>,
    rules: Res<Rules>,
) -> Result {
    let ghost = ghost.0.into_inner();
    let (world, now) = (
        &mut ghost.world,
        run.time
            .saturating_sub(speed.step().mul_f32(1.0 - progress.fraction)),
    );
    let is_due = |own: &Run| own.time < now && own.steps < ghost.last_step;
    while is_due(world.resource()) && game::step(world) {
        game::clear_messages(world);
    }
    let ahead = world.resource::<Run>().time.saturating_sub(now);
    let lag = ahead
        .div_duration_f32(world.resource::<Speed>().step())
        .min(1.0);
    let mut snakes = world.query_filtered::<(&Body, &PlannedMove, &Score), With<PlayerOne>>();
    let (body, planned, score) = snakes.single(world)?;
    let segments = body
        .segments()
        .iter()
        .map(|&it| world.entity(it).components::<(&Cell, &Segment)>());
    ghost.cells = segments
        .map(|(&cell, segment)| (cell, segment.entered))
        .collect();
    // On an expedition the ghost may be on another stage.
    if world.resource::<Rules>().maze() != rules.maze() {
        ghost.cells.clear();
    }
    (ghost.vacated, ghost.lag) = (planned.vacated, planned.target.map_or(0.0, |_| lag));
    // Its points show late in a step, as the player's do.
    if lag < 0.5 {
        ghost.score = score.points;
    }
    Ok(())
}

pub(super) fn has_beaten_worthy_ghost(run: &Entry) -> bool {
    run.details.ghost.is_some_and(|ghost| {
        ghost.score >= LEAST_WORTHY_SCORE && RaceResult::of(run.end, ghost).is_win()
    })
}
