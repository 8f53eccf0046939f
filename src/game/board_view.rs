//! The read-only view of the board that every controller gets.

use std::cell::OnceCell;

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Serialize, Serializer};

use super::{
    Cell, ClosingWalls, Contact, Contacts, Direction, Expiry, Food, Interlude, Item, Passage,
    Rules, Run, SafeArea, Snake, SnakeItem, Strike,
    twists::{Arrow, Crate, Locks},
};

/// All that a [`BoardView`] reads.
#[derive(SystemParam)]
pub(crate) struct Board<'w, 's> {
    rules: Res<'w, Rules>,
    pub(crate) run: Res<'w, Run>,
    contacts: Contacts<'w, 's>,
    snakes: Query<'w, 's, Snake>,
    food: Query<'w, 's, (&'static Cell, Has<Passage>, Locks), With<Food>>,
    items: Query<
        'w,
        's,
        (
            &'static Cell,
            &'static Contact,
            Has<Expiry>,
            Option<&'static Crate>,
        ),
        With<Item>,
    >,
    warnings: Query<'w, 's, AnyOf<(&'static Arrow, &'static Strike, &'static SafeArea)>>,
}

impl Board<'_, '_> {
    pub(crate) fn seen_by<'a>(&'a self, you: SnakeItem<'a, 'a>) -> BoardView<'a> {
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
    pub(crate) you: SnakeItem<'a, 'a>,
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
            let mut food: Vec<_> = self.board.food.iter().map(|(&cell, ..)| cell).collect();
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
    pub(crate) fn segment(&self, snake: &SnakeItem, index: usize) -> Cell {
        let cell = self.board.contacts.cells.get(snake.body.segments()[index]);
        *cell.expect("every segment has a cell")
    }

    /// Every snake, in the order of the seats.
    pub(crate) fn snakes(&self) -> Vec<SnakeItem<'_, '_>> {
        let mut snakes: Vec<_> = self.board.snakes.iter().collect();
        snakes.sort_by_key(|snake| snake.seat);
        snakes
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

    /// These come in no set order.
    pub(crate) fn aims(&self) -> Vec<Aim> {
        let food = self
            .board
            .food
            .iter()
            .filter(|(.., locks)| !locks.is_shut());
        let mut aims: Vec<_> = food
            .map(|(&cell, _, locks)| Aim {
                cell,
                way: locks.way_in(),
            })
            .collect();
        for (&cell, &contact, will_go, pushed) in &self.board.items {
            if let Some(pushed) = pushed {
                let ways = pushed.good_pushes(cell, &self.board.contacts.grid);
                aims.extend(ways.map(|way| Aim {
                    cell,
                    way: Some(way),
                }));
            } else if contact == Contact::Edible && !will_go {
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
        let (rules, contacts) = (self.rules(), self.contacts());
        let tail = self.you.free_tail(rules);
        let tail = tail.and_then(|it| contacts.cells.get(it).ok());
        let line = std::iter::successors(Some(self.head()), |&it| Some(rules.neighbour(it, way)));
        let longest = rules.size.width.max(rules.size.height) as usize;
        let is_open = |cell: &Cell| !contacts.at(*cell).is_solid() || tail == Some(cell);
        line.skip(1).take(longest).take_while(is_open).count()
    }

    pub(crate) fn arrows(&self) -> impl Iterator<Item = &Arrow> {
        self.board.warnings.iter().filter_map(|(arrow, ..)| arrow)
    }

    /// The way that an arrow sends a head that has come to `cell` going `heading`, if one does.
    pub(crate) fn arrow(&self, cell: Cell, heading: Direction) -> Option<Direction> {
        self.arrows()
            .find(|it| it.cell == cell)?
            .steers(heading, self.contacts(), self.rules())
    }

    pub(crate) fn strikes(&self) -> impl Iterator<Item = &Strike> {
        self.board
            .warnings
            .iter()
            .filter_map(|(_, strike, _)| strike)
    }

    pub(crate) fn safe_area(&self) -> Option<&SafeArea> {
        self.board.warnings.iter().find_map(|(.., area)| area)
    }

    /// The cells of a snake, head first.
    pub(crate) fn cells_of(&self, snake: &SnakeItem) -> Vec<Cell> {
        let cells = self.board.contacts.cells.iter_many(snake.body.segments());
        cells.copied().collect()
    }

    /// Whether the floor holds nothing but your snake and things that it can simply eat.
    pub(crate) fn is_plain(&self) -> bool {
        let Board {
            food,
            items,
            warnings,
            contacts,
            ..
        } = self.board;
        let food = food
            .iter()
            .filter(|(_, is_passage, locks)| !is_passage && !locks.has_any())
            .count();
        let snacks = items
            .iter()
            .filter(|item| *item.1 == Contact::Edible)
            .count();
        let free = contacts.grid.free_cells().len();
        warnings.is_empty() && free + food + snacks + self.length() == self.rules().size.area()
    }
}

#[derive(Serialize)]
struct BoardData<'a> {
    step: u64,
    you: usize,
    rules: &'a Rules,
    snakes: Vec<SnakeData>,
    food: &'a [Cell],
    things: Vec<ThingData>,
}

#[derive(Serialize)]
struct SnakeData {
    body: Vec<Cell>,
    last_move: Direction,
    pending_growth: usize,
    has_crashed: bool,
}

#[derive(Serialize)]
struct ThingData {
    cell: Cell,
    contact: Contact,
    #[serde(skip_serializing_if = "Option::is_none")]
    exit: Option<Cell>,
}

impl Serialize for BoardView<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let snake = |snake: &SnakeItem| SnakeData {
            body: self.cells_of(snake),
            last_move: snake.last_move.0,
            pending_growth: snake.pending.0,
            has_crashed: snake.has_crashed,
        };
        let things = self.rules().size.cells().map(|cell| ThingData {
            cell,
            contact: self.contact(cell),
            exit: self.board.contacts.exit(cell),
        });
        let data = BoardData {
            step: self.step(),
            you: self.you.seat.0,
            rules: self.rules(),
            snakes: self.snakes().iter().map(snake).collect(),
            food: self.food(),
            things: things
                .filter(|thing| thing.contact != Contact::Clear)
                .collect(),
        };
        data.serialize(serializer)
    }
}
