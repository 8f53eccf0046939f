//! Lifetime totals, and a plot of the latest scores.

use bevy_egui::egui::Color32;
use egui_plot::{Bar, BarChart, Plot};

use crate::{flow::today, language::clock, ui::prelude::*};

const GAP: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Page(Page::Statistics), show);
}

fn show(mut overlay: Overlay, mut commands: Commands, scores: Res<Scores>) {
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
    overlay.panel(|menu| {
        menu.heading(menu.brush.words.get("statistics"));
        for row in figures {
            tiles(menu, row);
        }
        menu.card(menu.room() - menu.height_of(1) - GAP, |menu| {
            plot(menu, &scores)
        });
        menu.strip(GAP);
        if menu.back() {
            commands.trigger(GoBack);
        }
    });
}

fn tiles(menu: &mut Menu, figures: [(&str, String); 3]) {
    let strip = menu.strip(86.0 * menu.squeeze + GAP);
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

fn plot(menu: &mut Menu, scores: &Scores) {
    let unaided = scores
        .latest
        .iter()
        .rev()
        .filter(|run| !run.entry.assisted && !run.rules.is_party());
    let accent = Color32::from(menu.brush.look.accent);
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
    if bars.is_empty() {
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
