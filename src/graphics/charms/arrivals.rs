//! A creature that is about to arrive grows between four corners, which close on its cell.
//!
//! If it will be able to cost a heart, they are red, and its sign grows with it.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    flow::StepProgress,
    game::{Direction, Expedition, expedition::Arrival},
    graphics::{
        centre,
        creature_art::{CREATURE_SIDE, CreaturePicture, Pose},
        pieces::{
            danger_signs::{can_cost_a_heart, danger_sign},
            decals::Decals,
            pictures::Picture,
        },
        tools::layers::{Layer, LayerPainter},
    },
    player::settings::Settings,
    theme::Theme,
};

// Each of these goes from its first value to its second as the time runs out.
const CORNER_REACH: [f32; 2] = [0.6, 0.5];
const GHOST_SIZE: [f32; 2] = [0.7, 0.85];
/// The length and the width of a corner's arms, in cells.
const ARM: f32 = 0.2;
const STROKE: f32 = 0.09;

#[derive(SystemParam)]
pub(super) struct Arrivals<'w, 's> {
    all: Query<'w, 's, &'static Arrival>,
    expedition: Option<Res<'w, Expedition>>,
    progress: Res<'w, StepProgress>,
    settings: Res<'w, Settings>,
}

impl Arrivals<'_, '_> {
    /// The value between these two for how near `arrival` is.
    fn between(&self, [first, last]: [f32; 2], arrival: &Arrival) -> f32 {
        let Some(expedition) = &self.expedition else {
            return last;
        };
        let gone = if self.settings.reduced_motion {
            0.0
        } else {
            self.progress.fraction
        };
        let warning = f32::from(expedition.kit.terms.waves.warning);
        last.lerp(first, (f32::from(arrival.steps_left) - gone) / warning)
    }
}

pub(super) fn add_ghosts(mut decals: ResMut<Decals>, arrivals: Arrivals) {
    for arrival in &arrivals.all {
        let picture = CreaturePicture::new(&arrival.species.name, Pose::Standing, Direction::Down);
        let place = centre(arrival.cell).extend(Layer::Arrivals.depth() + 0.5);
        let side = CREATURE_SIDE * arrivals.between(GHOST_SIZE, arrival);
        let place = Transform::from_translation(place).with_scale(Vec3::splat(side));
        decals.add(Picture::Creature(picture), place);
    }
}

pub(super) fn paint_arrivals(mut painter: LayerPainter, arrivals: Arrivals, theme: Res<Theme>) {
    painter.paint(Layer::Arrivals, |canvas| {
        for arrival in &arrivals.all {
            let mut colour = theme.on_floor();
            if can_cost_a_heart(&arrival.species) {
                colour = theme.threat();
                let side = arrivals.between(GHOST_SIZE, arrival);
                danger_sign(canvas, centre(arrival.cell), side, &theme);
            }
            let reach = arrivals.between(CORNER_REACH, arrival);
            for out in [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].map(Vec2::from) {
                let corner = centre(arrival.cell) + out * reach;
                for arm in [out.with_x(0.0), out.with_y(0.0)] {
                    canvas.line(corner, corner - arm * ARM, STROKE, colour.0);
                }
            }
        }
    });
}
