//! Draws the figures, with their shadows, guards, dust, stars and warnings.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{
    blow_kinds::BlowKind,
    blows::Blow,
    condition::paint_condition,
    figures::{Figure, Figures},
    footing::{halo, paint_footing},
    sparkle::{burst_size, circling_stars, clang, flying_stars, starburst},
};
use crate::{
    game::{Direction, Doing},
    graphics::{
        IdleTime,
        creature_art::{CREATURE_SIDE, CreaturePicture, Pose},
        pieces::{
            decals::{Decal, Decals, ON_FOOD},
            marks::dust_colour,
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
    player::settings::Settings,
    theme::Theme,
};

const IN_THE_AIR: f32 = Layer::Overhead.depth() + 0.5;
/// A creature that is lower on the board is in front, by this much depth for each row.
const DEPTH_PER_ROW: f32 = 0.0005;
/// A disarmed creature cowers, which lets its ring show all round.
const DISARMED_SCALE: f32 = 0.9;

impl Figure {
    fn picture(&self) -> CreaturePicture {
        CreaturePicture::new(&self.species, self.pose, self.creature.facing)
    }

    pub(super) fn middle(&self) -> Vec2 {
        self.place - Vec2::Y * self.height
    }

    fn is_winding_up(&self) -> bool {
        self.pose == Pose::WindingUp && self.creature.doing != Doing::Pecking
    }
}

fn clearance(point: Vec2, heads: &HeadPlaces) -> f32 {
    heads.clearance(Rect::from_center_size(point, Vec2::splat(0.2)))
}

pub(super) fn add_figures(
    mut decals: ResMut<Decals>,
    figures: Res<Figures>,
    heads: Res<HeadPlaces>,
    theme: Res<Theme>,
) {
    for figure in &figures.0 {
        decals.extend(halo(figure, &theme));
        // Whatever is in the air slips behind a head.
        let area = Rect::from_center_size(figure.middle(), figure.scale * 0.6);
        let is_above = figure.is_above_snakes && heads.clearance(area) > 0.5;
        let depth = if is_above { IN_THE_AIR } else { ON_FOOD } + figure.place.y * DEPTH_PER_ROW;
        let is_mirrored = figure.creature.facing == Direction::Left;
        let mirror = Vec2::new(if is_mirrored { -1.0 } else { 1.0 }, 1.0);
        let side = CREATURE_SIDE
            * if figure.is_disarmed() {
                DISARMED_SCALE
            } else {
                1.0
            };
        let at = |depth| Transform {
            translation: figure.middle().extend(depth),
            rotation: Quat::from_rotation_z(figure.tilt),
            scale: (figure.scale * mirror * side).extend(1.0),
        };
        decals.push(Decal {
            picture: Picture::Creature(figure.picture()),
            place: at(depth),
            opacity: figure.opacity,
        });
        if figure.flash > 0.0 {
            decals.push(Decal {
                picture: Picture::Flash(figure.picture()),
                place: at(depth + DEPTH_PER_ROW / 2.0),
                // White is blended as light is, so a little of it goes a long way.
                opacity: figure.flash.powi(2),
            });
        }
    }
}

pub(super) fn paint_shadows(
    mut painter: LayerPainter,
    figures: Res<Figures>,
    blows: Query<(&Blow, &Moment)>,
    idle_time: Res<IdleTime>,
    theme: Res<Theme>,
    settings: Res<Settings>,
    mut stand_ins: Local<BTreeMap<String, bool>>,
) {
    painter.paint(Layer::Shadows, |canvas| {
        for figure in &figures.0 {
            paint_footing(canvas, figure, &theme);
        }
        for figure in &figures.0 {
            let is_stand_in = *stand_ins
                .entry(figure.species.clone())
                .or_insert_with(|| figure.picture().is_stand_in());
            // In a world, a creature's own ivory points are enough.
            if theme.world.is_none() || is_stand_in {
                for &side in &figure.guarded {
                    guard(canvas, figure.place, unit(side), &theme);
                }
            }
            let doing = figure.creature.doing;
            if matches!(doing, Doing::WindingUp { .. } | Doing::Charging { .. }) {
                dust(canvas, figure, idle_time.0, &theme);
            }
        }
        if !settings.reduced_motion {
            for (blow, moment) in &blows {
                if !blow.kind.is_by_charm() {
                    starburst(canvas, blow.impact(), burst_size(moment), &theme);
                }
            }
        }
    });
}

pub(super) fn paint_overhead(
    mut painter: LayerPainter,
    figures: Res<Figures>,
    blows: Query<(&Blow, &Moment)>,
    heads: Res<HeadPlaces>,
    idle_time: Res<IdleTime>,
    theme: Res<Theme>,
    settings: Res<Settings>,
) {
    painter.paint(Layer::Overhead, |canvas| {
        for (blow, moment) in &blows {
            match blow.kind {
                _ if settings.reduced_motion => {}
                BlowKind::Popped => {
                    // A small loop would hide the burst on the floor, so this one lies over the body.
                    let area = Rect::from_center_size(blow.impact(), Vec2::splat(1.4));
                    let size = burst_size(moment) * heads.clearance_ahead(area);
                    starburst(canvas, blow.impact(), size, &theme);
                }
                BlowKind::Blocked => clang(canvas, blow.contact(), moment, &heads, &theme),
                BlowKind::Swallowed if moment.seconds().is_some() => {
                    flying_stars(canvas, blow.impact(), moment, &heads, &theme);
                }
                _ => {}
            }
        }
        for figure in &figures.0 {
            let seconds = (!settings.reduced_motion).then_some(idle_time.0);
            paint_condition(canvas, figure, seconds, &heads, &theme);
            circling_stars(canvas, figure, idle_time.0, &heads, &theme);
            if figure.is_winding_up() {
                let above = figure.middle() + Vec2::new(0.3, -0.7);
                exclamation(canvas, above, clearance(above, &heads), &theme);
            }
            // The body hides the mark on the floor.
            if figure.is_winding_up() && figure.creature.doing == Doing::Snipping {
                let cut = figure.place.floor() + 0.5 + unit(figure.creature.facing);
                cross(canvas, cut, clearance(cut, &heads), &theme);
            }
        }
    });
}

/// A row of points along one side of a creature's cell.
fn guard(canvas: &mut Canvas, middle: Vec2, out: Vec2, theme: &Theme) {
    let along = out.perp();
    let colour = theme.on_floor().0;
    let base = middle + out * 0.52;
    canvas.line(base - along * 0.42, base + along * 0.42, 0.08, colour);
    for offset in [-0.29, 0.0, 0.29] {
        let root = base + along * offset;
        let point = [root - along * 0.14, root + out * 0.24, root + along * 0.14];
        canvas.polygon(&point, colour);
    }
}

fn dust(canvas: &mut Canvas, figure: &Figure, seconds: f32, theme: &Theme) {
    let behind = -unit(figure.creature.facing);
    let reach = if figure.is_winding_up() { 0.7 } else { 1.8 };
    for puff in [0.0, 0.25, 0.5, 0.75] {
        let age = (seconds * 2.5 + puff).fract();
        let drift = behind.perp() * 0.25 * age * (puff * 20.0).cos() + Vec2::Y * 0.2;
        let middle = figure.place + behind * (0.45 + reach * age) + drift;
        let radius = 0.2 * (1.0 - age * age);
        canvas.disc(
            middle,
            radius + 0.03,
            theme.pale().outline().with_alpha(0.5),
        );
        canvas.disc(middle, radius, dust_colour(theme));
    }
}

fn exclamation(canvas: &mut Canvas, middle: Vec2, size: f32, theme: &Theme) {
    let at = |y: f32| middle + Vec2::new(-0.12 * y, y) * size;
    for (width, colour) in [(0.26, theme.threat().outline()), (0.15, theme.threat())] {
        canvas.line(at(-0.26), at(0.02), width * size, colour.0);
        canvas.disc(at(0.26), width * size / 2.0, colour.0);
    }
}

fn cross(canvas: &mut Canvas, middle: Vec2, size: f32, theme: &Theme) {
    for (width, colour) in [(0.27, theme.pale()), (0.15, theme.threat())] {
        for arm in [Vec2::new(0.24, 0.24), Vec2::new(0.24, -0.24)] {
            canvas.line(
                middle - arm * size,
                middle + arm * size,
                width * size,
                colour.0,
            );
        }
    }
}
