//! A [`BoardView`] as data, for a controller in another thread or program.

use serde::{Serialize, Serializer};

use super::{BoardView, Contact, SnakeDataItem};
use crate::game::{
    cell::{Cell, Direction},
    rules::Rules,
};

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
        let snake = |snake: &SnakeDataItem| SnakeData {
            body: self.cells_of(snake),
            last_move: snake.last_move.0,
            pending_growth: snake.pending.0,
            has_crashed: snake.has_crashed,
        };
        let things = self.rules().size.cells().map(|cell| ThingData {
            cell,
            contact: self.contact(cell),
            exit: self.contacts().exit(cell),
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
