//! A creature that is about to arrive is a faint figure between four red corners, which close on its cell.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    flow::StepProgress,
    game::{Arrival, Direction},
    graphics::{
        centre,
        creature_art::{CREATURE_SIDE, CreaturePicture, Pose},
        pieces::{
            decals::{Decal, Decals},
            pictures::Picture,
        },
        tools::layers::{Layer, LayerPainter},
    },
    player::settings::Settings,
    theme::Theme,
};

// Each of these goes from its first value to its second as the time runs out.
const CORNER_REACH: [f32; 2] = [0.56, 0.42];
const GHOST_SIZE: [f32; 2] = [0.5, 0.75];
/// Light is blended evenly, so the same opacity looks far fainter on a light floor.
const OPACITY_ON_LIGHT: [f32; 2] = [0.65, 0.85];
const OPACITY_ON_DARK: [f32; 2] = [0.5, 0.75];
/// The length and the width of a corner's arms, in cells.
const ARM: f32 = 0.2;
const STROKE: f32 = 0.09;

#[derive(SystemParam)]
pub(super) struct Arrivals<'w, 's> {
    all: Query<'w, 's, &'static Arrival>,
    progress: Res<'w, StepProgress>,
    settings: Res<'w, Settings>,
}

impl Arrivals<'_, '_> {
    /// The value between these two for how near `arrival` is.
    fn between(&self, [first, last]: [f32; 2], arrival: &Arrival) -> f32 {
        let gone = if self.settings.reduced_motion {
            0.0
        } else {
            self.progress.fraction
        };
        let warning = f32::from(arrival.warning);
        last.lerp(first, (f32::from(arrival.steps_left) - gone) / warning)
    }
}

pub(super) fn add_ghosts(mut decals: ResMut<Decals>, arrivals: Arrivals, theme: Res<Theme>) {
    let opacities = if theme.has_dark_floor() {
        OPACITY_ON_DARK
    } else {
        OPACITY_ON_LIGHT
    };
    for arrival in &arrivals.all {
        let picture = CreaturePicture::new(&arrival.species.name, Pose::Standing, Direction::Down);
        let place = centre(arrival.cell).extend(Layer::Arrivals.depth() - 0.5);
        let side = CREATURE_SIDE * arrivals.between(GHOST_SIZE, arrival);
        decals.push(Decal {
            picture: Picture::Creature(picture),
            place: Transform::from_translation(place).with_scale(Vec3::splat(side)),
            opacity: arrivals.between(opacities, arrival),
        });
    }
}

pub(super) fn paint_arrivals(mut painter: LayerPainter, arrivals: Arrivals, theme: Res<Theme>) {
    painter.paint(Layer::Arrivals, |canvas| {
        for arrival in &arrivals.all {
            let reach = arrivals.between(CORNER_REACH, arrival);
            for out in [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].map(Vec2::from) {
                let corner = centre(arrival.cell) + out * reach;
                for arm in [out.with_x(0.0), out.with_y(0.0)] {
                    canvas.line(corner, corner - arm * ARM, STROKE, theme.threat().0);
                }
            }
        }
    });
}
