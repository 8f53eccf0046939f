//! Shows all that the Share page would send.

use bevy_egui::egui::Rect;

use super::share_text::{run_details, run_title};
use crate::{
    levels::{JourneyWorld, Level},
    replay::Sender,
    storage::Shared,
    ui::{
        prelude::*,
        widgets::{Brush, Mood, Portrait},
    },
};

const TITLE_HEIGHT: f32 = 44.0;
const CONTENTS_HEIGHT: f32 = 26.0;
const HINT_HEIGHT: f32 = 44.0;
const PICTURE_SHAPE: egui::Vec2 = vec2(1.5, 1.0);
/// The sender's snake is this wide, and the game's picture beside it this high, as shares of the snake's height.
const SNAKE_WIDTH: f32 = 0.82;
const PICTURE_BESIDE_SNAKE: f32 = 0.72;
const LEAST_PICTURE_HEIGHT: f32 = 24.0;

pub(super) fn show(menu: &mut Menu, shared: &Shared, height: f32) {
    let words = menu.brush.words;
    let (name, contents, hint) = match shared {
        Shared::Level(level) => (
            words.own_level(&level.name),
            level_keys(level, words),
            &*level.hint,
        ),
        Shared::Run(replay) => (run_title(replay, words), run_details(replay, words), ""),
    };
    let hint_height = if hint.is_empty() { 0.0 } else { HINT_HEIGHT };
    let picture_height = height - TITLE_HEIGHT * menu.squeeze - CONTENTS_HEIGHT - hint_height;
    let area = menu.strip(picture_height.min(300.0)).shrink(4.0);
    if area.height() >= LEAST_PICTURE_HEIGHT {
        paint_picture(menu, area, shared);
    }
    menu.centred(name, 26.0, menu.brush.look.text);
    let line = menu.strip(CONTENTS_HEIGHT);
    let contents = menu.faint(contents).size(15.0).fit(line.width());
    contents.at(line.center_top(), Align2::CENTER_TOP);
    if !hint.is_empty() {
        let lines = menu.strip(HINT_HEIGHT);
        let hint = menu.brush.text(hint).size(14.5);
        hint.wrapped_centred(lines.width()).around(lines.center());
    }
}

fn paint_picture(menu: &Menu, area: Rect, shared: &Shared) {
    let brush = &menu.brush;
    let mut picture = Rect::from_center_size(area.center(), PICTURE_SHAPE * area.height());
    match shared {
        Shared::Level(level) => brush.maze(
            picture,
            &level.maze,
            level.boss.as_ref(),
            JourneyWorld::of_level(level),
        ),
        Shared::Run(replay) => {
            if let Some(sender) = &replay.sender {
                picture = paint_sender(brush, area, sender);
            }
            let game = GameChoice::of_replay(replay);
            brush.game_picture(picture, &game.rules, game.daily, game.world);
        }
    }
}

/// Paints the snake, and its name over the place that is returned for the game's picture.
fn paint_sender(brush: &Brush, area: Rect, sender: &Sender) -> Rect {
    let height = area.height();
    let size = PICTURE_SHAPE * height * PICTURE_BESIDE_SNAKE;
    let both = Rect::from_center_size(area.center(), vec2(height * SNAKE_WIDTH + size.x, height));
    let (snake, beside) = both.split_left_right_at_x(both.right() - size.x);
    brush.portrait(snake, Portrait::new(sender.outfit(), Mood::Cheering));
    let (above, picture) = beside.split_top_bottom_at_y(beside.bottom() - size.y);
    let name = brush.words.friend(sender);
    let ribbon = above
        .with_max_x(area.right())
        .shrink2(vec2(0.0, height * 0.03));
    brush.banner(ribbon, name, Align2::LEFT_CENTER);
    picture
}

fn level_keys(level: &Level, words: &Words) -> String {
    let mut keys = Vec::new();
    if let (Some(goal), Ok(rules)) = (level.goal, level.rules(1)) {
        keys.push(words.goal(goal, &rules));
    }
    keys.push(words.variant("world", JourneyWorld::of_level(level)));
    if !level.twists.is_empty() {
        keys.push(words.twists(&level.twists));
    }
    if let Some(seed) = level.seed {
        keys.push(format!("{} {seed}", words.get("seed")));
    }
    keys.join(" · ")
}
