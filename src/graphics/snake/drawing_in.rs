//! The body of a snake that has lost a heart holds still for a moment, and then draws in to its head.

use bevy::prelude::*;

use super::{
    body_path::BORDER,
    lost_tail::{GoneSegments, HALF_WIDTH, MOST_CELLS, beads, begin_lost_tails},
    skins::skin_of,
};
use crate::{
    flow::SeatLooks,
    game::{Body, Cell, Direction, HeartLost, Run, Seat, Segment},
    graphics::{
        DrawSet,
        tools::{
            layers::{Layer, LayerPainter},
            moments::{Cues, MomentSet, OfStep},
        },
    },
    moment::{Beat, Moment},
    player::settings::Settings,
    theme::Theme,
};

const HOLD: Beat = Beat::lasting(0.3);
const DRAW_IN: Beat = HOLD.then(0.4).eased(EaseFunction::QuadraticIn);
/// The tail narrows over this many cells, to this share of the body's width.
const TAPER_CELLS: f32 = 2.5;
const TIP_SHARE: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        begin.before(begin_lost_tails).in_set(MomentSet::Begin),
    );
    app.add_systems(Update, paint.in_set(DrawSet::Paint));
}

/// The body as it lay, from the head to the tip.
#[derive(Component)]
struct DrawingIn(Vec<(Cell, Segment)>);

fn begin(
    mut commands: Commands,
    mut losses: Cues<HeartLost>,
    mut gone: ResMut<GoneSegments>,
    snakes: Query<(&Seat, &Body)>,
    segments: Query<(&Cell, &Segment)>,
    run: Res<Run>,
) {
    for (&seat, body) in snakes.iter_many(losses.read().map(|loss| loss.snake)) {
        let own = gone.0.extract_if(.., |(_, segment)| segment.seat == seat);
        let mut lying = Vec::from_iter(own);
        lying.truncate(MOST_CELLS);
        // The head has turned to its new way already, so the neck tells which way it came.
        if let Ok((&cell, &head)) = segments.get(body.head())
            && let Some(&(neck, _)) = lying.first()
            && let Some(entered) = Direction::ALL
                .into_iter()
                .find(|&way| neck.towards(way) == cell)
        {
            lying.insert(0, (cell, Segment { entered, ..head }));
        }
        commands.spawn((
            Name::new("Body drawing in"),
            DrawingIn(lying),
            Moment::lasting(DRAW_IN.end()),
            OfStep(run.steps),
        ));
    }
}

fn paint(
    mut painter: LayerPainter,
    bodies: Query<(&DrawingIn, &Moment)>,
    looks: Res<SeatLooks>,
    theme: Res<Theme>,
    settings: Res<Settings>,
) {
    painter.paint(Layer::DrawingIn, |canvas| {
        for (DrawingIn(segments), moment) in &bodies {
            let Some((_, first)) = segments.first() else {
                continue;
            };
            let ([skin, _], _) = skin_of(first.seat, &looks, &theme);
            let mut length = segments.len() as f32 - 1.0;
            let mut paleness = 0.0;
            if settings.reduced_motion {
                paleness = moment.fade(DRAW_IN);
            } else {
                length *= 1.0 - moment.movement(DRAW_IN);
            }
            for (colour, inset) in [(skin.outline(), 0.0), (skin, BORDER)] {
                let colour = colour.mix(theme.board.tiles[0], paleness);
                for (along, middle, _) in beads(segments).take_while(|it| it.0 <= length) {
                    let fullness = ((length - along) / TAPER_CELLS).min(1.0);
                    let radius = HALF_WIDTH * TIP_SHARE.lerp(1.0, fullness);
                    canvas.disc(middle, radius - inset, colour.0);
                }
            }
        }
    });
}
