//! The choice of which game's records are shown.

use crate::{player::scores::Table, ui::prelude::*};

/// A row that steps through the score tables, if there are any, with the picture of the one chosen.
pub(super) fn choose_table<'a>(
    menu: &mut Menu,
    scores: &'a Scores,
    index: &mut usize,
) -> Option<&'a Table> {
    let words = menu.brush.words;
    let table = scores.tables.get(*index)?;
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
