//! The records: the latest runs, the score tables and the statistics. Choosing a run opens its replay.

use super::statistics;
use crate::{
    flow::WatchFile,
    language::{clock, local_date},
    scores::{Entry, Table},
    ui::{
        prelude::*,
        widgets::{Brush, Text},
    },
};

/// Where each column is anchored, in points from the row's left, and how wide it may be.
const COLUMNS: [(f32, Align2, f32); 6] = [
    (14.0, Align2::LEFT_CENTER, 112.0),
    (190.0, Align2::RIGHT_CENTER, 60.0),
    (256.0, Align2::RIGHT_CENTER, 56.0),
    (324.0, Align2::RIGHT_CENTER, 58.0),
    (340.0, Align2::LEFT_CENTER, 80.0),
    (514.0, Align2::RIGHT_CENTER, 88.0),
];
const SCORE_COLUMN: usize = 1;

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Page(Page::Scores), show);
}

#[derive(Clone, Copy, Default, strum::VariantArray)]
enum Tab {
    #[default]
    Latest,
    Best,
    Statistics,
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    scores: Res<Scores>,
    folder: Res<DataDir>,
    mut tab: Local<Tab>,
    mut table: Local<usize>,
) {
    overlay.panel(|menu| {
        let words = menu.brush.words;
        menu.heading(words.get("scores"));
        menu.row_height = menu.row_height.min(40.0);
        let labels = ["latest-runs", "top-ten", "statistics"].map(|id| words.get(id));
        *tab = Tab::VARIANTS[menu.tabs(&labels, *tab as usize)];
        let chosen = match *tab {
            Tab::Latest => {
                let runs = scores.latest.iter().map(|run| {
                    (
                        words.rules(&run.rules, Some(&run.entry.details)),
                        &run.entry,
                    )
                });
                run_list(menu, words.get("about-latest"), runs.collect())
            }
            Tab::Best => {
                let table = choose_table(menu, &scores, &mut table);
                let about = table
                    .map(|table| words.rules_in_brief(&table.rules))
                    .unwrap_or_default();
                let scoring = table
                    .into_iter()
                    .flat_map(|table| &table.best)
                    .filter(|entry| entry.end.score > 0);
                let runs = (1..)
                    .zip(scoring)
                    .map(|(rank, entry)| (words.with("rank", [("rank", rank.into())]), entry));
                run_list(menu, about, runs.collect())
            }
            Tab::Statistics => {
                statistics::show(menu, &scores, &mut table);
                None
            }
        };
        if let Some(entry) = chosen {
            commands.trigger(WatchFile(folder.replay_path(entry)));
        }
        if menu.back() {
            commands.trigger(GoBack);
        }
    });
}

/// A row that steps through the score tables, if there are any.
pub(super) fn choose_table<'a>(
    menu: &mut Menu,
    scores: &'a Scores,
    index: &mut usize,
) -> Option<&'a Table> {
    let (words, table) = (menu.brush.words, scores.tables.get(*index)?);
    let name = words.rules(&table.rules, table.best.first().map(|entry| &entry.details));
    let nudged = *index as i32 + menu.stepper(words.get("game"), name);
    *index = nudged.rem_euclid(scores.tables.len() as i32) as usize;
    Some(table)
}

/// Each run comes with what to put in its first column. Returns the one that was chosen.
fn run_list<'a>(
    menu: &mut Menu,
    about: String,
    runs: Vec<(String, &'a Entry)>,
) -> Option<&'a Entry> {
    let words = menu.brush.words;
    menu.note(
        if runs.is_empty() {
            words.get("no-runs")
        } else {
            about
        },
        38.0,
    );
    if !runs.is_empty() {
        let strip = menu.strip(20.0);
        let headings = ["", "score", "length", "time", "ending", "date"];
        let headings = headings.map(|id| {
            if id.is_empty() {
                String::new()
            } else {
                words.get(id)
            }
        });
        columns(&menu.brush, strip, headings, |_, text| {
            text.size(13.0).colour(menu.brush.look.muted)
        });
    }
    let mut chosen = None;
    menu.list(menu.height_of(1), |menu| {
        for (label, entry) in runs {
            chosen = run_row(menu, label, entry).then_some(entry).or(chosen);
        }
    });
    chosen
}

fn run_row(menu: &mut Menu, label: String, entry: &Entry) -> bool {
    let row = menu.row(30.0, Sense::CLICK);
    row.describe(
        egui::WidgetType::Button,
        &label,
        &entry.end.score.to_string(),
        true,
    );
    let (brush, look) = (&menu.brush, menu.brush.look);
    let (fill, ink) = match row.is_focused {
        true => (look.accent, look.on_accent),
        false => (look.panel, look.text),
    };
    brush.plate(row.rect, fill);
    let cells = [
        label,
        entry.end.score.to_string(),
        entry.end.length.to_string(),
        clock(entry.details.time_ms),
        if entry.assisted {
            brush.words.get("assisted")
        } else {
            brush.words.ending("ending", entry.end.outcome)
        },
        local_date(entry.details.date).to_string(),
    ];
    columns(brush, row.rect, cells, |column, text| match column {
        SCORE_COLUMN => text.colour(ink).bold(),
        _ => text.colour(ink).size(14.5),
    });
    menu.sound_if(row.is_chosen(), Sound::MenuChoose)
}

fn columns(
    brush: &Brush,
    row: egui::Rect,
    cells: [String; 6],
    style: impl Fn(usize, Text) -> Text,
) {
    for (column, (cell, (x, anchor, width))) in cells.into_iter().zip(COLUMNS).enumerate() {
        style(column, brush.text(cell))
            .fit(width)
            .at(pos2(row.left() + x, row.center().y), anchor);
    }
}
