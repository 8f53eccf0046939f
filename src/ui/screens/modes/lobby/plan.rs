//! Works out the match that the lobby's choices come to: how many snakes it has, and its rules.

use std::collections::BTreeSet;

use crate::{
    game::{PartyKind, Seat, Teams, Twist},
    levels::{Level, PartyPlan, arenas, built_in_name, journey_levels},
    player::settings::PartySetUp,
    seating::{Seating, Team},
    ui::prelude::*,
};

/// With fewer snakes than this, two teams would be a duel.
pub(super) const LEAST_FOR_TEAMS: usize = 4;

pub(super) struct LevelChoice {
    /// What the settings remember it by.
    pub(super) id: String,
    pub(super) level: Level,
    pub(super) seats: usize,
}

/// The next match.
#[derive(Clone)]
pub(in crate::ui) struct Plan {
    pub(in crate::ui) seating: Seating,
    /// The most snakes that the way and the level have room for.
    pub(in crate::ui) room: usize,
    /// How many seats are left for rivals.
    rivals: usize,
    /// The match needs this many rivals, to be a contest or to even the teams.
    least_rivals: usize,
    /// There is none if the way cannot be played on the level.
    pub(in crate::ui) game: Option<GameChoice>,
    pub(super) admits_twists: bool,
}

impl Plan {
    pub(super) fn has_rivals(&self) -> bool {
        self.rivals > 0
    }

    pub(super) fn has_free_seat(&self) -> bool {
        self.seating.snakes < self.room
    }

    /// How many rivals are left if one goes. Teams lose one each.
    pub(super) fn fewer_rivals(&self) -> Option<usize> {
        let leaving = if self.seating.teams == Teams::Two {
            2
        } else {
            1
        };
        (self.rivals > self.least_rivals).then(|| self.rivals.saturating_sub(leaving))
    }

    pub(super) fn more_rivals(&self) -> usize {
        self.rivals + 1
    }
}

#[derive(Default)]
pub(super) struct Planner {
    /// Every level with two starts or more.
    pub(super) levels: Vec<LevelChoice>,
    /// Making rules is slow, so the latest plan is kept, with the choices and the people's teams that it is for.
    latest: Option<(PartySetUp, Vec<Team>, Plan)>,
}

impl Planner {
    pub(super) fn new(folder: &DataDir) -> Self {
        // The Journey's newer levels are made for their creatures and goals, which a party has no use for.
        let plain_levels = journey_levels().iter().filter(|it| it.released.is_some());
        let built_in = arenas()
            .iter()
            .chain(plain_levels.map(|it| &it.level))
            .filter_map(|level| Some((built_in_name(&level.maze, None)?, level.clone())));
        let own = folder.level_files().into_iter().filter_map(|path| {
            let name = path.file_name()?.to_string_lossy().to_lowercase();
            Some((name, Level::load(&path).ok()?))
        });
        let with_seats = |(id, level): (String, Level)| {
            let seats = level.maze.starts().count().min(Seat::MOST);
            (seats >= 2).then_some(LevelChoice { id, level, seats })
        };
        Self {
            levels: built_in.chain(own).filter_map(with_seats).collect(),
            latest: None,
        }
    }

    /// The index of the chosen level, or of the first if that one has gone.
    pub(super) fn level_index(&self, set_up: &PartySetUp) -> usize {
        let is_chosen = |level: &LevelChoice| level.id == set_up.arena;
        self.levels.iter().position(is_chosen).unwrap_or(0)
    }

    /// `people` has the team that each person would like.
    pub(super) fn plan(&mut self, set_up: &PartySetUp, people: &[Team]) -> Plan {
        if let Some((choices, teams, plan)) = &self.latest
            && choices == set_up
            && teams == people
        {
            return plan.clone();
        }
        let plan = self.make_plan(set_up, people);
        self.latest = Some((set_up.clone(), people.to_vec(), plan.clone()));
        plan
    }

    /// The latest plan, with whatever has been chosen since.
    pub(super) fn plan_again(&mut self, set_up: &PartySetUp) -> Option<Plan> {
        let (_, people, _) = self.latest.as_ref()?;
        Some(self.plan(set_up, &people.clone()))
    }

    fn make_plan(&self, set_up: &PartySetUp, people: &[Team]) -> Plan {
        let kind = set_up.rule;
        let (level, starts) = match self.levels.get(self.level_index(set_up)) {
            Some(choice) if kind != PartyKind::Together => (&choice.level, choice.seats),
            _ => (&arenas()[0], Seat::MOST),
        };
        let mut room = starts.min(*kind.snakes().end());
        let mut teams = Teams::None;
        let mut least = people.len().max(*kind.snakes().start());
        let mut wanted = people.len() + set_up.wanted_rivals();
        if kind == PartyKind::LastSnake && set_up.teams == Teams::Two && room >= LEAST_FOR_TEAMS {
            teams = Teams::Two;
            let larger_team = Team::smaller(people).other().count_in(people);
            least = LEAST_FOR_TEAMS.max(2 * larger_team);
            wanted = wanted.next_multiple_of(2);
            room -= room % 2;
        }
        let snakes = wanted.max(least).min(room);
        let plain = PartyPlan {
            kind,
            teams,
            level,
            twists: &BTreeSet::new(),
            snakes,
        };
        let suits = |&twist: &Twist| with_twists(&plain, &[twist].into()).is_some();
        Plan {
            seating: Seating { snakes, teams },
            room,
            rivals: snakes.saturating_sub(people.len()),
            least_rivals: least.min(room).saturating_sub(people.len()),
            // A twist that was chosen for another way or level is left out of this one.
            game: with_twists(
                &plain,
                &set_up.twists.iter().copied().filter(suits).collect(),
            ),
            admits_twists: Twist::all().iter().any(suits),
        }
    }
}

fn with_twists(plain: &PartyPlan, twists: &BTreeSet<Twist>) -> Option<GameChoice> {
    let (rules, level) = PartyPlan { twists, ..*plain }.first_round().ok()?;
    let has_them = rules.twists.is_superset(twists);
    has_them.then(|| GameChoice::on_level(rules, level))
}
