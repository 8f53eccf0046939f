//! A tail that has been snipped off lies wriggling for a moment, and shrivels from the cut to the tip.

use bevy::prelude::*;

use super::{body_path::BORDER, skins::skin_of};
use crate::{
    flow::SeatLooks,
    game::{Cell, CreatureNews, Grid, Happening, Run, Segment},
    graphics::{
        DrawSet, centre,
        tools::{
            layers::{Layer, LayerPainter},
            moments::{Cues, MomentSet, OfStep},
            sparks::burst,
        },
        unit,
    },
    moment::{Beat, Moment},
    player::settings::Settings,
    theme::Theme,
};

const WRIGGLE: Beat = Beat::lasting(0.7);
/// The cut end shrivels during this beat, and the tip this many seconds later.
const SHRIVEL: Beat = Beat::lasting(0.2).delayed(0.2);
const SECONDS_TO_TIP: f32 = 0.3;
pub(super) const HALF_WIDTH: f32 = 0.38;
const BEADS_PER_CELL: u8 = 8;
/// The rest of a longer tail goes at once.
pub(super) const MOST_CELLS: usize = 60;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GoneSegments>();
    app.add_observer(note_gone_segment);
    app.add_systems(Update, begin_lost_tails.in_set(MomentSet::Begin));
    app.add_systems(Update, paint_lost_tails.in_set(DrawSet::Paint));
}

/// The segments that have been despawned since the last frame. Those of a snip come from the cut to the tip.
#[derive(Resource, Default)]
pub(super) struct GoneSegments(pub(super) Vec<(Cell, Segment)>);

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

pub(super) fn begin_lost_tails(
    mut commands: Commands,
    mut news: Cues<CreatureNews>,
    mut gone: ResMut<GoneSegments>,
    grid: Res<Grid>,
    run: Res<Run>,
    theme: Res<Theme>,
) {
    let mut gone = std::mem::take(&mut gone.0);
    for news in news.read() {
        let Happening::Snipped(cut) = news.happening else {
            continue;
        };
        commands.spawn(burst(centre(cut), [theme.pale().0; 2]));
        // A rollback despawns segments too, but puts them back.
        gone.retain(|&(cell, _)| !grid.is_segment(cell));
        gone.truncate(MOST_CELLS);
        let tail = LostTail(std::mem::take(&mut gone));
        commands.spawn((
            Name::new("Lost tail"),
            tail,
            Moment::lasting(WRIGGLE.end()),
            OfStep(run.steps),
        ));
    }
}

fn paint_lost_tails(
    mut painter: LayerPainter,
    tails: Query<(&LostTail, &Moment)>,
    looks: Res<SeatLooks>,
    theme: Res<Theme>,
    settings: Res<Settings>,
) {
    painter.paint(Layer::LostTails, |canvas| {
        for (LostTail(segments), moment) in &tails {
            let Some((_, first)) = segments.first() else {
                continue;
            };
            let ([_, skin], _) = skin_of(first.seat, &looks, &theme);
            let gone = moment.fraction();
            let motion = if settings.reduced_motion { 0.0 } else { 1.0 };
            for (colour, inset) in [(skin.outline(), 0.0), (skin, BORDER)] {
                // It pales at once, so that nobody steers round it.
                let paled = colour.mix(theme.board.tiles[0], 0.2 + 0.8 * gone * gone);
                for (along, middle, forward) in beads(segments) {
                    let towards_tip = along / segments.len() as f32;
                    let sway = 0.16 * (gone * 22.0 - along * 2.2).sin() * motion;
                    let shrivelled = moment.fade(SHRIVEL.delayed(SECONDS_TO_TIP * towards_tip));
                    let full = HALF_WIDTH * (1.0 - 0.55 * towards_tip * towards_tip);
                    let radius = full * (1.0 - shrivelled * motion) - inset;
                    if radius > 0.0 {
                        canvas.disc(middle + forward.perp() * sway, radius, paled.0);
                    }
                }
            }
        }
    });
}

/// Points close together down the tail: how far along each is, where, and the way to the head.
pub(super) fn beads(segments: &[(Cell, Segment)]) -> impl Iterator<Item = (f32, Vec2, Vec2)> {
    segments
        .iter()
        .enumerate()
        .flat_map(|(index, &(cell, segment))| {
            let forward = unit(segment.entered);
            (0..BEADS_PER_CELL).map(move |bead| {
                let behind = f32::from(bead) / f32::from(BEADS_PER_CELL);
                (
                    index as f32 + behind,
                    centre(cell) - forward * behind,
                    forward,
                )
            })
        })
}
