//! A tail that has been snipped off lies wriggling for a moment, and shrivels from the cut to the tip.

use bevy::prelude::*;

use super::{
    DrawSet,
    body::BORDER,
    centre,
    effects::burst,
    layers::{Layer, LayerPainter},
    moments::{Cues, Moment, MomentSet},
    skins::skin_of,
    unit,
};
use crate::{
    flow::SeatColours,
    game::{Cell, CreatureNews, Grid, Happening, Run, Segment},
    player::settings::Settings,
    theme::{Theme, ThemeColour},
};

const SECONDS: f32 = 0.7;
const WIDTH: f32 = 0.8;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GoneSegments>();
    app.add_observer(note_gone_segment);
    app.add_systems(Update, begin_lost_tails.in_set(MomentSet::Begin));
    app.add_systems(Update, paint_lost_tails.in_set(DrawSet::Paint));
}

/// The segments that have been despawned since the last frame. Those of a snip come from the cut to the tip.
#[derive(Resource, Default)]
struct GoneSegments(Vec<(Cell, Segment)>);

#[derive(Component)]
struct LostTail(Vec<(Cell, Segment)>);

fn note_gone_segment(
    despawn: On<Despawn, Segment>,
    segments: Query<(&Cell, &Segment)>,
    mut gone: ResMut<GoneSegments>,
) {
    if let Ok((&cell, &segment)) = segments.get(despawn.entity) {
        gone.0.push((cell, segment));
    }
}

fn begin_lost_tails(
    mut commands: Commands,
    mut news: Cues<CreatureNews>,
    mut gone: ResMut<GoneSegments>,
    grid: Res<Grid>,
    run: Res<Run>,
    theme: Res<Theme>,
    settings: Res<Settings>,
) {
    let mut gone = std::mem::take(&mut gone.0);
    for news in news.read() {
        let Happening::Snipped(cut) = news.happening else {
            continue;
        };
        if !settings.reduced_motion {
            burst(&mut commands, centre(cut), theme.pale().0);
        }
        // A rollback despawns segments too, but puts them back.
        gone.retain(|&(cell, _)| !grid.is_segment(cell));
        let tail = LostTail(std::mem::take(&mut gone));
        commands.spawn((Name::new("Lost tail"), tail, Moment::new(&run, SECONDS)));
    }
}

fn paint_lost_tails(
    mut painter: LayerPainter,
    tails: Query<(&LostTail, &Moment)>,
    colours: Res<SeatColours>,
    theme: Res<Theme>,
    settings: Res<Settings>,
) {
    painter.paint(Layer::LostTails, |canvas| {
        for (LostTail(segments), moment) in &tails {
            let gone = moment.fraction();
            for is_border in [true, false] {
                for (index, &(cell, segment)) in segments.iter().enumerate() {
                    let ([_, skin], _) = skin_of(segment.seat, &colours, &theme);
                    let towards_tip = index as f32 / segments.len() as f32;
                    let forward = unit(segment.entered);
                    let mut middle = centre(cell);
                    let mut width = WIDTH * (1.0 - 0.5 * towards_tip.powi(3));
                    if !settings.reduced_motion {
                        middle += forward.perp() * 0.13 * (gone * 22.0 - index as f32 * 1.6).sin();
                        width *= (2.0 + 1.5 * towards_tip - 3.5 * gone).clamp(0.0, 1.0);
                    }
                    // It pales at once, so that nobody steers round it.
                    let paled = |it: ThemeColour| it.mix(theme.board.tiles[0], 0.3 + 0.7 * gone).0;
                    let (width, colour) = if is_border {
                        (width, paled(skin.outline()))
                    } else {
                        (width - 2.0 * BORDER, paled(skin))
                    };
                    if width > 0.0 {
                        let half = forward * width * 0.2;
                        canvas.line(middle - half, middle + half, width, colour);
                    }
                }
            }
        }
    });
}
