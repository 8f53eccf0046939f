//! A board drawn cell by cell: walls, starts, tunnels, and what lies on the floor. Its open edges wrap round.

use std::{collections::VecDeque, iter};

use serde::{Deserialize, Serialize};

use super::{Rules, Species};
use crate::game::cell::{Cell, Direction, Edges, Size};

/// One character of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tile {
    Floor,
    Wall,
    Start(Direction),
    /// One end of the tunnel with this digit.
    Tunnel(u8),
    /// A creature of the species that has this mark starts here.
    Creature(char),
    /// The boss starts here, with this as its top left cell.
    Boss,
    /// A food lies here from the start, and is not replaced.
    Food,
    Lantern,
    Ice,
    Quicksand,
}

impl Tile {
    fn from_symbol(symbol: char) -> Option<Self> {
        Some(match symbol {
            ' ' | '.' => Self::Floor,
            '#' => Self::Wall,
            '^' => Self::Start(Direction::Up),
            'v' | 'V' => Self::Start(Direction::Down),
            '<' => Self::Start(Direction::Left),
            '>' => Self::Start(Direction::Right),
            '*' => Self::Food,
            'B' => Self::Boss,
            'L' => Self::Lantern,
            '~' => Self::Ice,
            '%' => Self::Quicksand,
            _ if Species::is_mark(symbol) => Self::Creature(symbol),
            _ => Self::Tunnel(symbol.to_digit(10)? as u8),
        })
    }

    fn symbol(self) -> char {
        match self {
            Self::Floor => '.',
            Self::Wall => '#',
            Self::Start(Direction::Up) => '^',
            Self::Start(Direction::Down) => 'v',
            Self::Start(Direction::Left) => '<',
            Self::Start(Direction::Right) => '>',
            Self::Tunnel(digit) => char::from(b'0' + digit),
            Self::Creature(mark) => mark,
            Self::Boss => 'B',
            Self::Food => '*',
            Self::Lantern => 'L',
            Self::Ice => '~',
            Self::Quicksand => '%',
        }
    }

    pub(crate) fn is_floor(self) -> bool {
        !matches!(self, Self::Wall | Self::Tunnel(_))
    }

    /// Whether the goal `clear` waits for what starts here.
    pub(crate) fn is_to_clear(self) -> bool {
        matches!(self, Self::Creature(_) | Self::Food | Self::Lantern)
    }
}

/// Why a grid cannot be read or played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MazeError {
    Symbol(Cell, char),
    Size(Size),
    NoStart,
    LoneTunnel(Cell, u8),
    ExtraTunnel(Cell, u8),
    WalledIn(Cell),
    /// The goal `clear` needs what is on this cell, and no snake can get there.
    OutOfReach(Cell),
}

impl MazeError {
    /// The cell to look at.
    pub(crate) fn cell(self) -> Option<Cell> {
        match self {
            Self::Symbol(cell, _)
            | Self::LoneTunnel(cell, _)
            | Self::ExtraTunnel(cell, _)
            | Self::WalledIn(cell)
            | Self::OutOfReach(cell) => Some(cell),
            Self::Size(_) | Self::NoStart => None,
        }
    }
}

/// The grid of a level. It may have [`errors`](Self::errors), as one that is being drawn does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub(crate) struct Maze {
    size: Size,
    tiles: Vec<Tile>,
    /// The ends of each digit's tunnel, so that a step through one needs no search.
    tunnels: [Vec<Cell>; 10],
    /// These are counted once, since the rules ask for them in every step.
    lanterns: usize,
    things_to_clear: usize,
}

impl Maze {
    pub(crate) fn from_fn(size: Size, tile: impl FnMut(Cell) -> Tile) -> Self {
        let tiles: Vec<_> = size.cells().map(tile).collect();
        let mut tunnels: [Vec<_>; 10] = Default::default();
        for (cell, tile) in iter::zip(size.cells(), &tiles) {
            if let Tile::Tunnel(digit) = tile {
                tunnels[usize::from(*digit)].push(cell);
            }
        }
        Self {
            size,
            lanterns: tiles.iter().filter(|&&tile| tile == Tile::Lantern).count(),
            things_to_clear: tiles.iter().filter(|tile| tile.is_to_clear()).count(),
            tiles,
            tunnels,
        }
    }

    /// Reads the rows of a level. Short rows are filled with floor.
    pub(crate) fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, MazeError> {
        let rows: Vec<Vec<Tile>> = iter::zip(0.., rows)
            .map(|(y, row)| read_row(y, row.as_ref()))
            .collect::<Result<_, _>>()?;
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        let size = Size::new(width as i32, rows.len() as i32);
        if !Rules::allows(size) {
            return Err(MazeError::Size(size));
        }
        Ok(Self::from_fn(size, |cell| {
            let row = &rows[cell.y as usize];
            row.get(cell.x as usize).copied().unwrap_or(Tile::Floor)
        }))
    }

    pub(crate) fn rows(&self) -> Vec<String> {
        let row = |tiles: &[Tile]| tiles.iter().map(|tile| tile.symbol()).collect();
        self.tiles
            .chunks(self.size.width as usize)
            .map(row)
            .collect()
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// The tile on `cell`, which must be on the board.
    pub(crate) fn tile(&self, cell: Cell) -> Tile {
        self.tiles[self.size.index(cell)]
    }

    /// The tiles come in reading order, like everything that a maze lists.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> {
        iter::zip(self.size.cells(), self.tiles.iter().copied())
    }

    pub(crate) fn has(&self, tile: Tile) -> bool {
        self.tiles.contains(&tile)
    }

    pub(crate) fn has_lanterns(&self) -> bool {
        self.lanterns > 0
    }

    pub(crate) fn has_special_ground(&self) -> bool {
        self.has(Tile::Ice) || self.has(Tile::Quicksand)
    }

    /// How many creatures, lanterns and placed foods it has.
    pub(crate) fn things_to_clear(&self) -> usize {
        self.things_to_clear
    }

    /// Each creature's cell and mark.
    pub(crate) fn creatures(&self) -> impl Iterator<Item = (Cell, char)> {
        self.tiles().filter_map(|(cell, tile)| match tile {
            Tile::Creature(mark) => Some((cell, mark)),
            _ => None,
        })
    }

    pub(crate) fn boss_marks(&self) -> impl Iterator<Item = Cell> {
        let marks = self.tiles().filter(|&(_, tile)| tile == Tile::Boss);
        marks.map(|(cell, _)| cell)
    }

    pub(crate) fn starts(&self) -> impl Iterator<Item = (Cell, Direction)> {
        self.tiles().filter_map(|(cell, tile)| match tile {
            Tile::Start(heading) => Some((cell, heading)),
            _ => None,
        })
    }

    pub(crate) fn tunnel_ends(&self, digit: u8) -> &[Cell] {
        &self.tunnels[usize::from(digit)]
    }

    /// Where a step from `cell` leads: past the twin of any tunnel that it meets.
    pub(crate) fn neighbour(&self, cell: Cell, direction: Direction) -> Cell {
        let mut next = self.size.neighbour(cell, direction, Edges::Wrap);
        // A line that starts off the tunnels can pass each end only once.
        for _ in 0..2 * self.tunnels.len() {
            let Tile::Tunnel(digit) = self.tile(next) else {
                break;
            };
            let &[one, other] = self.tunnel_ends(digit) else {
                break;
            };
            let exit = if next == one { other } else { one };
            next = self.size.neighbour(exit, direction, Edges::Wrap);
        }
        next
    }

    /// The floor cells that a step from `cell` can reach.
    pub(crate) fn exits(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        Direction::ALL
            .into_iter()
            .map(move |way| self.neighbour(cell, way))
            .filter(|&next| self.tile(next).is_floor())
    }

    /// For each cell, whether a snake from one of the first `snakes` starts can get there.
    pub(crate) fn reach(&self, snakes: usize) -> Vec<bool> {
        let mut is_reached = vec![false; self.tiles.len()];
        let mut frontier: VecDeque<_> = self.starts().take(snakes).map(|(cell, _)| cell).collect();
        while let Some(cell) = frontier.pop_front() {
            let index = self.size.index(cell);
            if !is_reached[index] {
                is_reached[index] = true;
                frontier.extend(self.exits(cell));
            }
        }
        is_reached
    }

    /// How many cells those snakes can get to.
    pub(crate) fn floor_in_reach(&self, snakes: usize) -> usize {
        let reach = self.reach(snakes);
        reach.into_iter().filter(|&is_reached| is_reached).count()
    }

    /// Everything that stops this maze from being played.
    pub(crate) fn errors(&self) -> impl Iterator<Item = MazeError> {
        let tunnels = iter::zip(0.., &self.tunnels).filter_map(|(digit, ends)| match ends[..] {
            [lone] => Some(MazeError::LoneTunnel(lone, digit)),
            [_, _, extra, ..] => Some(MazeError::ExtraTunnel(extra, digit)),
            _ => None,
        });
        tunnels.chain(self.start_error())
    }

    fn start_error(&self) -> Option<MazeError> {
        let Some((start, _)) = self.starts().next() else {
            return Some(MazeError::NoStart);
        };
        let is_walled_in = self.exits(start).all(|exit| exit == start);
        is_walled_in.then_some(MazeError::WalledIn(start))
    }
}

fn read_row(y: i32, row: &str) -> Result<Vec<Tile>, MazeError> {
    let read =
        |(x, symbol)| Tile::from_symbol(symbol).ok_or(MazeError::Symbol(Cell::new(x, y), symbol));
    iter::zip(0.., row.chars()).map(read).collect()
}

impl TryFrom<Vec<String>> for Maze {
    type Error = MazeError;

    fn try_from(rows: Vec<String>) -> Result<Self, MazeError> {
        Self::from_rows(&rows)
    }
}

impl From<Maze> for Vec<String> {
    fn from(maze: Maze) -> Self {
        maze.rows()
    }
}
