//! Where the heads are drawn, so that all else can keep clear of them.

use bevy::prelude::*;

/// What comes near a head shrinks away over this many cells.
const MARGIN: f32 = 0.4;
/// A player watches this many cells before the head.
const CELLS_AHEAD: u8 = 3;

/// Paints the snakes, which fills [`HeadPlaces`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::graphics) struct PlaceHeads;

#[derive(Clone, Copy)]
pub(in crate::graphics) struct HeadPlace {
    pub(in crate::graphics) snake: Entity,
    pub(in crate::graphics) position: Vec2,
    pub(in crate::graphics) facing: Vec2,
    pub(in crate::graphics) radius: f32,
}

/// Each living head, measured in cells. One that is on a wrapping edge is here twice.
#[derive(Resource, Default)]
pub(crate) struct HeadPlaces(pub(in crate::graphics) Vec<HeadPlace>);

impl HeadPlaces {
    pub(in crate::graphics) fn of(&self, snake: Entity) -> Option<HeadPlace> {
        self.0.iter().copied().find(|head| head.snake == snake)
    }

    pub(crate) fn position_of(&self, snake: Entity) -> Option<Vec2> {
        self.of(snake).map(|head| head.position)
    }

    pub(in crate::graphics) fn nearest(&self, point: Vec2) -> Option<HeadPlace> {
        let gap = |head: &HeadPlace| head.position.distance(point);
        let heads = self.0.iter().copied();
        heads.min_by(|one, other| gap(one).total_cmp(&gap(other)))
    }

    /// Nothing covers a head. This is 0 for an area that is on one, and grows to 1 beside it.
    pub(crate) fn clearance(&self, area: Rect) -> f32 {
        let each = self.0.iter();
        each.map(|head| clearance(area, head.position, head.radius))
            .fold(1.0, f32::min)
    }

    /// The same, for the heads, their hats and the cells ahead of them.
    pub(crate) fn clearance_ahead(&self, area: Rect) -> f32 {
        let mut least = self.clearance(area);
        for head in &self.0 {
            let hat = head.position - Vec2::Y * head.radius;
            least = least.min(clearance(area, hat, head.radius / 2.0));
            for cells in 1..=CELLS_AHEAD {
                let ahead = head.position + head.facing * f32::from(cells);
                least = least.min(clearance(area, ahead, MARGIN));
            }
        }
        least
    }
}

fn clearance(area: Rect, middle: Vec2, radius: f32) -> f32 {
    let gap = middle.distance(middle.clamp(area.min, area.max));
    ((gap - radius) / MARGIN).clamp(0.0, 1.0)
}
