//! Paints the flight of a card that has been taken, and its landing on the snake.

use bevy_egui::egui::Pos2;

use super::{
    changeover::{FLY, LAND},
    offer::Offering,
    scene::Scene,
    snake,
};
use crate::{
    game::expedition::Choice,
    moment::{Beat, Moment},
    ui::{
        prelude::*,
        widgets::{Brush, Mood, Pose},
    },
};

/// The cards that were not taken drop away.
const DROP: Beat = Beat::lasting(0.25).eased(EaseFunction::QuadraticIn);
const SHRINK: Beat = FLY.eased(EaseFunction::QuadraticIn);
/// A card arcs this high on its way to the snake.
const ARC: f32 = 70.0;

impl Scene<'_> {
    /// The marked card flies to the snake, which is as it is `now` once the card has landed.
    pub(super) fn paint_taking(&self, brush: &Brush, now: Offering) {
        let moment = &self.moment;
        let has_landed = moment.has_begun(LAND);
        if has_landed {
            self.paint_surroundings(brush, now, None, Mood::Cheering);
        } else {
            self.paint_surroundings(brush, self.offering, self.marked_choice(), Mood::Happy);
        }
        let target = match self.marked_bead() {
            Some(place) => self.places.bead(place),
            None if self.marked_choice() == Some(Choice::Polish) => self.places.bead(0),
            None => snake::hearts_place(&self.places),
        };
        let for_bead = self.offering.faces_for_bead(brush, self.marked);
        let faces = Vec::from_iter(self.faces.iter().chain(&for_bead));
        let places = self.places.cards(faces.len());
        let taken = if self.offering.is_swap() {
            Some(1)
        } else {
            self.marked_card()
        };
        for (index, (face, &place)) in faces.iter().zip(&places).enumerate() {
            if taken == Some(index) {
                continue;
            }
            if now.is_shop() && self.offering.is_shop() {
                face.paint(brush, place);
            } else if moment.fade(DROP) < 1.0 {
                let scale = 1.0 - moment.movement(DROP);
                let pose = Pose::default().scaled(scale, place.center_bottom());
                brush.as_one_piece(pose, |brush| face.paint(brush, place));
            }
        }
        if has_landed {
            paint_landing(brush, target.center(), target.height(), moment);
        } else if let Some(index) = taken {
            let from = places[index];
            let flown = moment.movement(FLY);
            let arc = vec2(0.0, -4.0 * ARC * flown * (1.0 - flown));
            let scale = 1.0.lerp(target.height() / from.height(), moment.movement(SHRINK));
            let pose = Pose::default()
                .scaled(scale, from.center())
                .turned(20.0 * flown, from.center())
                .moved((target.center() - from.center()) * flown + arc);
            brush.as_one_piece(pose, |brush| faces[index].paint(brush, from));
        }
    }
}

/// A ring and sparkles spread from where a card has landed.
fn paint_landing(brush: &Brush, middle: Pos2, side: f32, moment: &Moment) {
    const SPARKLES: u8 = 7;
    let left = 1.0 - moment.fade(LAND);
    let reach = side * 0.5.lerp(1.2, moment.movement(LAND));
    let ring = (side * 0.16 * left, brush.look.accent);
    brush.painter.circle_stroke(middle, reach * 0.8, ring);
    if brush.theme.is_plain() {
        return;
    }
    for sparkle in 0..SPARKLES {
        let angle = std::f32::consts::TAU * f32::from(sparkle) / f32::from(SPARKLES);
        let at = middle + egui::Vec2::angled(angle) * reach;
        let brush = brush.posed(Pose::default().scaled(left, at));
        brush.picture(square(at, (side * 0.6).round()), "results/sparkle", 0.0);
    }
}
