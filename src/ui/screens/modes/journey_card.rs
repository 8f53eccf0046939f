//! The card under the Journey's map, for the level that is chosen.

use bevy_egui::egui::Rect;

use crate::{
    levels::{JourneyWorld, journey_levels},
    storage::SavedRun,
    ui::{
        prelude::*,
        widgets::{Brush, split},
    },
};

const WIDEST: f32 = 900.0;
const HEIGHT: f32 = 164.0;
const LEAST_HEIGHT: f32 = 112.0;
const BLURB: f32 = 19.0;
/// The blurb takes the first of these sizes that fits, if its own does not.
const SMALL_BLURBS: [f32; 3] = [14.5, 13.0, 11.5];
/// A narrower card gives its picture's room to the words.
const LEAST_WIDTH_FOR_PICTURE: f32 = 640.0;
/// The picture, the words and the buttons share the card's width like this.
const SHARES: [f32; 3] = [0.85, 2.4, 1.3];

pub(super) struct LevelCard<'a> {
    pub(super) index: usize,
    pub(super) is_open: bool,
    pub(super) fewest_steps: Option<u64>,
    pub(super) saved: Option<&'a SavedRun>,
}

impl LevelCard<'_> {
    pub(super) fn place(menu: &Menu) -> Rect {
        let whole = menu.ui.max_rect();
        let size = vec2(
            whole.width().min(WIDEST),
            (HEIGHT * menu.squeeze).max(LEAST_HEIGHT),
        );
        Align2::CENTER_BOTTOM.align_size_within_rect(size, whole)
    }

    /// Returns whether Play was chosen. The next row goes under that button.
    pub(super) fn show(&self, menu: &mut Menu, card: Rect) -> bool {
        let level = &journey_levels()[self.index].level;
        let face = menu.brush.slab(card, menu.brush.look.panel);
        let places = split(face.shrink(13.0), &SHARES, 16.0);
        let mut for_words = places[1];
        if card.width() < LEAST_WIDTH_FOR_PICTURE {
            for_words.min.x = places[0].left();
        } else {
            menu.brush
                .maze(places[0], &level.maze, JourneyWorld::of_level(level));
        }
        self.describe(&menu.brush, for_words, menu.squeeze);
        let (top, bottom) = places[2].split_top_bottom_at_fraction(0.58);
        menu.put_next_rows(vec![top.with_max_y(top.bottom() - 5.0)], true);
        let plays = play_button(menu, self.saved, self.is_open);
        menu.put_next_rows(vec![bottom.with_min_y(bottom.top() + 5.0)], true);
        plays
    }

    fn describe(&self, brush: &Brush, area: Rect, squeeze: f32) {
        let words = brush.words;
        let stop = &journey_levels()[self.index];
        let best = self.fewest_steps.map(|steps| words.best_steps(steps));
        let best = brush
            .text(best.unwrap_or_default())
            .size(15.0)
            .bold()
            .colour(brush.look.record)
            .fit(area.width() * 0.4)
            .at(
                area.right_top() + vec2(0.0, 17.0 * squeeze),
                Align2::RIGHT_CENTER,
            );
        let name = brush
            .text(words.numbered_level(self.index))
            .size(28.0 * squeeze)
            .bold()
            .fit(best.left() - area.left() - 8.0)
            .at(area.left_top(), Align2::LEFT_TOP);
        let goal = stop.rules.goal().map(|goal| words.goal(goal, &stop.rules));
        let [second, third] = stop.feats.map(|feat| words.feat(feat, &stop.rules));
        let terms = [goal.unwrap_or_default(), second, third].join(" · ");
        let terms = brush
            .text(terms)
            .bold()
            .fit(area.width())
            .at(area.left_bottom(), Align2::LEFT_BOTTOM);
        let blurb = brush
            .text(self.blurb(words))
            .size((BLURB * squeeze).max(SMALL_BLURBS[0]));
        let mut lines = blurb.wrapped(area.width());
        for size in SMALL_BLURBS {
            if lines.size().y > terms.top() - name.bottom() {
                lines = brush
                    .text(self.blurb(words))
                    .size(size)
                    .wrapped(area.width());
            }
        }
        let top = (name.bottom() + terms.top() - lines.size().y) / 2.0;
        lines.at(pos2(area.left(), top));
    }

    fn blurb(&self, words: &Words) -> String {
        let stop = &journey_levels()[self.index];
        if !self.is_open {
            words.get("about-locked")
        } else if !stop.level.hint.is_empty() {
            words.hint(stop)
        } else if !stop.rules.twists.is_empty() {
            words.twists(&stop.rules.twists)
        } else {
            words.variant("world", JourneyWorld::of_level(&stop.level))
        }
    }
}

/// The button is gold unless the level is locked. Returns whether it was chosen.
fn play_button(menu: &mut Menu, saved: Option<&SavedRun>, is_open: bool) -> bool {
    if !is_open {
        return menu.button(Button::new(menu.label("lock", "play")).disabled_if(true));
    }
    let (id, line) = match saved {
        Some(saved) => ("continue", saved.replay.end.score.to_string()),
        None => ("play", String::new()),
    };
    menu.gold_button(menu.brush.words.get(id), line, menu.row_height)
}
