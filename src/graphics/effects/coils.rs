//! The moment of a coil: the loop's floor fills with mint from the rim, and the body glows and pulls tight.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::{loop_floor::LoopFloor, loop_hint::faint_glow};
use crate::{
    game::{Cell, Coiled, Direction, Grid, PlannedMove, Run},
    graphics::{
        DrawSet, centre,
        tools::{
            canvas::Canvas,
            layers::{Layer, LayerPainter},
            moments::{Cues, MomentSet, OfStep, Pop, seconds_to_pop},
        },
    },
    moment::{Beat, Moment},
    theme::Theme,
};

const FILL: Beat = Beat::lasting(0.16);
const PULL: Beat = Beat::lasting(0.14).eased(EaseFunction::BackOut);
const RAYS_OUT: Beat = Beat::lasting(0.12).delayed(0.08);
const TWINKLE: Beat = Beat::lasting(0.45).delayed(0.06);
const POP_SECONDS: f32 = 0.35;
/// These two come after the last pop.
const LET_GO: Beat = Beat::lasting(0.3).delayed(0.2);
const FADE: Beat = Beat::lasting(0.3).delayed(0.35);
const RAYS: u8 = 12;
const TWINKLES: u8 = 7;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, begin_coils.in_set(MomentSet::Begin));
    app.add_systems(Update, paint_coils.in_set(DrawSet::Paint));
}

/// A loop that has just closed. Its entity also has a [`Moment`].
#[derive(Component)]
pub(crate) struct ClosedLoop {
    pub(in crate::graphics) snake: Entity,
    pub(in crate::graphics) floor: LoopFloor,
    /// Where the word for it goes: above the loop or below it, on the side away from the head.
    pub(crate) label: Vec2,
    /// The seconds until the last thing inside it pops.
    last_pop: f32,
}

impl ClosedLoop {
    /// How tight the body is pulled, from about 0 to 1. It snaps tight, and lets go after the last pop.
    pub(in crate::graphics) fn tightness(&self, moment: &Moment) -> f32 {
        let let_go = LET_GO
            .delayed(self.last_pop)
            .eased(EaseFunction::SmoothStep);
        moment.movement(PULL) * (1.0 - moment.movement(let_go))
    }

    /// The beat during which all of it goes away.
    pub(crate) fn ending(&self) -> Beat {
        FADE.delayed(self.last_pop)
    }
}

fn begin_coils(
    mut commands: Commands,
    mut coils: Cues<Coiled>,
    snakes: Query<&PlannedMove>,
    run: Res<Run>,
) {
    for coil in coils.read() {
        for (index, &cell) in coil.squeezed.iter().enumerate() {
            let moment = Moment::lasting(POP_SECONDS).delayed(seconds_to_pop(index));
            commands.spawn((Pop(cell), moment, OfStep(run.steps)));
        }
        let floor = LoopFloor::new(&coil.floor);
        let last_pop = seconds_to_pop(coil.squeezed.len().saturating_sub(1));
        let bounds = floor.bounds();
        let plan = snakes.get(coil.snake).ok();
        let head = plan.and_then(|it| it.target).map_or(Vec2::ZERO, centre);
        let away = if head.y < bounds.min.y { 1.0 } else { -1.0 };
        let closed = ClosedLoop {
            snake: coil.snake,
            label: bounds.center() + Vec2::Y * away * (bounds.half_size().y + 2.2),
            floor,
            last_pop,
        };
        let length = closed.ending().end();
        commands.spawn((
            Name::new("Coil"),
            closed,
            Moment::lasting(length),
            OfStep(run.steps),
        ));
    }
}

fn paint_coils(
    mut painter: LayerPainter,
    loops: Query<(&ClosedLoop, &Moment)>,
    grid: Res<Grid>,
    theme: Res<Theme>,
) {
    painter.paint(Layer::Coils, |canvas| {
        for (closed, moment) in &loops {
            let mut opacity = 1.0 - moment.fade(closed.ending());
            if theme.pictures.monochrome {
                opacity *= 0.4;
            }
            paint_aura(
                canvas,
                &closed.floor,
                closed.tightness(moment),
                &grid,
                &theme,
            );
            let deep = theme
                .coil()
                .mix(theme.board.portal, 0.4)
                .mix(theme.coil().outline(), 0.15);
            let bright = theme.coil().mix(theme.pale(), 0.45);
            closed.floor.paint(canvas, &grid, |depth| {
                // It fills from the rim, unless motion is reduced.
                let lag = depth * (1.0 - moment.movement(FILL));
                let reached = (2.0 * (moment.fade(FILL) - lag)).clamp(0.0, 1.0);
                // It takes over from the faint glow that the loop had before it closed.
                let colour = theme.coil().mix(deep.mix(bright, depth), reached);
                colour.with_alpha(faint_glow(1, depth, &theme).lerp(1.0, reached) * opacity)
            });
            let light = theme.coil().mix(theme.pale(), 0.7);
            let light = light.with_alpha(0.5 * moment.fade(RAYS_OUT) * opacity);
            paint_rays(
                canvas,
                &closed.floor,
                moment.movement(Beat::lasting(2.0)),
                light,
            );
            paint_twinkles(canvas, &closed.floor, moment, &theme);
        }
    });
}

fn paint_rays(canvas: &mut Canvas, floor: &LoopFloor, turned: f32, light: LinearRgba) {
    let heart = floor.heart();
    for ray in 0..RAYS {
        let angle = turned + TAU * f32::from(ray) / f32::from(RAYS);
        let edges = [angle, angle + PI / f32::from(RAYS)];
        let ends = edges.map(|it| floor.shore(heart, Vec2::from_angle(it)));
        canvas.beam(heart, ends, light, 0.15);
    }
}

/// Stars that come and go in turn, just outside the loop.
fn paint_twinkles(canvas: &mut Canvas, floor: &LoopFloor, moment: &Moment, theme: &Theme) {
    let heart = floor.heart();
    for index in 0..TWINKLES {
        let share = moment.movement(TWINKLE.in_turn(index.into(), 0.03));
        let radius = 0.36 * (PI * share).sin();
        if radius > 0.03 {
            // Each is three places further round than the last.
            let way = Vec2::from_angle(0.6 + 3.0 * TAU * f32::from(index) / f32::from(TWINKLES));
            let place = floor.shore(heart, way) + way * (1.6 + 0.5 * share);
            canvas.spiky::<8>(place, radius, 0.3, 0.0, theme.pale().0);
        }
    }
}

/// A white and mint glow that shows from under the part of the body that makes the loop.
fn paint_aura(canvas: &mut Canvas, floor: &LoopFloor, strength: f32, grid: &Grid, theme: &Theme) {
    if strength < 0.05 {
        return;
    }
    let is_lit = |cell: &Cell| floor.rim().contains(cell) && grid.is_segment(*cell);
    let bands = [
        (0.98, theme.coil()),
        (0.82, theme.pale()),
        (0.54, theme.coil().mix(theme.pale(), 0.4)),
    ];
    for (width, colour) in bands {
        let thickness = 0.5 + width * strength;
        for cell in floor.rim().iter().copied().filter(is_lit) {
            let onward = [Direction::Right, Direction::Down].map(|way| cell.towards(way));
            for next in onward.into_iter().filter(is_lit) {
                canvas.line(centre(cell), centre(next), thickness, colour.0);
            }
        }
    }
}
