//! A pilot with a person's limits, which measures how hard a game is. `docs/code/autopilot.md` has its results.

use std::collections::VecDeque;

use super::{camp::Taste, hunt::Hunt, terrain::Terrain};
use crate::game::{
    BoardView, Cell, Contact, Controller, Direction, Move, Outcome, RandomStream, Rules, Twist,
};

/// Of 1,000 turns at Arcade's speed, this many come a step late.
const LATE_TURNS: u32 = 7;
/// The same for a turn that comes straight after another.
const LATE_DOUBLE_TURNS: u32 = 30;
const ARCADE_STEP_MS: u32 = 135;
/// In fog there is less time to see a turn coming, so this many times as many are late.
const LATER_IN_FOG: u32 = 2;
/// Of equal ways the pilot prefers straight on, but each direction instead in one step of this many.
/// Without that, one seed would be one route.
const WHIM_ONE_IN: usize = 12;
/// The pilot knows the walls, but plans its way round anything else only this many steps ahead.
const SIGHT: u32 = 10;
/// The pilot takes any space of this many cells for a way out.
const LOOK_AHEAD: usize = 30;
/// After this many steps at one length, the pilot spends a few running into whatever is not fatal, which clears its way.
const PATIENCE: u32 = 150;
const RASH_STEPS: u32 = 20;

#[derive(Clone)]
pub(crate) struct Clumsy {
    random: RandomStream,
    wish: Wish,
    taste: Taste,
    has_just_turned: bool,
    length: usize,
    steps_at_length: u32,
}

/// What the pilot is after.
#[derive(Clone)]
enum Wish {
    /// It uses the verbs, and eats when it has nothing to hunt.
    Win(Hunt),
    Eat,
    Survive,
}

impl Clumsy {
    pub(crate) fn new(seed: u64) -> Self {
        Self {
            random: RandomStream::new(seed, "clumsy"),
            wish: Wish::Win(Hunt::default()),
            taste: Taste::Random,
            has_just_turned: false,
            length: 0,
            steps_at_length: 0,
        }
    }

    pub(crate) fn picky(seed: u64, taste: Taste) -> Self {
        Self {
            taste,
            ..Self::new(seed)
        }
    }

    /// A pilot that only chases food, which shows how much of a room is cleared by accident.
    /// Its turns are never late, so that no early crash flatters the room.
    pub(crate) fn forager(seed: u64) -> Self {
        Self {
            wish: Wish::Eat,
            ..Self::new(seed)
        }
    }

    /// A pilot that only keeps out of harm's way, which shows whether a level wins itself.
    pub(crate) fn survivor(seed: u64) -> Self {
        Self {
            wish: Wish::Survive,
            ..Self::new(seed)
        }
    }
}

impl Controller for Clumsy {
    fn next_move(&mut self, board: &BoardView) -> Option<Move> {
        if board.interlude().is_some() {
            return Some(Move::Choose(match board.expedition() {
                Some(expedition) => self.taste.choose(expedition, &mut self.random),
                None => self.random.below(3) as u8,
            }));
        }
        if board.you.has_crashed {
            return Some(Move::Straight);
        }
        let straight_on = board.last_move();
        let whim = Direction::ALL.get(self.random.below(WHIM_ONE_IN));
        let favourite = whim.copied().unwrap_or(straight_on);
        let is_rash = self.runs_out_of_patience(board.length());
        let hunt = match &mut self.wish {
            Wish::Win(hunt) => hunt,
            Wish::Eat => return Some(Move::Steer(choose(board, favourite, is_rash))),
            Wish::Survive => return Some(Move::Steer(dodge(board, favourite))),
        };
        let hunting_way = hunt.way(board, LOOK_AHEAD);
        let wanted = hunting_way.unwrap_or_else(|| choose(board, favourite, is_rash));
        let is_late = self.is_late(board.rules());
        self.has_just_turned = wanted != straight_on && !is_late;
        Some(Move::Steer(if is_late { straight_on } else { wanted }))
    }
}

impl Clumsy {
    /// Counts a step at `length`, and says whether it is one of the rash ones.
    fn runs_out_of_patience(&mut self, length: usize) -> bool {
        if length != self.length {
            self.length = length;
            self.steps_at_length = 0;
        }
        self.steps_at_length += 1;
        self.steps_at_length % (PATIENCE + RASH_STEPS) >= PATIENCE
    }

    /// Draws whether a turn in this step would come too late. The faster the game, the more do.
    fn is_late(&mut self, rules: &Rules) -> bool {
        let mut late_turns = if self.has_just_turned {
            LATE_DOUBLE_TURNS
        } else {
            LATE_TURNS
        };
        if rules.twists.contains(&Twist::Fog) {
            late_turns *= LATER_IN_FOG;
        }
        let at_this_speed = late_turns * ARCADE_STEP_MS / rules.pace.start_ms;
        self.random.below(1000) < at_this_speed as usize
    }
}

pub(super) fn safe_way_to_food(board: &BoardView) -> Direction {
    choose(board, board.last_move(), false)
}

/// The first step of the shortest way to something to eat, of those that look safe.
/// Of equal ways, it takes the `favourite`.
fn choose(board: &BoardView, favourite: Direction, is_rash: bool) -> Direction {
    let mut terrain = Terrain::of(board);
    terrain.welcomes_harm = is_rash;
    let snakes = board.snakes();
    let others = snakes
        .iter()
        .filter(|it| !it.has_crashed && it.seat != board.you.seat);
    let other_heads: Vec<_> = others.map(|snake| board.segment(snake, 0)).collect();
    let rate = |way: Direction, cell: Cell| {
        // Waiting for a friend is worse than open floor, and better than a dead end.
        if terrain.is_friend(cell) {
            return (false, LOOK_AHEAD / 2, true, u32::MAX, way != favourite);
        }
        let room = reachable(&terrain, (way, cell), u32::MAX)
            .take(LOOK_AHEAD)
            .count();
        let food = reachable(&terrain, (way, cell), SIGHT)
            .find(|&(contact, _)| contact == Contact::Edible);
        let is_contested = other_heads.iter().any(|head| head.distance(cell) <= 1);
        let steps_to_food = food.map_or(u32::MAX, |(_, steps)| steps);
        // The lowest wins, and each part counts for more than all that follow it.
        (
            terrain.is_fatal(cell, way),
            LOOK_AHEAD - room,
            is_contested,
            steps_to_food,
            way != favourite,
        )
    };
    let steps = terrain.steps(board.head(), board.last_move());
    steps
        .min_by_key(|&(way, cell)| rate(way, cell))
        .map_or(favourite, |(way, _)| way)
}

/// A step that looks safe, wherever it leads. Of equal ways, it takes the `favourite`.
fn dodge(board: &BoardView, favourite: Direction) -> Direction {
    let terrain = Terrain::of(board);
    let rate = |&(way, cell): &(Direction, Cell)| {
        let room = reachable(&terrain, (way, cell), u32::MAX).take(LOOK_AHEAD);
        (
            terrain.is_fatal(cell, way),
            LOOK_AHEAD - room.count(),
            way != favourite,
        )
    };
    let steps = terrain.steps(board.head(), board.last_move());
    steps.min_by_key(rate).map_or(favourite, |(way, _)| way)
}

/// What is on each cell that can be reached after the step `first`, the nearest first, with its steps.
/// Beyond `sight` steps, nothing solid but a wall is in the way.
fn reachable(
    terrain: &Terrain,
    first: (Direction, Cell),
    sight: u32,
) -> impl Iterator<Item = (Contact, u32)> {
    let board = terrain.board;
    let size = board.rules().size;
    let closing = board.closing();
    let is_open = move |contact, cell: Cell, steps: u32| {
        if closing.is_some_and(|it| it.steps_left(cell) <= u64::from(SIGHT)) {
            return false;
        }
        match contact {
            Contact::Solid(Outcome::Wall) | Contact::Harmful => false,
            Contact::Solid(_) => steps >= sight && cell != board.head(),
            Contact::Clear | Contact::Edible => !terrain.is_doomed(cell, steps),
        }
    };
    let mut is_seen = vec![false; size.area()];
    let mut frontier = VecDeque::from([(first, 0)]);
    std::iter::from_fn(move || {
        while let Some(((way, cell), steps)) = frontier.pop_front() {
            if !size.contains(cell) || is_seen[size.index(cell)] {
                continue;
            }
            let contact = terrain.contact(cell, way);
            if is_open(contact, cell, steps) {
                is_seen[size.index(cell)] = true;
                frontier.extend(terrain.steps(cell, way).map(|next| (next, steps + 1)));
                return Some((contact, steps));
            }
        }
        None
    })
}
