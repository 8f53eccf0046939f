//! The score tables and the latest runs. Choosing a run opens its replay.

use crate::{
    flow::WatchFile,
    language::{clock, local_date},
    scores::Entry,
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

/// One list that the page can show.
struct ScoreList<'a> {
    name: String,
    about: String,
    /// Each run, with what to put in its first column.
    runs: Vec<(String, &'a Entry)>,
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    scores: Res<Scores>,
    folder: Res<DataDir>,
    mut shown: Local<usize>,
) {
    overlay.panel(|menu| {
        let words = menu.brush.words;
        menu.heading(words.get("scores"));
        menu.row_height = menu.row_height.min(40.0);
        let lists = scores.tables.len() + 1;
        let list = list(&scores, *shown % lists, words);
        *shown = (*shown as i32 + menu.stepper(String::new(), list.name)).rem_euclid(lists as i32)
            as usize;
        menu.note(list.about, 30.0 * menu.squeeze);
        if !list.runs.is_empty() {
            let strip = menu.strip(20.0);
            let headings = ["", "score", "length", "time", "ending", "date"];
            let headings = headings.map(|id| match id {
                "" => String::new(),
                id => words.get(id),
            });
            columns(&menu.brush, strip, headings, |_, text| {
                text.size(13.0).colour(menu.brush.look.muted)
            });
        }
        menu.list(menu.height_of(2), |menu| {
            for (label, entry) in list.runs {
                if run_row(menu, label, entry) {
                    commands.trigger(WatchFile(folder.replay_path(entry)));
                }
            }
        });
        if menu.button(words.get("statistics")) {
            commands.trigger(OpenPage(Page::Statistics));
        }
        if menu.back() {
            commands.trigger(GoBack);
        }
    });
}

/// The latest runs come first, and then the tables.
fn list<'a>(scores: &'a Scores, index: usize, words: &Words) -> ScoreList<'a> {
    match index
        .checked_sub(1)
        .and_then(|index| scores.tables.get(index))
    {
        Some(table) => ScoreList {
            name: words.rules(&table.rules, table.best.first().map(|entry| &entry.details)),
            about: words.rules_in_brief(&table.rules),
            runs: (1..)
                .zip(&table.best)
                .map(|(rank, entry)| (words.with("rank", [("rank", rank.into())]), entry))
                .collect(),
        },
        None => ScoreList {
            name: words.get("latest-runs"),
            about: words.get(if scores.latest.is_empty() {
                "no-runs"
            } else {
                "about-latest"
            }),
            runs: scores
                .latest
                .iter()
                .map(|run| {
                    (
                        words.rules(&run.rules, Some(&run.entry.details)),
                        &run.entry,
                    )
                })
                .collect(),
        },
    }
}

fn run_row(menu: &mut Menu, label: String, entry: &Entry) -> bool {
    let row = menu.row(30.0, Sense::CLICK);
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
