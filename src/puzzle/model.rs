//! One move of a puzzle, on plain data. It goes through the parts of a step in their real order.

use super::{coils::Coils, layout::Layout, position::Position};
use crate::game::{
    Cell, Direction, Goal, Happening, Rules, TailRule, Tile,
    creatures::{
        Bitten, Lying, PIT_STEPS, SHORTEST_SNIPPED, Scene, act, bite, squeeze, squeezed_floor,
        threat,
    },
};

/// Plays moves on any [`Position`] of one puzzle.
pub struct Model {
    pub(super) layout: Layout,
    /// For each cell, what is there. Between two moves this is the bare ground.
    lying: Vec<Lying>,
    coils: Coils,
}

/// What came of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Played {
    /// The position is as it was.
    Refused,
    /// The puzzle goes on.
    Moved,
    /// The goal has been reached.
    Won,
}

/// What the head finds on the cell ahead, once it has bitten whatever was there.
#[derive(PartialEq)]
enum Ahead {
    Room,
    Meal,
    PinnedCreature,
}

impl Model {
    /// `None` unless `rules` are a puzzle's.
    pub fn of(rules: &Rules) -> Option<Self> {
        let layout = Layout::of(rules)?;
        Some(Self {
            lying: layout.ground.clone(),
            layout,
            coils: Coils::default(),
        })
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        self.layout.start.clone()
    }

    /// Makes a move in `position`, unless the rules refuse it.
    pub fn play(&mut self, position: &mut Position, way: Direction) -> Played {
        self.mark(position, |lying| lying);
        let played = if self.refuses(position, way) {
            Played::Refused
        } else {
            self.step(position, way)
        };
        // Only these cells differ from the ground, so a move costs the same on a board of any size.
        self.mark(position, |_| Lying::Nothing);
        played
    }

    /// The cells of the foods that are left.
    pub fn foods(&self, position: &Position) -> Vec<Cell> {
        self.layout.foods_in(position).collect()
    }

    /// The cells that creatures, pits and lanterns take up.
    pub fn obstacles(&self, position: &Position) -> Vec<Cell> {
        let lanterns = self.layout.lanterns.iter().copied();
        passing_obstacles(position).chain(lanterns).collect()
    }

    /// Writes what `show` makes of each thing in `position` on its cell.
    fn mark(&mut self, position: &Position, show: impl Fn(Lying) -> Lying) {
        let size = self.layout.rules.size;
        for cell in position.snake() {
            self.lying[size.index(cell)] = show(Lying::Segment);
        }
        for cell in self.layout.foods_in(position) {
            self.lying[size.index(cell)] = show(Lying::Food);
        }
        for cell in passing_obstacles(position) {
            self.lying[size.index(cell)] = show(Lying::Obstacle);
        }
    }

    fn at(&self, cell: Cell) -> Lying {
        lying_on(cell, &self.lying, &self.layout.rules)
    }

    fn put(&mut self, cell: Cell, lying: Lying) {
        self.lying[self.layout.rules.size.index(cell)] = lying;
    }

    fn with_scene<T>(&self, heads: &[(Cell, Direction)], look: impl FnOnce(&Scene) -> T) -> T {
        let rules = &self.layout.rules;
        let foods = || {
            let cells = self.layout.foods.iter().copied();
            cells.filter(|&it| self.at(it) == Lying::Food).collect()
        };
        look(&Scene {
            rules,
            lying_on: &|cell| self.at(cell),
            heads,
            foods: &foods,
            seed: self.layout.seed,
            least_warning: Scene::least_warning(rules, rules.pace.start_ms),
        })
    }

    fn refuses(&self, position: &Position, way: Direction) -> bool {
        let rules = &self.layout.rules;
        let last_move = position.last_move();
        if way == last_move.opposite() || (way != last_move && rules.is_ice(position.head())) {
            return true;
        }
        let ahead = rules.neighbour(position.head(), way);
        let has_room = match self.at(ahead) {
            Lying::Nothing | Lying::Food | Lying::Item => true,
            Lying::Wall => false,
            Lying::Segment => {
                rules.tail == TailRule::Free && position.pending == 0 && ahead == position.tail()
            }
            Lying::Obstacle => creature_on(ahead, position).is_some_and(|index| {
                let (_, creature) = &position.creatures[index];
                creature.is_open_to(way, self.layout.species(creature))
            }),
        };
        !has_room || self.is_struck(ahead, position)
    }

    /// Whether an attack falls on `target` in the coming step.
    fn is_struck(&self, target: Cell, position: &Position) -> bool {
        self.with_scene(&[position.body[0]], |scene| {
            position.creatures.iter().any(|(cell, creature)| {
                let species = self.layout.species(creature);
                creature.wait == 1 && threat(*cell, creature, species, scene).contains(&target)
            })
        })
    }

    fn step(&mut self, position: &mut Position, way: Direction) -> Played {
        let target = self.layout.rules.neighbour(position.head(), way);
        let ahead = self.take_what_lies_on(target, way, position);
        let mut vacated = None;
        if ahead != Ahead::PinnedCreature {
            vacated = self.lift_tail(position, ahead);
            position.body.push_front((target, way));
            self.put(target, Lying::Segment);
            self.squeeze_loops(position);
        }
        self.shift_quicksand(position, vacated);
        let has_won = self.layout.is_won(position);
        self.take_turns(position);
        if has_won { Played::Won } else { Played::Moved }
    }

    fn take_what_lies_on(&mut self, cell: Cell, way: Direction, position: &mut Position) -> Ahead {
        if self.at(cell) == Lying::Food {
            self.remove_food(cell, position);
            return Ahead::Meal;
        }
        let Some(index) = creature_on(cell, position) else {
            return Ahead::Room;
        };
        let (place, creature) = &mut position.creatures[index];
        match self.with_scene(&[], |scene| bite(cell, creature, way, scene)) {
            Bitten::Died => {
                position.creatures.remove(index);
                Ahead::Meal
            }
            Bitten::KnockedBack(to) => {
                *place = to;
                self.put(to, Lying::Obstacle);
                Ahead::Room
            }
            Bitten::Pinned => Ahead::PinnedCreature,
        }
    }

    fn remove_food(&mut self, cell: Cell, position: &mut Position) {
        if let Ok(index) = self.layout.foods.binary_search(&cell) {
            position.has_food[index] = false;
            self.put(cell, Lying::Nothing);
        }
    }

    /// Returns the cell that the tail has left, unless the snake grows.
    fn lift_tail(&mut self, position: &mut Position, ahead: Ahead) -> Option<Cell> {
        if ahead == Ahead::Meal {
            position.meals += usize::from(matches!(self.layout.goal, Goal::Foods(_)));
            return None;
        }
        if position.pending > 0 {
            position.pending -= 1;
            return None;
        }
        let (tail, _) = position.body.pop_back()?;
        self.put(tail, Lying::Nothing);
        Some(tail)
    }

    fn squeeze_loops(&mut self, position: &mut Position) {
        // Ripe food is only worth more points, which no goal asks for.
        if position.creatures.is_empty() && !position.is_unlit.contains(&true) {
            return;
        }
        let rules = &self.layout.rules;
        let is_open = |cell| {
            let lying = lying_on(cell, &self.lying, rules);
            !matches!(lying, Lying::Wall | Lying::Segment)
        };
        let work_out = || squeezed_floor(position.head(), rules, is_open);
        for &cell in self.coils.floor(position, rules.size, work_out) {
            if let Ok(lantern) = self.layout.lanterns.binary_search(&cell) {
                position.is_unlit[lantern] = false;
            } else if let Some(index) = creature_on(cell, position)
                && squeeze(&mut position.creatures[index].1)
            {
                position.creatures.remove(index);
                self.lying[rules.size.index(cell)] = Lying::Nothing;
            }
        }
    }

    fn shift_quicksand(&mut self, position: &mut Position, vacated: Option<Cell>) {
        position.pits.retain_mut(|(cell, steps_left)| {
            *steps_left -= 1;
            if *steps_left == 0 {
                self.put(*cell, Lying::Nothing);
            }
            *steps_left > 0
        });
        if let Some(cell) = vacated
            && self.layout.rules.tile(cell) == Tile::Quicksand
            && self.at(cell) == Lying::Nothing
        {
            position.pits.push((cell, PIT_STEPS));
            self.put(cell, Lying::Obstacle);
        }
    }

    fn take_turns(&mut self, position: &mut Position) {
        let heads = [position.body[0]];
        for index in 0..position.creatures.len() {
            let (cell, creature) = &mut position.creatures[index];
            let was_away = creature.is_away();
            let species = self.layout.species(creature);
            let done = self.with_scene(&heads, |scene| act(*cell, creature, species, scene));
            if !was_away {
                self.put(*cell, Lying::Nothing);
            }
            *cell = done.cell;
            if !creature.is_away() {
                self.put(*cell, Lying::Obstacle);
            }
            match done.happening {
                Some(Happening::Stole(food)) => self.remove_food(food, position),
                Some(Happening::Snipped(cut)) => self.snip(cut, position),
                _ => {}
            }
        }
    }

    fn snip(&mut self, cut: Cell, position: &mut Position) {
        let Some(index) = position.snake().position(|cell| cell == cut) else {
            return;
        };
        let kept = index.max(SHORTEST_SNIPPED).min(position.body.len());
        for (cell, _) in position.body.drain(kept..) {
            self.put(cell, Lying::Nothing);
        }
    }
}

fn lying_on(cell: Cell, lying: &[Lying], rules: &Rules) -> Lying {
    if rules.size.contains(cell) {
        lying[rules.size.index(cell)]
    } else {
        Lying::Wall
    }
}

/// The place in the list of the creature that takes up `cell`.
fn creature_on(cell: Cell, position: &Position) -> Option<usize> {
    let mut creatures = position.creatures.iter();
    creatures.position(|(place, creature)| *place == cell && !creature.is_away())
}

/// The cells that creatures and pits take up.
fn passing_obstacles(position: &Position) -> impl Iterator<Item = Cell> {
    let present = position.creatures.iter().filter(|(_, it)| !it.is_away());
    let pits = position.pits.iter().map(|&(cell, _)| cell);
    present.map(|&(cell, _)| cell).chain(pits)
}
