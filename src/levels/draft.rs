//! A level being drawn: the tools, the mirror, and undo.

use super::Level;
use crate::game::{Cell, Direction, Flaw, Maze, Size, Tile};

const MOST_UNDOS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Wall,
    Floor,
    /// On a start, it turns that start.
    Start,
    /// It finishes a portal that has one end, or else begins a new one.
    Portal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mirror {
    Off,
    LeftRight,
    TopBottom,
    Both,
}

/// Something in a draft that its author should look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    /// It cannot be played like this.
    Flaw(Flaw),
    FacesWall(Cell),
    /// A snake that goes in for food cannot come out.
    DeadEnd(Cell),
    SealedOff(Cell),
}

impl Doubt {
    pub(crate) fn cell(self) -> Option<Cell> {
        match self {
            Self::Flaw(flaw) => flaw.cell(),
            Self::FacesWall(cell) | Self::DeadEnd(cell) | Self::SealedOff(cell) => Some(cell),
        }
    }
}

pub(crate) struct Draft {
    level: Level,
    undos: Vec<Level>,
    redos: Vec<Level>,
    /// The worst first.
    doubts: Vec<Doubt>,
}

impl Draft {
    pub(crate) fn new(level: Level) -> Self {
        Self {
            doubts: doubts(&level.grid),
            level,
            undos: Vec::new(),
            redos: Vec::new(),
        }
    }

    /// A walled field with one start, which is playable as it is.
    pub(crate) fn blank(name: String) -> Self {
        let size = Size::new(21, 17);
        let grid = Maze::from_fn(size, |cell| match cell {
            Cell { x: 4, y: 8 } => Tile::Start(Direction::Right),
            _ if is_on_edge(cell, size) => Tile::Wall,
            _ => Tile::Floor,
        });
        Self::new(Level {
            name,
            goal: Some(10),
            grid,
            comments: Vec::new(),
        })
    }

    pub(crate) fn level(&self) -> &Level {
        &self.level
    }

    pub(crate) fn doubts(&self) -> &[Doubt] {
        &self.doubts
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
        let grid = &self.level.grid;
        let heading = match grid.tile(at) {
            Tile::Start(heading) => turned(heading),
            _ => Direction::Right,
        };
        let images = images(at, heading, grid.size(), mirror);
        self.edit(|Level { grid, .. }| {
            for (image, heading) in images {
                let tile = match (tool, grid.tile(image)) {
                    (Tool::Wall, _) => Tile::Wall,
                    (Tool::Floor, _) => Tile::Floor,
                    (Tool::Start, _) => Tile::Start(heading),
                    (Tool::Portal, old @ Tile::Portal(_)) => old,
                    (Tool::Portal, old) => next_portal(grid).unwrap_or(old),
                };
                *grid = Maze::from_fn(grid.size(), |cell| {
                    if cell == image { tile } else { grid.tile(cell) }
                });
            }
        });
    }

    /// Paints a whole stroke as one edit, because checking a large level takes milliseconds.
    pub(crate) fn paint_stroke(&mut self, cells: &[Cell], tool: Tool, mirror: Mirror) {
        let size = self.level.grid.size();
        let tile = if tool == Tool::Wall {
            Tile::Wall
        } else {
            Tile::Floor
        };
        let mut is_painted = vec![false; size.area()];
        for &cell in cells {
            for (image, _) in images(cell, Direction::Right, size, mirror) {
                is_painted[size.index(image)] = true;
            }
        }
        self.edit(|Level { grid, .. }| {
            *grid = Maze::from_fn(size, |cell| {
                if is_painted[size.index(cell)] {
                    tile
                } else {
                    grid.tile(cell)
                }
            });
        });
    }

    /// The last row and column move with the edge, so that a walled level stays walled.
    pub(crate) fn resize(&mut self, size: Size) {
        self.edit(|Level { grid, .. }| {
            let old = grid.size();
            let source = |at: i32, new: i32, old: i32| {
                if at == new - 1 {
                    (old - 1, false)
                } else {
                    (at.min(old - 2), at > old - 2)
                }
            };
            *grid = Maze::from_fn(size, |cell| {
                let ((x, is_new_column), (y, is_new_row)) = (
                    source(cell.x, size.width, old.width),
                    source(cell.y, size.height, old.height),
                );
                match grid.tile(Cell::new(x, y)) {
                    Tile::Wall if is_on_edge(cell, size) => Tile::Wall,
                    _ if is_new_column || is_new_row => Tile::Floor,
                    kept => kept,
                }
            });
        });
    }

    fn replace(&mut self, level: Level) -> Level {
        self.doubts = doubts(&level.grid);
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
        images.push((
            Cell::new(size.width - 1 - at.x, at.y),
            reflect(heading, is_sideways),
        ));
    }
    if matches!(mirror, Mirror::TopBottom | Mirror::Both) && 2 * at.y != size.height - 1 {
        let below = |(cell, heading): (Cell, _)| {
            (
                Cell::new(cell.x, size.height - 1 - cell.y),
                reflect(heading, !is_sideways),
            )
        };
        images.extend(images.clone().into_iter().map(below));
    }
    images
}

fn next_portal(grid: &Maze) -> Option<Tile> {
    let with_ends = |count| {
        (1..10)
            .chain([0])
            .find(|&digit| grid.portal_ends(digit).len() == count)
    };
    with_ends(1).or_else(|| with_ends(0)).map(Tile::Portal)
}

fn doubts(grid: &Maze) -> Vec<Doubt> {
    let mut doubts: Vec<_> = grid.flaws().map(Doubt::Flaw).collect();
    if doubts.is_empty() {
        let blocked = grid
            .starts()
            .filter(|&(cell, heading)| !grid.tile(grid.neighbour(cell, heading)).is_floor());
        doubts.extend(blocked.map(|(cell, _)| Doubt::FacesWall(cell)));
        let floor = grid
            .tiles()
            .zip(grid.reach(usize::MAX))
            .filter(|((_, tile), _)| tile.is_floor());
        doubts.extend(
            floor.filter_map(|((cell, _), is_reached)| match is_reached {
                true => (grid.exits(cell).count() < 2).then_some(Doubt::DeadEnd(cell)),
                false => Some(Doubt::SealedOff(cell)),
            }),
        );
    }
    doubts
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::levels::{arenas, campaign};

    #[test]
    fn no_built_in_level_has_a_dead_end_or_any_other_doubt() {
        for level in campaign().iter().map(|stage| &stage.level).chain(arenas()) {
            assert_eq!(doubts(&level.grid), [], "{}", level.name);
        }
    }

    #[test]
    fn dead_ends_sealed_floor_and_blocked_starts_are_found() {
        let level =
            Level::parse_draft("#######\n#<..#.#\n#...###\n#.#####\n#######").expect("valid");
        let expected = [
            Doubt::FacesWall([1, 1].into()),
            Doubt::SealedOff([5, 1].into()),
            Doubt::DeadEnd([1, 3].into()),
        ];
        assert_eq!(doubts(&level.grid), expected);
    }
}
