//! The moment of a coil: the loop's floor fills with mint from the rim, and the body glows and pulls tight.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::{loop_floor::LoopFloor, loop_hint::near_glow};
use crate::{
    flow::Finale,
    game::{Cell, Coiled, Direction, Grid, Heading, Outcome, PlannedMove, Rules, Run, Seat},
    graphics::{
        DrawSet, centre,
        tools::{
            canvas::Canvas,
            layers::{Layer, LayerPainter},
            moments::{Cues, OfStep, POP, Pop, seconds_to_pop},
        },
    },
    moment::{Beat, Moment},
    theme::Theme,
};

const FILL: Beat = Beat::lasting(0.16);
const PULL: Beat = Beat::lasting(0.14).eased(EaseFunction::BackOut);
const RAYS_OUT: Beat = Beat::lasting(0.12).delayed(0.08);
const TWINKLE: Beat = Beat::lasting(0.45).delayed(0.06);
/// These two come after the last pop.
const LET_GO: Beat = Beat::lasting(0.3).delayed(0.2);
const FADE: Beat = Beat::lasting(0.3).delayed(0.35);
/// The word for a coil is this many cells from its floor.
const LABEL_GAP: f32 = 2.1;
const TWINKLES: u8 = 7;

pub(super) fn plugin(app: &mut App) {
    // A winning coil must be there by `Update`, which would otherwise show the result.
    app.add_systems(
        RunFixedMainLoop,
        begin_coils.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
    );
    app.add_systems(Update, paint_coils.in_set(DrawSet::Paint));
}

/// A loop that has just closed. Its entity also has a [`Moment`].
#[derive(Component)]
pub(crate) struct ClosedLoop {
    /// The snake that closed it, and any friends whose bodies are part of it.
    pub(crate) seats: Vec<Seat>,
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
    snakes: Query<(&Seat, &PlannedMove, &Heading)>,
    rules: Res<Rules>,
    run: Res<Run>,
) {
    for coil in coils.read() {
        for (index, &cell) in coil.squeezed.iter().enumerate() {
            let moment = Moment::lasting(POP.end()).delayed(seconds_to_pop(index));
            commands.spawn((Pop(cell), moment, OfStep(run.steps)));
        }
        let Ok((_, plan, heading)) = snakes.get(coil.snake) else {
            continue;
        };
        let floor = LoopFloor::new(&coil.floor, &rules);
        let head = plan.target.map_or(Vec2::ZERO, centre);
        let closed = ClosedLoop {
            seats: snakes.iter_many(coil.makers()).map(|it| *it.0).collect(),
            label: label_place(&floor, head, heading.0),
            floor,
            last_pop: seconds_to_pop(coil.squeezed.len().saturating_sub(1)),
        };
        let moment = Moment::lasting(closed.ending().end());
        commands
            .spawn((Name::new("Coil"), closed, moment, OfStep(run.steps)))
            .insert_if(Finale, || run.outcome == Some(Outcome::Won));
    }
}

fn label_place(floor: &LoopFloor, head: Vec2, heading: Direction) -> Vec2 {
    let heart = floor.heart();
    let [top, bottom] = [Vec2::NEG_Y, Vec2::Y].map(|way| floor.shore(heart, way));
    let is_climbing = heading == Direction::Up && head.y < bottom.y;
    if head.y < top.y || is_climbing {
        bottom + Vec2::Y * LABEL_GAP
    } else {
        top - Vec2::Y * LABEL_GAP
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
                // It takes over from the glow that the loop had before it closed.
                let colour = near_glow(1, &theme).mix(&deep.mix(bright, depth).0, reached);
                colour.with_alpha(colour.alpha * opacity)
            });
            let light = theme.coil().mix(theme.pale(), 0.7);
            let light = light.with_alpha(0.5 * moment.fade(RAYS_OUT) * opacity);
            let heart = closed.floor.heart();
            let turned = moment.movement(Beat::lasting(2.0));
            canvas.sunburst(heart, turned, light, 0.15, |way| {
                closed.floor.shore(heart, way)
            });
            paint_twinkles(canvas, &closed.floor, moment, &theme);
        }
    });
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
