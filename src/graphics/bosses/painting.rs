//! Draws the boss's figure, with its shadow, its dust and its tail. On the floor it lies under the snakes.

use bevy::prelude::*;

use super::{
    figure::{BossFigure, Figure},
    moments::Jolt,
    openings::pulsing_pink,
    poses::{OVERHANG, Pose, part},
    serpent::Spine,
};
use crate::{
    game::{Act, Cell, Direction, Food, Grid, Height, Ripe},
    graphics::{
        Fog, IdleTime, centre,
        effects::boss_death::BOSS_DEPTH,
        pieces::{
            danger_signs::danger_sign,
            decals::{Decal, Decals},
            marks::{dust_colour, square},
            pictures::Picture,
        },
        tools::{
            canvas::Canvas,
            heads::HeadPlaces,
            layers::{Layer, LayerPainter},
        },
        unit,
    },
    moment::Moment,
    theme::Theme,
};

const IN_THE_AIR: f32 = Layer::Overhead.depth() + 0.6;
const OVER_A_FLIER: f32 = IN_THE_AIR + 0.2;
/// Each picture is this much further in front than the one before it.
const DEPTH_STEP: f32 = 0.002;
/// A boss is wider than its cells, so its sign is this much wider again.
const SIGN_MARGIN: f32 = 0.4;
/// A snake shows through a boss that flies over it.
const OPACITY_OVER_A_BODY: f32 = 0.85;
/// A food shows this many cells round its middle.
const FOOD_REACH: f32 = 0.3;
const JOINT_SIDE: f32 = 0.85;
const JOINT_GAP: f32 = 0.55;
/// Where the tail leaves the body, and where it joins the sting, as shares of the side of each.
const TAIL_ROOT: Vec2 = Vec2::new(0.0, -12.0 / 87.0);
const STING_COLLAR: Vec2 = Vec2::new(4.0 / 87.0, -45.0 / 87.0);
/// The tail's curve is pulled this many cells upwards.
const TAIL_ARCH: f32 = 3.0;

/// Adds a boss's pictures, each in front of the last, and all showing through the fog.
struct Stack<'a, 'w, 's> {
    decals: &'a mut Decals,
    fog: &'a Fog<'w, 's>,
    heads: &'a HeadPlaces,
    depth: f32,
}

impl Stack<'_, '_, '_> {
    fn add(&mut self, picture: Picture, mut place: Transform, opacity: f32) {
        self.depth += DEPTH_STEP;
        place.translation.z = self.depth;
        let decal = Decal {
            picture,
            place,
            opacity,
        };
        self.decals.push_through_fog(decal, self.fog, self.heads);
    }

    /// One of the small pictures that a boss may have, which points right.
    fn add_part(&mut self, name: Option<&String>, middle: Vec2, side: f32, way: Vec2) {
        if let Some(name) = name {
            let place = placed(middle, Vec2::splat(side), way.to_angle());
            self.add(Picture::Boss(name.clone(), 2), place, 1.0);
        }
    }
}

fn placed(middle: Vec2, size: Vec2, tilt: f32) -> Transform {
    Transform {
        translation: middle.extend(0.0),
        rotation: Quat::from_rotation_z(tilt),
        scale: (size * OVERHANG).extend(1.0),
    }
}

pub(super) fn add_boss(
    mut decals: ResMut<Decals>,
    shown: Res<BossFigure>,
    heads: Res<HeadPlaces>,
    grid: Res<Grid>,
    food: Query<(&Transform, Has<Ripe>), With<Food>>,
    fog: Fog,
) {
    let Some(figure) = &shown.0 else {
        return;
    };
    let mut stack = Stack {
        decals: &mut decals,
        fog: &fog,
        heads: &heads,
        depth: BOSS_DEPTH,
    };
    let cells = (figure.side * OVERHANG).ceil() as u32;
    let is_flying = figure.boss.height == Height::Air;
    // In the air it is over the bodies, but slips behind a head.
    let area = Rect::from_center_size(figure.middle(), figure.scale * figure.side * OVERHANG);
    let is_above = is_flying && heads.clearance_ahead(area) > 0.5;
    if is_above {
        stack.depth = IN_THE_AIR;
        stack.decals.extend(food_in_front(area, &food));
    }
    if let Some(spine) = &figure.spine {
        add_fins(&mut stack, figure, spine);
    }
    if let Some(tip) = figure.tail_tip {
        add_tail(&mut stack, figure, tip);
    }
    let facing = figure.boss.facing;
    let name = figure
        .pose
        .picture(&figure.name, facing, figure.is_second_frame);
    let is_mirrored = facing == Direction::Left && figure.spine.is_none();
    let mirror = if is_mirrored && figure.pose != Pose::Beaten {
        -1.0
    } else {
        1.0
    };
    let size = figure.scale * figure.side * Vec2::new(mirror, 1.0);
    let place = placed(figure.middle(), size, figure.tilt);
    let opacity = if is_above && is_over_a_body(figure, &grid) {
        OPACITY_OVER_A_BODY
    } else {
        1.0
    };
    stack.add(Picture::Boss(name.clone(), cells), place, opacity);
    if figure.flash > 0.0 {
        stack.add(
            Picture::LargeFlash(name, cells),
            place,
            figure.flash.powi(2),
        );
    }
}

fn is_over_a_body(figure: &Figure, grid: &Grid) -> bool {
    let middle = Cell::from(figure.middle().floor().as_ivec2().to_array());
    middle.square(1).any(|cell| grid.is_segment(cell))
}

/// A copy of each food that a flier would hide with `area`, to lie over it.
fn food_in_front(area: Rect, food: &Query<(&Transform, Has<Ripe>), With<Food>>) -> Vec<Decal> {
    let hidden = food.iter().filter(|(place, _)| {
        area.inflate(FOOD_REACH)
            .contains(place.translation.truncate())
    });
    let copies = hidden.map(|(place, is_ripe)| Decal {
        picture: if is_ripe {
            Picture::RipeFood
        } else {
            Picture::Food
        },
        place: place.with_translation(place.translation.with_z(OVER_A_FLIER)),
        opacity: 1.0,
    });
    copies.collect()
}

fn add_fins(stack: &mut Stack, figure: &Figure, spine: &Spine) {
    let last = spine.pieces - 1;
    let fin = part(&figure.name, "fin");
    let is_guarded = figure.boss.soft.is_empty();
    let tail = part(
        &figure.name,
        if is_guarded { "tail-guarded" } else { "tail" },
    );
    for piece in (1..=last).rev() {
        let picture = if piece == last { &tail } else { &fin };
        let along = piece as f32;
        stack.add_part(picture.as_ref(), spine.at(along), 1.0, spine.way_at(along));
    }
}

/// A chain of joints that arches from its back to `tip`.
fn add_tail(stack: &mut Stack, figure: &Figure, tip: Vec2) {
    const SAMPLES: u8 = 60;
    let root = figure.middle() + TAIL_ROOT * figure.side;
    let collar = tip + STING_COLLAR;
    let top = root.midpoint(collar) - Vec2::Y * TAIL_ARCH.min(root.distance(collar));
    let joint = part(&figure.name, "tail-joint");
    let mut last = tip;
    // The joints are counted from the sting, so that one always sits on its collar.
    for sample in 0..=SAMPLES {
        let share = f32::from(sample) / f32::from(SAMPLES);
        let point = collar.lerp(top, share).lerp(top.lerp(root, share), share);
        if point.distance(last) >= JOINT_GAP {
            stack.add_part(joint.as_ref(), point, JOINT_SIDE, Vec2::X);
            last = point;
        }
    }
    if figure.boss.sting.is_some() {
        stack.add_part(part(&figure.name, "sting").as_ref(), tip, 1.0, Vec2::X);
    }
}

pub(super) fn paint_under(
    mut painter: LayerPainter,
    shown: Res<BossFigure>,
    jolts: Query<(&Jolt, &Moment)>,
    idle_time: Res<IdleTime>,
    theme: Res<Theme>,
) {
    painter.paint(Layer::UnderBoss, |canvas| {
        for (jolt, moment) in &jolts {
            jolt.paint(canvas, moment, &theme);
        }
        let Some(figure) = &shown.0 else {
            return;
        };
        paint_signs(canvas, figure, &theme);
        let pink = pulsing_pink(idle_time.0, &theme);
        if !theme.pictures.monochrome && figure.spine.is_none() {
            for &cell in &figure.boss.soft {
                canvas.tile(square(cell, 1.0), pink.with_alpha(0.8));
            }
        }
        if let Some(spine) = &figure.spine {
            spine.paint(canvas, &figure.boss, pink, &theme);
            return;
        }
        let size = figure.side * (1.0 - 0.2 * figure.height);
        let feet = figure.place + Vec2::Y * 0.42 * figure.side;
        // Only its shadow shows where a flier is, and a dark floor leaves little to darken.
        let opacity = if theme.has_dark_floor() && !theme.pictures.monochrome {
            0.7
        } else {
            0.35
        };
        let shade = LinearRgba::BLACK.with_alpha(opacity);
        canvas.oval(feet, Vec2::X * 0.56 * size, 0.2 * size, shade);
        let kicks_up_dust = match figure.boss.height {
            Height::Floor => matches!(figure.boss.act, Act::WindingUp | Act::Charging),
            Height::Underground => true,
            Height::Air => false,
        };
        if kicks_up_dust {
            dust(canvas, figure, idle_time.0, &theme);
        }
    });
}

/// A boss has the sign while it is on the floor, cannot be hurt, and hurts a head that runs into it.
fn paint_signs(canvas: &mut Canvas, figure: &Figure, theme: &Theme) {
    let boss = &figure.boss;
    if boss.height != Height::Floor || boss.is_exposed() || boss.is_safe_to_touch() {
        return;
    }
    if figure.spine.is_some() {
        for &cell in &boss.cells {
            danger_sign(canvas, centre(cell), 1.0, theme);
        }
    } else {
        let side = figure.side * figure.scale.min_element().max(1.0) + SIGN_MARGIN;
        danger_sign(canvas, figure.place, side, theme);
    }
}

fn dust(canvas: &mut Canvas, figure: &Figure, seconds: f32, theme: &Theme) {
    const PUFFS: u8 = 7;
    let behind = -unit(figure.boss.facing);
    let reach = if figure.boss.act == Act::Charging {
        3.2
    } else {
        1.1
    };
    for puff in (0..PUFFS).map(|it| f32::from(it) / f32::from(PUFFS)) {
        let age = (seconds * 2.5 + puff).fract();
        let aside = behind.perp() * 0.4 * figure.side * (puff * 20.0).cos();
        let middle = figure.place + behind * (0.45 * figure.side + reach * age) + aside;
        let radius = 0.36 * (1.0 - age * age);
        let edge = theme.pale().outline().with_alpha(0.5);
        canvas.disc(middle, radius + 0.04, edge);
        canvas.disc(middle, radius, dust_colour(theme));
    }
}
