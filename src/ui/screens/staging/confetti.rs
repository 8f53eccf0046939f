//! Confetti that bursts from one place, drifts down a little, and comes to rest.

use bevy_egui::egui::{Color32, Pos2, Rect, Shape, Stroke};

use crate::{
    game::RandomStream,
    moment::{Beat, Moment},
    ui::{
        prelude::*,
        widgets::{Brush, Pose},
    },
};

const COLOURS: [Color32; 6] = [
    Color32::from_rgb(0xff, 0x5c, 0x8a),
    Color32::from_rgb(0x4a, 0xa8, 0xff),
    Color32::from_rgb(0x2f, 0xe6, 0xc0),
    Color32::from_rgb(0xff, 0x9d, 0x2e),
    Color32::from_rgb(0xff, 0xd4, 0x3b),
    Color32::WHITE,
];
const PIECE: egui::Vec2 = vec2(17.0, 9.0);
/// A piece sinks by up to this share of the window's height.
const DRIFT: f32 = 0.16;
const MOST_SPIN_DEGREES: f32 = 900.0;

pub(in crate::ui::screens) struct Confetti {
    pub(in crate::ui::screens) from: Pos2,
    pub(in crate::ui::screens) pieces: usize,
    pub(in crate::ui::screens) scale: f32,
    /// The second at which it bursts.
    pub(in crate::ui::screens) start: f32,
}

impl Confetti {
    const BURST: Beat = Beat::lasting(0.8).eased(EaseFunction::QuinticOut);
    const APPEAR: Beat = Beat::lasting(0.15);
    pub(super) const FALL: Beat = Beat::lasting(1.7).eased(EaseFunction::SineOut);

    pub(in crate::ui::screens) fn paint(&self, brush: &Brush, window: Rect, moment: &Moment) {
        let brush = brush.faded(moment.presence(Self::APPEAR.delayed(self.start)));
        let burst = moment.movement(Self::BURST.delayed(self.start));
        let fall = moment.movement(Self::FALL.delayed(self.start));
        let mut random = RandomStream::new(0, "confetti");
        let mut share = || random.below(1000) as f32 / 1000.0;
        for colour in COLOURS.into_iter().cycle().take(self.pieces) {
            let highest = window.lerp_inside(vec2(share(), share() * 0.8 - 0.1));
            let sunk = window.height() * DRIFT * (0.4 + 0.6 * share()) * fall;
            let middle = self.from.lerp(highest, burst) + vec2(0.0, sunk);
            let size = PIECE * self.scale * (0.6 + 0.6 * share());
            let spin = Pose::default().turned((share() - 0.5) * MOST_SPIN_DEGREES * fall, middle);
            let piece = Rect::from_center_size(middle, size);
            let corners = [
                piece.left_top(),
                piece.right_top(),
                piece.right_bottom(),
                piece.left_bottom(),
            ];
            let corners = corners.map(|corner| spin.apply(corner)).to_vec();
            brush
                .painter
                .add(Shape::convex_polygon(corners, colour, Stroke::NONE));
        }
    }
}
