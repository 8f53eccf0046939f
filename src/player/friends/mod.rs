//! The results that friends have sent. They are kept apart from the player's own scores.

mod contest;
mod sender;

use std::cmp::Reverse;

use bevy::prelude::*;
use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

pub(crate) use self::contest::{Contest, Mark};
use super::scores::Scores;
use crate::replay::{Replay, Sender};

const MOST_IN_A_TABLE: usize = 10;
const MOST_IN_ALL: usize = 200;

static NAMELESS: Sender = Sender {
    name: String::new(),
    skin: None,
    hat: None,
};

/// Each friend's best run in each contest, in the order in which they came.
#[derive(Resource, Default)]
pub(crate) struct Friends(Vec<FriendRun>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct FriendRun {
    /// It is made here, and names the run's file.
    pub(crate) id: u64,
    pub(crate) received: Timestamp,
    /// The day whose challenge has its rules and its seed, whatever the replay claims.
    pub(crate) daily: Option<Date>,
    pub(crate) replay: Replay,
}

/// A line of a friends' table.
#[derive(Clone, Copy)]
pub(crate) struct Placing<'a> {
    /// With `None`, the line is the player's.
    pub(crate) friend: Option<&'a FriendRun>,
    /// The player may have no result yet.
    pub(crate) mark: Option<Mark>,
    pub(crate) with_assists: bool,
    /// It counts from 1, and equal results share it.
    pub(crate) rank: usize,
}

impl FriendRun {
    pub(crate) fn sender(&self) -> &Sender {
        self.replay.sender.as_ref().unwrap_or(&NAMELESS)
    }

    pub(crate) fn contest(&self) -> Contest<'_> {
        Contest {
            rules: &self.replay.rules,
            daily: self.daily,
        }
    }

    pub(crate) fn mark(&self) -> Mark {
        Mark::of(self.replay.end)
    }

    /// Two runs with no name may be two people's, so they share a line only if they are the same run.
    pub(crate) fn shares_line_with(&self, other: &Self) -> bool {
        let is_same_run =
            self.replay.seed == other.replay.seed && self.replay.moves == other.replay.moves;
        self.sender().is_called(&other.sender().name)
            && (self.sender().given_name().is_some() || is_same_run)
            && self.contest() == other.contest()
    }
}

impl Friends {
    /// Returns the ids of the runs that have no place now. The new run may be one of them.
    pub(crate) fn add(&mut self, run: FriendRun) -> Vec<u64> {
        let mut dropped = Vec::new();
        let earlier = self.0.iter().find(|it| it.shares_line_with(&run));
        match earlier {
            Some(earlier) if earlier.mark() > run.mark() => return vec![run.id],
            Some(earlier) => dropped.push(earlier.id),
            None => {
                let rivals = Vec::from_iter(self.of(run.contest()));
                let last = rivals.iter().rev().min_by_key(|it| it.mark());
                match last {
                    Some(_) if rivals.len() < MOST_IN_A_TABLE => {}
                    Some(last) if last.mark() >= run.mark() => return vec![run.id],
                    Some(last) => dropped.push(last.id),
                    None => {}
                }
            }
        }
        self.0.retain(|it| !dropped.contains(&it.id));
        self.0.push(run);
        if self.0.len() > MOST_IN_ALL {
            dropped.push(self.0.remove(0).id);
        }
        dropped
    }

    pub(crate) fn remove(&mut self, id: u64) {
        self.0.retain(|run| run.id != id);
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn of<'a>(&'a self, contest: Contest) -> impl Iterator<Item = &'a FriendRun> {
        self.0.iter().filter(move |run| run.contest() == contest)
    }

    /// The latest run of each contest, the latest first.
    pub(crate) fn latest_of_each(&self) -> Vec<&FriendRun> {
        let mut latest: Vec<&FriendRun> = Vec::new();
        for run in self.0.iter().rev() {
            if !latest.iter().any(|it| it.contest() == run.contest()) {
                latest.push(run);
            }
        }
        latest
    }

    /// The friends and the player, the best first.
    pub(crate) fn table(&self, contest: Contest, scores: &Scores) -> Vec<Placing<'_>> {
        let friends = self.of(contest).map(|run| Placing {
            friend: Some(run),
            mark: Some(run.mark()),
            with_assists: run.replay.with_assists(),
            rank: 1,
        });
        let mut table = Vec::from_iter(friends);
        let own = contest.own_best(scores);
        table.push(Placing {
            friend: None,
            mark: own.map(|(mark, _)| mark),
            with_assists: own.is_some_and(|(_, with_assists)| with_assists),
            rank: 1,
        });
        table.sort_by_key(|it| Reverse(it.mark));
        let marks = Vec::from_iter(table.iter().map(|it| it.mark));
        for placing in &mut table {
            placing.rank += marks.partition_point(|&it| it > placing.mark);
        }
        table
    }
}
