//! The path that the autopilot would take, as a trail of dots.

use bevy::prelude::*;

use crate::{
    autopilot::Hint,
    game::Run,
    graphics::{
        DrawSet, centre,
        tools::layers::{Layer, LayerPainter},
    },
    theme::Theme,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, paint_hints.in_set(DrawSet::Paint));
}

fn paint_hints(mut painter: LayerPainter, hints: Query<&Hint>, theme: Res<Theme>, run: Res<Run>) {
    let colour = theme.on_floor().with_alpha(0.6);
    painter.paint(Layer::Hint, |canvas| {
        let radius = canvas.pixel.max(0.12);
        if run.is_board_over() {
            return;
        }
        for Hint { cells, .. } in &hints {
            for &cell in cells {
                canvas.disc(centre(cell), radius, colour);
            }
            // Smaller dots between neighbours show the order where the path runs beside itself.
            for pair in cells.windows(2) {
                let [from, to] = [pair[0], pair[1]].map(centre);
                let are_neighbours = from.distance(to) < 1.5;
                if are_neighbours && canvas.shows_detail() {
                    canvas.disc(from.midpoint(to), radius * 0.55, colour);
                }
            }
        }
    });
}
