//! A level being drawn: the tools, the mirror, and undo.

use serde::Serialize;
use strum::VariantArray;

use super::Level;
use crate::game::{Cell, Direction, Maze, MazeError, Size, Tile};

const MOST_UNDOS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Tool {
    Wall,
    Floor,
    /// This tool places a start, or turns one that is there.
    Start,
    /// This tool finishes a portal that has one end, or else begins a new one.
    Portal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Mirror {
    Off,
    LeftRight,
    TopBottom,
    Both,
}

/// Something in a draft that its author should look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LevelWarning {
    /// The level cannot be played like this.
    Error(MazeError),
    FacesWall(Cell),
    /// A snake that goes in for food cannot come out.
    DeadEnd(Cell),
    SealedOff(Cell),
}

impl LevelWarning {
    pub(crate) fn cell(self) -> Option<Cell> {
        match self {
            Self::Error(error) => error.cell(),
            Self::FacesWall(cell) | Self::DeadEnd(cell) | Self::SealedOff(cell) => Some(cell),
        }
    }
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
            goal: Some(10),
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
}

impl Draft {
    pub(crate) fn new(level: Level) -> Self {
        Self {
            warnings: warnings(&level.maze),
            level,
            undos: Vec::new(),
            redos: Vec::new(),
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
                    (Tool::Wall, _) => Tile::Wall,
                    (Tool::Floor, _) => Tile::Floor,
                    (Tool::Start, _) => Tile::Start(heading),
                    (Tool::Portal, old @ Tile::Portal(_)) => old,
                    (Tool::Portal, old) => next_portal(maze).unwrap_or(old),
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

    /// The last row and column move with the edge, so that a walled level stays walled.
    pub(crate) fn resize(&mut self, size: Size) {
        self.edit(|Level { maze, .. }| {
            let old = maze.size();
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
                match maze.tile(Cell::new(x, y)) {
                    Tile::Wall if is_on_edge(cell, size) => Tile::Wall,
                    _ if is_new_column || is_new_row => Tile::Floor,
                    kept => kept,
                }
            });
        });
    }

    fn replace(&mut self, level: Level) -> Level {
        self.warnings = warnings(&level.maze);
        std::mem::replace(&mut self.level, level)
    }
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

fn next_portal(maze: &Maze) -> Option<Tile> {
    let with_ends = |count| {
        (1..10)
            .chain([0])
            .find(|&digit| maze.portal_ends(digit).len() == count)
    };
    with_ends(1).or_else(|| with_ends(0)).map(Tile::Portal)
}

fn warnings(maze: &Maze) -> Vec<LevelWarning> {
    let mut warnings: Vec<_> = maze.errors().map(LevelWarning::Error).collect();
    if warnings.is_empty() {
        let blocked = maze
            .starts()
            .filter(|&(cell, heading)| !maze.tile(maze.neighbour(cell, heading)).is_floor());
        warnings.extend(blocked.map(|(cell, _)| LevelWarning::FacesWall(cell)));
        let floor = maze
            .tiles()
            .zip(maze.reach(usize::MAX))
            .filter(|((_, tile), _)| tile.is_floor());
        warnings.extend(
            floor.filter_map(|((cell, _), is_reached)| match is_reached {
                true => (maze.exits(cell).count() < 2).then_some(LevelWarning::DeadEnd(cell)),
                false => Some(LevelWarning::SealedOff(cell)),
            }),
        );
    }
    warnings
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::levels::{arenas, campaign};

    #[test]
    fn no_built_in_level_has_a_dead_end_or_any_other_doubt() {
        for level in campaign().iter().map(|stage| &stage.level).chain(arenas()) {
            assert_eq!(warnings(&level.maze), [], "{}", level.name);
        }
    }

    #[test]
    fn dead_ends_sealed_floor_and_blocked_starts_are_found() {
        let level =
            Level::parse_draft("#######\n#<..#.#\n#...###\n#.#####\n#######").expect("valid");
        let expected = [
            LevelWarning::FacesWall([1, 1].into()),
            LevelWarning::SealedOff([5, 1].into()),
            LevelWarning::DeadEnd([1, 3].into()),
        ];
        assert_eq!(warnings(&level.maze), expected);
    }
}
