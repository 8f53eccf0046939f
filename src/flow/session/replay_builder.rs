//! Writes the run on the board down as a replay.

use bevy::{ecs::system::SystemParam, prelude::*};
use jiff::Timestamp;

use super::{board::LoadBoard, current::Session, current_match::Match, policy::Saves};
use crate::{
    game::{
        AfterStep, Body, Crash, Outcome, PlayerOne, Run, Score, Seat, SnapshotApp, Speed, Tally,
    },
    levels::{Feats, JourneyLevel, journey_levels},
    replay::{Details, Ending, Part, Recording, Replay, Summary},
    storage::SavedRun,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Splits>().add_observer(clear_splits);
    app.snapshot_resource::<Splits>();
    app.add_systems(FixedUpdate, time_splits.in_set(AfterStep));
}

/// The game time, in milliseconds, at each of [`Splits::MEALS`] reached so far.
#[derive(Resource, Clone, Default)]
pub(crate) struct Splits(pub(crate) Vec<u64>);

impl Splits {
    pub(crate) const MEALS: [u32; 3] = [25, 50, 100];
}

fn clear_splits(_: On<LoadBoard>, mut splits: ResMut<Splits>) {
    splits.0.clear();
}

fn time_splits(mut splits: ResMut<Splits>, score: Single<&Score, With<PlayerOne>>, run: Res<Run>) {
    let next = Splits::MEALS.get(splits.0.len());
    if next.is_some_and(|&meals| score.meals >= meals) {
        splits.0.push(run.time.as_millis() as u64);
    }
}

type SnakeAtEnd = (
    &'static Seat,
    &'static Body,
    &'static Score,
    Option<&'static Crash>,
);

/// The run on the board, ready to be written down.
#[derive(SystemParam)]
pub(crate) struct ReplayBuilder<'w, 's> {
    session: Res<'w, Session>,
    run: Res<'w, Run>,
    speed: Res<'w, Speed>,
    splits: Res<'w, Splits>,
    current_match: Option<Res<'w, Match>>,
    snakes: Query<'w, 's, SnakeAtEnd>,
    player_one: Query<'w, 's, (&'static Body, &'static Score), With<PlayerOne>>,
    tallies: Query<'w, 's, &'static Tally>,
    recordings: Query<'w, 's, (&'static Seat, &'static Recording)>,
}

impl ReplayBuilder<'_, '_> {
    pub(crate) fn replay(&self) -> Option<Replay> {
        let (body, score) = self.player_one.single().ok()?;
        let recordings = self.recordings.iter().sort::<&Seat>();
        Some(Replay {
            rules: self.session.game.rules.clone(),
            seed: self.run.seed,
            moves: recordings.map(|(_, recording)| recording.moves()).collect(),
            end: Summary::new(&self.run, body, score),
            used_autopilot: self.session.policy().used_autopilot,
            details: Some(Details {
                id: self.session.id,
                date: Timestamp::now(),
                time_ms: self.run.time.as_millis() as u64,
                meals: score.meals,
                splits_ms: self.splits.0.clone(),
                daily: self.session.game.daily,
                level: self.session.game.level.clone(),
                world: self.session.game.world,
                with_assists: self.session.with_assists,
                part: self.part(),
                ghost: self.session.game.ghost.as_ref().map(|ghost| ghost.end),
                feats: self.feats(),
            }),
            sender: None,
        })
    }

    fn feats(&self) -> Option<Feats> {
        if self.run.outcome != Some(Outcome::Won) {
            return None;
        }
        let rules = &self.session.game.rules;
        let level = &journey_levels()[JourneyLevel::find(rules)?];
        Some(level.feats_of_win(rules, self.tallies.single().ok()?))
    }

    /// The part that this machine had in a round.
    fn part(&self) -> Option<Part> {
        let policy = self.session.policy();
        if policy.follows_host {
            self.online_part()
        } else if policy.saves == Saves::Match {
            Some(Part::Local)
        } else {
            None
        }
    }

    fn online_part(&self) -> Option<Part> {
        let Some(seat) = self.current_match.as_ref()?.first_seat_here() else {
            return Some(Part::Watched);
        };
        let (_, body, score, crash) = self.snakes.iter().find(|(own, ..)| **own == seat)?;
        let outcome = match (crash, self.run.outcome) {
            (Some(crash), _) => Ending::Finished(crash.cause),
            (None, Some(Outcome::Quit)) => Ending::Finished(Outcome::Quit),
            (None, Some(_)) => Ending::Finished(Outcome::Won),
            (None, None) => Ending::Unfinished,
        };
        let end = Summary {
            outcome,
            ..Summary::new(&self.run, body, score)
        };
        Some(Part::Online { seat: seat.0, end })
    }

    /// The replay, if it is to be kept. A run in which the snake never moved was not played.
    pub(super) fn kept_replay(&self) -> Option<Replay> {
        if self.session.policy().saves == Saves::Nothing || self.run.steps == 0 {
            return None;
        }
        self.replay()
    }

    pub(super) fn unfinished_run(&self) -> Option<SavedRun> {
        if self.session.policy().saves != Saves::Progress || self.run.outcome.is_some() {
            return None;
        }
        Some(SavedRun {
            replay: self.kept_replay()?,
            notch: self.speed.keyed_notch(),
            keeps_seed: self.session.game.seed.is_some(),
            ghost: self.session.game.ghost.as_deref().cloned(),
        })
    }
}
