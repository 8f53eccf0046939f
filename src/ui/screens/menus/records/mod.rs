//! The Records page: the bests, the latest runs, the score tables and the statistics. Choosing a run opens its replay.

mod bests;
mod runs;
mod statistics;
mod table_picker;

use crate::{
    flow::{Today, WatchFile},
    ui::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Page(Page::Scores), show);
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Bests,
    Latest,
    TopTen,
    Statistics,
    Unfinished,
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    scores: Res<Scores>,
    saved_runs: Res<SavedRuns>,
    folder: Res<DataDir>,
    today: Res<Today>,
    mut tab: Local<Tab>,
    mut table: Local<usize>,
) {
    overlay.panel(|menu| {
        menu.heading(menu.brush.words.get("scores"));
        let mut tabs = vec![
            (Tab::Bests, menu.label("crown", "bests")),
            (Tab::Latest, menu.label("film", "latest-runs")),
            (Tab::TopTen, menu.label("cup", "top-ten")),
            (Tab::Statistics, menu.label("chart", "statistics")),
        ];
        if saved_runs.latest_first().next().is_some() {
            tabs.push((Tab::Unfinished, menu.label("pause", "unfinished")));
        }
        menu.tabs(&tabs, &mut tab);
        let has_no_runs = scores.latest.is_empty() && scores.tables.is_empty();
        let mut chosen = None;
        menu.list(menu.height_of(1), |menu| match *tab {
            Tab::Unfinished => runs::unfinished(menu, &mut commands, &saved_runs),
            Tab::Latest | Tab::Bests | Tab::TopTen | Tab::Statistics if has_no_runs => {
                menu.empty_list("empty", menu.brush.words.get("no-runs"))
            }
            Tab::Latest => chosen = runs::latest(menu, &scores),
            Tab::Bests => {
                if let Some(index) = bests::show(menu, &scores) {
                    *tab = Tab::TopTen;
                    *table = index;
                    menu.focus_on(1);
                }
            }
            Tab::TopTen => chosen = runs::top_ten(menu, &scores, &mut table),
            Tab::Statistics => statistics::show(menu, &scores, today.date, &mut table),
        });
        if let Some(entry) = chosen {
            commands.trigger(WatchFile(folder.replay_path(entry)));
        }
        if menu.back() {
            commands.trigger(GoBack);
        }
    });
}
