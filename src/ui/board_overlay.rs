//! What is written over the board: the tunnels' numbers and floating points.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Color32, Order, pos2, vec2},
};

use super::{
    Panel, UiLayer,
    widgets::{Overlay, to_egui},
};
use crate::{
    game::{Rules, Twist},
    graphics::{FloatingPoints, Lifetime, Slide, centre},
    settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (
            number_portals.run_if(not(in_state(Panel::Editor))),
            float_points,
            dim_board.run_if(in_state(Panel::Pause).or_else(in_state(Panel::Question))),
        )
            .chain()
            .run_if(Slide::is_over)
            .in_set(UiLayer::OverBoard),
    );
}

/// In fog the portals stay unnumbered, since a number would show through the dark.
fn number_portals(mut overlay: Overlay, rules: Res<Rules>) {
    let layout = *overlay.layout;
    let Some(maze) = rules
        .maze()
        .filter(|_| layout.cell >= 9.0 && !rules.twists.contains(&Twist::Fog))
    else {
        return;
    };
    let brush = overlay.brush(Order::Background);
    for digit in 0..10 {
        for at in maze
            .portal_ends(digit)
            .iter()
            .filter_map(|&cell| layout.locate(centre(cell)))
        {
            brush.portal_digit(pos2(at.x, at.y), digit, layout.cell);
        }
    }
}

fn float_points(
    mut overlay: Overlay,
    floating: Query<(&FloatingPoints, &Lifetime)>,
    settings: Res<Settings>,
) {
    let layout = *overlay.layout;
    let mut brush = overlay.brush(Order::Background);
    for (points, lifetime) in &floating {
        let Some(start) = layout.locate(centre(points.cell)) else {
            continue;
        };
        let rise = if settings.reduced_motion {
            0.5
        } else {
            EaseFunction::CubicOut.sample_clamped(lifetime.fraction())
        };
        let size = (layout.cell * 0.7).clamp(20.0, 44.0);
        let at = pos2(
            start.x,
            (start.y - layout.cell * 0.5 - 8.0 - 30.0 * rise).max(size * 0.7),
        );
        brush
            .painter
            .set_opacity((lifetime.fraction_remaining() * 3.0).min(1.0));
        let text = || brush.text(format!("{:+}", points.points)).size(size).bold();
        // A rim of the floor's colour keeps it legible over the snake.
        for rim in [
            vec2(1.5, 1.5),
            vec2(1.5, -1.5),
            vec2(-1.5, 1.5),
            vec2(-1.5, -1.5),
        ] {
            text()
                .colour(brush.theme.board.tiles[0])
                .at(at + rim, Align2::CENTER_CENTER);
        }
        text()
            .colour(brush.theme.on_floor())
            .at(at, Align2::CENTER_CENTER);
    }
}

fn dim_board(mut overlay: Overlay) {
    let Some(floor) = overlay.layout.floor else {
        return;
    };
    let brush = overlay.brush(Order::Background);
    brush
        .painter
        .rect_filled(to_egui(floor), 0.0, Color32::from_black_alpha(70));
}
