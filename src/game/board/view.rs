//! The read-only view of the board that every controller gets.

use std::cell::OnceCell;

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};

use super::{
    Arrow, Boss, ClosingWalls, Contact, Contacts, Crate, Creature, Egg, Expedition, Expiry, Food,
    Interlude, Item, Lantern, Locks, Passage, Run, SafeArea, Score, SnakeData, SnakeDataItem,
    Steered, Strike,
};
use crate::game::{
    cell::{Cell, Direction},
    rules::{Rules, Species},
};

/// All that a [`BoardView`] reads.
#[derive(SystemParam)]
pub(crate) struct Board<'w, 's> {
    rules: Res<'w, Rules>,
    pub(crate) run: Res<'w, Run>,
    expedition: Option<Res<'w, Expedition>>,
    contacts: Contacts<'w, 's>,
    snakes: Query<'w, 's, SnakeData>,
    scores: Query<'w, 's, &'static Score>,
    food: Query<'w, 's, SeenFood, With<Food>>,
    items: Query<'w, 's, SeenItem, With<Item>>,
    creatures: Query<'w, 's, SeenCreature>,
    boss: Query<'w, 's, &'static Boss>,
    eggs: Query<'w, 's, &'static Cell, With<Egg>>,
    /// These are marked on the floor, and take up no cell.
    marks: Query<'w, 's, AnyOf<(&'static Arrow, &'static Strike, &'static SafeArea)>>,
}

#[derive(QueryData)]
struct SeenFood {
    cell: &'static Cell,
    is_passage: Has<Passage>,
    locks: Locks,
}

#[derive(QueryData)]
struct SeenItem {
    cell: &'static Cell,
    contact: &'static Contact,
    will_expire: Has<Expiry>,
    as_crate: Option<&'static Crate>,
    as_lantern: Option<&'static Lantern>,
}

/// A creature as a controller sees it.
#[derive(QueryData)]
pub(crate) struct SeenCreature {
    pub(crate) cell: &'static Cell,
    pub(crate) state: &'static Creature,
    pub(crate) species: &'static Species,
    pub(crate) steered: Option<&'static Steered>,
}

impl Board<'_, '_> {
    pub(crate) fn seen_by<'a>(&'a self, you: SnakeDataItem<'a, 'a>) -> BoardView<'a> {
        BoardView {
            board: self,
            you,
            food: OnceCell::new(),
        }
    }

    pub(crate) fn seen_by_player_one(&self) -> Option<BoardView<'_>> {
        let snake = self.snakes.iter().find(|snake| snake.seat.0 == 0)?;
        Some(self.seen_by(snake))
    }
}

/// Something that brings a meal nearer: food, a key, a helmet, or a crate to push.
#[derive(Clone, Copy)]
pub(crate) struct Aim {
    pub(crate) cell: Cell,
    /// The way that the head must be going, if that matters.
    pub(crate) way: Option<Direction>,
}

/// The board just before a step, as one snake sees it.
///
/// It borrows from the world, so it costs nothing to make at any length of snake.
/// Serialising it copies the board out, for a controller in another thread or program.
pub struct BoardView<'a> {
    board: &'a Board<'a, 'a>,
    pub(crate) you: SnakeDataItem<'a, 'a>,
    food: OnceCell<Vec<Cell>>,
}

impl BoardView<'_> {
    /// The number of the coming step, counted from 1.
    pub fn step(&self) -> u64 {
        self.board.run.steps + 1
    }

    /// The rules, whose [`neighbour`](Rules::neighbour) says where a step leads.
    pub fn rules(&self) -> &Rules {
        &self.board.rules
    }

    /// Where your head is.
    pub fn head(&self) -> Cell {
        self.segment(&self.you, 0)
    }

    /// The way that you last went. You cannot reverse it, even at length 1.
    pub fn last_move(&self) -> Direction {
        self.you.last_move.0
    }

    /// Every food, from left to right.
    pub fn food(&self) -> &[Cell] {
        self.food.get_or_init(|| {
            let mut food: Vec<_> = self.board.food.iter().map(|food| *food.cell).collect();
            food.sort_unstable();
            food
        })
    }

    /// What a step onto `cell` would meet, as the board stands now.
    pub fn contact(&self, cell: Cell) -> Contact {
        self.board.contacts.at(cell)
    }

    pub(crate) fn length(&self) -> usize {
        self.you.body.length()
    }

    /// The cell of a snake's segment, the head being 0.
    pub(crate) fn segment(&self, snake: &SnakeDataItem, index: usize) -> Cell {
        let cell = self.board.contacts.cells.get(snake.body.segments()[index]);
        *cell.expect("every segment has a cell")
    }

    /// Every snake, in the order of the seats.
    pub(crate) fn snakes(&self) -> Vec<SnakeDataItem<'_, '_>> {
        let mut snakes: Vec<_> = self.board.snakes.iter().collect();
        snakes.sort_by_key(|snake| snake.seat);
        snakes
    }

    pub(crate) fn points_of(&self, snake: &SnakeDataItem) -> u64 {
        let score = self.board.scores.get(snake.entity);
        score.map_or(0, |score| score.points)
    }

    pub(crate) fn closing(&self) -> Option<ClosingWalls> {
        ClosingWalls::of(self.rules(), &self.board.run)
    }

    pub(crate) fn is_food(&self, cell: Cell) -> bool {
        self.board.contacts.grid.is_food(cell)
    }

    pub(crate) fn contacts(&self) -> &Contacts<'_, '_> {
        &self.board.contacts
    }

    pub(crate) fn interlude(&self) -> Option<&Interlude> {
        self.board.run.interlude.as_ref()
    }

    pub(crate) fn expedition(&self) -> Option<&Expedition> {
        self.board.expedition.as_deref()
    }

    /// Everything that brings a meal nearer, in no set order.
    pub(crate) fn aims(&self) -> Vec<Aim> {
        let mut aims = Vec::new();
        for food in &self.board.food {
            if !food.locks.is_shut() {
                let way = food.locks.way_in();
                aims.push(Aim {
                    cell: *food.cell,
                    way,
                });
            }
        }
        for item in &self.board.items {
            let cell = *item.cell;
            if let Some(pushable) = item.as_crate {
                for way in pushable.good_pushes(cell, &self.board.contacts.grid) {
                    let way = Some(way);
                    aims.push(Aim { cell, way });
                }
            } else if *item.contact == Contact::Edible && !item.will_expire {
                aims.push(Aim { cell, way: None });
            }
        }
        aims
    }

    pub(crate) fn nearest_aim(&self) -> Option<Cell> {
        let cells = self.aims().into_iter().map(|aim| aim.cell);
        cells.min_by_key(|&cell| (cell.distance(self.head()), cell))
    }

    /// How many steps you could take in a straight line, as the board stands now.
    pub(crate) fn room(&self, way: Direction) -> usize {
        let rules = self.rules();
        let free_tail = self.you.free_tail(rules);
        let tail_cell = free_tail.and_then(|tail| self.contacts().cells.get(tail).ok());
        let is_open = |&cell: &Cell| {
            !self.contact(cell).is_solid() || tail_cell == Some(&cell) || self.can_bite(cell, way)
        };
        // On a board that wraps, an open line has no end.
        let longest = rules.size.width.max(rules.size.height) as usize;
        let line = rules.cells_ahead(self.head(), way).take(longest);
        line.take_while(is_open).count()
    }

    /// Every creature, in the order in which they take their turns.
    pub(crate) fn creatures(&self) -> Vec<SeenCreatureItem<'_, '_>> {
        let mut creatures: Vec<_> = self.board.creatures.iter().collect();
        creatures.sort_by_key(|creature| creature.state.number);
        creatures
    }

    /// The beetle that you steer, now that your snake is out.
    pub(crate) fn own_beetle(&self) -> Option<SeenCreatureItem<'_, '_>> {
        let mut creatures = self.board.creatures.iter();
        creatures.find(|it| it.steered.is_some_and(|by| by.seat == *self.you.seat))
    }

    pub(crate) fn boss(&self) -> Option<&Boss> {
        self.board.boss.iter().next()
    }

    /// The eggs of fallen friends, in no set order.
    pub(crate) fn eggs(&self) -> impl Iterator<Item = Cell> {
        self.board.eggs.iter().copied()
    }

    pub(crate) fn is_ice(&self, cell: Cell) -> bool {
        self.contacts().grid.is_ice(cell, self.rules())
    }

    /// The lanterns that no coil has lit yet, in no set order.
    pub(crate) fn unlit_lanterns(&self) -> impl Iterator<Item = Cell> {
        let items = self.board.items.iter();
        let unlit = items.filter(|item| item.as_lantern.is_some_and(|it| !it.is_lit));
        unlit.map(|item| *item.cell)
    }

    /// Whether a head that comes to `cell` going `way` bites a creature or a boss there.
    pub(crate) fn can_bite(&self, cell: Cell, way: Direction) -> bool {
        if self.boss().is_some_and(|boss| boss.soft.contains(&cell)) {
            return true;
        }
        let entity = self.contacts().grid.entity_on(cell);
        let creature = entity.and_then(|entity| self.board.creatures.get(entity).ok());
        creature.is_some_and(|it| {
            it.state.is_open_to(way, it.species)
                && (it.steered.is_some() || self.rules().has_verbs())
        })
    }

    /// Whether a puzzle refuses this move, because it cannot be made or would be a crash.
    pub(crate) fn refuses(&self, way: Direction) -> bool {
        let ahead = self.rules().neighbour(self.head(), way);
        let is_struck =
            |strike: &Strike| strike.step == self.step() && strike.cells.contains(&ahead);
        let forced_way = self.forced_way(self.head(), self.last_move());
        way == self.last_move().opposite()
            || forced_way.is_some_and(|forced| forced != way)
            || self.room(way) == 0
            || self.strikes().any(is_struck)
    }

    /// The way that ice or an arrow sends a head that has come to `cell` going `heading`, if one does.
    pub(crate) fn forced_way(&self, cell: Cell, heading: Direction) -> Option<Direction> {
        if self.is_ice(cell) {
            return Some(heading);
        }
        let mut arrows = self.board.marks.iter().filter_map(|(arrow, ..)| arrow);
        let arrow = arrows.find(|arrow| arrow.cell == cell)?;
        arrow.steers(heading, self.contacts(), self.rules())
    }

    pub(crate) fn strikes(&self) -> impl Iterator<Item = &Strike> {
        self.board.marks.iter().filter_map(|(_, strike, _)| strike)
    }

    pub(crate) fn safe_area(&self) -> Option<&SafeArea> {
        self.board.marks.iter().find_map(|(.., area)| area)
    }

    /// The cells of a snake, head first.
    pub(crate) fn cells_of(&self, snake: &SnakeDataItem) -> Vec<Cell> {
        let cells = self.board.contacts.cells.iter_many(snake.body.segments());
        cells.copied().collect()
    }

    /// Whether the floor holds nothing but your snake and things that it can simply eat.
    pub(crate) fn is_plain(&self) -> bool {
        let board = self.board;
        let food = board.food.iter();
        let plain_food = food.filter(|it| !it.is_passage && !it.locks.has_any());
        let items = board.items.iter();
        let edible_items = items.filter(|it| *it.contact == Contact::Edible);
        let free = board.contacts.grid.free_cells().len();
        let plain_cells = free + plain_food.count() + edible_items.count() + self.length();
        board.marks.is_empty() && plain_cells == self.rules().size.area()
    }
}
