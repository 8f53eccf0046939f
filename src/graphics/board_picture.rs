//! Paints a board's floor, walls and portals into a picture: for the backdrop, or for a thumbnail.

use bevy::prelude::*;
use resvg::tiny_skia::{self, FillRule, Paint, PathBuilder};

use super::{centre, unit};
use crate::{
    game::{Cell, Direction, Edges, Maze, RandomStream, Rules, Size, Tile},
    theme::{
        Theme, ThemeColour, WallStyle,
        art::{self, Pixmap},
    },
};

/// In cells of fewer pixels than this, tiles would shimmer and ornaments would be noise.
const LEAST_DETAIL: f32 = 5.0;

/// All of a board that seldom changes. As a resource, it is the board that is shown.
#[derive(Resource, Clone, PartialEq)]
pub(crate) struct BoardPlan {
    pub(crate) size: Size,
    edges: Edges,
    maze: Option<Maze>,
    /// The rings of cells that a closing arena has walled up.
    pub(crate) closed_rings: i32,
}

impl BoardPlan {
    pub(crate) fn of(rules: &Rules) -> Self {
        Self {
            size: rules.size,
            edges: rules.edges,
            maze: rules.maze().cloned(),
            closed_rings: 0,
        }
    }

    pub(crate) fn of_maze(maze: &Maze) -> Self {
        Self {
            size: maze.size(),
            edges: Edges::Wrap,
            maze: Some(maze.clone()),
            closed_rings: 0,
        }
    }

    pub(crate) fn cells(&self) -> Vec2 {
        Vec2::new(self.size.width as f32, self.size.height as f32)
    }

    /// The room that it needs round its floor, in cells: for a ring of walls, or to mark open edges.
    pub(crate) fn margin(&self) -> f32 {
        if self.edges == Edges::Walls {
            0.72
        } else {
            0.3
        }
    }

    pub(crate) fn has_wall(&self, cell: Cell) -> bool {
        let maze = self.maze.as_ref().filter(|_| self.size.contains(cell));
        maze.is_some_and(|maze| {
            maze.tile(cell) == Tile::Wall || self.size.ring(cell) < self.closed_rings
        })
    }

    /// The floor's top left corner, the side of a cell and the margin are all in pixels.
    pub(crate) fn paint(
        &self,
        picture: &mut Pixmap,
        corner: Vec2,
        cell: f32,
        margin: f32,
        theme: &Theme,
    ) -> Result {
        let mut painter = BoardPainter {
            plan: self,
            picture,
            corner,
            cell,
            margin,
            theme,
        };
        painter.floor();
        painter.open_edges();
        painter.walls();
        painter.ornaments()
    }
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
        let (plan, tiles) = (self.plan, self.theme.board.tiles);
        // Beyond a level's own outer wall there is ground, which its round corners must show.
        let inside = self.whole().inflate(-self.cell / 2.0);
        let with_start = plan
            .maze
            .as_ref()
            .filter(|maze| maze.starts().next().is_some());
        let reach = with_start.map(|maze| maze.reach(usize::MAX));
        for cell in plan.size.cells() {
            let is_odd = (cell.x + cell.y) % 2 == 1 && self.cell >= LEAST_DETAIL;
            let (square, is_wall) = (self.square(cell), plan.has_wall(cell));
            self.fill_rect(
                if is_wall {
                    square.intersect(inside)
                } else {
                    square
                },
                tiles[usize::from(is_odd)],
            );
            let is_floor = plan
                .maze
                .as_ref()
                .is_some_and(|maze| maze.tile(cell).is_floor());
            if is_floor
                && reach
                    .as_ref()
                    .is_some_and(|reach| !reach[plan.size.index(cell)])
            {
                // A dot marks floor that no snake can reach.
                self.fill_rect(square.inflate(-self.cell * 0.4), self.theme.board.wall);
            }
        }
    }

    /// An open edge is dashed. A gap that only leads into a wall is barred, since it is no way out.
    fn open_edges(&mut self) {
        let (plan, mut dashes, mut bars) = (self.plan, PathBuilder::new(), PathBuilder::new());
        let every = (14.0 / self.cell).ceil() as i32;
        for way in Direction::ALL
            .into_iter()
            .filter(|_| plan.edges == Edges::Wrap)
        {
            let (out, along) = (unit(way), unit(way).perp().abs());
            let is_on_edge =
                |&cell: &Cell| !plan.size.contains(cell.towards(way)) && !plan.has_wall(cell);
            for cell in plan.size.cells().filter(is_on_edge) {
                let edge = self.square(cell).center() + out * self.cell / 2.0;
                let mark = |length: f32, width: f32| {
                    let size = along * length * self.cell + out.abs() * width * self.margin;
                    Rect::from_center_size(edge + out * self.margin / 2.0, size)
                };
                if plan.has_wall(plan.size.neighbour(cell, way, Edges::Wrap)) {
                    push_rounded(&mut bars, mark(1.0, 1.0), [0.0; 4]);
                } else if centre(cell).dot(along) as i32 % every == every / 2 {
                    push_rounded(
                        &mut dashes,
                        mark(0.55 * every as f32, 0.42),
                        [self.margin * 0.2; 4],
                    );
                }
            }
        }
        let board = self.theme.board;
        self.fill_path(
            &dashes,
            self.theme.pictures.paper.unwrap_or(board.wall),
            0.0,
        );
        self.fill_path(&bars, board.wall_side.unwrap_or(board.wall), 0.0);
    }

    /// All walls are one path, so that neighbours join with no seam.
    fn walls(&mut self) {
        let (plan, board, mut path) = (self.plan, self.theme.board, PathBuilder::new());
        let is_hollow = board.wall_style == WallStyle::Hollow && self.cell >= LEAST_DETAIL;
        let roundness = f32::from(self.theme.menus.corner_radius.min(1)) * 0.3;
        let mut hollows = Vec::new();
        for cell in plan.size.cells().filter(|&cell| plan.has_wall(cell)) {
            let is_free = |way| !plan.has_wall(cell.towards(way));
            let radius = |ways: [Direction; 2]| {
                f32::from(ways.into_iter().all(is_free)) * roundness * self.cell
            };
            let (up, down, left, right) = (
                Direction::Up,
                Direction::Down,
                Direction::Left,
                Direction::Right,
            );
            let corners = [[up, left], [up, right], [down, right], [down, left]];
            match self.square(cell) {
                square if self.cell < LEAST_DETAIL => self.fill_rect(square, board.wall),
                square if is_hollow => hollows.push(square),
                square => push_rounded(&mut path, square, corners.map(radius)),
            }
        }
        if is_hollow {
            hollows.extend(self.ring_blocks());
        } else if plan.edges == Edges::Walls && self.margin > 0.0 {
            push_rounded(
                &mut path,
                self.whole().inflate(self.margin),
                [self.margin * roundness * 1.5; 4],
            );
            push_rounded(&mut path, self.whole(), [0.0; 4]);
        }
        for square in hollows {
            for inset in [0.14, 0.24] {
                push_rounded(&mut path, square.inflate(-square.width() * inset), [0.0; 4]);
            }
        }
        if let Some(side) = board.wall_side {
            let shadow = ThemeColour(LinearRgba::BLACK.with_alpha(0.16));
            self.fill_path(&path, shadow, self.height() * 2.6);
            self.fill_path(&path, side, self.height());
        }
        self.fill_path(&path, board.wall, -self.height());
    }

    fn ornaments(&mut self) -> Result {
        let (plan, theme) = (self.plan, self.theme);
        let tiles = plan.maze.iter().flat_map(Maze::tiles);
        let portals: Vec<_> = tiles
            .filter(|&(cell, tile)| matches!(tile, Tile::Tunnel(_)) && !plan.has_wall(cell))
            .collect();
        if !portals.is_empty() {
            let portal = art::render(
                "items/portal",
                UVec2::splat((self.cell * 1.1).max(5.0) as u32),
                theme,
            )?;
            for (cell, _) in portals {
                let middle = self.square(cell).center();
                art::stamp(self.picture, &portal, middle);
            }
        }
        let walls = plan.size.cells().filter(|&cell| plan.has_wall(cell));
        let blocks: Vec<_> = walls
            .map(|cell| self.square(cell))
            .chain(self.ring_blocks())
            .collect();
        let side = blocks
            .first()
            .map(Rect::width)
            .filter(|&side| side >= 2.0 * LEAST_DETAIL);
        if let Some((world, side)) = theme.world.zip(side) {
            let render = |number| {
                art::render(
                    &format!("worlds/{}/wall-{number}", world.name()),
                    UVec2::splat(side as u32),
                    theme,
                )
            };
            let kinds = (1..=4).map(render).collect::<Result<Vec<_>>>()?;
            let (mut random, lift) = (RandomStream::new(0, "walls"), Vec2::Y * self.height());
            for block in blocks {
                // The fourth kind is the rare one.
                let kind = [0, 0, 1, 1, 2, 2, 3][random.below(7)];
                art::stamp(self.picture, &kinds[kind], block.center() - lift);
            }
        }
        Ok(())
    }

    /// The ring of walls, cut into squares.
    fn ring_blocks(&self) -> Vec<Rect> {
        if self.plan.edges == Edges::Wrap || self.margin == 0.0 {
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
    fn height(&self) -> f32 {
        self.theme
            .board
            .wall_side
            .map_or(0.0, |_| (self.cell * 0.09).round())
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

    fn fill_rect(&mut self, Rect { min, max }: Rect, colour: ThemeColour) {
        let (min, max, mut paint) = (min.round(), max.round(), Paint::default());
        paint.set_color(to_skia(colour));
        paint.anti_alias = false;
        if let Some(rect) =
            tiny_skia::Rect::from_ltrb(min.x, min.y, max.x, max.y).filter(|_| min.cmplt(max).all())
        {
            self.picture.fill_rect(rect, &paint, default(), None);
        }
    }

    fn fill_path(&mut self, path: &PathBuilder, colour: ThemeColour, drop: f32) {
        let (mut paint, shift) = (
            Paint::default(),
            tiny_skia::Transform::from_translate(0.0, drop),
        );
        paint.set_color(to_skia(colour));
        if let Some(path) = path.clone().finish() {
            self.picture
                .fill_path(&path, &paint, FillRule::EvenOdd, shift, None);
        }
    }
}

/// The radii go clockwise from the top left corner.
fn push_rounded(path: &mut PathBuilder, Rect { min, max }: Rect, [a, b, c, d]: [f32; 4]) {
    path.move_to(min.x, min.y + a);
    path.quad_to(min.x, min.y, min.x + a, min.y);
    path.line_to(max.x - b, min.y);
    path.quad_to(max.x, min.y, max.x, min.y + b);
    path.line_to(max.x, max.y - c);
    path.quad_to(max.x, max.y, max.x - c, max.y);
    path.line_to(min.x + d, max.y);
    path.quad_to(min.x, max.y, min.x, max.y - d);
    path.close();
}

pub(super) fn to_skia(colour: ThemeColour) -> tiny_skia::Color {
    let [red, green, blue, alpha] = Srgba::from(colour.0).to_u8_array();
    tiny_skia::Color::from_rgba8(red, green, blue, alpha)
}
