//! The card under the map, for the level that is chosen.

use bevy_egui::egui::Rect;

use super::{
    boss::{boss_at, charms_of, paint_bead},
    standing::MapStanding,
    ways::{path_name, place_on_side_path, side_path},
};
use crate::{
    levels::{JourneyLevel, PathKind, journey_levels},
    ui::{
        prelude::*,
        widgets::{Brush, split},
    },
};

const WIDEST: f32 = 1120.0;
const HEIGHT: f32 = 156.0;
const LEAST_HEIGHT: f32 = 128.0;
/// In a tall window the card has two tiers.
const TALL_HEIGHT: f32 = 250.0;
const PADDING: f32 = 12.0;
const GAP: f32 = 14.0;
/// A narrower card of one tier gives its picture's room to the words.
const LEAST_WIDTH_FOR_PICTURE: f32 = 860.0;
const LARGEST_LINE: f32 = 18.0;
const TAB_HEIGHT: f32 = 32.0;
const TAB_INDENT: f32 = 18.0;
const BOSS_TAB_WIDTH: f32 = 570.0;
const PATH_TAB_WIDTH: f32 = 230.0;
const FRIENDS: egui::Vec2 = vec2(480.0, 48.0);

pub(super) struct LevelCard<'a> {
    pub(super) stop: usize,
    pub(super) standing: &'a MapStanding<'a>,
}

/// Where the card's parts are.
struct Parts {
    picture: Option<Rect>,
    words: Rect,
    feats: Rect,
    buttons: Rect,
}

impl Parts {
    fn of(room: Rect) -> Self {
        if room.height() > HEIGHT {
            let (upper, lower) = room.split_top_bottom_at_fraction(0.5);
            let upper = split(upper.shrink2(vec2(0.0, 3.0)), &[1.0, 2.6], GAP);
            let lower = split(lower.with_min_y(lower.top() + 8.0), &[1.5, 1.0], GAP);
            return Self::with(Some(upper[0]), [upper[1], lower[0], lower[1]]);
        }
        if room.width() < LEAST_WIDTH_FOR_PICTURE {
            let parts = split(room, &[1.75, 1.4, 1.0], GAP * 0.7);
            return Self::with(None, [parts[0], parts[1], parts[2]]);
        }
        let parts = split(room, &[0.72, 1.75, 1.25, 1.05], GAP);
        Self::with(Some(parts[0]), [parts[1], parts[2], parts[3]])
    }

    fn with(picture: Option<Rect>, [words, feats, buttons]: [Rect; 3]) -> Self {
        Self {
            picture,
            words,
            feats,
            buttons,
        }
    }
}

impl LevelCard<'_> {
    pub(super) fn place(menu: &Menu) -> Rect {
        let whole = menu.ui.max_rect();
        let height = if whole.height() > whole.width() {
            TALL_HEIGHT
        } else {
            (HEIGHT * menu.squeeze).max(LEAST_HEIGHT)
        };
        let size = vec2(whole.width().min(WIDEST), height);
        Align2::CENTER_BOTTOM.align_size_within_rect(size, whole)
    }

    /// The strip over the card that its tab may take, if it has one.
    pub(super) fn tab_room(&self, card: Rect) -> Option<Rect> {
        let level = self.level();
        let strip = card
            .with_min_y(card.top() - TAB_HEIGHT)
            .with_max_y(card.top());
        let width = match level.path {
            PathKind::Main if level.ends_world => BOSS_TAB_WIDTH,
            PathKind::Main => return None,
            PathKind::Puzzles | PathKind::OldRoad => PATH_TAB_WIDTH,
        };
        let left = strip.left() + TAB_INDENT;
        Some(strip.with_min_x(left).with_max_x(left + width))
    }

    /// The place over the card for the friends' table. It goes above the tab if it would meet that.
    pub(super) fn friends_room(&self, card: Rect, width: f32) -> Rect {
        let size = vec2(width.min(FRIENDS.x), FRIENDS.y);
        let place = Align2::RIGHT_BOTTOM.anchor_size(card.right_top() - vec2(0.0, PADDING), size);
        match self.tab_room(card) {
            Some(tab) if tab.intersects(place) => place.translate(vec2(0.0, -TAB_HEIGHT)),
            _ => place,
        }
    }

    /// Returns whether Play was chosen. The next row goes under that button.
    pub(super) fn show(&self, menu: &mut Menu, card: Rect) -> bool {
        if let Some(room) = self.tab_room(card) {
            self.paint_tab(&menu.brush, room);
        }
        let face = menu.brush.slab(card, menu.brush.look.panel);
        let parts = Parts::of(face.shrink(PADDING));
        if let Some(area) = parts.picture {
            let level = self.level();
            menu.brush
                .maze(area, &level.level.maze, level.rules.boss(), level.world);
        }
        self.describe(&menu.brush, parts.words);
        self.list_feats(&menu.brush, parts.feats);
        let (top, bottom) = parts.buttons.split_top_bottom_at_fraction(0.58);
        menu.put_next_rows(vec![top.with_max_y(top.bottom() - 5.0)], true);
        let plays = self.play_button(menu);
        menu.put_next_rows(vec![bottom.with_min_y(bottom.top() + 5.0)], true);
        plays
    }

    fn level(&self) -> &'static JourneyLevel {
        &journey_levels()[self.stop]
    }

    /// A boss's tab shows the charms that it guards, and a side path's tab how far along it the level is.
    fn paint_tab(&self, brush: &Brush, room: Rect) {
        let words = brush.words;
        let charms = boss_at(self.stop).map(charms_of).unwrap_or_default();
        let label = if charms.is_empty() {
            let place = place_on_side_path(self.stop);
            let all = side_path(self.stop).count();
            format!("{} {place} / {all}", path_name(words, self.stop))
        } else if self.standing.has_won(self.stop) {
            words.get("charms-opened")
        } else {
            words.get("charms-to-open")
        };
        let bead = TAB_HEIGHT - 6.0;
        let text = |text: String| brush.text(text).size(15.0).bold();
        let name = |charm: &&str| text(words.get(&format!("charm-{charm}")));
        let names: Vec<_> = charms.iter().map(name).collect();
        let for_charms: f32 = names.iter().map(|it| it.width() + bead + PADDING).sum();
        let label = text(label).fit(room.width() - for_charms - 2.0 * PADDING);
        let tab = room.with_max_x(room.left() + label.width() + for_charms + 2.0 * PADDING);
        // The tab's foot is hidden behind the card.
        let fill = brush.look.panel.mix(brush.look.button, 0.7);
        brush.slab(tab.with_max_y(tab.bottom() + 20.0), fill);
        let mut next = tab.left_center() + vec2(PADDING, 0.0);
        next.x = label.at(next, Align2::LEFT_CENTER).right();
        for (charm, name) in charms.iter().zip(names) {
            next.x += PADDING - 3.0;
            let square = Align2::LEFT_CENTER.anchor_size(next, egui::Vec2::splat(bead));
            paint_bead(brush, square, charm);
            next.x = square.right() + 3.0;
            next.x = name.at(next, Align2::LEFT_CENTER).right();
        }
    }

    /// Its name, its line, its goal and its record.
    fn describe(&self, brush: &Brush, area: Rect) {
        let words = brush.words;
        let rules = &self.level().rules;
        let name = brush.text(words.numbered_level(self.stop));
        let name = name.size(area.height() * 0.22).heavy().fit(area.width());
        let name = name.at(area.left_top(), Align2::LEFT_TOP);

        let size = (area.height() * 0.14).min(17.0);
        let room = area.with_min_y(name.bottom());
        write_line(
            brush,
            room.with_max_y(room.bottom() - size * 1.6),
            &self.line(words),
        );

        let mut for_goal = area.width();
        if let Some(steps) = self.standing.fewest_steps(self.stop) {
            let best = brush
                .text(words.shortest_win(rules, steps))
                .size(size * 0.9);
            let best = best.bold().colour(brush.look.record).fit(for_goal * 0.48);
            for_goal -= best.at(area.right_bottom(), Align2::RIGHT_BOTTOM).width() + 6.0;
        }
        if let Some(goal) = rules.goal() {
            let left = area.left_bottom() - vec2(0.0, size * 0.65);
            let flag = brush.icon(left, (size * 1.3).round(), "flag");
            let goal = brush.text(words.goal(goal, rules)).size(size).bold();
            goal.fit(for_goal - flag.width() - 4.0)
                .at(flag.right_center() + vec2(4.0, 0.0), Align2::LEFT_CENTER);
        }
    }

    fn line(&self, words: &Words) -> String {
        let level = self.level();
        if !self.standing.is_open(self.stop) {
            why_locked(words, level)
        } else if !level.level.hint.is_empty() {
            words.hint(level)
        } else if !level.rules.twists.is_empty() {
            words.twists(&level.rules.twists)
        } else if level.path == PathKind::OldRoad {
            words.get("about-old-road")
        } else {
            words.variant("world", level.world)
        }
    }

    fn list_feats(&self, brush: &Brush, area: Rect) {
        let look = brush.look;
        let tray = look.panel.mix(look.button, 0.6);
        brush
            .painter
            .rect_filled(area, brush.radius(area) * 0.7, tray);
        let names = brush.words.feats(self.level());
        let earned = self.standing.progress.feats_of(self.level());
        let inside = area.shrink2(vec2(7.0, 4.0));
        let height = inside.height() / names.len() as f32;
        let side = (height * 0.76).round();
        let mut row = inside.with_max_y(inside.top() + height);
        for (name, is_earned) in names.into_iter().zip(earned) {
            let picture = if is_earned { "star" } else { "star-empty" };
            let star = brush.icon(row.left_center(), side, picture);
            let mut room = row.with_min_x(star.right() + 6.0);
            if is_earned {
                let tick = (side * 0.75).round();
                room.max.x -= tick + 2.0;
                brush.icon(room.right_center() + vec2(2.0, 0.0), tick, "tick");
            }
            let state = if is_earned {
                "star-earned"
            } else {
                "star-to-earn"
            };
            brush.say(brush.words.named(state, name.clone()));
            write_line(&brush.silent(), room, &name);
            row = row.translate(vec2(0.0, height));
        }
    }

    /// The button is gold unless the level is locked. Returns whether it was chosen.
    fn play_button(&self, menu: &mut Menu) -> bool {
        if !self.standing.is_open(self.stop) {
            return menu.button(Button::new(menu.label("lock", "play")).disabled_if(true));
        }
        let words = menu.brush.words;
        let (id, line) = match self.standing.saved_run(self.stop) {
            Some(saved) => (
                "continue",
                words.counted("hud-steps", saved.replay.end.steps),
            ),
            None => ("play", String::new()),
        };
        menu.gold_button(words.get(id), line, menu.row_height)
    }
}

/// A level can be skipped, unless it is a boss or a fork.
fn why_locked(words: &Words, level: &JourneyLevel) -> String {
    let can_be_skipped =
        |it: &JourneyLevel| !it.ends_world && it.previous().is_some_and(|it| it.path == level.path);
    if level.previous().is_some_and(can_be_skipped) {
        return words.get("about-locked");
    }
    let before = level.comes_after.unwrap_or(0);
    words.named("locked-until", words.numbered_level(before))
}

/// Writes `line` as large as fits in `room`, on several lines if it must.
fn write_line(brush: &Brush, room: Rect, line: &str) {
    let size = brush.size_to_fit(line, LARGEST_LINE, room.size());
    let lines = brush.text(line).size(size).wrapped(room.width());
    let top = room.center().y - lines.size().y / 2.0;
    lines.at(pos2(room.left(), top));
}
