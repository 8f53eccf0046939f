//! Places and directions on the board.

use std::{fmt, str::FromStr};

use bevy::prelude::{Component, IRect, Reflect};
use serde::{Deserialize, Serialize};

/// A place on the board. (0, 0) is the top left floor cell, and y grows downwards.
#[derive(
    Component,
    Reflect,
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Cell {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Cell {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The next cell in `direction`, whether or not it is on the board.
    pub(crate) const fn towards(self, direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::new(self.x, self.y - 1),
            Direction::Down => Self::new(self.x, self.y + 1),
            Direction::Left => Self::new(self.x - 1, self.y),
            Direction::Right => Self::new(self.x + 1, self.y),
        }
    }

    /// This cell and all that are at most `reach` columns and rows from it, in reading order.
    pub(crate) fn square(self, reach: i32) -> impl Iterator<Item = Self> {
        let side = 2 * reach + 1;
        Size::new(side, side)
            .cells()
            .map(move |offset| Self::new(self.x - reach + offset.x, self.y - reach + offset.y))
    }

    /// The steps between two cells on an open board that does not wrap.
    pub(crate) const fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }
}

impl From<[i32; 2]> for Cell {
    fn from([x, y]: [i32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Cell> for [i32; 2] {
    fn from(cell: Cell) -> Self {
        [cell.x, cell.y]
    }
}

/// One of the four ways that a snake can head, as seen on the screen.
#[derive(
    Reflect, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
    /// Away from column 0.
    Right,
}

impl Direction {
    /// Every direction.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// Every direction but a reversal.
    pub(crate) fn ways_on(self) -> impl Iterator<Item = Self> {
        Self::ALL
            .into_iter()
            .filter(move |&way| way != self.opposite())
    }

    /// The way after a turn to the right.
    pub(crate) const fn right(self) -> Self {
        match self {
            Self::Up => Self::Right,
            Self::Right => Self::Down,
            Self::Down => Self::Left,
            Self::Left => Self::Up,
        }
    }

    pub(crate) const fn left(self) -> Self {
        self.right().opposite()
    }

    /// The way back.
    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// What lies beyond the last floor cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Edges {
    /// A ring of walls
    Walls,
    /// The opposite side of the board
    Wrap,
}

/// The floor's size in cells. The ring of walls lies outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size {
    /// Columns.
    pub width: i32,
    /// Rows.
    pub height: i32,
}

impl Size {
    /// A floor of `width` columns and `height` rows.
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        (self.width * self.height) as usize
    }

    /// Whether `cell` is on the floor.
    pub const fn contains(self, cell: Cell) -> bool {
        0 <= cell.x && cell.x < self.width && 0 <= cell.y && cell.y < self.height
    }

    /// Every floor cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Cell::new(x, y)))
    }

    /// Where a step from `cell` leads: off the floor if it meets a walled edge.
    pub const fn neighbour(self, cell: Cell, direction: Direction, edges: Edges) -> Cell {
        self.wrap(cell.towards(direction), edges)
    }

    /// Brings a cell that is beyond a wrapping edge back onto the floor.
    pub(crate) const fn wrap(self, cell: Cell, edges: Edges) -> Cell {
        match edges {
            Edges::Wrap if !self.contains(cell) => Cell::new(
                cell.x.rem_euclid(self.width),
                cell.y.rem_euclid(self.height),
            ),
            _ => cell,
        }
    }

    /// How many cells lie between `cell` and the nearest edge.
    pub(crate) fn ring(self, cell: Cell) -> i32 {
        cell.x
            .min(cell.y)
            .min(self.width - 1 - cell.x)
            .min(self.height - 1 - cell.y)
    }

    /// Where `cell` comes to lie when the board is turned upside down.
    pub(crate) const fn opposite(self, cell: Cell) -> Cell {
        Cell::new(self.width - 1 - cell.x, self.height - 1 - cell.y)
    }

    /// The floor cell that has this place in reading order.
    pub(crate) const fn cell(self, index: usize) -> Cell {
        Cell::new(index as i32 % self.width, index as i32 / self.width)
    }

    /// A floor cell's place in reading order.
    pub(crate) const fn index(self, cell: Cell) -> usize {
        (cell.y * self.width + cell.x) as usize
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or_default();
        match (width.trim().parse(), height.trim().parse()) {
            (Ok(width), Ok(height)) => Ok(Self { width, height }),
            _ => Err("a size is WIDTHxHEIGHT, from 4 to 256 a side, such as 20x15"),
        }
    }
}

/// How far apart two areas are, along the axis on which that is further. It is 1 if they touch.
pub(crate) fn gap_between(one: IRect, other: IRect) -> i32 {
    (one.min - other.max).max(other.min - one.max).max_element()
}

/// The cells of a snake that trails to the left of its head.
pub(crate) fn straight_snake(head: Cell, length: usize) -> Vec<Cell> {
    (0..length as i32)
        .map(|back| Cell::new(head.x - back, head.y))
        .collect()
}
