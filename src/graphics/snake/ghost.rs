//! The snake that is being raced, as a faint shape on the floor.

use bevy::prelude::*;

use super::{
    body::BodyStyle,
    body_motion::BodyMotion,
    body_path::{BodyPath, STUB},
};
use crate::{
    flow::Ghost,
    game::Rules,
    graphics::{
        DrawSet, floor_rect,
        tools::layers::{Layer, LayerPainter},
    },
    theme::{SnakeStyle, Theme},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, paint_ghost.in_set(DrawSet::Paint));
}

fn paint_ghost(
    mut painter: LayerPainter,
    ghost: Option<Res<Ghost>>,
    rules: Res<Rules>,
    theme: Res<Theme>,
) {
    painter.paint(Layer::Ghost, |canvas| {
        let Some(ghost) = ghost.filter(|ghost| !ghost.cells.is_empty()) else {
            return;
        };
        canvas.clip = floor_rect(&rules);
        let style = BodyStyle::faded(&theme);
        let lag = if theme.snake.style == SnakeStyle::Smooth {
            ghost.lag
        } else {
            0.0
        };
        let mut path = BodyPath::new(ghost.cells.clone(), ghost.vacated, lag);
        path.keep_a_stub(STUB);
        style.paint_smooth(canvas, &path, &BodyMotion::default());
        let head = path.at(path.head).position;
        let facing = path.facing();
        canvas.disc(head, 0.56, style.head);
        for side in [-0.28, 0.28] {
            let eye = head + facing * 0.1 + facing.perp() * side;
            canvas.disc(eye, 0.19, theme.board.tiles[0].0);
        }
    });
}
