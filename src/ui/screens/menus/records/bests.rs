//! The best in each game, as trophies on shelves.

use super::figure::paint_large;
use crate::{
    game::Mode,
    levels::JourneyLevel,
    ui::{prelude::*, widgets::Brush},
};

const NARROWEST_TROPHY: f32 = 200.0;
const TROPHY_HEIGHT: f32 = 204.0;
const SHELF_HEIGHT: f32 = 18.0;
const UNPLAYED_OPACITY: f32 = 0.55;

/// A trophy for each game that has a score, and a place for each other mode. Returns the table that was chosen.
pub(super) fn show(menu: &mut Menu, scores: &Scores) -> Option<usize> {
    let mut games: Vec<_> = Mode::all().map(|mode| (mode.rules(), false)).collect();
    let modes = games.clone();
    let played = scores
        .tables
        .iter()
        .map(|table| (table.rules.clone(), table.with_assists));
    games.extend(played.filter(|game| !modes.contains(game)));
    games.sort_by_cached_key(|(rules, with_assists)| scores.best(rules, *with_assists).is_empty());
    let columns = (menu.ui.max_rect().width() / NARROWEST_TROPHY).max(3.0) as usize;
    let mut chosen = None;
    for line in games.chunks(columns) {
        let places = menu.places(&vec![1.0; columns], TROPHY_HEIGHT * menu.squeeze.max(0.8));
        let shelf = menu.strip(SHELF_HEIGHT + 10.0).translate(vec2(0.0, -5.0));
        paint_shelf(&menu.brush, shelf.with_max_y(shelf.top() + SHELF_HEIGHT));
        let places = places.iter().map(|place| place.shrink2(vec2(8.0, 0.0)));
        menu.put_next_rows(places.collect(), true);
        for (rules, with_assists) in line {
            if !menu.skip_hidden_rows(1) && trophy(menu, scores, rules, *with_assists) {
                chosen = scores.position(rules, *with_assists);
            }
        }
    }
    chosen
}

fn paint_shelf(brush: &Brush, plank: egui::Rect) {
    if brush.theme.is_plain() {
        return brush.plate(plank, brush.look.button);
    }
    let wood = brush.theme.gold().shaded(0.7);
    for share in [0.1, 0.9] {
        let top = plank.lerp_inside(vec2(share, 0.5));
        brush.slab(
            Align2::CENTER_TOP.anchor_size(top, vec2(22.0, SHELF_HEIGHT)),
            wood.shaded(0.8),
        );
    }
    let face = brush.slab(plank, wood);
    let light = (2.0, wood.mix(brush.theme.pale(), 0.4));
    brush
        .painter
        .hline(face.x_range().shrink(6.0), face.top() + 4.0, light);
}

/// A puzzle or a level of the Journey has its fewest steps, and so no best until it is won. No points are no best.
fn best_figure(
    words: &Words,
    scores: &Scores,
    rules: &Rules,
    with_assists: bool,
) -> Option<String> {
    if rules.is_puzzle() {
        let moves = scores.fewest_steps(rules, with_assists)?;
        return Some(words.counted("moves", moves));
    }
    if JourneyLevel::find(rules).is_some() {
        return Some(words.counted("hud-steps", scores.fewest_steps(rules, with_assists)?));
    }
    let best = scores.best(rules, with_assists).first()?;
    (best.end.score > 0).then(|| words.counted("points-won", best.end.score))
}

/// The fewest steps in which a player's own level has been won, unless they are its figure.
fn best_steps(words: &Words, scores: &Scores, rules: &Rules, with_assists: bool) -> Option<String> {
    if rules.is_puzzle() || rules.maze().is_none() || JourneyLevel::find(rules).is_some() {
        return None;
    }
    Some(words.best_steps(scores.fewest_steps(rules, with_assists)?))
}

/// Returns whether it was chosen.
fn trophy(menu: &mut Menu, scores: &Scores, rules: &Rules, with_assists: bool) -> bool {
    let words = menu.brush.words;
    let details = scores
        .best(rules, with_assists)
        .first()
        .map(|best| &best.details);
    let name = words.rules(rules, details);
    let figure = best_figure(words, scores, rules, with_assists);
    let steps = best_steps(words, scores, rules, with_assists);
    let aside: Vec<_> = figure.iter().chain(&steps).cloned().collect();
    let button = Button::new(name.clone()).aside(aside.join(" · "));
    let (row, [ink, _]) = menu.blank_button(&button.disabled_if(details.is_none()));
    let brush = menu.brush.silent();
    let mut inside = row.rect.shrink(8.0);
    if let Some(steps) = steps {
        let line = brush.text(steps).size(15.0).bold().colour(ink);
        let line = line.fit(inside.width());
        inside.max.y = line.at(inside.center_bottom(), Align2::CENTER_BOTTOM).top();
    }
    let (picture, caption) = inside.split_top_bottom_at_fraction(0.6);
    let (name_line, foot) = caption.split_top_bottom_at_fraction(0.38);
    let opacity = if details.is_some() {
        1.0
    } else {
        UNPLAYED_OPACITY
    };
    brush.faded(opacity).game_picture(
        picture,
        rules,
        details.and_then(|it| it.daily),
        details.and_then(|it| it.world),
    );
    let name = brush.text(name).size(17.0).bold().colour(ink);
    name.fit(name_line.width())
        .at(name_line.center(), Align2::CENTER_CENTER);
    if let Some(figure) = figure {
        let cup = brush.icon(foot.left_center(), foot.height() * 0.8, "cup");
        let room = foot.with_min_x(cup.right() + 2.0);
        paint_large(&brush, room, figure, ink);
    } else {
        let id = match details {
            None => "not-played",
            Some(_) if rules.is_puzzle() => "not-solved",
            Some(_) if JourneyLevel::find(rules).is_some() => "not-cleared",
            Some(_) => "no-points-yet",
        };
        let note = brush.text(words.get(id)).size(14.0).colour(ink);
        note.fit(foot.width())
            .at(foot.center(), Align2::CENTER_CENTER);
    }
    menu.choose_if(row.is_chosen() && details.is_some())
}
