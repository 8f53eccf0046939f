//! The choice of which game's records are shown.

use crate::{game::Mode, player::scores::Table, ui::prelude::*};

const HEIGHT: f32 = 56.0;
const PICTURE_WIDTH: f32 = 80.0;

/// A row that steps through the score tables, if there are any, with the picture of the one chosen.
pub(super) fn choose_table<'a>(
    menu: &mut Menu,
    scores: &'a Scores,
    index: &mut usize,
) -> Option<&'a Table> {
    let words = menu.brush.words;
    let table = scores.tables.get(*index)?;
    let details = table.best.first().map(|entry| &entry.details);
    let line = menu.places(&[1.0], HEIGHT)[0];
    let (picture, rest) = line.split_left_right_at_x(line.left() + PICTURE_WIDTH);
    menu.brush.game_picture(
        picture,
        &table.rules,
        details.and_then(|it| it.daily),
        details.and_then(|it| it.world),
    );
    menu.put_next_rows(vec![rest.with_min_x(rest.left() + 12.0)], true);
    let nudge = menu.picker(&words.get("game"), words.rules(&table.rules, details));
    *index = (*index as i32 + nudge).rem_euclid(scores.tables.len() as i32) as usize;
    if let Some(line) = about(words, scores, table) {
        menu.centred(line, 15.0, menu.brush.look.muted);
    }
    Some(table)
}

/// A level's quickest win, or what tells a custom game from others of its name.
fn about(words: &Words, scores: &Scores, table: &Table) -> Option<String> {
    let rules = &table.rules;
    if let Some(steps) = scores.fewest_steps(rules, table.with_assists) {
        return Some(words.shortest_win(rules, steps));
    }
    let is_daily = table.best.iter().any(|run| run.details.daily.is_some());
    let has_own_name = is_daily
        || rules.maze().is_some()
        || rules.is_expedition()
        || Mode::with_rules(rules).is_some();
    (!has_own_name).then(|| words.rules_in_brief(rules))
}
