//! Lifetime totals, and a plot of the latest scores in one mode.

use bevy_egui::egui::Color32;
use egui_plot::{Bar, BarChart, Plot};

use super::scores::choose_table;
use crate::{flow::today, language::clock, ui::prelude::*};

const GAP: f32 = 8.0;

/// `table` is the index of the score table whose runs are plotted.
pub(super) fn show(menu: &mut Menu, scores: &Scores, table: &mut usize) {
    let totals = scores.totals;
    let figures = [
        [
            ("total-runs", totals.runs.to_string()),
            ("total-time", clock(totals.time_ms)),
            ("total-meals", totals.meals.to_string()),
        ],
        [
            ("total-longest", totals.longest.to_string()),
            ("total-wins", totals.wins.to_string()),
            ("total-streak", scores.streak(today()).to_string()),
        ],
    ];
    menu.strip(GAP / 2.0);
    for row in figures {
        tiles(menu, row);
    }
    let rules = choose_table(menu, scores, table).map(|table| &table.rules);
    menu.card(menu.room() - menu.height_of(1) - GAP, |menu| {
        plot(menu, scores, rules)
    });
    menu.strip(GAP);
}

fn tiles(menu: &mut Menu, figures: [(&str, String); 3]) {
    let strip = menu.strip(76.0 * menu.squeeze + GAP);
    let size = vec2((strip.width() - 2.0 * GAP) / 3.0, strip.height() - GAP);
    let brush = &menu.brush;
    for (column, (label, figure)) in (0_u8..).zip(figures) {
        let tile = egui::Rect::from_min_size(
            strip.min + vec2((size.x + GAP) * f32::from(column), 0.0),
            size,
        );
        brush.plate(tile, brush.look.panel);
        let figure = brush
            .text(figure)
            .size(32.0 * menu.squeeze)
            .bold()
            .fit(size.x - 16.0);
        figure.at(tile.lerp_inside(vec2(0.5, 0.36)), Align2::CENTER_CENTER);
        let label = brush
            .text(brush.words.get(label))
            .size(14.0)
            .colour(brush.look.muted)
            .fit(size.x - 16.0);
        label.at(tile.lerp_inside(vec2(0.5, 0.76)), Align2::CENTER_CENTER);
    }
}

fn plot(menu: &mut Menu, scores: &Scores, rules: Option<&Rules>) {
    let unaided = scores
        .latest
        .iter()
        .rev()
        .filter(|run| !run.entry.assisted && Some(&run.rules) == rules);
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
        .include_x(20.5)
        .include_y(0.0)
        .include_y(10.0)
        .show_axes([false, true])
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
