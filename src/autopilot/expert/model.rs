//! A copy of a game that can be played forwards and taken back, far faster than the real systems.
//!
//! A property test holds it against them. It knows no twists, and no food appears on it.

use crate::game::{Cell, Direction, FULL_HEALTH, Size, TailRule};

/// Battlesnake's largest games have this many.
pub(crate) const MOST_SNAKES: usize = 16;
/// Health, growth or a number of steps that never runs out.
pub(crate) const ENDLESS: i32 = 1 << 24;

/// A cell's number in reading order. The number after the last stands for all that is off the floor.
pub(super) type CellIndex = u32;

/// Whose rules decide a step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ruleset {
    Party(TailRule),
    Battlesnake,
}

/// One cell of the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tile {
    /// Where a step leads, in the order of [`Direction::ALL`].
    pub(super) exits: [CellIndex; 4],
    /// It can be entered during this many steps. For a wall that is 0.
    pub(crate) open_for: i32,
    /// The health that it costs to enter it, beyond the usual 1.
    pub(crate) damage: i32,
    pub(crate) has_food: bool,
    /// The last snake to enter it, and the place that it has in that snake's trail.
    pub(super) visitor: u8,
    pub(super) visit: i32,
}

/// A snake's body is the end of its trail, from `tail` on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Snake {
    pub(super) head: CellIndex,
    /// The way that it last went, which it cannot reverse.
    heading: Option<Direction>,
    /// The number of cells in its trail.
    trail: i32,
    tail: i32,
    pub(super) pending: i32,
    pub(super) health: i32,
    pub(super) is_alive: bool,
}

impl Snake {
    /// The length that it will have once it has stopped growing.
    pub(super) fn full_length(&self) -> i32 {
        self.trail - self.tail + self.pending
    }

    /// Added to a tile's `visit`, this gives the number of steps until the body has left that tile.
    pub(super) fn delay(&self) -> i32 {
        if self.is_alive {
            self.pending + 1 - self.tail
        } else {
            -ENDLESS
        }
    }
}

/// The board and its snakes. Snake 0 is the one that is searched for.
#[derive(Clone)]
pub(crate) struct Model {
    size: Size,
    ruleset: Ruleset,
    pub(super) tiles: Vec<Tile>,
    pub(super) snakes: Vec<Snake>,
    /// The steps played since the model was made.
    pub(super) steps: i32,
    /// One entry for each step and snake.
    history: Vec<Before>,
}

/// A snake and the tile that it aimed at, as they were before a step.
#[derive(Clone, Copy)]
struct Before {
    snake: Snake,
    target: CellIndex,
    tile: Tile,
}

impl Model {
    /// An empty floor, on which `neighbour` says where each step leads.
    pub(crate) fn new(
        size: Size,
        ruleset: Ruleset,
        neighbour: impl Fn(Cell, Direction) -> Cell,
    ) -> Self {
        let outside = Tile {
            exits: [size.area() as CellIndex; 4],
            open_for: 0,
            damage: 0,
            has_food: false,
            visitor: 0,
            visit: -2 * ENDLESS,
        };
        let floor = size.cells().map(|cell| Tile {
            exits: Direction::ALL.map(|way| index(size, neighbour(cell, way))),
            open_for: ENDLESS,
            ..outside
        });
        Self {
            size,
            ruleset,
            tiles: floor.chain([outside]).collect(),
            snakes: Vec::new(),
            steps: 0,
            history: Vec::new(),
        }
    }

    pub(crate) fn tile_mut(&mut self, cell: Cell) -> Option<&mut Tile> {
        let size = self.size;
        size.contains(cell)
            .then(|| &mut self.tiles[size.index(cell)])
    }

    /// `body` starts with the head, and must not be empty.
    pub(crate) fn add_snake(
        &mut self,
        body: &[Cell],
        heading: Option<Direction>,
        pending: i32,
        health: i32,
    ) {
        let visitor = self.snakes.len() as u8;
        for (visit, &cell) in (0..).zip(body.iter().rev()) {
            if let Some(tile) = self.tile_mut(cell) {
                tile.visitor = visitor;
                tile.visit = visit;
            }
        }
        self.snakes.push(Snake {
            head: index(self.size, body[0]),
            heading,
            trail: body.len() as i32,
            tail: 0,
            pending,
            health,
            is_alive: true,
        });
    }

    pub(super) fn ahead(&self, snake: usize, way: Direction) -> CellIndex {
        self.tiles[self.snakes[snake].head as usize].exits[way as usize]
    }

    pub(super) fn straight_on(&self, snake: usize) -> Direction {
        self.snakes[snake].heading.unwrap_or(Direction::Up)
    }

    /// The ways in which `snake` does not surely run into something.
    pub(super) fn open_ways(&self, snake: usize) -> impl Iterator<Item = Direction> {
        let back = self.snakes[snake].heading.map(Direction::opposite);
        Direction::ALL.into_iter().filter(move |&way| {
            let cell = self.ahead(snake, way);
            let tile = &self.tiles[cell as usize];
            let owner = &self.snakes[usize::from(tile.visitor)];
            // In a party, two heads may swap cells.
            let may_swap = self.ruleset != Ruleset::Battlesnake
                && owner.head == cell
                && self.clash_length(owner) < self.clash_length(&self.snakes[snake]);
            let is_free = tile.visit + owner.delay() <= 1 || may_swap;
            Some(way) != back && tile.open_for > self.steps && is_free
        })
    }

    /// The length that decides a meeting of heads.
    pub(super) fn clash_length(&self, snake: &Snake) -> i32 {
        match self.ruleset {
            Ruleset::Party(_) => snake.trail - snake.tail,
            Ruleset::Battlesnake => snake.full_length(),
        }
    }

    /// Plays one step, with a move for each snake.
    pub(super) fn play(&mut self, moves: &[Direction]) {
        let count = self.snakes.len();
        let mut targets = [0; MOST_SNAKES];
        for nth in 0..count {
            targets[nth] = self.ahead(nth, moves[nth]);
            self.set_off(nth, targets[nth]);
        }
        let mut survives = [false; MOST_SNAKES];
        for (nth, survives) in survives[..count].iter_mut().enumerate() {
            *survives = self.snakes[nth].is_alive && !self.crashes(nth, &targets[..count]);
        }
        let first = self.history.len() - count;
        for nth in 0..count {
            let target = targets[nth];
            if survives[nth] {
                let eats = self.history[first + nth].tile.has_food;
                self.advance(nth, moves[nth], target, eats);
            } else if self.snakes[nth].is_alive {
                self.snakes[nth].is_alive = false;
                // In a battle, heads that meet on a food eat it, even if none survives.
                if self.ruleset == Ruleset::Battlesnake {
                    self.tiles[target as usize].has_food = false;
                }
            }
        }
        self.steps += 1;
    }

    /// Notes what [`undo`](Self::undo) will need, and spends the snake's health on its move to `target`.
    #[inline]
    fn set_off(&mut self, nth: usize, target: CellIndex) {
        let snake = &mut self.snakes[nth];
        let tile = self.tiles[target as usize];
        self.history.push(Before {
            snake: *snake,
            target,
            tile,
        });
        if snake.health != ENDLESS {
            let left = (snake.health - 1 - tile.damage).min(FULL_HEALTH);
            snake.health = if tile.has_food { FULL_HEALTH } else { left };
        }
        // A battle ends a snake that starves or leaves the board before it judges any collision.
        if self.ruleset == Ruleset::Battlesnake && (snake.health <= 0 || tile.open_for <= 0) {
            snake.is_alive = false;
        }
    }

    #[inline]
    fn advance(&mut self, nth: usize, way: Direction, target: CellIndex, eats: bool) {
        let snake = &mut self.snakes[nth];
        let tile = &mut self.tiles[target as usize];
        tile.has_food = false;
        tile.visitor = nth as u8;
        tile.visit = snake.trail;
        snake.head = target;
        snake.heading = Some(way);
        snake.trail += 1;
        if eats && self.ruleset != Ruleset::Battlesnake {
            return;
        }
        if snake.pending == 0 {
            snake.tail += 1;
        } else {
            snake.pending -= 1;
        }
        // In a battle, a meal holds the tail back in the next step.
        if eats {
            snake.pending += 1;
        }
    }

    /// Takes back the last step.
    pub(super) fn undo(&mut self) {
        let first = self.history.len() - self.snakes.len();
        for (snake, before) in self.snakes.iter_mut().zip(self.history.drain(first..)) {
            *snake = before.snake;
            self.tiles[before.target as usize] = before.tile;
        }
        self.steps -= 1;
    }

    fn crashes(&self, nth: usize, targets: &[CellIndex]) -> bool {
        let snake = &self.snakes[nth];
        let tile = &self.tiles[targets[nth] as usize];
        let mut has_swapped = false;
        for (other, (rival, &target)) in self.snakes.iter().zip(targets).enumerate() {
            let swaps = self.ruleset != Ruleset::Battlesnake
                && target == snake.head
                && rival.head == targets[nth];
            if other != nth && rival.is_alive && (swaps || target == targets[nth]) {
                if self.clash_length(rival) >= self.clash_length(snake) {
                    return true;
                }
                has_swapped |= swaps;
            }
        }
        let owner = usize::from(tile.visitor);
        let tail_leaves = match self.ruleset {
            Ruleset::Party(TailRule::Solid) => false,
            Ruleset::Party(TailRule::Free) => !self.tiles[targets[owner] as usize].has_food,
            Ruleset::Battlesnake => true,
        };
        let steps_until_left = tile.visit + self.snakes[owner].delay();
        let is_taken = steps_until_left > if tail_leaves { 1 } else { 0 };
        tile.open_for <= self.steps || (is_taken && !has_swapped)
    }
}

fn index(size: Size, cell: Cell) -> CellIndex {
    let index = if size.contains(cell) {
        size.index(cell)
    } else {
        size.area()
    };
    index as CellIndex
}
