//! The darkness of the fog twist. It lifts when the run ends.

use bevy::prelude::*;

use super::{
    DrawSet, centre, floor_rect,
    layers::{Layer, LayerPainter},
    unit,
};
use crate::{
    flow::StepProgress,
    game::{Board, Cell, Edges, PlannedMove, Rules, Run, Segment, Snake, twists::Light},
    theme::Theme,
};

/// The light fades out over this many cells.
const FRINGE: f32 = 1.8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, paint_fog.in_set(DrawSet::Paint));
}

fn paint_fog(
    mut painter: LayerPainter,
    lights: Query<(&Light, Snake, &PlannedMove)>,
    segments: Query<(&Cell, &Segment)>,
    board: Board,
    rules: Res<Rules>,
    run: Res<Run>,
    progress: Res<StepProgress>,
    theme: Res<Theme>,
) {
    painter.paint(Layer::Fog, |canvas| {
        let Some((light, snake, planned)) = lights.iter().next().filter(|_| !run.is_board_over())
        else {
            return;
        };
        let Ok((&head, segment)) = segments.get(snake.body.head()) else {
            return;
        };
        let lag = progress.lag(planned);
        let (lamp, floor) = (
            centre(head) - unit(segment.entered) * lag,
            floor_rect(&rules),
        );
        let from_lamp = |at: Vec2| match rules.edges {
            Edges::Walls => at - lamp,
            Edges::Wrap => {
                (at - lamp + floor.half_size()).rem_euclid(floor.size()) - floor.half_size()
            }
        };
        let dark = theme.board.fog.0;
        let shade = |at| {
            dark.with_alpha(
                EaseFunction::QuadraticOut
                    .sample_clamped((from_lamp(at).length() - light.cells()) / FRINGE + 0.5),
            )
        };
        // The fog is half cells near the light, and one strip for each stretch that is wholly dark.
        for row in (0..2 * rules.size.height).map(|half| half as f32 / 2.0) {
            let mut dark_from = 0.0;
            let is_lit_row = from_lamp(Vec2::new(lamp.x, row)).length() < light.cells() + FRINGE;
            for column in (0..2 * rules.size.width)
                .take_while(|_| is_lit_row)
                .map(|half| half as f32 / 2.0)
            {
                if from_lamp(Vec2::new(column, row)).length() < light.cells() + FRINGE {
                    if dark_from < column {
                        canvas.tile(Rect::new(dark_from, row, column, row + 0.5), dark);
                    }
                    dark_from = column + 0.5;
                    canvas.shaded_tile(Rect::new(column, row, dark_from, row + 0.5), shade);
                }
            }
            canvas.tile(Rect::new(dark_from, row, floor.max.x, row + 0.5), dark);
        }

        // Without an arrow at the edge of the light, the search for food would be pure luck.
        let nearest = board
            .seen_by(snake)
            .aims()
            .into_iter()
            .map(|aim| from_lamp(centre(aim.cell)))
            .min_by(|one, other| one.length().total_cmp(&other.length()));
        if let Some(way) = nearest
            .filter(|way| way.length() > light.cells())
            .map(Vec2::normalize)
        {
            let tip = (lamp + way * (light.cells() - 0.7)).clamp(Vec2::splat(0.4), floor.max - 0.4);
            for side in [-0.2, 0.2] {
                canvas.line(
                    tip,
                    tip - way * 0.22 + way.perp() * side,
                    0.1,
                    theme.food.colour.0,
                );
            }
        }
    });
}
