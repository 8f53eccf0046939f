//! What the editor and `snake level check` point out in a level.

use super::Level;
use crate::game::{Cell, Direction, Edges, MazeError, Tile};

/// Something in a draft that its author should look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LevelWarning {
    /// The level cannot be played like this.
    Error(MazeError),
    /// Nor can it with this goal and these twists.
    Unplayable,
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
            Self::Error(error) => error.cell(),
            Self::Unplayable => None,
            Self::WrapsIntoWall(cell)
            | Self::FacesWall(cell)
            | Self::DeadEnd(cell)
            | Self::SealedOff(cell) => Some(cell),
        }
    }
}

pub(super) fn warnings(level: &Level) -> Vec<LevelWarning> {
    let maze = &level.maze;
    let mut warnings: Vec<_> = maze.errors().map(LevelWarning::Error).collect();
    if warnings.is_empty() {
        warnings.extend(level.rules(1).err().map(|_| LevelWarning::Unplayable));
        let blocked = maze
            .starts()
            .filter(|&(cell, heading)| !maze.tile(maze.neighbour(cell, heading)).is_floor());
        warnings.extend(blocked.map(|(cell, _)| LevelWarning::FacesWall(cell)));
        let size = maze.size();
        let wraps_into_wall = |&(cell, tile): &(Cell, Tile)| {
            let leads_into_wall =
                |way| maze.tile(size.neighbour(cell, way, Edges::Wrap)) == Tile::Wall;
            let mut ways_out = Direction::ALL
                .into_iter()
                .filter(|&way| !size.contains(cell.towards(way)));
            tile.is_floor() && ways_out.any(leads_into_wall)
        };
        let gaps = maze.tiles().filter(wraps_into_wall);
        warnings.extend(gaps.map(|(cell, _)| LevelWarning::WrapsIntoWall(cell)));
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
    use crate::levels::{arenas, journey_levels};

    #[test]
    fn no_built_in_level_has_a_dead_end_or_any_other_doubt() {
        for level in journey_levels()
            .iter()
            .map(|stage| &stage.level)
            .chain(arenas())
        {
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
