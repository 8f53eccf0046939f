//! The moment of a coil: the loop's floor fills with mint from the rim, and the body glows and pulls tight.

use bevy::prelude::*;

use super::{
    DrawSet,
    canvas::Canvas,
    centre,
    layers::{Layer, LayerPainter},
    loop_floor::LoopFloor,
    loop_hint::faint_glow,
    moments::{Cues, MomentSet, OfStep, Pop, seconds_to_pop},
};
use crate::{
    game::{Cell, Coiled, Direction, Grid, PlannedMove, Run},
    moment::Moment,
    player::settings::Settings,
    theme::Theme,
};

const FILL_SECONDS: f32 = 0.16;
const PULL_SECONDS: f32 = 0.14;
const POP_SECONDS: f32 = 0.35;
/// The mint stays for this long after the last pop, and fades over the end of that.
const SETTLE_SECONDS: f32 = 0.5;
const FADE_SECONDS: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, begin_coils.in_set(MomentSet::Begin));
    app.add_systems(Update, paint_coils.in_set(DrawSet::Paint));
}

/// A loop that has just closed. Its entity also has a [`Moment`].
#[derive(Component)]
pub(crate) struct ClosedLoop {
    pub(super) snake: Entity,
    pub(super) floor: LoopFloor,
    /// Where the word for it goes: above the loop or below it, on the side away from the head.
    pub(crate) label: Vec2,
    length: f32,
}

impl ClosedLoop {
    /// How tight the body is pulled, from about 0 to 1. It snaps tight, and lets go after the last pop.
    pub(super) fn tightness(&self, moment: &Moment) -> f32 {
        let seconds = moment.seconds().unwrap_or(0.0);
        let pulled = EaseFunction::BackOut.sample_clamped(seconds / PULL_SECONDS);
        let held = (self.length - seconds - FADE_SECONDS / 2.0) / FADE_SECONDS;
        pulled * EaseFunction::SmoothStep.sample_clamped(held)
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
        let length = seconds_to_pop(coil.squeezed.len().saturating_sub(1)) + SETTLE_SECONDS;
        let bounds = floor.bounds();
        let plan = snakes.get(coil.snake).ok();
        let head = plan.and_then(|it| it.target).map_or(Vec2::ZERO, centre);
        let away = if head.y < bounds.min.y { 1.0 } else { -1.0 };
        let closed = ClosedLoop {
            snake: coil.snake,
            label: bounds.center() + Vec2::Y * away * (bounds.half_size().y + 2.0),
            floor,
            length,
        };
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
    settings: Res<Settings>,
) {
    painter.paint(Layer::Coils, |canvas| {
        for (closed, moment) in &loops {
            let seconds = moment.seconds().unwrap_or(0.0);
            let mut opacity = ((closed.length - seconds) / FADE_SECONDS).min(1.0);
            let filled = seconds / FILL_SECONDS;
            if !settings.reduced_motion {
                paint_aura(
                    canvas,
                    &closed.floor,
                    closed.tightness(moment),
                    &grid,
                    &theme,
                );
            }
            if theme.pictures.monochrome {
                opacity *= 0.4;
            }
            let deep = theme.coil().mix(theme.coil().outline(), 0.3);
            let bright = theme.coil().mix(theme.pale(), 0.55);
            closed.floor.paint(canvas, &grid, |depth| {
                let lag = if settings.reduced_motion { 0.0 } else { depth };
                let reached = ((filled * 1.5 - lag) * 2.0).clamp(0.0, 1.0);
                // It takes over from the faint glow that the loop had before it closed.
                let colour = theme.coil().mix(deep.mix(bright, depth), reached);
                colour.with_alpha(faint_glow(1, depth, &theme).lerp(1.0, reached) * opacity)
            });
        }
    });
}

/// A white and mint glow that shows from under the part of the body that makes the loop.
fn paint_aura(canvas: &mut Canvas, floor: &LoopFloor, strength: f32, grid: &Grid, theme: &Theme) {
    if strength < 0.05 {
        return;
    }
    let is_lit = |cell: &Cell| floor.rim().contains(cell) && grid.is_segment(*cell);
    let bands = [
        (0.9, theme.coil()),
        (0.74, theme.pale()),
        (0.48, theme.coil()),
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
