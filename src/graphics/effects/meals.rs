//! The moment of a meal: a ring spreads on the floor, and gold stars spring out behind the head.

use std::f32::consts::PI;

use bevy::prelude::*;

use crate::{
    graphics::{
        DrawSet,
        tools::{
            canvas::Canvas,
            layers::{Layer, LayerPainter},
            moments::Fleeting,
        },
    },
    moment::{Beat, Moment},
    theme::Theme,
};

const RIPPLE: Beat = Beat::lasting(0.35).eased(EaseFunction::QuadraticOut);
const SPRING: Beat = Beat::lasting(0.6).eased(EaseFunction::QuadraticOut);
// These are in cells.
const RIPPLE_RADII: [f32; 2] = [0.5, 1.4];
const RIPPLE_WIDTH: f32 = 0.3;
const STAR_RADIUS: f32 = 0.22;
/// Each star's angle from straight back, and how many cells it flies.
const STARS: [(f32, f32); 4] = [(-1.35, 1.6), (-0.65, 2.2), (0.65, 2.0), (1.35, 1.8)];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, paint_meals.in_set(DrawSet::Paint));
}

#[derive(Component)]
struct Relish {
    place: Vec2,
    back: Vec2,
}

/// The moment for a meal at `place`, eaten by a head that is `facing` this way.
pub(super) fn relish(place: Vec2, facing: Vec2) -> impl Bundle {
    let relish = Relish {
        place,
        back: -facing,
    };
    (relish, Moment::lasting(SPRING.end()), Fleeting)
}

impl Relish {
    fn paint(&self, canvas: &mut Canvas, moment: &Moment, theme: &Theme) {
        let spread = moment.movement(RIPPLE);
        if spread < 1.0 {
            let [first, last] = RIPPLE_RADII;
            let radius = first.lerp(last, spread);
            let width = RIPPLE_WIDTH * (1.0 - spread);
            canvas.ring(self.place, radius, width, theme.coil().0);
            canvas.ring(self.place, radius, width / 2.0, theme.pale().0);
        }
        let flown = moment.movement(SPRING);
        let radius = STAR_RADIUS * canvas.boldness() * (PI * flown.powi(2)).sin();
        for (angle, reach) in STARS {
            let at = self.place + self.back.rotate(Vec2::from_angle(angle)) * reach * flown;
            canvas.star(at, radius, angle * flown * PI, theme.shine());
        }
    }
}

fn paint_meals(mut painter: LayerPainter, meals: Query<(&Relish, &Moment)>, theme: Res<Theme>) {
    painter.paint(Layer::Meals, |canvas| {
        for (relish, moment) in &meals {
            relish.paint(canvas, moment, &theme);
        }
    });
}
