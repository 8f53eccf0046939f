//! Lifetime totals, and a chart of the best and latest scores in one game.

use jiff::civil::Date;

use super::table_picker::choose_table;
use crate::{player::scores::Table, replay::Summary, text::language::clock, ui::prelude::*};

const GAP: f32 = 8.0;

/// `table` is the index of the score table whose runs are plotted.
pub(super) fn show(menu: &mut Menu, scores: &Scores, today: Date, table: &mut usize) {
    let totals = scores.totals;
    let fruit = menu.brush.theme.food_picture();
    let figures = [
        ("icons/play", "total-runs", totals.runs.to_string()),
        ("icons/clock", "total-time", clock(totals.time_ms)),
        (&*fruit, "total-meals", totals.meals.to_string()),
        ("icons/width", "total-longest", totals.longest.to_string()),
        ("icons/crown", "total-wins", totals.wins.to_string()),
        (
            "icons/star",
            "total-streak",
            scores.streak(today).to_string(),
        ),
    ];
    for line in figures.chunks(3) {
        for (tile, (icon, id, figure)) in menu.places(&[1.0; 3], 62.0).into_iter().zip(line) {
            let brush = &menu.brush;
            let inside = tile.shrink2(vec2(12.0, 6.0));
            brush.tray(tile, false);
            let picture = Align2::LEFT_CENTER.align_size_within_rect(vec2(40.0, 40.0), inside);
            brush.picture(picture, icon, 0.0);
            let caption = inside.with_min_x(picture.right() + 12.0);
            brush
                .text(figure)
                .size(26.0)
                .heavy()
                .fit(caption.width())
                .at(caption.left_top(), Align2::LEFT_TOP);
            let label = menu
                .faint(brush.words.get(id))
                .size(14.0)
                .fit(caption.width());
            label.at(caption.left_bottom(), Align2::LEFT_BOTTOM);
        }
    }
    let table = choose_table(menu, scores, table);
    let card = menu.places(&[1.0], menu.room().floor().max(120.0) - 11.0)[0];
    menu.brush.tray(card, false);
    menu.within(card.shrink2(vec2(18.0, 10.0)), |menu| {
        plot(menu, scores, table)
    });
}

fn plot(menu: &mut Menu, scores: &Scores, table: Option<&Table>) {
    let runs = table.map(|table| scores.history(table)).unwrap_or_default();
    let is_puzzle = table.is_some_and(|table| table.rules.is_puzzle());
    let figure = |end: Summary| if is_puzzle { end.steps } else { end.score };
    let points: Vec<_> = runs.iter().map(|run| figure(run.end)).collect();
    let note = if points.is_empty() {
        "no-runs"
    } else if is_puzzle {
        "recent-moves"
    } else {
        "recent-scores"
    };
    menu.note(menu.brush.words.get(note), 24.0);
    if !points.is_empty() && menu.room() >= 40.0 {
        menu.space(GAP);
        bars(menu, &points);
    }
}

/// Each bar has its score above it, so the chart needs no axis.
fn bars(menu: &mut Menu, points: &[u64]) {
    const LABEL: f32 = 18.0;
    let area = menu.strip(menu.room());
    let painter = &menu.brush.painter;
    let look = menu.brush.look;
    let width = area.width() / points.len().max(10) as f32;
    let most = points.iter().copied().fold(10, u64::max);
    for (place, &score) in points.iter().enumerate() {
        let middle = area.left() + (place as f32 + 0.5) * width;
        let top = area.bottom() - (area.height() - LABEL) * score as f32 / most as f32;
        let across = middle - 0.35 * width..=middle + 0.35 * width;
        let bar = egui::Rect::from_x_y_ranges(across, top..=area.bottom());
        let radius = menu.brush.radius(bar).min(6.0);
        painter.rect(
            bar,
            radius,
            look.chart(),
            (2.0, look.text),
            egui::StrokeKind::Inside,
        );
        let label = menu.faint(score.to_string()).size(13.0).fit(width - 2.0);
        label.at(pos2(middle, top - 2.0), Align2::CENTER_BOTTOM);
    }
    painter.hline(area.x_range(), area.bottom(), (1.5, look.button));
}
