//! Lifetime totals, and a plot of the latest scores in one mode.

use bevy_egui::egui::Color32;
use egui_plot::{Bar, BarChart, Plot, uniform_grid_spacer};

use super::scores::choose_table;
use crate::{flow::today, language::clock, scores::Table, ui::prelude::*};

const GAP: f32 = 8.0;

/// `table` is the index of the score table whose runs are plotted.
pub(super) fn show(menu: &mut Menu, scores: &Scores, table: &mut usize) {
    let (totals, fruit) = (scores.totals, menu.brush.theme.food_picture());
    let figures = [
        ("icons/play", "total-runs", totals.runs.to_string()),
        ("icons/clock", "total-time", clock(totals.time_ms)),
        (&*fruit, "total-meals", totals.meals.to_string()),
        ("icons/width", "total-longest", totals.longest.to_string()),
        ("icons/crown", "total-wins", totals.wins.to_string()),
        (
            "icons/star",
            "total-streak",
            scores.streak(today()).to_string(),
        ),
    ];
    for line in figures.chunks(3) {
        for (tile, (icon, id, figure)) in menu.places(&[1.0; 3], 62.0).into_iter().zip(line) {
            let (brush, inside) = (&menu.brush, tile.shrink2(vec2(12.0, 6.0)));
            brush.plate(tile, brush.look.panel);
            let picture = Align2::LEFT_CENTER.align_size_within_rect(vec2(40.0, 40.0), inside);
            brush.picture(picture, icon, 0.0);
            let words = inside.with_min_x(picture.right() + 12.0);
            brush
                .text(figure)
                .size(26.0)
                .bold()
                .fit(words.width())
                .at(words.left_top(), Align2::LEFT_TOP);
            let label = menu
                .faint(brush.words.get(id))
                .size(14.0)
                .fit(words.width());
            label.at(words.left_bottom(), Align2::LEFT_BOTTOM);
        }
    }
    let table = choose_table(menu, scores, table);
    menu.card(menu.room().floor().max(110.0) - 1.0, |menu| {
        plot(menu, scores, table)
    });
}

fn plot(menu: &mut Menu, scores: &Scores, table: Option<&Table>) {
    let unaided = scores.latest.iter().rev().filter(|run| {
        !run.entry.assisted
            && table.is_some_and(|it| {
                it.rules == run.rules && it.with_assists == run.entry.details.with_assists
            })
    });
    let accent = Color32::from(menu.brush.look.chart());
    let bar = |(place, score): (u8, u64)| {
        Bar::new(place.into(), score as f64)
            .width(0.7)
            .fill(accent)
            .stroke((0.0, accent))
    };
    let bars: Vec<_> = (1..=u8::MAX)
        .zip(unaided.map(|run| run.entry.end.score))
        .map(bar)
        .collect();
    let note = bars.first().map_or("no-runs", |_| "recent-scores");
    menu.note(menu.brush.words.get(note), 24.0);
    if bars.is_empty() || menu.room() < 40.0 {
        return;
    }
    menu.strip(GAP);
    Plot::new("recent scores")
        .height(menu.room())
        .min_size(egui::Vec2::ZERO)
        .include_x(0.5)
        .include_x(10.5)
        .include_y(0.0)
        .include_y(10.0)
        .show_axes([true, true])
        .x_grid_spacer(uniform_grid_spacer(|_| [1.0, 5.0, 10.0]))
        .show_grid([false, true])
        .show_background(false)
        .sense(egui::Sense::hover())
        .allow_zoom(false)
        .allow_scroll(false)
        .show_x(false)
        .show_y(false)
        .show(menu.ui, |plot| {
            plot.bar_chart(BarChart::new("", bars).allow_hover(false))
        });
}
