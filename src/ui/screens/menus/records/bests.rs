//! The best score in each game, as a grid of cards.

use crate::{game::Mode, player::scores::Entry, ui::prelude::*};

const COLUMNS: usize = 3;

/// A card for each game that has a score, and then for each other mode. Returns the table that was chosen.
pub(super) fn show(menu: &mut Menu, scores: &Scores) -> Option<usize> {
    let mut games: Vec<_> = Mode::all().map(|mode| (mode.rules(), false)).collect();
    let modes = games.clone();
    let played = scores
        .tables
        .iter()
        .map(|table| (table.rules.clone(), table.with_assists));
    games.extend(played.filter(|game| !modes.contains(game)));
    games.sort_by_cached_key(|(rules, with_assists)| scores.best(rules, *with_assists).is_empty());
    let mut chosen = None;
    for (index, (rules, with_assists)) in games.into_iter().enumerate() {
        if index % COLUMNS == 0 {
            menu.columns(COLUMNS, 204.0 * menu.squeeze);
        }
        if !menu.skip_hidden_rows(1)
            && card(menu, &rules, scores.best(&rules, with_assists).first())
        {
            chosen = scores.position(&rules, with_assists);
        }
    }
    chosen
}

/// Returns whether the card was chosen.
fn card(menu: &mut Menu, rules: &Rules, best: Option<&Entry>) -> bool {
    let words = menu.brush.words;
    let details = best.map(|best| &best.details);
    let name = words.rules(rules, details);
    let score = best.map_or("–".into(), |best| best.end.score.to_string());
    let (row, [ink, _]) = menu.blank_button(
        &Button::new(name.clone())
            .aside(&score)
            .disabled_if(best.is_none()),
    );
    let brush = menu.brush.silent();
    let inside = row.rect.shrink(9.0);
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
    menu.sound_if(row.is_chosen() && best.is_some(), Sound::MenuChoose)
}
