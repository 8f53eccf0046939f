//! All that the autopilot may know: what a player sees.

use crate::game::{Cell, Direction, Edges, Size, TailRule};

/// The board just before a step. Every method takes constant time.
pub(super) trait Sight {
    fn size(&self) -> Size;
    fn edges(&self) -> Edges;
    fn tail_rule(&self) -> TailRule;
    /// The way the snake went last. It cannot reverse this, even at length 1.
    fn heading(&self) -> Direction;
    fn length(&self) -> usize;
    /// The snake's cell at `index`, the head being 0.
    fn segment(&self, index: usize) -> Cell;
    /// How many of the coming steps will make the snake longer even with no meal.
    fn owed_growth(&self) -> usize;
    /// Where a step from `cell` leads: round a wrapping edge, and through any portals.
    /// Every step can be retraced by a step the opposite way.
    fn neighbour(&self, cell: Cell, direction: Direction) -> Cell;
    /// Every food worth eating, in no particular order.
    fn food(&self) -> &[Cell];
    /// Whether `cell` is off the floor or holds anything to avoid, this snake included.
    fn is_blocked(&self, cell: Cell) -> bool;
    /// Whether the floor holds only this snake and its food.
    fn is_plain(&self) -> bool;
}
