//! The lists of runs: the latest, the ten best of one game, and those that can be continued.

use super::table_picker::choose_table;
use crate::{
    flow::ContinueRun,
    player::scores::Entry,
    replay::{Ending, Part},
    ui::{prelude::*, widgets::split},
};

const RUN_HEIGHT: f32 = 58.0;
/// A short table is filled up to this many rows with free places.
const FEWEST_ROWS: usize = 5;

/// This list also reaches the runs that have no tile, such as yesterday's daily.
pub(super) fn unfinished(menu: &mut Menu, commands: &mut Commands, saved_runs: &SavedRuns) {
    for saved in saved_runs.latest_first() {
        let Some(entry) = Entry::of(&saved.replay) else {
            continue;
        };
        let rules = &saved.replay.rules;
        let name = menu.brush.words.rules(rules, Some(&entry.details));
        let (picture, is_chosen) = run_row(menu, name, &entry, None);
        menu.brush
            .game_picture(picture, rules, entry.details.daily, entry.details.world);
        if is_chosen {
            commands.trigger(ContinueRun(saved.id()));
        }
    }
}

pub(super) fn latest<'a>(menu: &mut Menu, scores: &'a Scores) -> Option<&'a Entry> {
    let mut chosen = None;
    for run in &scores.latest {
        let words = menu.brush.words;
        let details = &run.entry.details;
        let mut name = words.rules(&run.rules, Some(details));
        if let Some(maze) = run.rules.maze()
            && run.rules.is_party()
        {
            name = format!("{name} · {}", words.level(maze, details.level.as_deref()));
        }
        let (picture, is_chosen) = run_row(menu, name, &run.entry, None);
        menu.brush
            .game_picture(picture, &run.rules, details.daily, details.world);
        if is_chosen {
            chosen = Some(&run.entry);
        }
    }
    chosen
}

pub(super) fn top_ten<'a>(
    menu: &mut Menu,
    scores: &'a Scores,
    table: &mut usize,
) -> Option<&'a Entry> {
    let best = choose_table(menu, scores, table).map_or(&[][..], |table| &table.best);
    let mut chosen = None;
    for (rank, entry) in (1..).zip(best).filter(|(_, entry)| entry.end.score > 0) {
        let name = menu.brush.words.with("rank", [("rank", rank.into())]);
        let (picture, is_chosen) = run_row(menu, name, entry, best.first());
        if let Some(icon) = ["medal-gold", "medal-silver", "medal-bronze"].get(rank - 1) {
            menu.brush
                .icon(picture.center() - vec2(20.0, 0.0), 40.0, icon);
        }
        if is_chosen {
            chosen = Some(entry);
        }
    }
    for _ in best.iter().filter(|entry| entry.end.score > 0).count()..FEWEST_ROWS {
        let place = menu.places(&[1.0], RUN_HEIGHT - 6.0)[0];
        let look = menu.brush.look;
        menu.brush.outline(place, 2.0, look.button);
        menu.faint(menu.brush.words.get("free-place"))
            .size(15.0)
            .at(place.center(), Align2::CENTER_CENTER);
    }
    chosen
}

/// A row for one run, whose bar is the score's share of the `best`. Returns the room for a picture, and whether it was chosen.
fn run_row(
    menu: &mut Menu,
    name: String,
    entry: &Entry,
    best: Option<&Entry>,
) -> (egui::Rect, bool) {
    let words = menu.brush.words;
    let end = entry.own_end();
    menu.columns(1, RUN_HEIGHT);
    let (row, [ink, faint]) =
        menu.blank_button(&Button::new(name.clone()).aside(end.score.to_string()));
    let brush = menu.brush.silent();
    let inside = row.rect.shrink2(vec2(8.0, 7.0)).translate(vec2(0.0, -2.0));
    let (picture, mut rest) = inside.split_left_right_at_x(inside.left() + 66.0);
    rest.max.x = brush
        .icon(inside.right_center() - vec2(32.0, 0.0), 28.0, "play")
        .left();
    let places = split(rest.shrink2(vec2(12.0, 0.0)), &[2.2, 0.8, 0.55], 14.0);
    let ending = if end.outcome == Ending::Unfinished {
        words.get("continue")
    } else if entry.used_autopilot {
        words.get("helped")
    } else if entry.details.part == Some(Part::Watched) {
        words.get("watched")
    } else {
        words.ending("ending", end.outcome)
    };
    let length = words.length_and_time(end.length, entry.details.time_ms);
    let about = [ending, length, words.day(entry.details.day())].join("  ·  ");
    row.explain(&about);
    brush
        .text(name)
        .size(18.0)
        .bold()
        .colour(ink)
        .fit(places[0].width())
        .at(places[0].left_top(), Align2::LEFT_TOP);
    brush
        .text(about)
        .size(13.5)
        .colour(faint)
        .fit(places[0].width())
        .at(places[0].left_bottom(), Align2::LEFT_BOTTOM);
    if let Some(best) = best.filter(|best| best.end.score > 0 && !entry.used_autopilot) {
        let bar = egui::Rect::from_center_size(places[1].center(), vec2(places[1].width(), 11.0));
        brush.progress_bar(
            bar,
            end.score as f32 / best.end.score as f32,
            if row.is_focused {
                ink
            } else {
                brush.look.chart()
            },
        );
    }
    let score = brush
        .text(end.score.to_string())
        .size(28.0)
        .bold()
        .colour(ink);
    score
        .fit(places[2].width())
        .at(places[2].right_center(), Align2::RIGHT_CENTER);
    (picture, menu.sound_if(row.is_chosen(), Sound::MenuChoose))
}
