//! The sentences that describe the board, as player one sees it.

use crate::{
    game::{
        Arrival, BoardView, Cell, Creature, Direction, Doing, Goal,
        creatures::{LeftToClear, Outlook, whereabouts},
    },
    player::bindings::Action,
    text::language::Words,
};

pub(super) struct Narrator<'a> {
    pub(super) view: &'a BoardView<'a>,
    pub(super) words: &'a Words,
}

impl Narrator<'_> {
    /// What lies anywhere straight ahead, and right beside the head.
    pub(super) fn sights(&self) -> Vec<String> {
        let ahead = self.view.last_move();
        let mut sentences = Vec::new();
        for way in [ahead, ahead.left(), ahead.right()] {
            for (sight, cells_before) in Outlook::of(self.view, way).sights {
                if way == ahead || cells_before == 0 {
                    let what = self.words.variant("sight", sight);
                    sentences.push(self.placed(what, self.leg(way, cells_before + 1)));
                }
            }
        }
        sentences
    }

    pub(super) fn food(&self) -> Option<String> {
        let place = ("where", self.way_to(self.view.nearest_aim()?).into());
        Some(self.words.with("position-of-food", [place]))
    }

    pub(super) fn snake(&self, score: u64) -> String {
        let head = self.view.head();
        let way = self.view.last_move();
        self.words.with(
            "position",
            [
                ("column", (head.x + 1).into()),
                ("row", (head.y + 1).into()),
                ("way", self.direction(way).into()),
                ("free", self.view.room(way).into()),
                ("score", score.into()),
            ],
        )
    }

    pub(super) fn left_to_clear(&self, left: &LeftToClear) -> Option<String> {
        if self.view.rules().goal() != Some(Goal::Clear) || self.view.boss().is_some() {
            return None;
        }
        let mut parts = Vec::new();
        for (id, count) in [
            ("left-creatures", left.creatures().count()),
            ("left-lanterns", left.lanterns().count()),
            ("left-foods", left.food_count()),
        ] {
            if count > 0 {
                parts.push(self.words.counted(id, count));
            }
        }
        let things = ("things", parts.join(", ").into());
        Some(self.words.with("left-to-clear", [things]))
    }

    /// Each creature, each that is about to arrive, and each unlit lantern, the nearest first.
    pub(super) fn things<'a>(
        &self,
        left: &LeftToClear,
        arrivals: impl Iterator<Item = &'a Arrival>,
    ) -> Vec<String> {
        let mut things = Vec::new();
        for creature in self.view.creatures() {
            let cell = whereabouts(*creature.cell, creature.state);
            let text = self.creature(cell, creature.state, &creature.species.name);
            things.push((cell, text));
        }
        for arrival in arrivals {
            let name = self.words.creature(&arrival.species.name);
            let place = self.placed(name, self.way_to(arrival.cell));
            let when = self.soon(self.words.get("will-arrive"), arrival.steps_left);
            things.push((arrival.cell, format!("{place} {when}")));
        }
        for cell in left.lanterns() {
            let text = self.placed(self.words.get("sight-lantern"), self.way_to(cell));
            things.push((cell, text));
        }
        things.sort_by_key(|&(cell, _)| (cell.distance(self.view.head()), cell));
        things.into_iter().map(|(_, text)| text).collect()
    }

    fn creature(&self, cell: Cell, creature: &Creature, species: &str) -> String {
        let place = self.placed(self.words.creature(species), self.way_to(cell));
        let way = ("way", self.direction(creature.facing).into());
        let facing = self.words.with("position-facing", [way]);
        format!("{place} {facing} {}", self.doing(creature))
    }

    fn doing(&self, creature: &Creature) -> String {
        let words = self.words;
        let coming = match creature.doing {
            Doing::Resting => return words.get("doing-resting"),
            Doing::Charging { .. } => return words.get("doing-charging"),
            Doing::Flying => return words.get("doing-flying"),
            Doing::Turning(way) => words.with("will-turn", [("way", self.direction(way).into())]),
            Doing::Stepping(way) => words.with("will-step", [("where", self.leg(way, 1).into())]),
            Doing::WindingUp { .. } => words.get("will-charge"),
            Doing::Panting => words.get("will-get-breath"),
            Doing::Dazed => words.get("will-recover"),
            Doing::Snipping => words.get("will-snip"),
            Doing::Tunnelling(_) => words.get("will-come-up"),
            Doing::Pecking => words.get("will-steal"),
        };
        self.soon(coming, creature.wait)
    }

    pub(super) fn soon(&self, what: String, steps: u8) -> String {
        self.words.with(
            "doing-soon",
            [("what", what.into()), ("count", steps.into())],
        )
    }

    pub(super) fn placed(&self, what: String, place: String) -> String {
        self.words.with(
            "position-of",
            [("what", what.into()), ("where", place.into())],
        )
    }

    /// How many cells across, and how many up or down, `cell` is from the head.
    pub(super) fn way_to(&self, cell: Cell) -> String {
        let head = self.view.head();
        if cell == head {
            return self.words.get("cells-here");
        }
        let mut legs = Vec::new();
        for (way, count) in [
            (Direction::Left, head.x - cell.x),
            (Direction::Right, cell.x - head.x),
            (Direction::Up, head.y - cell.y),
            (Direction::Down, cell.y - head.y),
        ] {
            if count > 0 {
                legs.push(self.leg(way, count as usize));
            }
        }
        legs.join(", ")
    }

    fn leg(&self, way: Direction, cells: usize) -> String {
        let id = match way {
            Direction::Left => "cells-left",
            Direction::Right => "cells-right",
            Direction::Up => "cells-up",
            Direction::Down => "cells-down",
        };
        self.words.counted(id, cells)
    }

    fn direction(&self, way: Direction) -> String {
        self.words.variant("action", Action::towards(way))
    }
}
