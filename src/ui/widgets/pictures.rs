//! Small pictures for menus: a level's grid, and a snake's colours and markings.

use bevy_egui::egui::{Align2, Mesh, Pos2, Rect, Shape, Stroke, pos2, vec2};

use super::Brush;
use crate::{
    game::{Cell, Direction, Maze, Seat, Tile},
    graphics::{Marking, markings},
};

impl Brush<'_> {
    /// Paints `maze` as large as fits in `area`, with more detail the larger its cells come out.
    pub(in crate::ui) fn maze(&self, area: Rect, maze: &Maze) {
        let cells = vec2(maze.size().width as f32, maze.size().height as f32);
        let side = (area.size() / cells).min_elem();
        let board = Rect::from_center_size(area.center(), cells * side);
        let square = |cell: Cell| {
            Rect::from_min_size(
                board.min + vec2(cell.x as f32, cell.y as f32) * side,
                vec2(side, side),
            )
        };
        let (look, is_large) = (self.theme.board, side >= 9.0);

        let mut mesh = Mesh::default();
        mesh.add_colored_rect(board, look.tiles[0].into());
        for (cell, tile) in maze.tiles() {
            let colour = match tile {
                Tile::Wall => look.wall,
                Tile::Start(_) if !is_large => self.theme.snake.head,
                Tile::Portal(_) if !is_large => look.portal,
                _ if is_large && (cell.x + cell.y) % 2 == 1 => look.tiles[1],
                _ => continue,
            };
            mesh.add_colored_rect(square(cell), colour.into());
        }
        self.painter.add(mesh);

        for (cell, tile) in maze.tiles().filter(|_| is_large) {
            let middle = square(cell).center();
            match tile {
                Tile::Start(heading) => self.start_mark(middle, heading, side),
                Tile::Portal(digit) => {
                    self.painter
                        .circle_stroke(middle, side * 0.44, (side * 0.1, look.portal));
                    self.portal_digit(middle, digit, side);
                }
                Tile::Floor | Tile::Wall => {}
            }
        }
    }

    pub(in crate::ui) fn portal_digit(&self, middle: Pos2, digit: u8, side: f32) {
        self.text(digit.to_string())
            .size((side * 0.58).min(40.0))
            .bold()
            .at(middle, Align2::CENTER_CENTER);
    }

    /// A short length of the snake in `seat`, with its head at the right.
    pub(in crate::ui) fn snake_sample(&self, left: Pos2, seat: Seat) -> Rect {
        const HALF_WIDTH: f32 = 8.0;
        let body = Rect::from_min_size(
            pos2(left.x, left.y - HALF_WIDTH),
            vec2(52.0, 2.0 * HALF_WIDTH),
        );
        self.painter
            .rect_filled(body, HALF_WIDTH, self.theme.snake.colours(seat)[0]);
        for middle in [12.0, 29.0].map(|along| left + vec2(along, 0.0)) {
            let place = |point: bevy::math::Vec2| middle + vec2(point.x, point.y) * HALF_WIDTH;
            let ink = self.theme.snake.marking;
            self.painter
                .extend(markings(seat).into_iter().map(|marking| match marking {
                    Marking::Dot { centre, radius } => {
                        Shape::circle_filled(place(centre), radius * HALF_WIDTH, ink)
                    }
                    Marking::Patch(corners) => {
                        Shape::convex_polygon(corners.map(place).into(), ink, Stroke::NONE)
                    }
                }));
        }
        for side in [-3.6, 3.6] {
            self.painter
                .circle_filled(left + vec2(43.0, side), 3.2, self.theme.snake.eye);
            self.painter
                .circle_filled(left + vec2(44.0, side), 1.8, self.theme.snake.pupil);
        }
        body
    }

    fn start_mark(&self, middle: Pos2, heading: Direction, side: f32) {
        let ahead = Cell::new(0, 0).towards(heading);
        let ahead = vec2(ahead.x as f32, ahead.y as f32) * side * 0.42;
        let corners = [
            ahead,
            -ahead * 0.8 - ahead.rot90(),
            -ahead * 0.8 + ahead.rot90(),
        ]
        .map(|corner| middle + corner);
        self.painter.add(Shape::convex_polygon(
            corners.into(),
            self.theme.snake.head,
            Stroke::NONE,
        ));
    }
}
