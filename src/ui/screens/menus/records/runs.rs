//! The lists of runs: the latest, the ten best of one game, and those that can be continued.

use super::{figure::figure, table_picker::choose_table};
use crate::{
    flow::ContinueRun,
    player::scores::{Entry, Table},
    replay::{Ending, Part},
    ui::prelude::*,
};

const RUN_HEIGHT: f32 = 62.0;
/// A short table is filled up to this many rows with free places.
const FEWEST_ROWS: usize = 5;
const MEDALS: [&str; 3] = ["medal-gold", "medal-silver", "medal-bronze"];

/// A run's row, and what the player did to it.
pub(super) struct ListedRun<'a> {
    pub(super) rules: &'a Rules,
    pub(super) entry: &'a Entry,
    pub(super) is_focused: bool,
    pub(super) is_chosen: bool,
    /// The room that the row has left for a picture.
    picture: egui::Rect,
}

impl ListedRun<'_> {
    fn paint_game(&self, menu: &Menu) {
        let details = &self.entry.details;
        menu.brush
            .game_picture(self.picture, self.rules, details.daily, details.world);
    }
}

/// This list also reaches the runs that have no tile, such as yesterday's daily.
pub(super) fn unfinished(menu: &mut Menu, commands: &mut Commands, saved_runs: &SavedRuns) {
    for saved in saved_runs.latest_first() {
        let Some(entry) = Entry::of(&saved.replay) else {
            continue;
        };
        let rules = &saved.replay.rules;
        let name = menu.brush.words.rules(rules, Some(&entry.details));
        let run = run_row(menu, name, rules, &entry);
        run.paint_game(menu);
        if run.is_chosen {
            commands.trigger(ContinueRun(saved.id()));
        }
    }
}

pub(super) fn latest<'a>(menu: &mut Menu, scores: &'a Scores) -> Vec<ListedRun<'a>> {
    let words = menu.brush.words;
    let mut listed = Vec::new();
    for run in &scores.latest {
        let details = &run.entry.details;
        let mut name = words.rules(&run.rules, Some(details));
        if let Some(maze) = run.rules.maze()
            && run.rules.is_party()
        {
            name = format!("{name} · {}", words.level(maze, details.level.as_deref()));
        }
        let run = run_row(menu, name, &run.rules, &run.entry);
        run.paint_game(menu);
        listed.push(run);
    }
    listed
}

pub(super) fn top_ten<'a>(
    menu: &mut Menu,
    scores: &'a Scores,
    table: &mut usize,
) -> Vec<ListedRun<'a>> {
    let words = menu.brush.words;
    let mut listed = Vec::new();
    if let Some(table) = choose_table(menu, scores, table) {
        for (rank, entry) in (1_usize..).zip(ranked(table)) {
            let name = words.with("rank", [("rank", rank.into())]);
            let run = run_row(menu, name, &table.rules, entry);
            let side = run.picture.height();
            let icon = MEDALS.get(rank - 1).unwrap_or(&"star-empty");
            menu.brush
                .icon(run.picture.center() - vec2(side / 2.0, 0.0), side, icon);
            listed.push(run);
        }
    }
    for _ in listed.len()..FEWEST_ROWS {
        let place = menu.places(&[1.0], RUN_HEIGHT)[0];
        menu.brush.outline(place, 2.0, menu.brush.look.button);
        menu.faint(words.get("free-place"))
            .size(15.0)
            .at(place.center(), Align2::CENTER_CENTER);
    }
    listed
}

/// The runs that have a place: those that scored, or a puzzle's solutions with the shortest first.
fn ranked(table: &Table) -> Vec<&Entry> {
    let runs = table.best.iter();
    if !table.rules.is_puzzle() {
        return runs.filter(|entry| entry.end.score > 0).collect();
    }
    let mut solutions = Vec::from_iter(runs.filter(|entry| entry.end.is_win()));
    solutions.sort_by_key(|entry| entry.end.steps);
    solutions
}

fn run_row<'a>(menu: &mut Menu, name: String, rules: &'a Rules, entry: &'a Entry) -> ListedRun<'a> {
    let words = menu.brush.words;
    let end = entry.own_end();
    let figure = figure(words, rules, end);
    menu.columns(1, RUN_HEIGHT);
    let (row, [ink, faint]) = menu.blank_button(&Button::new(name.clone()).aside(&figure));
    let about = [ending(words, entry), words.day(entry.details.day())].join("  ·  ");
    let length = words.length_and_time(end.length, entry.details.time_ms);
    row.explain(&format!("{about}  ·  {length}"));

    let brush = menu.brush.silent();
    let inside = row.rect.shrink2(vec2(8.0, 7.0));
    let (picture, rest) = inside.split_left_right_at_x(inside.left() + 62.0);
    let play = brush.icon(inside.right_center() - vec2(26.0, 0.0), 24.0, "play");
    let rest = rest.with_max_x(play.left()).shrink2(vec2(8.0, 0.0));
    let figure = brush.text(figure).size(26.0).heavy().colour(ink);
    let figure = figure.fit(rest.width() * 0.3);
    let taken = figure.at(rest.right_center(), Align2::RIGHT_CENTER);
    let width = taken.left() - rest.left() - 8.0;
    let name = brush.text(name).size(18.0).bold().colour(ink);
    name.fit(width).at(rest.left_top(), Align2::LEFT_TOP);
    let about = brush.text(about).size(13.5).colour(faint);
    about.fit(width).at(rest.left_bottom(), Align2::LEFT_BOTTOM);
    ListedRun {
        rules,
        entry,
        is_focused: row.is_focused,
        is_chosen: menu.choose_if(row.is_chosen()),
        picture,
    }
}

fn ending(words: &Words, entry: &Entry) -> String {
    let outcome = entry.own_end().outcome;
    if outcome == Ending::Unfinished {
        words.get("continue")
    } else if entry.used_autopilot {
        words.get("helped")
    } else if entry.details.part == Some(Part::Watched) {
        words.get("watched")
    } else {
        words.ending("ending", outcome)
    }
}
