//! The records: the bests, the latest runs, the score tables and the statistics. Choosing a run opens its replay.

use super::{statistics, unfinished};
use crate::{
    flow::WatchFile,
    game::Mode,
    player::scores::{Entry, Table},
    replay::{Ending, Part},
    text::language::clock,
    ui::{prelude::*, widgets::split},
};

const RUN_HEIGHT: f32 = 58.0;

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
        let mut chosen = None;
        menu.list(menu.height_of(1), |menu| match *tab {
            Tab::Unfinished => unfinished::list(menu, &mut commands, &saved_runs),
            _ if scores.latest.is_empty() && scores.tables.is_empty() => {
                menu.empty_list("empty", menu.brush.words.get("no-runs"))
            }
            Tab::Latest => chosen = latest_runs(menu, &scores),
            Tab::Bests => {
                if let Some(index) = bests(menu, &scores) {
                    (*tab, *table) = (Tab::TopTen, index);
                    menu.focus_on(1);
                }
            }
            Tab::TopTen => chosen = top_ten(menu, &scores, &mut table),
            Tab::Statistics => statistics::show(menu, &scores, &mut table),
        });
        if let Some(entry) = chosen {
            commands.trigger(WatchFile(folder.replay_path(entry)));
        }
        if menu.back() {
            commands.trigger(GoBack);
        }
    });
}

/// A row that steps through the score tables, if there are any, with the picture of the one chosen.
pub(super) fn choose_table<'a>(
    menu: &mut Menu,
    scores: &'a Scores,
    index: &mut usize,
) -> Option<&'a Table> {
    let (words, table) = (menu.brush.words, scores.tables.get(*index)?);
    let details = table.best.first().map(|entry| &entry.details);
    let line = menu.places(&[1.0], 80.0)[0];
    let (picture, rest) = line.split_left_right_at_x(line.left() + 120.0);
    menu.brush.game_picture(
        picture,
        &table.rules,
        details.and_then(|it| it.daily),
        details.and_then(|it| it.world),
    );
    let (stepper, about) = rest
        .with_min_x(rest.left() + 14.0)
        .split_top_bottom_at_y(rest.top() + 44.0);
    menu.put_next_rows(vec![stepper], true);
    let nudged =
        *index as i32 + menu.stepper(words.get("game"), words.rules(&table.rules, details));
    *index = nudged.rem_euclid(scores.tables.len() as i32) as usize;
    let mut brief = words.rules_in_brief(&table.rules);
    if let Some(steps) = scores.fewest_steps(&table.rules, table.with_assists) {
        brief = format!("{} · {brief}", words.best_steps(steps));
    }
    let brief = menu.faint(brief).size(14.5).fit(about.width() - 18.0);
    brief.at(about.left_center() + vec2(18.0, 0.0), Align2::LEFT_CENTER);
    Some(table)
}

/// A card for each game that has a score, and then for each other mode. Returns the table that was chosen.
fn bests(menu: &mut Menu, scores: &Scores) -> Option<usize> {
    let modes: Vec<_> = Mode::all().map(|mode| (mode.rules(), false)).collect();
    let others = scores
        .tables
        .iter()
        .map(|table| (table.rules.clone(), table.with_assists))
        .filter(|game| !modes.contains(game));
    let (words, mut chosen) = (menu.brush.words, None);
    let mut games = Vec::from_iter(modes.iter().cloned().chain(others));
    games.sort_by_cached_key(|(rules, with_assists)| scores.best(rules, *with_assists).is_empty());
    for (place, (rules, with_assists)) in games.into_iter().enumerate() {
        let rules = &rules;
        if place % 3 == 0 {
            menu.columns(3, 204.0 * menu.squeeze);
        }
        if menu.skip_hidden_rows(1) {
            continue;
        }
        let best = scores.best(rules, with_assists).first();
        let details = best.map(|best| &best.details);
        let (name, score) = (
            words.rules(rules, details),
            best.map_or("–".into(), |best| best.end.score.to_string()),
        );
        let (row, [ink, _]) = menu.blank_button(
            &Button::new(name.clone())
                .aside(&score)
                .disabled_if(best.is_none()),
        );
        let (brush, inside) = (menu.brush.silent(), row.rect.shrink(9.0));
        let (picture, caption) = inside.split_top_bottom_at_y(inside.bottom() - 40.0);
        brush.game_picture(
            picture,
            rules,
            details.and_then(|it| it.daily),
            details.and_then(|it| it.world),
        );
        let score = brush
            .text(score)
            .size(28.0)
            .bold()
            .colour(ink)
            .fit(caption.width() * 0.45);
        let taken = score.at(
            caption.right_center() - vec2(4.0, 0.0),
            Align2::RIGHT_CENTER,
        );
        let name = brush
            .text(name)
            .size(19.0)
            .bold()
            .colour(ink)
            .fit(taken.left() - caption.left() - 12.0);
        name.at(caption.left_center() + vec2(4.0, 0.0), Align2::LEFT_CENTER);
        if menu.sound_if(row.is_chosen() && best.is_some(), Sound::MenuChoose) {
            chosen = scores.position(rules, with_assists);
        }
    }
    chosen
}

fn latest_runs<'a>(menu: &mut Menu, scores: &'a Scores) -> Option<&'a Entry> {
    let mut chosen = None;
    for run in &scores.latest {
        let (words, details) = (menu.brush.words, &run.entry.details);
        let mut name = words.rules(&run.rules, Some(details));
        if let Some(maze) = run.rules.maze().filter(|_| run.rules.is_party()) {
            name = format!("{name} · {}", words.level(maze, details.level.as_deref()));
        }
        let (picture, is_chosen) = run_row(menu, name, &run.entry, None);
        menu.brush.game_picture(
            picture,
            &run.rules,
            run.entry.details.daily,
            run.entry.details.world,
        );
        chosen = is_chosen.then_some(&run.entry).or(chosen);
    }
    chosen
}

fn top_ten<'a>(menu: &mut Menu, scores: &'a Scores, table: &mut usize) -> Option<&'a Entry> {
    let best = choose_table(menu, scores, table).map_or(&[][..], |table| &table.best);
    let mut chosen = None;
    for (rank, entry) in (1..).zip(best).filter(|(_, entry)| entry.end.score > 0) {
        let name = menu.brush.words.with("rank", [("rank", rank.into())]);
        let (picture, is_chosen) = run_row(menu, name, entry, best.first());
        if let Some(icon) = ["medal-gold", "medal-silver", "medal-bronze"].get(rank - 1) {
            menu.brush
                .icon(picture.center() - vec2(20.0, 0.0), 40.0, icon);
        }
        chosen = is_chosen.then_some(entry).or(chosen);
    }
    for _ in best.iter().filter(|entry| entry.end.score > 0).count()..5 {
        let (place, look) = (menu.places(&[1.0], RUN_HEIGHT - 6.0)[0], menu.brush.look);
        menu.brush.outline(place, 2.0, look.button);
        menu.faint(menu.brush.words.get("free-place"))
            .size(15.0)
            .at(place.center(), Align2::CENTER_CENTER);
    }
    chosen
}

/// Its bar is the score's share of the `best`. Returns the room for a picture, and whether it was chosen.
pub(super) fn run_row(
    menu: &mut Menu,
    name: String,
    entry: &Entry,
    best: Option<&Entry>,
) -> (egui::Rect, bool) {
    let (words, end) = (menu.brush.words, entry.own_end());
    menu.columns(1, RUN_HEIGHT);
    let (row, [ink, faint]) =
        menu.blank_button(&Button::new(name.clone()).aside(end.score.to_string()));
    let (brush, inside) = (
        menu.brush.silent(),
        row.rect.shrink2(vec2(8.0, 7.0)).translate(vec2(0.0, -2.0)),
    );
    let (picture, mut rest) = inside.split_left_right_at_x(inside.left() + 66.0);
    rest.max.x = brush
        .icon(inside.right_center() - vec2(32.0, 0.0), 28.0, "play")
        .left();
    let places = split(rest.shrink2(vec2(12.0, 0.0)), &[2.2, 0.8, 0.55], 14.0);
    let ending = match end.outcome {
        Ending::Unfinished => words.get("continue"),
        _ if entry.used_autopilot => words.get("helped"),
        _ if entry.details.part == Some(Part::Watched) => words.get("watched"),
        ending => words.ending("ending", ending),
    };
    let length = words.with(
        "length-and-time",
        [
            ("length", end.length.into()),
            ("time", clock(entry.details.time_ms).into()),
        ],
    );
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
