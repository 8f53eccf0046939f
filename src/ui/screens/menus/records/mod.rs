//! The Records page: the bests, the runs, the statistics and the achievements. Choosing a run opens its replay.

mod achievements;
mod bests;
mod figure;
mod friends;
mod run_card;
mod runs;
mod score_chart;
mod statistics;
mod table_picker;

use self::run_card::RunCard;
use crate::{
    flow::Today,
    ui::{prelude::*, screens::friends::FriendTables},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(score_chart::plugin);
    add_panel(app, Panel::Page(Page::Scores), show);
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Bests,
    Latest,
    TopTen,
    Statistics,
    Achievements,
    Friends,
    Unfinished,
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    mut card: RunCard,
    scores: Res<Scores>,
    progress: Res<Progress>,
    saved_runs: Res<SavedRuns>,
    tables: FriendTables,
    today: Res<Today>,
    mut tab: Local<Tab>,
    mut table: Local<usize>,
) {
    overlay.panel(|menu| {
        menu.heading(menu.brush.words.get("scores"));
        choose_tab(menu, &mut tab, &saved_runs, &tables);
        let has_no_runs = scores.latest.is_empty() && scores.tables.is_empty();
        let body = menu.strip(menu.room() - menu.height_of(1));
        menu.within(body, |menu| match *tab {
            Tab::Achievements => achievements::show(menu, &progress),
            Tab::Friends => menu.list(0.0, |menu| friends::show(menu, &mut commands, &tables)),
            Tab::Unfinished => menu.list(0.0, |menu| {
                runs::unfinished(menu, &mut commands, &saved_runs)
            }),
            _ if has_no_runs => menu.empty_list("empty", menu.brush.words.get("no-runs")),
            Tab::Bests => menu.list(0.0, |menu| {
                if let Some(index) = bests::show(menu, &scores) {
                    *tab = Tab::TopTen;
                    *table = index;
                    menu.focus_on(1);
                }
            }),
            Tab::Latest => card.beside(menu, &scores, |menu| runs::latest(menu, &scores)),
            Tab::TopTen => card.beside(menu, &scores, |menu| {
                runs::top_ten(menu, &scores, &mut table)
            }),
            Tab::Statistics => menu.list(0.0, |menu| {
                statistics::show(menu, &scores, today.date, &mut table)
            }),
        });
        if menu.back() {
            commands.trigger(GoBack);
        }
    });
}

fn choose_tab(menu: &mut Menu, tab: &mut Tab, saved_runs: &SavedRuns, tables: &FriendTables) {
    let mut tabs = vec![
        (Tab::Bests, menu.label("cup", "bests")),
        (Tab::Latest, menu.label("film", "latest-runs")),
        (Tab::TopTen, menu.label("crown", "top-ten")),
        (Tab::Statistics, menu.label("chart", "statistics")),
        (Tab::Achievements, menu.label("medal-gold", "achievements")),
    ];
    if !tables.friends.is_empty() {
        tabs.push((Tab::Friends, menu.label("friends", "friends")));
    }
    if saved_runs.latest_first().next().is_some() {
        tabs.push((Tab::Unfinished, menu.label("pause", "unfinished")));
    }
    menu.tabs(&tabs, tab);
}
