//! All that decides what the backdrop's picture shows, and the making of that picture.

use bevy::{image::ImageSampler, prelude::*};

use crate::{
    graphics::{
        BoardPlan, Layout,
        board::{picture::paint_plain, stamps::Stamper},
        place::{self, PlantBed},
        tools::shake::Shake,
    },
    theme::{Theme, art},
};

/// A plain board's walls and their shadows reach no more than this many cells beyond it.
const OVERHANG: f32 = 0.5;
/// A cell's side is kept to one part in this many of a pixel, so that a whole number stays whole.
const CELL_PRECISION: f32 = 1024.0;

/// Lengths are in pixels, from the window's top left corner.
#[derive(Clone, PartialEq)]
pub(super) struct Scene {
    /// What the picture covers. It lies on whole pixels, so that it stays sharp.
    area: Rect,
    pub(super) board: Option<Board>,
    pub(super) theme: Theme,
}

#[derive(Clone, PartialEq)]
pub(super) struct Board {
    pub(super) plan: BoardPlan,
    corner: Vec2,
    pub(super) cell: f32,
    /// The thickness of a plain theme's ring of walls.
    wall: f32,
}

impl Scene {
    pub(super) fn new(layout: &Layout, plan: &BoardPlan, theme: &Theme) -> Self {
        let wall = if theme.is_plain() { layout.wall } else { 0.0 };
        let area = match layout.floor {
            Some(floor) if theme.is_plain() => floor.inflate(wall + layout.cell * OVERHANG),
            // A place reaches beyond the window, so that shaking shows no gap.
            _ => Rect::from_corners(Vec2::ZERO, layout.window).inflate(Shake::MOST_POINTS),
        };
        let board = layout.floor.map(|floor| Board {
            plan: plan.clone(),
            corner: (floor.min / layout.pixel).round(),
            cell: (layout.cell / layout.pixel * CELL_PRECISION).round() / CELL_PRECISION,
            wall: wall / layout.pixel,
        });
        let mut theme = theme.clone();
        // Trying on a hat must not bake the place again.
        if !plan.shows_things {
            theme.outfit = default();
        }
        Self {
            area: Rect {
                min: (area.min / layout.pixel).floor(),
                max: (area.max / layout.pixel).ceil(),
            },
            board,
            theme,
        }
    }

    /// Whether the two differ at most in size, in the walls that have closed in, or by editing.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        let are_boards_alike = match (&self.board, &other.board) {
            (Some(Board { plan: one, .. }), Some(Board { plan: other, .. })) => {
                one.size == other.size
                    && one.edges == other.edges
                    && one.shows_things == other.shows_things
                    && (one.shows_things || one.maze == other.maze)
            }
            (one, other) => one.is_none() && other.is_none(),
        };
        are_boards_alike && self.theme == other.theme
    }

    /// Whether going on to `next` is a change of screen, and not a part of playing, editing or resizing.
    pub(super) fn cuts_to(&self, next: &Self) -> bool {
        let place = |scene: &Self| scene.board.as_ref().map(|it| (it.corner, it.cell));
        !self.is_like(next) || self.area == next.area && place(self) != place(next)
    }

    /// Where this scene's picture goes, while it stands in for that of `wanted`.
    pub(super) fn area_as_part_of(&self, wanted: &Self) -> Rect {
        match (&self.board, &wanted.board) {
            (Some(from), Some(to)) => {
                let moved = |point| to.corner + (point - from.corner) * (to.cell / from.cell);
                Rect::from_corners(moved(self.area.min), moved(self.area.max))
            }
            _ => wanted.area,
        }
    }

    pub(super) fn paint(&self) -> Result<(Image, Vec<PlantBed>)> {
        let size = self.area.size().as_uvec2();
        let theme = &self.theme;
        let (mut picture, mut beds) = match &self.board {
            None => (place::round_clearing(theme, size)?, Vec::new()),
            Some(board) => {
                let stamper = Stamper {
                    plan: &board.plan,
                    corner: board.corner - self.area.min,
                    cell: board.cell,
                    theme,
                };
                if theme.is_plain() {
                    let picture = paint_plain(&stamper, size, board.wall)?;
                    return Ok((art::to_image_on(picture, theme.menus.ground.0), Vec::new()));
                }
                place::round_board(&stamper, size)?
            }
        };
        art::apply_monochrome(&mut picture, theme);
        for bed in &mut beds {
            art::apply_monochrome(&mut bed.picture, theme);
        }
        let mut image = art::to_image(picture);
        // The picture is shown pixel for pixel, and a software renderer is quicker if it need not blend them.
        image.sampler = ImageSampler::nearest();
        Ok((image, beds))
    }
}
