//! Something to be earned: its name, a line about it, and how near the player is.

use bevy_egui::egui::{Align2, Rect, vec2};

use super::{Brush, Text};
use crate::player::progress::{Progress, Suggestion};

const NAME_HEIGHT: f32 = 20.0;
/// With less height than this, the line under the name is not wrapped.
const TWO_LINES_HEIGHT: f32 = 32.0;

impl Brush<'_> {
    /// The card for something that the player might earn next.
    pub(in crate::ui) fn suggestion(
        &self,
        area: Rect,
        suggestion: Suggestion,
        progress: &Progress,
    ) {
        let words = self.words;
        let card = |name, how, counts| {
            self.goal_card(area, words.named("try-for", name), how, Some(counts))
        };
        match suggestion {
            Suggestion::Reward(reward) => {
                let picture = card(
                    words.reward(reward),
                    words.unlock(reward),
                    progress.towards(reward),
                );
                self.reward(picture, reward);
            }
            Suggestion::Achievement(achievement) => {
                let [name, how] = words.achievement(achievement);
                let picture = card(
                    name,
                    how,
                    [progress.best_count(achievement), achievement.target()],
                );
                self.picture(picture, &achievement.picture(), 0.0);
            }
        }
    }

    /// A name over a line, with a bar or a tick for `counts`: what the player has, and needs.
    /// Returns the square that is left at the start of `area` for a picture.
    pub(in crate::ui) fn goal_card(
        &self,
        area: Rect,
        name: String,
        line: String,
        counts: Option<[u32; 2]>,
    ) -> Rect {
        let (picture, mut words) = area.split_left_right_at_x(area.left() + area.height());
        words.min.x += 10.0;
        let (mut top, below) = words.split_top_bottom_at_y(words.top() + NAME_HEIGHT);
        let name = self.text(name).size(16.0).bold();
        if let Some([has, needs]) = counts {
            top.max.x = self.goal_progress(top, has, needs, &name);
        }
        name.fit(top.width() - 6.0)
            .at(top.left_center(), Align2::LEFT_CENTER);

        let line = self.text(line).colour(self.look.muted).size(13.5);
        if below.height() < TWO_LINES_HEIGHT || line.width() <= below.width() {
            line.fit(below.width())
                .at(below.left_center(), Align2::LEFT_CENTER);
        } else {
            let lines = line.fit(below.width() * 1.7).wrapped(below.width());
            let corner = below.left_center() - vec2(0.0, lines.size().y / 2.0);
            lines.at(corner);
        }
        picture
    }

    /// Paints a tick, or a count and a bar, at the right of `line`. Returns where the room for `name` ends.
    fn goal_progress(&self, line: Rect, has: u32, needs: u32, name: &Text) -> f32 {
        if has >= needs {
            let left = line.right_center() - vec2(NAME_HEIGHT, 0.0);
            return self.icon(left, NAME_HEIGHT, "tick").left();
        }
        if needs <= 1 {
            return line.right();
        }
        let count = self
            .text(format!("{has}/{needs}"))
            .colour(self.look.muted)
            .size(13.0)
            .at(line.right_center(), Align2::RIGHT_CENTER);
        let bar = Align2::RIGHT_CENTER.anchor_size(
            count.left_center() - vec2(6.0, 0.0),
            vec2(line.width() * 0.2, 9.0),
        );
        // A long name needs the bar's room.
        if name.width() * 0.8 >= bar.left() - line.left() {
            return count.left();
        }
        self.progress_bar(bar, has as f32 / needs as f32, self.look.chart());
        bar.left()
    }
}
