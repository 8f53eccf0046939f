//! What the editor and `snake level check` point out in a level.

use super::Level;
use crate::game::{Cell, Direction, Edges, InvalidRules, Maze, MazeError, Tempo, Tile};

/// Something in a draft that its author should look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LevelWarning {
    /// The level cannot be played like this.
    Error(MazeError),
    /// The grid is sound, but cannot be played with these keys.
    Unplayable(InvalidRules),
    FacesWall(Cell),
    /// A snake that goes in for food cannot come out.
    DeadEnd(Cell),
    SealedOff(Cell),
    /// A gap in the edge looks like a way out, but there is a wall on the other side.
    WrapsIntoWall(Cell),
}

impl LevelWarning {
    pub(crate) fn cell(self) -> Option<Cell> {
        match self {
            Self::Error(error) | Self::Unplayable(InvalidRules::Maze(error)) => error.cell(),
            Self::Unplayable(_) => None,
            Self::WrapsIntoWall(cell)
            | Self::FacesWall(cell)
            | Self::DeadEnd(cell)
            | Self::SealedOff(cell) => Some(cell),
        }
    }
}

/// Everything doubtful in `level`, the worst first.
pub(super) fn warnings(level: &Level) -> Vec<LevelWarning> {
    let maze = &level.maze;
    let mut warnings: Vec<_> = maze.errors().map(LevelWarning::Error).collect();
    if !warnings.is_empty() {
        return warnings;
    }
    if let Err(error) = level.rules(1) {
        warnings.push(LevelWarning::Unplayable(error.0));
    }
    for (start, heading) in maze.starts() {
        if !maze.tile(maze.neighbour(start, heading)).is_floor() {
            warnings.push(LevelWarning::FacesWall(start));
        }
    }
    let floor = || {
        maze.size()
            .cells()
            .filter(|&cell| maze.tile(cell).is_floor())
    };
    let gaps = floor().filter(|&cell| wraps_into_wall(maze, cell));
    warnings.extend(gaps.map(LevelWarning::WrapsIntoWall));
    let is_reached = maze.reach(usize::MAX);
    // In a puzzle a dead end is fair, since a move can be undone.
    let minds_dead_ends = level.tempo == Tempo::Steady;
    for cell in floor() {
        if !is_reached[maze.size().index(cell)] {
            warnings.push(LevelWarning::SealedOff(cell));
        } else if minds_dead_ends && maze.exits(cell).count() < 2 {
            warnings.push(LevelWarning::DeadEnd(cell));
        }
    }
    warnings
}

/// Whether a step from `cell` goes over the edge, and meets a wall on the other side.
fn wraps_into_wall(maze: &Maze, cell: Cell) -> bool {
    let size = maze.size();
    Direction::ALL.into_iter().any(|way| {
        !size.contains(cell.towards(way))
            && maze.tile(size.neighbour(cell, way, Edges::Wrap)) == Tile::Wall
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::levels::{arenas, journey_levels};

    #[test]
    fn no_built_in_level_has_a_dead_end_or_any_other_doubt() {
        for level in journey_levels().iter().map(|it| &it.level).chain(arenas()) {
            assert_eq!(warnings(level), [], "{}", level.name);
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
        assert_eq!(warnings(&level), expected);
    }
}
