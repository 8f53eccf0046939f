//! The path that the autopilot would take, as a trail of dots.

use bevy::prelude::*;

use super::{
    Draw, centre,
    layers::{Easel, Layer},
};
use crate::{autopilot::Route, game::Run, theme::Theme};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, paint_routes.in_set(Draw::Paint));
}

fn paint_routes(mut easel: Easel, routes: Query<&Route>, theme: Res<Theme>, run: Res<Run>) {
    let colour = theme.menus.record.with_alpha(0.7);
    easel.paint(Layer::Route, |canvas| {
        let radius = canvas.pixel.max(0.12);
        for Route(cells) in routes.iter().filter(|_| run.outcome.is_none()) {
            for &cell in cells {
                canvas.disc(centre(cell), radius, colour);
            }
            // Smaller dots between neighbours show the order where the path runs beside itself.
            for pair in cells.windows(2) {
                let (from, to) = (centre(pair[0]), centre(pair[1]));
                if from.distance(to) < 1.5 && canvas.shows_detail() {
                    canvas.disc(from.midpoint(to), radius * 0.55, colour);
                }
            }
        }
    });
}
