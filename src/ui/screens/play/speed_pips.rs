//! The speed, which shows under the run's name for a moment after it changes.

use bevy_egui::egui::Rect;

use super::{
    pops::{HudPops, Readout},
    run_name::UNDER_HEIGHT,
};
use crate::{
    game::Speed,
    moment::{Beat, Moment},
    ui::{
        prelude::*,
        widgets::{Brush, split},
    },
};

const PIPS: usize = 12;
/// The steps, in milliseconds, that light one pip and all of them. Every mode shares this scale.
const PIP_RANGE_MS: [f32; 2] = [600.0, 45.0];
const WIDEST_PIPS: f32 = 220.0;
const PIPS_LEAVE: Beat = Beat::lasting(0.3).delayed(1.6);

/// How fast the snake is, and what a food is worth at that speed.
pub(super) struct SpeedPips {
    lit: usize,
    worth: String,
    moment: Moment,
}

impl SpeedPips {
    /// There are pips only just after a speed key.
    pub(super) fn after_change(pops: &mut HudPops, speed: &Speed) -> Option<Self> {
        let moment =
            pops.since_change(Readout::Speed, speed.keyed_notch().into(), PIPS_LEAVE.end());
        let [slowest, fastest] = PIP_RANGE_MS;
        let share = (slowest / speed.step_ms() as f32)
            .log(slowest / fastest)
            .clamp(0.0, 1.0);
        (!moment.is_over()).then(|| Self {
            lit: 1 + (share * (PIPS - 1) as f32).round() as usize,
            worth: format!("+{}", speed.food_points()),
            moment,
        })
    }

    /// They go under the name, which is in `room`.
    pub(super) fn show(self, brush: &Brush, room: Rect) {
        let brush = brush.faded(1.0 - self.moment.fade(PIPS_LEAVE));
        let look = brush.look;
        let size = vec2(room.width().min(WIDEST_PIPS), UNDER_HEIGHT + 2.0);
        let plate = Align2::CENTER_TOP.anchor_size(room.center_bottom() - vec2(0.0, 20.0), size);
        brush.plate(plate, look.panel);
        let inside = plate.shrink2(vec2(6.0, 2.0));
        let gauge = brush.icon(inside.left_center(), inside.height(), "gauge");
        let worth = brush.text(self.worth).size(15.0).bold();
        let worth = worth.at(inside.right_center(), Align2::RIGHT_CENTER);
        let fruit = Align2::RIGHT_CENTER.anchor_size(worth.left_center(), gauge.size());
        brush.picture(fruit, &brush.theme.food_picture(), 0.0);

        let row = inside
            .with_min_x(gauge.right() + 5.0)
            .with_max_x(fruit.left() - 5.0);
        for (pip, place) in split(row, &[1.0; PIPS], 2.0).into_iter().enumerate() {
            // An unlit pip is thinner too, for those who cannot tell the colours apart.
            let (inset, colour) = if pip < self.lit {
                (3.0, look.chart())
            } else {
                (7.0, look.button.mix(look.text, 0.15))
            };
            let place = place.shrink2(vec2(0.0, inset));
            brush
                .painter
                .rect_filled(place, look.corner_radius.min(2), colour);
        }
    }
}
