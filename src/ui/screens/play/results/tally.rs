//! The figure that counts up, and the honour that bursts out beside it.

use bevy_egui::egui::{Pos2, Rect};

use super::{
    measure::Measure,
    verdict::{Honour, Verdict},
};
use crate::{
    moment::{Beat, Moment},
    ui::{
        prelude::*,
        screens::play::meters::goal_picture,
        widgets::{Brush, Pose},
    },
};

const COUNT: Beat = Beat::lasting(0.55);
const BURST_OUT: Beat = Beat::lasting(0.35).eased(EaseFunction::BackOut);
const TICKS_PER_SECOND: f32 = 14.0;
/// The sound of a new best has its hit this long after it starts.
const FANFARE_LEAD: f32 = 0.45;
const BURST: egui::Vec2 = vec2(150.0, 112.5);
/// A smaller burst would have no room for its words.
const LEAST_BURST_SCALE: f32 = 0.6;
const BURST_TILT_DEGREES: f32 = 10.0;
/// The figure swells to this scale as the count ends.
const SWELL: f32 = 1.25;

/// The seconds at which the count starts, and at which an honour bursts out.
#[derive(Clone, Copy)]
pub(super) struct Tally {
    pub(super) count_at: f32,
    pub(super) burst_at: f32,
}

impl Tally {
    /// The honour bursts out as the count ends.
    pub(super) const fn starting_at(count_at: f32) -> Self {
        let burst_at = count_at + COUNT.end();
        Self { count_at, burst_at }
    }

    fn count(self) -> Beat {
        COUNT.delayed(self.count_at)
    }

    fn burst(self) -> Beat {
        BURST_OUT.delayed(self.burst_at)
    }

    pub(super) fn end(self) -> f32 {
        self.burst().end()
    }

    pub(super) fn sounds(self, verdict: &Verdict) -> Vec<(f32, Sound)> {
        let count = self.count();
        let mut sounds = Vec::new();
        if verdict.figure.counts_up() {
            let ticks = ((count.end() - count.start()) * TICKS_PER_SECOND) as usize;
            let times = (0..ticks).map(|tick| count.in_turn(tick, 1.0 / TICKS_PER_SECOND).start());
            sounds.extend(times.map(|time| (time, Sound::Moment("count"))));
            sounds.push((count.end(), Sound::Moment("count-end")));
        }
        if verdict.honour.is_some() {
            sounds.push((self.burst_at - FANFARE_LEAD, Sound::NewBest));
        }
        sounds
    }

    /// Paints the figure in `place`. An honour hangs over the right end of that.
    pub(super) fn paint(self, brush: &Brush, place: Rect, verdict: &Verdict, moment: &Moment) {
        let brush = brush.silent();
        let size = place.height() * 0.9;
        let mut room = place;
        if let Some(honour) = &verdict.honour {
            let scale = (place.height() / 84.0).max(LEAST_BURST_SCALE);
            let middle = place.right_center() - vec2(40.0 * scale, 0.0);
            room = room.shrink2(vec2(60.0 * scale, 0.0));
            room = room.translate(vec2(-54.0 * scale, 0.0));
            brush.pop_piece(moment, self.burst(), middle, |brush| {
                paint_honour(brush, middle, scale, honour)
            });
        }
        let text = verdict.figure.text(moment.fade(self.count()), brush.words);
        // The last number decides the size, so that the digits do not shrink as they count.
        let widest = brush.headline(verdict.figure.text(1.0, brush.words), size);
        if let Measure::Goal { goal, .. } = verdict.figure {
            let side = place.height() * 0.8;
            room.min.x += side;
            let left = room.center().x - widest.width().min(room.width()) / 2.0 - side * 1.1;
            let square =
                Align2::LEFT_CENTER.anchor_size(pos2(left, room.center().y), vec2(side, side));
            brush.picture(square, &goal_picture(goal, &brush), 0.0);
        }
        let size = size * (room.width() / widest.width()).min(1.0);
        if brush.theme.is_plain() {
            let text = brush.text(text).size(size).bold();
            text.at(room.center(), Align2::CENTER_CENTER);
            return;
        }
        let mut swell = 1.0;
        let settle = BURST_OUT.delayed(self.count().end());
        if moment.has_begun(settle) && verdict.figure.counts_up() {
            swell = SWELL.lerp(1.0, moment.movement(settle));
        }
        let mint = brush.theme.coil().mix(brush.theme.pale(), 0.35);
        let brush = brush.posed(Pose::default().scaled(swell, room.center()));
        let middle = room.center() - vec2(0.0, size * 0.05);
        brush
            .headline(text, size)
            .colour(mint)
            .at(middle, Align2::CENTER_CENTER);
    }
}

fn paint_honour(brush: &Brush, middle: Pos2, scale: f32, honour: &Honour) {
    let place = Rect::from_center_size(middle, BURST * scale);
    let room = place.shrink2(vec2(22.0, 24.0) * scale);
    if brush.theme.is_plain() {
        brush.plate(room, brush.look.accent);
        let text = brush.text(&honour.name).size(20.0 * scale).bold();
        text.colour(brush.look.on_accent)
            .fit(room.width() * 1.4)
            .wrapped_centred(room.width())
            .around(middle);
        return;
    }
    let brush = brush.posed(Pose::default().turned(BURST_TILT_DEGREES, middle));
    brush.picture(place, "results/burst", 0.0);
    let mut name_at = middle;
    if let Some(icon) = &honour.icon {
        let side = 48.0 * scale;
        brush.icon(middle - vec2(side / 2.0, 16.0 * scale), side, icon);
        name_at.y += 20.0 * scale;
    }
    brush
        .headline(&honour.name, 22.0 * scale)
        .fit(room.width() + 8.0 * scale)
        .at(name_at, Align2::CENTER_CENTER);
}
