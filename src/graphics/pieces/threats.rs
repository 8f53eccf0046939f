//! Threat is red and angular, and lies on the floor. What comes from one side has chevrons, and the rest is hatched.

use std::iter;

use bevy::{platform::collections::HashSet, prelude::*};

use super::marks::{hatch, square};
use crate::{
    flow::StepProgress,
    game::{
        Cell, Creature, Direction, Doing, Grid, Rules, Run, Species, Stride, Strike, creatures,
    },
    graphics::{
        DrawSet, centre,
        tools::{
            canvas::Canvas,
            layers::{Layer, LayerPainter},
        },
        unit,
    },
    theme::Theme,
};

/// A threat's plate stops this far short of the cells round it.
const INSET: f32 = 0.05;
const EDGE_WIDTH: f32 = 0.07;
/// A charger is drawn at most this many cells short of its own.
const LONGEST_RUN_UP: u32 = 2;
/// The corners of one arm of a chevron, ahead and aside. Each has the way that it moves as the border thickens.
const CHEVRON_ARM: [([f32; 2], [f32; 2]); 4] = [
    ([0.22, -0.01], [1.4, 0.0]),
    ([-0.03, 0.26], [0.4, 1.0]),
    ([-0.22, 0.26], [-2.4, 1.0]),
    ([0.03, -0.01], [-1.4, 0.0]),
];
/// Where the dashes along one side of a cell begin and end, from its middle.
const DASHES: [[f32; 2]; 3] = [[-0.5, -0.27], [-0.14, 0.14], [0.27, 0.5]];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, paint_threats.in_set(DrawSet::Paint));
}

struct Threat {
    cells: Vec<Cell>,
    /// The way that it will travel, if it does.
    way: Option<Direction>,
    /// From just above 0, to 1 when the next step brings it.
    nearness: f32,
    force: Force,
}

#[derive(Clone, Copy, PartialEq)]
enum Force {
    /// It crashes a head that is there.
    Attack,
    /// A creature will only stand there, or a body is in the way of its charge. This is drawn paler.
    Mild,
}

fn paint_threats(
    mut painter: LayerPainter,
    // A creature's own strike is only the part of its threat that falls next.
    strikes: Query<&Strike, Without<Creature>>,
    creatures: Query<(&Cell, &Creature, &Species, &Stride)>,
    progress: Res<StepProgress>,
    rules: Res<Rules>,
    grid: Res<Grid>,
    run: Res<Run>,
    theme: Res<Theme>,
) {
    painter.paint(Layer::Threats, |canvas| {
        for strike in &strikes {
            let threat = Threat {
                cells: strike.cells.clone(),
                way: None,
                nearness: strike.nearness(&run).min(1.0),
                force: Force::Attack,
            };
            threat.paint(canvas, &theme);
        }
        for (&cell, creature, species, stride) in &creatures {
            if let Doing::Turning(way) = creature.doing {
                let share = nearness(creature, progress.fraction);
                turning_arrow(canvas, centre(cell), [creature.facing, way], share, &theme);
            }
            let Some(mut threat) = Threat::of(cell, creature, species, &rules, progress.fraction)
            else {
                continue;
            };
            threat.cells.retain(|&cell| grid.is_floor(cell));
            if matches!(
                creature.doing,
                Doing::WindingUp { .. } | Doing::Charging { .. }
            ) {
                threat.split_off_behind_body(&grid).paint(canvas, &theme);
            }
            if matches!(creature.doing, Doing::Charging { .. })
                && stride.step == run.steps
                && let Some(from) = stride.from
            {
                // The lane reaches back to where the charger is drawn, which is still short of its cell.
                let behind =
                    from.distance(cell).min(LONGEST_RUN_UP) as f32 * (1.0 - progress.fraction);
                let run_up = rules.cells_ahead(cell, creature.facing.opposite());
                let run_up = iter::once(cell).chain(run_up);
                threat.cells.extend(run_up.take(behind.round() as usize));
            }
            threat.paint(canvas, &theme);
        }
    });
}

/// How near the creature is to doing what it has announced, when `fraction` of the latest step is drawn.
fn nearness(creature: &Creature, fraction: f32) -> f32 {
    let steps_shown = f32::from(creature.duration.saturating_sub(creature.wait)) + fraction;
    (steps_shown / f32::from(creature.duration)).min(1.0)
}

impl Threat {
    fn of(
        cell: Cell,
        creature: &Creature,
        species: &Species,
        rules: &Rules,
        fraction: f32,
    ) -> Option<Self> {
        let (cells, way) = match creature.doing {
            _ if !species.is_dangerous() => return None,
            Doing::Stepping(way) => (vec![rules.neighbour(cell, way)], Some(way)),
            Doing::WindingUp { .. } | Doing::Charging { .. } => {
                let lane = creatures::lane_cells(cell, creature, rules);
                (lane, Some(creature.facing))
            }
            Doing::Snipping => (vec![rules.neighbour(cell, creature.facing)], None),
            Doing::Tunnelling(exit) => (vec![exit], None),
            _ => return None,
        };
        let is_stroll = matches!(creature.doing, Doing::Stepping(_)) && !species.pounces();
        Some(Self {
            cells,
            way,
            nearness: nearness(creature, fraction),
            force: if is_stroll {
                Force::Mild
            } else {
                Force::Attack
            },
        })
    }

    /// Takes away the part of a lane that a body shields. It still shows, since the body may move off.
    fn split_off_behind_body(&mut self, grid: &Grid) -> Self {
        let open = self
            .cells
            .iter()
            .take_while(|&&cell| !grid.is_segment(cell));
        Self {
            cells: self.cells.split_off(open.count()),
            way: self.way,
            nearness: 0.0,
            force: Force::Mild,
        }
    }

    fn paint(&self, canvas: &mut Canvas, theme: &Theme) {
        let red = theme.threat();
        // Solid ink would hide a snake of the same ink, and a little light goes a long way on a dark floor.
        let (strength, edge) = if theme.pictures.monochrome || theme.has_dark_floor() {
            (0.35, red)
        } else {
            (1.0, red.outline().mix(red, 0.75))
        };
        let [plate_opacity, core_opacity] = match self.force {
            Force::Attack => [0.55, 0.7],
            Force::Mild => [0.1, 0.75],
        };
        let cells: HashSet<_> = self.cells.iter().copied().collect();
        for &cell in &self.cells {
            let is_edge = |way: &Direction| !cells.contains(&cell.towards(*way));
            let edges = Vec::from_iter(Direction::ALL.into_iter().filter(is_edge));
            let plate = edges.iter().fold(square(cell, 1.0), |plate, &way| {
                plate.intersect(Rect::from_center_size(
                    centre(cell) - unit(way) * INSET,
                    Vec2::ONE,
                ))
            });
            canvas.tile(plate, red.with_alpha(plate_opacity * strength));
            let core = self.core(cell).intersect(plate);
            canvas.tile(core, red.with_alpha(core_opacity * strength));
            if let Some(way) = self.way
                && self.cells.len() == 1
                && self.nearness > 0.0
            {
                // A line at the front of the fill shows how far it has to go.
                let behind_front =
                    core.translate(unit(way) * (core.size() - EDGE_WIDTH).max(Vec2::ZERO));
                canvas.tile(behind_front.intersect(core), edge.0);
            }
            for way in edges {
                dashed_edge(canvas, cell, way, plate, edge.0);
            }
            match (self.way, self.force) {
                (Some(way), Force::Attack) => chevron(canvas, centre(cell), unit(way), 1.0, theme),
                (Some(way), Force::Mild) => chevron(canvas, centre(cell), unit(way), 0.65, theme),
                (None, _) => hatch(canvas, cell, red.0),
            }
        }
    }

    /// The darker part of a cell, which fills it as the time comes. A step's fills from the creature's side.
    fn core(&self, cell: Cell) -> Rect {
        let ahead = self.way.map_or(Vec2::ZERO, unit);
        if self.cells.len() == 1 && self.way.is_some() {
            return square(cell, 1.0).translate(ahead * (self.nearness - 1.0));
        }
        Rect::from_center_size(centre(cell), ahead.abs().max(Vec2::splat(self.nearness)))
    }
}

/// An arrow round a creature, which grows from the way that it faces to the way that it will.
fn turning_arrow(
    canvas: &mut Canvas,
    middle: Vec2,
    [from, to]: [Direction; 2],
    share: f32,
    theme: &Theme,
) {
    const RADIUS: f32 = 0.82;
    const PIECES: u8 = 8;
    let turn = unit(from).angle_to(unit(to));
    let swept = turn * 0.35.lerp(1.0, share);
    let out = |piece: u8| {
        Vec2::from_angle(swept * f32::from(piece) / f32::from(PIECES)).rotate(unit(from))
    };
    let tip = middle + out(PIECES) * RADIUS;
    let onward = out(PIECES).perp() * turn.signum();
    for (extra, colour) in [(0.05, theme.pale()), (0.0, theme.threat())] {
        for piece in 0..PIECES {
            let [start, end] = [piece, piece + 1].map(|it| middle + out(it) * RADIUS);
            canvas.line(start, end, 0.11 + 2.0 * extra, colour.0);
        }
        let across = onward.perp() * (0.19 + 1.7 * extra);
        let base = tip - onward * extra;
        canvas.polygon(
            &[
                base - across,
                tip + onward * (0.3 + 2.0 * extra),
                base + across,
            ],
            colour.0,
        );
    }
}

fn dashed_edge(canvas: &mut Canvas, cell: Cell, way: Direction, plate: Rect, colour: LinearRgba) {
    let out = unit(way);
    let middle = centre(cell) + out * (0.5 - INSET);
    for [from, to] in DASHES {
        let dash = Rect::from_corners(
            middle + out.perp() * from,
            middle + out.perp() * to - out * EDGE_WIDTH,
        );
        canvas.tile(dash.intersect(plate), colour);
    }
}

fn chevron(canvas: &mut Canvas, middle: Vec2, way: Vec2, size: f32, theme: &Theme) {
    let red = theme.threat();
    let [border, fill] = if theme.pictures.monochrome {
        [theme.pale(), red]
    } else {
        [red.outline().mix(red, 0.6), theme.pale()]
    };
    for (extra, colour) in [(0.045, border), (0.0, fill)] {
        for side in [way.perp(), -way.perp()] {
            // The two arms overlap a little, so that no seam shows between them.
            let corners = CHEVRON_ARM.map(|(corner, outwards)| {
                let at = Vec2::from(corner) + Vec2::from(outwards) * extra;
                middle + (way * at.x + side * at.y) * size
            });
            canvas.polygon(&corners, colour.0);
        }
    }
}
