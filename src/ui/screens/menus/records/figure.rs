//! The number that a run is remembered by: its points, or a puzzle's moves.

use crate::{
    replay::Summary,
    theme::ThemeColour,
    ui::{prelude::*, widgets::Brush},
};

pub(super) fn figure(words: &Words, rules: &Rules, end: Summary) -> String {
    if rules.is_puzzle() {
        words.counted("moves", end.steps)
    } else {
        end.score.to_string()
    }
}

/// Paints `figure` in gold in the middle of `area`, as large as fits. A plain theme has it in `ink`.
pub(super) fn paint_large(brush: &Brush, area: egui::Rect, figure: String, ink: ThemeColour) {
    let size = area.height() * 0.8;
    let headline = brush.headline(figure, size).colour(brush.theme.shine());
    let middle = area.center() - vec2(0.0, size * 0.06);
    headline
        .or_plain(ink)
        .fit(area.width())
        .at(middle, Align2::CENTER_CENTER);
}
