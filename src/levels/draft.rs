//! A level being drawn: the tools, the mirror, and undo.

use serde::Serialize;
use strum::VariantArray;

use super::{Level, LevelWarning, warnings::warnings};
use crate::game::{Cell, Direction, Goal, Maze, Size, Tile};

const MOST_UNDOS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Tool {
    Wall,
    Floor,
    /// This tool places a start, or turns one that is there.
    Start,
    /// This tool finishes a tunnel that has one end, or else begins a new one.
    Tunnel,
    /// This tool draws a straight wall between two cells.
    Line,
    /// This tool turns a patch of floor into wall, or a patch of wall into floor.
    Fill,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Mirror {
    Off,
    LeftRight,
    TopBottom,
    Both,
}

impl Level {
    /// A walled field with one start, which is playable as it is.
    pub(crate) fn blank(name: String) -> Self {
        let size = Size::new(21, 17);
        let maze = Maze::from_fn(size, |cell| match cell {
            Cell { x: 4, y: 8 } => Tile::Start(Direction::Right),
            _ if is_on_edge(cell, size) => Tile::Wall,
            _ => Tile::Floor,
        });
        Self {
            name,
            goal: Some(Goal::Foods(10)),
            world: None,
            twists: [].into(),
            seed: None,
            hint: String::new(),
            maze,
            comments: Vec::new(),
        }
    }
}

pub(crate) struct Draft {
    level: Level,
    undos: Vec<Level>,
    redos: Vec<Level>,
    /// The worst first.
    warnings: Vec<LevelWarning>,
    /// While nothing but the size has changed, this is the grid as it was drawn.
    before_resizing: Option<Maze>,
}

impl Draft {
    pub(crate) fn new(level: Level) -> Self {
        Self {
            warnings: warnings(&level),
            level,
            undos: Vec::new(),
            redos: Vec::new(),
            before_resizing: None,
        }
    }

    pub(crate) fn level(&self) -> &Level {
        &self.level
    }

    pub(crate) fn warnings(&self) -> &[LevelWarning] {
        &self.warnings
    }

    /// Marks the point that the next undo comes back to. A whole stroke is undone at once.
    pub(crate) fn begin_edit(&mut self) {
        if self.undos.last() != Some(&self.level) {
            self.undos.push(self.level.clone());
        }
        if self.undos.len() > MOST_UNDOS {
            self.undos.remove(0);
        }
    }

    pub(crate) fn undo(&mut self) {
        self.undos.pop_if(|level| *level == self.level);
        if let Some(level) = self.undos.pop() {
            let undone = self.replace(level);
            self.redos.push(undone);
        }
    }

    pub(crate) fn redo(&mut self) {
        if let Some(level) = self.redos.pop() {
            let redone = self.replace(level);
            self.undos.push(redone);
        }
    }

    pub(crate) fn edit(&mut self, change: impl FnOnce(&mut Level)) {
        let mut level = self.level.clone();
        change(&mut level);
        if level != self.level {
            self.replace(level);
            self.redos.clear();
        }
    }

    pub(crate) fn paint(&mut self, at: Cell, tool: Tool, mirror: Mirror) {
        let maze = &self.level.maze;
        let heading = match maze.tile(at) {
            Tile::Start(heading) => turned(heading),
            _ => Direction::Right,
        };
        let images = images(at, heading, maze.size(), mirror);
        self.edit(|Level { maze, .. }| {
            for (image, heading) in images {
                let tile = match (tool, maze.tile(image)) {
                    (Tool::Wall | Tool::Line | Tool::Fill, _) => Tile::Wall,
                    (Tool::Floor, _) => Tile::Floor,
                    (Tool::Start, _) => Tile::Start(heading),
                    (Tool::Tunnel, old @ Tile::Tunnel(_)) => old,
                    (Tool::Tunnel, old) => next_tunnel(maze).unwrap_or(old),
                };
                *maze = Maze::from_fn(maze.size(), |cell| {
                    if cell == image { tile } else { maze.tile(cell) }
                });
            }
        });
    }

    /// Paints a whole stroke as one edit, because checking a large level takes milliseconds.
    pub(crate) fn paint_stroke(&mut self, cells: &[Cell], tool: Tool, mirror: Mirror) {
        let size = self.level.maze.size();
        let is_wall = tool == Tool::Wall;
        let tile = if is_wall { Tile::Wall } else { Tile::Floor };
        let mut is_painted = vec![false; size.area()];
        for &cell in cells {
            for (image, _) in images(cell, Direction::Right, size, mirror) {
                is_painted[size.index(image)] = true;
            }
        }
        self.edit(|Level { maze, .. }| {
            *maze = Maze::from_fn(size, |cell| match is_painted[size.index(cell)] {
                true => tile,
                false => maze.tile(cell),
            });
        });
    }

    pub(crate) fn fill(&mut self, at: Cell, mirror: Mirror) {
        let (maze, tile) = (&self.level.maze, self.level.maze.tile(at));
        let mut is_found = vec![false; maze.size().area()];
        let (mut patch, mut frontier) = (Vec::new(), vec![at]);
        while let Some(cell) = frontier.pop() {
            if maze.size().contains(cell)
                && maze.tile(cell) == tile
                && !std::mem::replace(&mut is_found[maze.size().index(cell)], true)
            {
                patch.push(cell);
                frontier.extend(Direction::ALL.map(|way| cell.towards(way)));
            }
        }
        self.paint_stroke(
            &patch,
            if tile == Tile::Wall {
                Tool::Floor
            } else {
                Tool::Wall
            },
            mirror,
        );
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.undos.iter().any(|level| *level != self.level)
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.redos.is_empty()
    }

    /// The last row and column move with the edge, so that a walled level stays walled.
    /// What has been cut off comes back with the room for it, until the next edit of another kind.
    pub(crate) fn resize(&mut self, size: Size) {
        let drawn = self.before_resizing.take();
        let drawn = drawn.unwrap_or_else(|| self.level.maze.clone());
        self.edit(|Level { maze, .. }| {
            let old = drawn.size();
            let source = |at: i32, new: i32, old: i32| {
                if at == new - 1 {
                    (old - 1, false)
                } else {
                    (at.min(old - 2), at > old - 2)
                }
            };
            *maze = Maze::from_fn(size, |cell| {
                let ((x, is_new_column), (y, is_new_row)) = (
                    source(cell.x, size.width, old.width),
                    source(cell.y, size.height, old.height),
                );
                match drawn.tile(Cell::new(x, y)) {
                    Tile::Wall if is_on_edge(cell, size) => Tile::Wall,
                    _ if is_new_column || is_new_row => Tile::Floor,
                    kept => kept,
                }
            });
        });
        self.before_resizing = Some(drawn);
    }

    fn replace(&mut self, level: Level) -> Level {
        (self.warnings, self.before_resizing) = (warnings(&level), None);
        std::mem::replace(&mut self.level, level)
    }
}

/// The cells of a straight line, with both its ends.
pub(crate) fn line(from: Cell, to: Cell) -> Vec<Cell> {
    let steps = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)).max(1) as i32;
    let between = |from: i32, to: i32, step: i32| {
        from + (2 * (to - from) * step + steps).div_euclid(2 * steps)
    };
    (0..=steps)
        .map(|step| Cell::new(between(from.x, to.x, step), between(from.y, to.y, step)))
        .collect()
}

fn is_on_edge(cell: Cell, size: Size) -> bool {
    cell.x == 0 || cell.y == 0 || cell.x == size.width - 1 || cell.y == size.height - 1
}

fn turned(heading: Direction) -> Direction {
    match heading {
        Direction::Up => Direction::Right,
        Direction::Right => Direction::Down,
        Direction::Down => Direction::Left,
        Direction::Left => Direction::Up,
    }
}

/// A cell and a heading with their reflections, each cell once.
fn images(at: Cell, heading: Direction, size: Size, mirror: Mirror) -> Vec<(Cell, Direction)> {
    let is_sideways = matches!(heading, Direction::Left | Direction::Right);
    let reflect = |heading: Direction, flips| if flips { heading.opposite() } else { heading };
    let mut images = vec![(at, heading)];
    if matches!(mirror, Mirror::LeftRight | Mirror::Both) && 2 * at.x != size.width - 1 {
        let beside = Cell::new(size.width - 1 - at.x, at.y);
        images.push((beside, reflect(heading, is_sideways)));
    }
    if matches!(mirror, Mirror::TopBottom | Mirror::Both) && 2 * at.y != size.height - 1 {
        let below = |(cell, heading): (Cell, _)| {
            let y = size.height - 1 - cell.y;
            (Cell { y, ..cell }, reflect(heading, !is_sideways))
        };
        images.extend(images.clone().into_iter().map(below));
    }
    images
}

fn next_tunnel(maze: &Maze) -> Option<Tile> {
    let with_ends = |count| {
        (1..10)
            .chain([0])
            .find(|&digit| maze.tunnel_ends(digit).len() == count)
    };
    with_ends(1).or_else(|| with_ends(0)).map(Tile::Tunnel)
}
