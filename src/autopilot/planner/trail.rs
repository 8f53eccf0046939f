//! The snake's body on the lanes, and the rule that keeps a win certain.

use super::{
    floor::CellIndex,
    lanes::{Lanes, Pair},
};

/// The number of steps since the trail began. 0 is never.
pub(super) type Time = u32;

/// The safe ways on from the head.
#[derive(Clone, Copy)]
pub(super) enum Choice {
    Forced(CellIndex),
    Fork(Pair),
}

impl Choice {
    pub(super) fn allows(self, index: CellIndex) -> bool {
        match self {
            Self::Forced(only) => index == only,
            Self::Fork(exits) => exits.contains(index),
        }
    }
}

/// How a body lies on the lanes.
pub(super) enum Fit {
    /// Every step of it was a safe one, so a win is certain from here.
    Safe(Trail),
    /// It has left the lanes or cut the free cells in two, so `Trail::choice` is only a guess.
    Unsafe(Trail),
}

/// When the head last visited each cell and each loop.
#[derive(Clone)]
pub(super) struct Trail {
    head: CellIndex,
    /// The time of the head's latest visit.
    now: Time,
    /// The tail has left all that was visited up to this time.
    left: Time,
    /// The rule takes no notice of the visits up to this time. It is never less than `left`.
    ignored: Time,
    cell_visits: Vec<Time>,
    loop_visits: Vec<Time>,
}

impl Trail {
    /// Lays down `body`, which starts with the tail.
    pub(super) fn retrace(lanes: &Lanes, body: &[CellIndex]) -> Fit {
        let mut trail = Self {
            head: 0,
            now: 0,
            left: 0,
            ignored: 0,
            cell_visits: vec![0; lanes.floor.size.area()],
            loop_visits: vec![0; lanes.loop_count()],
        };
        let mut is_safe = true;
        for (nth, &index) in body.iter().enumerate() {
            if nth > 0 {
                is_safe &= trail.is_free(index) && trail.choice(lanes).allows(index);
            }
            trail.grow(lanes, index);
        }
        if is_safe {
            Fit::Safe(trail)
        } else {
            Fit::Unsafe(trail)
        }
    }

    pub(super) fn head(&self) -> CellIndex {
        self.head
    }

    pub(super) fn length(&self) -> usize {
        (self.now - self.left) as usize
    }

    /// Moves the head and leaves the tail where it is.
    #[inline]
    pub(super) fn grow(&mut self, lanes: &Lanes, to: CellIndex) {
        self.head = to;
        self.now += 1;
        self.cell_visits[to] = self.now;
        self.loop_visits[lanes.block(to)] = self.now;
        self.loop_visits[lanes.corner(to)] = self.now;
    }

    /// Moves the tail up until the snake is no longer than `length`.
    pub(super) fn trim(&mut self, length: usize) {
        self.left = self.left.max(self.now.saturating_sub(length as u32));
        self.ignore(self.left);
    }

    /// The tail will have left the visits up to this time, if the snake eats in `steps` steps.
    pub(super) fn left_at_meal(&self, steps: u32) -> Time {
        // The rule needs the neck, to know which way the head came.
        (self.left + steps).saturating_sub(1).min(self.now - 2)
    }

    /// Makes the rule take no notice of the body up to `time`. The snake must not eat until that part has gone.
    pub(super) fn ignore(&mut self, time: Time) {
        self.ignored = self.ignored.max(time);
    }

    /// Whether the rule has held for the whole body, so that it is safe to grow.
    pub(super) fn ignores_nothing(&self) -> bool {
        self.ignored == self.left
    }

    /// Whether the tail has really left `index`, whatever the rule ignores.
    pub(super) fn is_free(&self, index: CellIndex) -> bool {
        self.cell_visits[index] <= self.left
    }

    /// The steps after which some cycle through every cell still runs along the whole body.
    ///
    /// Crossing enters a new block, and staying enters a new corner. To enter one that the body
    /// is already on would cut the free cells in two, unless the other exit is taken.
    pub(super) fn choice(&self, lanes: &Lanes) -> Choice {
        self.choice_ignoring(lanes, 0)
    }

    /// What `choice` would be after `ignore(time)`.
    #[inline(always)]
    pub(super) fn choice_ignoring(&self, lanes: &Lanes, time: Time) -> Choice {
        let exits @ Pair { stay, cross } = lanes.exits(self.head);
        let ignored = self.ignored.max(time);
        if self.cell_visits[stay] > self.cell_visits[cross].max(ignored) {
            Choice::Forced(cross)
        } else if self.loop_visits[lanes.block(cross)] > ignored {
            Choice::Forced(stay)
        } else if self.loop_visits[lanes.corner(stay)] > ignored {
            Choice::Forced(cross)
        } else {
            Choice::Fork(exits)
        }
    }

    /// Roughly how many steps must pass until `choice` allows the step between two cells.
    pub(super) fn opening(&self, lanes: &Lanes, from: CellIndex, to: CellIndex) -> u32 {
        let Pair { stay, cross } = lanes.exits(from);
        let (other, entered) = if to == stay {
            (cross, lanes.corner(to))
        } else {
            (stay, lanes.block(to))
        };
        let is_forced =
            to == other || self.cell_visits[other] > self.cell_visits[to].max(self.ignored);
        let last_visit = match self.loop_visits[entered] {
            visit if visit > self.ignored && !is_forced => visit,
            _ => self.cell_visits[to],
        };
        last_visit.saturating_sub(self.left)
    }

    /// How much the body is in the way: the wait for every loop, added up.
    pub(super) fn obstruction(&self) -> u64 {
        let wait = |visit: &Time| u64::from(visit.saturating_sub(self.left));
        self.loop_visits.iter().map(wait).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::{
        super::{floor::Floor, tiling},
        *,
    };
    use crate::game::{Edges, Size};

    /// Takes every choice there is, growing at each step, and expects each to close a full cycle.
    fn expect_cycles(lanes: &Lanes, body: &mut Vec<CellIndex>) {
        let Fit::Safe(trail) = Trail::retrace(lanes, body) else {
            panic!("a safe step ran into the body: {body:?}");
        };
        if body.len() + usize::from(tiling::has_spare(lanes.floor)) == lanes.floor.size.area() {
            assert!(trail.choice(lanes).allows(body[0]));
            return;
        }
        let steps = match trail.choice(lanes) {
            Choice::Forced(only) => vec![only],
            Choice::Fork(exits) => vec![exits.stay, exits.cross],
        };
        for step in steps {
            body.push(step);
            expect_cycles(lanes, body);
            body.pop();
        }
    }

    #[test]
    fn safe_steps_always_fill_the_board() {
        for (width, height) in [(4, 4), (6, 4), (4, 5), (5, 6), (5, 5)] {
            for edges in [Edges::Walls, Edges::Wrap] {
                let size = Size::new(width, height);
                let lanes = Lanes::new(Floor { size, edges });
                for start in size.cells().filter_map(|cell| lanes.index(cell)) {
                    expect_cycles(&lanes, &mut vec![start]);
                }
            }
        }
    }
}
