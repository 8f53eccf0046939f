//! What is written over the board: the prompt to start, the countdown and floating points.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Color32, Order, pos2, vec2},
};

use super::{
    Panel, UiLayer,
    widgets::{Brush, Overlay, to_egui},
};
use crate::{
    bindings::Action,
    controls::PressQueue,
    flow::{Countdown, Phase, Session},
    game::{Body, Cell, Food, PlayerOne, Rules, Twist},
    graphics::{FloatingPoints, Layout, Lifetime, centre},
    settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (
            number_portals.run_if(not(in_state(Panel::Editor))),
            float_points,
            prompt_to_start.run_if(in_state(Phase::Waiting)),
            count_down.run_if(in_state(Phase::Countdown)),
            dim_board.run_if(in_state(Panel::Pause).or_else(in_state(Panel::Question))),
        )
            .chain()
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
        text().at(at, Align2::CENTER_CENTER);
    }
}

fn prompt_to_start(
    mut overlay: Overlay,
    mut presses: ResMut<PressQueue>,
    snake: Single<&Body, With<PlayerOne>>,
    cells: Query<&Cell>,
    food: Query<&Cell, With<Food>>,
    rules: Res<Rules>,
) {
    let layout = *overlay.layout;
    let Some((_, spot)) = head_and_clear_spot(&layout, &snake, &cells) else {
        return;
    };
    let brush = overlay.brush(Order::Background);
    let words = brush.words;
    // The daily challenge never shows the picker, so this is where its twists are explained.
    let explained = match rules.twists.len() {
        0..=2 => rules
            .twists
            .iter()
            .map(|&twist| words.variant("about-twist", twist))
            .collect::<Vec<_>>()
            .join("\n"),
        _ => words.twists(&rules.twists),
    };
    let note = brush
        .text(&explained)
        .size(14.5)
        .colour(brush.look.record)
        .wrapped((layout.panel.min.x - 70.0).min(440.0));
    let note_height = if explained.is_empty() {
        0.0
    } else {
        note.size().y + 6.0
    };
    let keys_width = brush.keycaps_width(&brush.keys.firsts(&Action::STEERING));
    let text = brush.text(words.get("steer-to-start")).size(19.0).bold();
    let size = vec2(
        text.width().max(keys_width).max(note.size().x) + 40.0,
        92.0 + note_height,
    );
    let limit = pos2(layout.panel.min.x, layout.window.y) - size / 2.0 - vec2(4.0, 4.0);
    let card_at = |sideways: f32| {
        let middle = spot + vec2(sideways * (size.x + layout.cell) * 0.55, 0.0);
        egui::Rect::from_center_size(middle.min(limit).max((size / 2.0).to_pos2()), size)
    };
    let hides_food = |card: &egui::Rect| {
        let mut food = food.iter().filter_map(|&cell| layout.locate(centre(cell)));
        food.any(|at| card.expand(layout.cell / 2.0).contains(pos2(at.x, at.y)))
    };
    let card = [0.0, -1.0, 1.0]
        .map(card_at)
        .into_iter()
        .find(|card| !hides_food(card))
        .unwrap_or(card_at(0.0));
    card_over_board(&brush, card);
    text.at(card.center_top() + vec2(0.0, 27.0), Align2::CENTER_CENTER);
    presses.extend(brush.action_keys(
        card.center_top() + vec2(keys_width / 2.0, 63.0),
        &Action::STEERING,
    ));
    brush.painter.galley(
        card.center_top() + vec2(-note.size().x / 2.0, 85.0),
        note,
        Color32::PLACEHOLDER,
    );
}

fn count_down(
    mut overlay: Overlay,
    snake: Single<&Body, With<PlayerOne>>,
    cells: Query<&Cell>,
    countdown: Res<Countdown>,
    settings: Res<Settings>,
    session: Res<Session>,
) {
    let Some((head, spot)) = head_and_clear_spot(&overlay.layout, &snake, &cells) else {
        return;
    };
    let cell = overlay.layout.cell;
    let middle = overlay.layout.floor.map(|floor| to_egui(floor).center());
    let spot = middle.filter(|_| session.is_match()).unwrap_or(spot);
    let brush = overlay.brush(Order::Background);
    // A ring closes in on the head, to lead the eye there.
    let slack = if settings.reduced_motion {
        0.0
    } else {
        (1.0 - countdown.beats_gone() / 2.0).max(0.0).powi(2)
    };
    if !session.is_match() {
        brush.painter.circle_stroke(
            head,
            cell * 1.2 + 6.0 + 70.0 * slack,
            (3.0, brush.look.text),
        );
    }
    let card = egui::Rect::from_center_size(spot, vec2(84.0, 84.0));
    card_over_board(&brush, card);
    brush
        .text(countdown.beats_left().to_string())
        .size(54.0)
        .bold()
        .at(spot, Align2::CENTER_CENTER);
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

fn card_over_board(brush: &Brush, card: egui::Rect) {
    brush.plate(card, brush.look.ground);
    brush.outline(card, 1.5, brush.look.muted);
}

/// The head, and a place for a card in the half of the board that the head is not in.
fn head_and_clear_spot(
    layout: &Layout,
    body: &Body,
    cells: &Query<&Cell>,
) -> Option<(egui::Pos2, egui::Pos2)> {
    let head = layout.locate(centre(*cells.get(body.head()).ok()?))?;
    let floor = layout.floor?;
    let distance = (floor.height() * 0.3).max(70.0);
    let side = if head.y > floor.center().y + layout.cell {
        -1.0
    } else {
        1.0
    };
    Some((
        pos2(head.x, head.y),
        pos2(floor.center().x, floor.center().y + side * distance),
    ))
}
