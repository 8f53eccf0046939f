//! A level being drawn: the tools, the mirror, and undo.

use super::{
    Level, LevelWarning, Mirror, all_bosses,
    shapes::{images, is_on_edge, next_tunnel, patch_at, resized},
    warnings::warnings,
};
use crate::game::{BossRules, Cell, Direction, Goal, Maze, Rules, Size, Tempo, Tile};

const MOST_UNDOS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// This tool places a creature, a boss, a food, a lantern or special ground.
    Place(Tile),
}

impl Tool {
    /// All but those that place a thing.
    pub(crate) const PLAIN: [Self; 6] = [
        Self::Wall,
        Self::Floor,
        Self::Start,
        Self::Tunnel,
        Self::Line,
        Self::Fill,
    ];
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
            length: None,
            tempo: Tempo::Steady,
            step_ms: None,
            hearts: None,
            boss: None,
            hint: String::new(),
            maze,
            comments: Vec::new(),
        }
    }

    /// A level's first boss becomes its goal. With no boss, the mark goes too.
    pub(crate) fn set_boss(&mut self, boss: Option<BossRules>) {
        if boss.is_none() {
            self.move_boss_mark(None);
        } else if self.boss.is_none() {
            self.goal = Some(Goal::Clear);
        }
        self.boss = boss;
    }

    fn place_boss(&mut self, at: Cell) {
        if self.boss.is_none() {
            self.set_boss(all_bosses().into_iter().next());
        }
        self.move_boss_mark(Some(at));
    }

    fn move_boss_mark(&mut self, to: Option<Cell>) {
        self.maze = Maze::from_fn(self.maze.size(), |cell| match self.maze.tile(cell) {
            _ if Some(cell) == to => Tile::Boss,
            Tile::Boss => Tile::Floor,
            tile => tile,
        });
    }
}

pub(crate) struct Draft {
    level: Level,
    undos: Vec<Level>,
    redos: Vec<Level>,
    /// The worst comes first.
    warnings: Vec<LevelWarning>,
    /// The level's rules, if it is a puzzle that can be played.
    puzzle: Option<Rules>,
    /// While nothing but the size has changed, this is the grid as it was drawn.
    before_resizing: Option<Maze>,
}

impl Draft {
    pub(crate) fn new(level: Level) -> Self {
        Self {
            warnings: warnings(&level),
            puzzle: puzzle_rules(&level),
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

    pub(crate) fn puzzle(&self) -> Option<&Rules> {
        self.puzzle.as_ref()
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
        if tool == Tool::Place(Tile::Boss) {
            return self.edit(|level| level.place_boss(at));
        }
        let maze = &self.level.maze;
        let heading = match maze.tile(at) {
            Tile::Start(heading) => heading.right(),
            _ => Direction::Right,
        };
        let images = images(at, heading, maze.size(), mirror);
        self.edit(|Level { maze, .. }| {
            for (image, heading) in images {
                let tile = match (tool, maze.tile(image)) {
                    (Tool::Wall | Tool::Line | Tool::Fill, _) => Tile::Wall,
                    (Tool::Floor, _) => Tile::Floor,
                    (Tool::Place(tile), _) => tile,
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
        if let (Tool::Place(Tile::Boss), Some(&end)) = (tool, cells.last()) {
            return self.paint(end, tool, mirror);
        }
        let tile = match tool {
            Tool::Wall => Tile::Wall,
            Tool::Place(tile) => tile,
            _ => Tile::Floor,
        };
        self.repaint(cells, mirror, |_| tile);
    }

    /// Gives `cells` and their images the tiles that `new_tile` makes of their old ones.
    fn repaint(&mut self, cells: &[Cell], mirror: Mirror, new_tile: impl Fn(Tile) -> Tile) {
        let size = self.level.maze.size();
        let mut is_painted = vec![false; size.area()];
        for &cell in cells {
            for (image, _) in images(cell, Direction::Right, size, mirror) {
                is_painted[size.index(image)] = true;
            }
        }
        self.edit(|Level { maze, .. }| {
            *maze = Maze::from_fn(size, |cell| {
                if is_painted[size.index(cell)] {
                    new_tile(maze.tile(cell))
                } else {
                    maze.tile(cell)
                }
            });
        });
    }

    /// In the mirror, too, it changes only tiles like the one at `at`, and so spares what has been placed there.
    pub(crate) fn fill(&mut self, at: Cell, mirror: Mirror) {
        let old = self.level.maze.tile(at);
        let new = match old {
            Tile::Wall => Tile::Floor,
            _ => Tile::Wall,
        };
        let patch = patch_at(at, &self.level.maze);
        self.repaint(&patch, mirror, |tile| if tile == old { new } else { tile });
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.undos.iter().any(|level| *level != self.level)
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.redos.is_empty()
    }

    /// Resizes the grid. What has been cut off comes back with the room for it, until the next edit of another kind.
    pub(crate) fn resize(&mut self, size: Size) {
        let drawn = self.before_resizing.take();
        let drawn = drawn.unwrap_or_else(|| self.level.maze.clone());
        self.edit(|level| level.maze = resized(&drawn, size));
        self.before_resizing = Some(drawn);
    }

    fn replace(&mut self, level: Level) -> Level {
        self.warnings = warnings(&level);
        self.puzzle = puzzle_rules(&level);
        self.before_resizing = None;
        std::mem::replace(&mut self.level, level)
    }
}

fn puzzle_rules(level: &Level) -> Option<Rules> {
    match level.tempo {
        Tempo::Turns => level.rules(1).ok(),
        Tempo::Steady => None,
    }
}
