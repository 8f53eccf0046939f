//! Paints each [`Form`] as far as it has got.
//!
//! With reduced motion a figure is at its full spread from the start, so each must make sense there.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::prelude::*;

use super::{
    forms::{Area, Form},
    pen::{Pen, Speck, round},
};

/// A cone reaches this many radians to each side.
const CONE_ANGLE: f32 = 0.5;
/// Lightning has a kink about this often, and goes this far aside, in cells.
const KINK_GAP: f32 = 0.8;
const KINK_REACH: f32 = 0.38;
const GOLDEN_REACH: f32 = 14.0;
const WASH_OPACITY: f32 = 0.2;
/// A larger area has no wash, or much of the board would blink.
const WIDEST_WASH: f32 = 4.0;

#[derive(Clone, Copy)]
pub(super) struct Sweep {
    /// From 0 to 1.
    pub(super) spread: f32,
    /// From 1 to 0.
    pub(super) strength: f32,
    pub(super) angle: f32,
}

impl Sweep {
    pub(super) fn paint(self, pen: &mut Pen, form: &Form) {
        match *form {
            Form::Puff(at, speck) => self.puff(pen, at, speck),
            Form::Pop(at) => self.pop(pen, at),
            Form::Rise(at, speck) => self.rise(pen, at, speck),
            Form::Dash(from, to) => self.dash(pen, from, to),
            Form::Ring(area, speck) => self.ring(pen, area, speck),
            Form::Golden(at) => {
                let core = Rect::from_center_size(at, Vec2::ZERO);
                self.ring(
                    pen,
                    Area {
                        core,
                        reach: GOLDEN_REACH,
                    },
                    Speck::Star,
                );
            }
            Form::Grip(area) => self.grip(pen, area),
            Form::Whirl(area) => self.whirl(pen, area),
            Form::Cleave(area) => self.cleave(pen, area),
            Form::Lash(area) => self.lash(pen, area),
            Form::Cone(tip, end, speck) => self.cone(pen, tip, end - tip, speck),
            Form::Lightning(ref stops) => self.lightning(pen, stops),
        }
    }

    /// This many angles, evenly all round.
    fn angles(self, count: u8) -> impl Iterator<Item = f32> {
        (0..count).map(move |index| self.angle + TAU * f32::from(index) / f32::from(count))
    }

    fn puff(self, pen: &mut Pen, at: Vec2, speck: Speck) {
        for angle in self.angles(5) {
            let place = at + Vec2::from_angle(angle) * 0.5.lerp(0.95, self.spread);
            pen.speck(speck, place, 0.19 * self.strength, angle);
        }
    }

    fn pop(self, pen: &mut Pen, at: Vec2) {
        let size = 0.7.lerp(1.05, self.spread) * self.strength;
        for (radius, colour) in [(size, pen.theme.coil()), (0.78 * size, pen.theme.pale())] {
            pen.canvas
                .spiky::<16>(at, radius, 0.55, self.angle, colour.0);
        }
    }

    fn rise(self, pen: &mut Pen, at: Vec2, speck: Speck) {
        for [aside, height] in [[-0.5, 0.5], [0.5, 0.75]] {
            let place = at + Vec2::new(aside, -height * self.spread);
            pen.speck(speck, place, 0.18 * self.strength, self.angle);
        }
    }

    fn dash(self, pen: &mut Pen, from: Vec2, to: Vec2) {
        let aside = (to - from).normalize_or_zero().perp() * 0.24;
        for side in [-aside, aside] {
            pen.streak(0.07 * self.strength, |along| {
                let share = 0.4 * self.spread + 0.6 * along;
                from.lerp(to, share) + side * (1.5 - share)
            });
        }
    }

    fn wash(self, pen: &mut Pen, core: Rect, radius: f32) {
        let half_size = core.half_size() + radius;
        if half_size.max_element() <= WIDEST_WASH {
            let colour = pen.tint(WASH_OPACITY * self.strength);
            let axis = Vec2::X * half_size.x;
            pen.canvas.oval(core.center(), axis, half_size.y, colour);
        }
    }

    fn ring(self, pen: &mut Pen, Area { core, reach }: Area, speck: Speck) {
        let radius = 0.5.lerp(reach, self.spread);
        // A blow is one hard ring. What does something else is known by its specks.
        let is_blow = speck == Speck::Spark;
        self.wash(pen, core, radius);
        pen.ring(
            core,
            radius,
            if is_blow { 0.15 } else { 0.06 } * self.strength,
        );
        for angle in self.angles(if is_blow { 5 } else { 10 }) {
            let place = round(core, radius, Vec2::from_angle(angle));
            pen.speck(speck, place, 0.27 * self.strength, angle);
        }
    }

    fn grip(self, pen: &mut Pen, Area { core, reach }: Area) {
        let radius = (reach + 0.5).lerp(0.6 * reach, self.spread);
        self.wash(pen, core, radius);
        pen.ring(core, radius, 0.09 * self.strength);
        for way in self.angles(8).map(Vec2::from_angle) {
            pen.streak(0.1 * self.strength, |along| {
                round(core, radius + 0.15 + 0.65 * along, way)
            });
        }
    }

    fn whirl(self, pen: &mut Pen, Area { core, reach }: Area) {
        let outer = reach * (1.0 - 0.4 * self.spread);
        for start in self.angles(4) {
            pen.streak(0.13 * self.strength, |along| {
                let angle = start + 1.5 * self.spread + 2.2 * along;
                round(core, outer.lerp(0.4, along), Vec2::from_angle(angle))
            });
        }
    }

    fn cleave(self, pen: &mut Pen, Area { core, reach }: Area) {
        for way in [0.0, FRAC_PI_2].map(|it| Vec2::from_angle(self.angle + it)) {
            pen.streak(0.22 * self.strength, |along| {
                let out = 2.0 * along * 0.4.lerp(1.0, self.spread) - 1.0;
                core.center() + (way * out + way.perp() * 0.22 * (0.5 - out * out)) * reach
            });
        }
    }

    fn lash(self, pen: &mut Pen, Area { core, reach }: Area) {
        let tip = self.angle + TAU * self.spread;
        let curve = |along: f32| {
            let way = Vec2::from_angle(tip - PI * (1.0 - along));
            round(core, reach * along.sqrt(), way)
        };
        self.wash(pen, core, reach);
        pen.streak(0.2 * self.strength, curve);
        pen.speck(Speck::Spark, curve(1.0), 0.34 * self.strength, 0.0);
    }

    fn cone(self, pen: &mut Pen, tip: Vec2, axis: Vec2, speck: Speck) {
        let reach = axis * 0.55.lerp(1.0, self.spread);
        let at =
            |side: f32, out: f32| tip + Vec2::from_angle(side * CONE_ANGLE).rotate(reach) * out;
        let light = pen.tint(2.5 * WASH_OPACITY * self.strength);
        pen.canvas
            .beam(tip, [at(-1.0, 1.0), at(1.0, 1.0)], light, 0.1);
        if speck == Speck::Spark {
            // The darts fly clear of the head, or they would look like a part of it.
            for (side, out) in [
                (-0.9, 0.8),
                (-0.45, 0.95),
                (0.0, 0.85),
                (0.45, 0.95),
                (0.9, 0.8),
            ] {
                let side = side + 0.1 * self.angle.sin();
                pen.streak(0.13 * self.strength, |along| {
                    at(side, out * 0.62.lerp(1.0, along))
                });
                pen.speck(speck, at(side, out), 0.2 * self.strength, 0.0);
            }
            return;
        }
        for out in [0.45, 0.7, 0.95] {
            pen.streak(0.1 * self.strength, |along| at(2.0 * along - 1.0, out));
        }
        for side in [-1.0, 1.0] {
            pen.speck(speck, at(side, 0.95), 0.25 * self.strength, self.angle);
        }
    }

    /// It keeps one shape for its whole life, since a new one in each frame would flicker.
    fn lightning(self, pen: &mut Pen, stops: &[Vec2]) {
        for leap in stops.windows(2) {
            let line = leap[1] - leap[0];
            let forward = line.normalize_or_zero();
            let kinks = (line.length() / KINK_GAP).ceil().max(2.0) as u8;
            let mut corners = vec![leap[0]];
            for kink in 1..kinks {
                let side = if kink.is_multiple_of(2) { 1.0 } else { -1.0 };
                let chance = (self.angle * 7.0 + f32::from(kink) * 2.4).sin();
                let aside = forward.perp() * side * KINK_REACH * (0.65 + 0.35 * chance);
                let corner =
                    leap[0] + line * (f32::from(kink) + 0.3 * chance) / f32::from(kinks) + aside;
                corners.push(corner);
                if kink % 3 == 1 {
                    let bend = corner + forward * 0.2 + aside * 1.3;
                    pen.zigzag(0.05 * self.strength, &[corner, bend, bend + forward * 0.45]);
                }
            }
            corners.push(leap[1]);
            pen.zigzag(0.11 * self.strength, &corners);
            pen.speck(Speck::Spark, leap[1], 0.95 * self.strength, 0.0);
        }
    }
}
