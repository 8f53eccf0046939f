//! The slabs of the HUD that show a figure over a bar.

use std::{cmp::Ordering, time::Duration};

use crate::{
    game::{Goal, twists::Combo},
    player::progress::Medal,
    text::language::clock,
    ui::{names::medal_icon, prelude::*, widgets::Brush},
};

/// A lead of this many points over a ghost fills the bar, and as many behind empty it.
const WIDEST_LEAD: i64 = 50;
/// This much time left fills the bar.
const FULL_CLOCK: Duration = Duration::from_secs(60);

pub(super) fn combo_meter(brush: &Brush, inside: egui::Rect, combo: Combo) {
    let left = combo.moves_left as f32 / combo.window as f32;
    meter(
        brush,
        inside,
        "icons/bolt",
        format!("×{}", combo.multiplier),
        left,
    );
}

pub(super) fn goal_meter(
    brush: &Brush,
    inside: egui::Rect,
    goal: Goal,
    [reached, needed]: [u32; 2],
) {
    let picture = match goal {
        Goal::Foods(_) => brush.theme.food_picture(),
        Goal::Length(_) => "icons/width".into(),
        Goal::Outlast(_) => "icons/robot".into(),
        Goal::Survive(_) => "icons/heart".into(),
        Goal::Clear => "icons/flag".into(),
    };
    let figure = match goal {
        Goal::Survive(_) => clock(u64::from(needed - reached) * 1000),
        _ => format!("{reached} / {needed}"),
    };
    meter(
        brush,
        inside,
        &picture,
        figure,
        reached as f32 / needed as f32,
    );
}

pub(super) fn medal_meter(
    brush: &Brush,
    inside: egui::Rect,
    medal: Medal,
    score: u64,
    target: u64,
) {
    let picture = format!("icons/{}", medal_icon(medal));
    let figure = format!("{score} / {target}");
    meter(
        brush,
        inside,
        &picture,
        figure,
        score as f32 / target as f32,
    );
}

pub(super) fn race_meter(brush: &Brush, inside: egui::Rect, lead: i64) {
    let id = match lead.cmp(&0) {
        Ordering::Less => "race-behind",
        Ordering::Equal => "race-level",
        Ordering::Greater => "race-ahead",
    };
    let figure = brush.words.counted(id, lead.unsigned_abs());
    let tilt = lead.clamp(-WIDEST_LEAD, WIDEST_LEAD) as f32 / WIDEST_LEAD as f32;
    meter(brush, inside, "icons/ghost", figure, 0.5 + tilt / 2.0);
}

pub(super) fn time_meter(brush: &Brush, inside: egui::Rect, left: Duration) {
    // Rounding up keeps 0:00 for the moment when the time is over.
    let figure = clock((left.as_millis() as u64).next_multiple_of(1000));
    meter(
        brush,
        inside,
        "icons/clock",
        figure,
        left.div_duration_f32(FULL_CLOCK),
    );
}

/// A picture, a figure, and a bar that is `share` full.
fn meter(brush: &Brush, inside: egui::Rect, picture: &str, figure: String, share: f32) {
    let icon = Align2::LEFT_CENTER.align_size_within_rect(vec2(36.0, 36.0), inside);
    brush.picture(icon, picture, 0.0);
    let rest = inside.with_min_x(icon.right() + 8.0);
    let figure = brush.text(figure).size(22.0).bold().fit(rest.width());
    figure.at(rest.left_top() - vec2(0.0, 2.0), Align2::LEFT_TOP);
    brush.progress_bar(
        rest.with_min_y(rest.bottom() - 12.0)
            .with_max_y(rest.bottom() - 2.0),
        share,
        brush.look.chart(),
    );
}
