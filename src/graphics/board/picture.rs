//! Paints a plain theme's board into a picture.

use bevy::prelude::*;
use resvg::tiny_skia::PathBuilder;

use super::{
    pixmap_shapes::{SQUARE_CORNERS, fill_path, fill_rect, push_rounded},
    stamps::{LEAST_DETAIL, Stamper},
};
use crate::{
    game::{Cell, Direction, Edges, Size},
    graphics::{BoardPlan, centre, unit},
    theme::{
        Theme, ThemeColour, WallStyle,
        art::{self, Pixmap},
    },
};

/// The dashes on an open edge are at least this many pixels apart.
const DASH_SPACING: f32 = 14.0;
/// The radius of a wall's round corner, in cells.
const WALL_RADIUS: f32 = 0.3;

/// `margin` is the pixels round the floor, for a ring of walls or the marks of open edges.
pub(in crate::graphics) fn paint_plain(
    stamper: &Stamper,
    size: UVec2,
    margin: f32,
) -> Result<Pixmap> {
    let mut picture = art::blank(size)?;
    let mut painter = BoardPainter {
        plan: stamper.plan,
        picture: &mut picture,
        corner: stamper.corner,
        cell: stamper.cell,
        margin,
        theme: stamper.theme,
    };
    painter.floor();
    stamper.ground(painter.picture)?;
    painter.open_edges();
    painter.walls();
    stamper.things(&mut picture)?;
    Ok(picture)
}

struct BoardPainter<'a> {
    plan: &'a BoardPlan,
    picture: &'a mut Pixmap,
    corner: Vec2,
    cell: f32,
    margin: f32,
    theme: &'a Theme,
}

impl BoardPainter<'_> {
    fn floor(&mut self) {
        let board = self.theme.board;
        let [even, odd] = board.tiles;
        // Beyond a level's own outer wall there is ground, which its round corners must show.
        let inside = self.whole().inflate(-self.cell / 2.0);
        for cell in self.plan.size.cells() {
            let mut square = self.square(cell);
            if self.plan.has_wall(cell) {
                square = square.intersect(inside);
            }
            let is_odd = (cell.x + cell.y) % 2 == 1 && self.cell >= LEAST_DETAIL;
            fill_rect(self.picture, square, if is_odd { odd } else { even });
        }
    }

    /// An open edge is dashed. A gap that only leads into a wall is barred, since it is no way out.
    fn open_edges(&mut self) {
        let plan = self.plan;
        if plan.edges == Edges::Walls {
            return;
        }
        let mut dashes = PathBuilder::new();
        let mut bars = PathBuilder::new();
        let cells_per_dash = (DASH_SPACING / self.cell).ceil() as i32;
        for way in Direction::ALL {
            let out = unit(way);
            let along = out.perp().abs();
            let is_on_edge =
                |&cell: &Cell| !plan.size.contains(cell.towards(way)) && !plan.has_wall(cell);
            for cell in plan.size.cells().filter(is_on_edge) {
                let edge = self.square(cell).center() + out * self.cell / 2.0;
                let mark = |length: f32, width: f32| {
                    let size = along * length * self.cell + out.abs() * width * self.margin;
                    Rect::from_center_size(edge + out * self.margin / 2.0, size)
                };
                if plan.has_wall(plan.size.neighbour(cell, way, Edges::Wrap)) {
                    push_rounded(&mut bars, mark(1.0, 1.0), SQUARE_CORNERS);
                } else if centre(cell).dot(along) as i32 % cells_per_dash == cells_per_dash / 2 {
                    let dash = mark(0.55 * cells_per_dash as f32, 0.42);
                    push_rounded(&mut dashes, dash, [self.margin * 0.2; 4]);
                }
            }
        }
        let board = self.theme.board;
        let dash_colour = self.theme.pictures.paper.unwrap_or(board.wall);
        fill_path(self.picture, &dashes, dash_colour, 0.0);
        fill_path(
            self.picture,
            &bars,
            board.wall_side.unwrap_or(board.wall),
            0.0,
        );
    }

    /// All walls are one path, so that neighbours join with no seam.
    fn walls(&mut self) {
        let board = self.theme.board;
        let mut path = PathBuilder::new();
        if self.cell < LEAST_DETAIL {
            for cell in self.plan.walls() {
                let square = self.square(cell);
                fill_rect(self.picture, square, board.wall);
            }
            self.push_ring(&mut path);
        } else if board.wall_style == WallStyle::Hollow {
            // One square inside another leaves a frame.
            for block in self.blocks() {
                for inset in [0.14, 0.24] {
                    push_rounded(
                        &mut path,
                        block.inflate(-block.width() * inset),
                        SQUARE_CORNERS,
                    );
                }
            }
        } else {
            for cell in self.plan.walls() {
                push_rounded(&mut path, self.square(cell), self.corner_radii(cell));
            }
            self.push_ring(&mut path);
        }

        let height = self.wall_height();
        if let Some(side) = board.wall_side {
            let shadow = ThemeColour(LinearRgba::BLACK.with_alpha(0.16));
            fill_path(self.picture, &path, shadow, height * 2.6);
            fill_path(self.picture, &path, side, height);
        }
        fill_path(self.picture, &path, board.wall, -height);
    }

    /// A wall's corner is round where no other wall touches it.
    fn corner_radii(&self, wall: Cell) -> [f32; 4] {
        use Direction::{Down, Left, Right, Up};
        [[Up, Left], [Up, Right], [Down, Right], [Down, Left]].map(|sides| {
            let is_joined = sides
                .iter()
                .any(|&way| self.plan.has_wall(wall.towards(way)));
            if is_joined {
                0.0
            } else {
                self.roundness() * self.cell
            }
        })
    }

    fn roundness(&self) -> f32 {
        if self.theme.menus.has_round_corners() {
            WALL_RADIUS
        } else {
            0.0
        }
    }

    fn has_ring(&self) -> bool {
        self.plan.edges == Edges::Walls && self.margin > 0.0
    }

    /// Adds the ring of walls round the board, if there is one.
    fn push_ring(&self, path: &mut PathBuilder) {
        if self.has_ring() {
            let radius = self.margin * self.roundness() * 1.5;
            push_rounded(path, self.whole().inflate(self.margin), [radius; 4]);
            push_rounded(path, self.whole(), SQUARE_CORNERS);
        }
    }

    /// Every wall as a square: the level's own, and then those of the ring.
    fn blocks(&self) -> Vec<Rect> {
        let walls = self.plan.walls().map(|cell| self.square(cell));
        walls.chain(self.ring_blocks()).collect()
    }

    /// The ring of walls, cut into squares.
    fn ring_blocks(&self) -> Vec<Rect> {
        if !self.has_ring() {
            return Vec::new();
        }
        let middle = self.whole().inflate(self.margin / 2.0);
        let counts = (middle.size() / self.margin).floor();
        let places = Size::new(counts.x as i32 + 1, counts.y as i32 + 1);
        let is_on_edge = |&at: &Cell| {
            Direction::ALL
                .iter()
                .any(|&way| !places.contains(at.towards(way)))
        };
        let square = |at| {
            let share = (centre(at) - 0.5) / counts;
            Rect::from_center_size(middle.min + middle.size() * share, Vec2::splat(self.margin))
        };
        places.cells().filter(is_on_edge).map(square).collect()
    }

    /// A wall's top is drawn this far above its cell, and its side reaches as far below.
    fn wall_height(&self) -> f32 {
        if self.theme.board.wall_side.is_some() {
            (self.cell * 0.09).round()
        } else {
            0.0
        }
    }

    fn whole(&self) -> Rect {
        Rect::from_corners(self.corner, self.corner + self.plan.cells() * self.cell)
    }

    fn square(&self, cell: Cell) -> Rect {
        Rect::from_center_size(
            self.corner + centre(cell) * self.cell,
            Vec2::splat(self.cell),
        )
    }
}
