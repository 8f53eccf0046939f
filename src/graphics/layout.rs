//! Where the board is in the window. The UI decides that, since it knows what else needs room.

use bevy::prelude::*;

use super::BoardPlan;

/// The walls are as thick as for a cell of between these sizes, whatever the cells' real size.
const SMALLEST_WALL_CELL: f32 = 16.0;
const LARGEST_WALL_CELL: f32 = 44.0;
/// A cell of more pixels than this has a whole number of them.
const LARGEST_UNEVEN_CELL: f32 = 6.0;

/// Lengths are in points, from the window's top left corner.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Layout {
    /// The logical pixels in a point.
    pub(crate) zoom: f32,
    /// The side of a pixel of the screen.
    pub(crate) pixel: f32,
    pub(crate) window: Vec2,
    /// The room for the menu or the HUD.
    pub(crate) panel: Rect,
    /// The board's floor. It is `None` when a menu needs the whole window.
    pub(crate) floor: Option<Rect>,
    /// The side of a cell.
    pub(crate) cell: f32,
    /// The thickness of the ring of walls.
    pub(crate) wall: f32,
    /// The scenery is darker behind a menu.
    pub(crate) is_dimmed: bool,
}

impl Layout {
    /// Where a point of the board is in the window.
    pub(crate) fn locate(&self, on_board: Vec2) -> Option<Vec2> {
        self.floor.map(|floor| floor.min + on_board * self.cell)
    }

    /// Where a point of the window is on the board, in cells.
    pub(crate) fn on_board(&self, in_window: Vec2) -> Option<Vec2> {
        self.floor.map(|floor| (in_window - floor.min) / self.cell)
    }

    /// Where a point of the window is to the camera, whose origin is the centre and whose y grows upwards.
    pub(super) fn in_view(&self, in_window: Vec2) -> Vec2 {
        (in_window - self.window / 2.0) * Vec2::new(self.zoom, -self.zoom)
    }

    /// The floor with its walls.
    pub(crate) fn framed(&self) -> Option<Rect> {
        self.floor.map(|floor| floor.inflate(self.wall))
    }

    /// Puts the board in the middle of `area`, as large as fits.
    pub(crate) fn with_board(self, plan: &BoardPlan, area: Rect) -> Self {
        let rough_cell = (area.size() / (plan.cells() + 2.0 * plan.margin())).min_element();
        let thickness = rough_cell.clamp(SMALLEST_WALL_CELL, LARGEST_WALL_CELL) * plan.margin();
        let wall = (thickness / self.pixel).floor() * self.pixel;
        Self {
            wall,
            ..self.with_floor(plan, area.inflate(-wall))
        }
    }

    /// Places the board with no room for walls.
    pub(crate) fn with_floor(self, plan: &BoardPlan, area: Rect) -> Self {
        let mut pixels = ((area.size() / plan.cells()).min_element() / self.pixel).max(0.1);
        // Whole pixels keep the tiles even, but would waste too much room on a huge board.
        if pixels > LARGEST_UNEVEN_CELL {
            pixels = pixels.floor();
        }
        let cell = self.pixel * pixels;
        let size = plan.cells() * cell;
        let corner = ((area.center() - size / 2.0) / self.pixel).round() * self.pixel;
        Self {
            floor: Some(Rect::from_corners(corner, corner + size)),
            cell,
            wall: 0.0,
            ..self
        }
    }
}
