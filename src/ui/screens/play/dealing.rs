//! How cards come onto the table: dealt face down from below, and flipped in turn.

use bevy_egui::egui::{Rect, StrokeKind};

use crate::{
    moment::{Beat, Moment},
    ui::{
        prelude::*,
        widgets::{Brush, Pose},
    },
};

/// The size at which the back is drawn.
const BACK: egui::Vec2 = vec2(200.0, 280.0);
const RING: f32 = 9.0;
const RING_OUTLINE: f32 = 2.5;
/// Each card leans this many degrees further than its neighbour as it is dealt.
const FAN_DEGREES: f32 = 25.0;
const LIFT: f32 = 8.0;

const DEAL: Beat = Beat::lasting(0.25).eased(EaseFunction::CubicOut);
const FLIP: Beat = Beat::lasting(0.24)
    .delayed(0.45)
    .eased(EaseFunction::SineInOut);
const SECONDS_BETWEEN_CARDS: f32 = 0.12;

/// A deal of so many `cards`, which begins `start` seconds into its moment.
#[derive(Clone, Copy)]
pub(super) struct Dealing {
    pub(super) cards: usize,
    pub(super) start: f32,
}

/// One card of a deal.
#[derive(Clone, Copy)]
pub(super) struct Dealt {
    pub(super) index: usize,
    pub(super) place: Rect,
    /// How far it has risen under the focus, from 0 to 1.
    pub(super) lift: f32,
}

impl Dealing {
    fn of_card(self, beat: Beat, index: usize) -> Beat {
        beat.delayed(self.start)
            .in_turn(index, SECONDS_BETWEEN_CARDS)
    }

    pub(super) fn end(self) -> f32 {
        self.of_card(FLIP, self.cards.saturating_sub(1)).end()
    }

    pub(super) fn sounds(self) -> Vec<(f32, Sound)> {
        let mut sounds = Vec::new();
        for index in 0..self.cards {
            for (beat, name) in [(DEAL, "deal"), (FLIP, "flip")] {
                sounds.push((self.of_card(beat, index).start(), Sound::Moment(name)));
            }
        }
        sounds
    }

    /// The card flies to its place from below the `table`, and turns over there.
    pub(super) fn paint(
        self,
        brush: &Brush,
        table: Rect,
        card: Dealt,
        moment: &Moment,
        paint_face: impl FnOnce(&Brush),
    ) {
        let deck = table.center_bottom() + vec2(0.0, table.height());
        let deal = self.of_card(DEAL, card.index);
        let middle = card.place.center();
        let brush = brush.silent().faded(moment.presence(deal));
        let to_go = 1.0 - moment.movement(deal);
        let turned = moment.movement(self.of_card(FLIP, card.index));
        let from_middle = card.index as f32 - (self.cards as f32 - 1.0) / 2.0;
        let pose = Pose::default()
            .stretched(vec2((2.0 * turned - 1.0).abs(), 1.0), middle)
            .turned(from_middle * FAN_DEGREES * to_go, middle)
            .moved((deck - middle) * to_go - vec2(0.0, LIFT * card.lift * turned));
        brush.as_one_piece(pose, |brush| {
            if turned < 0.5 {
                paint_back(brush, card.place);
            } else {
                paint_face(brush);
            }
        });
    }
}

fn paint_back(brush: &Brush, place: Rect) {
    if brush.theme.is_plain() {
        brush.slab(place, brush.look.button);
    } else {
        // A picture of another shape than its place would be cropped, and lose its frame.
        let whole = Rect::from_center_size(place.center(), BACK * (place.size() / BACK).max_elem());
        let pose = Pose::default().stretched(place.size() / whole.size(), place.center());
        brush
            .posed(pose)
            .picture(whole, "results/card-back", brush.radius(place));
    }
}

/// The usual ring is violet, and would be lost round a violet card.
pub(super) fn paint_ring(brush: &Brush, place: Rect) {
    if brush.theme.is_plain() {
        brush.focus_ring(place);
        return;
    }
    for band in [
        (RING + RING_OUTLINE, brush.look.text),
        (RING, brush.look.accent),
    ] {
        brush
            .painter
            .rect_stroke(place, brush.radius(place), band, StrokeKind::Outside);
    }
}
