//! Marks every cell that a blow, a creature or a boss has announced. The marks show through the fog.

use std::{collections::BTreeSet, iter};

use bevy::prelude::*;

use super::{
    fog::Fog,
    marks::{hatch, square},
    threat_outlines::paint_outline,
    threat_plates::{Force, Threat, turning_arrow},
};
use crate::{
    flow::StepProgress,
    game::{
        Act, Boss, BossAttack, Cell, Creature, Direction, Doing, Grid, Height, Rules, Run, Species,
        Stride, Strike, creatures,
    },
    graphics::{
        DrawSet, centre,
        tools::{
            heads::{HeadPlaces, PlaceHeads},
            layers::{Layer, LayerPainter},
        },
        unit,
    },
    theme::Theme,
};

/// A charger is drawn at most this many cells short of its own.
const LONGEST_RUN_UP: u32 = 2;
/// In thicker fog than this, a threat is painted again on top of it.
const THIN_FOG: f32 = 0.3;
/// A guarded step is red only within this many cells of a head.
const NEAR_A_HEAD: f32 = 3.3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        paint_threats.after(PlaceHeads).in_set(DrawSet::Paint),
    );
}

fn paint_threats(
    mut painter: LayerPainter,
    // A creature's or a boss's own strike is only the part of its threat that falls next.
    strikes: Query<&Strike, (Without<Creature>, Without<Boss>)>,
    creatures: Query<(&Cell, &Creature, &Species, &Stride)>,
    bosses: Query<&Boss>,
    fog: Fog,
    heads: Res<HeadPlaces>,
    progress: Res<StepProgress>,
    rules: Res<Rules>,
    grid: Res<Grid>,
    run: Res<Run>,
    theme: Res<Theme>,
) {
    let mut threats = Vec::from_iter(strikes.iter().map(|it| Threat::of_strike(it, &run)));
    for (&cell, creature, species, stride) in &creatures {
        let Some(mut threat) =
            Threat::of(cell, creature, species, &rules, &heads, progress.fraction)
        else {
            continue;
        };
        threat.cells.retain(|&cell| grid.is_floor(cell));
        if threat.way.is_some() && !matches!(creature.doing, Doing::Stepping(_)) {
            threats.push(threat.split_off_behind_body(&grid, 1));
        }
        if matches!(creature.doing, Doing::Charging { .. }) && stride.step == run.steps {
            let behind = run_up(cell, creature, stride, &rules, progress.fraction);
            threat.cells.extend(behind);
        }
        threats.push(threat);
    }
    for boss in &bosses {
        threats.extend(threats_of_boss(
            boss,
            &rules,
            &grid,
            &heads,
            progress.fraction,
        ));
    }
    painter.paint(Layer::Threats, |canvas| {
        for (&cell, creature, ..) in &creatures {
            if let Doing::Turning(way) = creature.doing {
                let share = nearness(creature, progress.fraction);
                turning_arrow(canvas, centre(cell), [creature.facing, way], share, &theme);
            }
        }
        for threat in &threats {
            threat.paint(canvas, &theme, |_| true);
        }
    });
    painter.paint(Layer::LitThreats, |canvas| {
        for threat in &threats {
            threat.paint(canvas, &theme, |cell| {
                fog.darkness_round(centre(cell), 0.0) > THIN_FOG
            });
        }
    });
    paint_over_bodies(&mut painter, &threats, &grid, &heads, &theme);
}

/// A body would hide the floor just where the snake is in danger, so an attack is marked over it too.
fn paint_over_bodies(
    painter: &mut LayerPainter,
    threats: &[Threat],
    grid: &Grid,
    heads: &HeadPlaces,
    theme: &Theme,
) {
    let attacks = threats.iter().filter(|it| it.force == Force::Attack);
    let struck: BTreeSet<Cell> = attacks.flat_map(|it| &it.cells).copied().collect();
    painter.paint(Layer::StruckBodies, |canvas| {
        for &cell in struck.iter().filter(|&&it| grid.is_segment(it)) {
            let opacity = heads.clearance(square(cell, 1.0));
            hatch(canvas, cell, theme.threat().with_alpha(opacity));
        }
    });
    painter.paint(Layer::StrikeOutlines, |canvas| {
        paint_outline(canvas, &struck, heads, theme);
    });
}

/// A lane reaches back to where the charger is drawn, which is still short of its cell.
fn run_up(
    cell: Cell,
    charger: &Creature,
    stride: &Stride,
    rules: &Rules,
    fraction: f32,
) -> Vec<Cell> {
    let run = stride.from.map_or(0, |from| from.distance(cell));
    let behind = run.min(LONGEST_RUN_UP) as f32 * (1.0 - fraction);
    let cells = iter::once(cell).chain(rules.cells_ahead(cell, charger.facing.opposite()));
    cells.take(behind.round() as usize).collect()
}

fn threats_of_boss(
    boss: &Boss,
    rules: &Rules,
    grid: &Grid,
    heads: &HeadPlaces,
    fraction: f32,
) -> Vec<Threat> {
    let attack = rules.boss().map(|it| it.phases[boss.phase].attack);
    let mut blow = Threat {
        cells: boss.marked.clone(),
        way: None,
        nearness: boss.share_done(fraction),
        force: Force::Attack,
    };
    let mut threats = Vec::new();
    if let Act::Stepping(way) = boss.act {
        let ahead = boss.cells.iter().map(|cell| cell.towards(way));
        blow.cells = ahead.filter(|it| !boss.cells.contains(it)).collect();
        blow.way = Some(way);
        blow.nearness = 0.0;
        blow.force = Force::of_guarded_step(&blow.cells, heads);
    } else if boss.act == Act::Hunting && boss.height != Height::Floor {
        threats.push(Threat::of_hunt(boss, grid));
    } else if let Some(BossAttack::Charge(_)) = attack {
        blow.way = Some(boss.facing);
        threats.push(blow.split_off_behind_body(grid, boss.cells.len().isqrt()));
    }
    threats.push(blow);
    threats.extend(boss.claws.iter().map(|claws| Threat {
        cells: claws.cells.clone(),
        way: None,
        nearness: 1.0 - f32::from(claws.wait.saturating_sub(1)) / f32::from(claws.duration),
        force: Force::Attack,
    }));
    threats
}

/// How near the creature is to doing what it has announced, when `fraction` of the latest step is drawn.
fn nearness(creature: &Creature, fraction: f32) -> f32 {
    let steps_shown = f32::from(creature.duration.saturating_sub(creature.wait)) + fraction;
    (steps_shown / f32::from(creature.duration)).min(1.0)
}

impl Force {
    fn of_guarded_step(cells: &[Cell], heads: &HeadPlaces) -> Self {
        let is_near_head = |&cell: &Cell| {
            let head = heads.nearest(centre(cell));
            head.is_some_and(|it| it.position.distance(centre(cell)) < NEAR_A_HEAD)
        };
        if cells.iter().any(is_near_head) {
            Self::Mild
        } else {
            Self::Harmless
        }
    }
}

impl Threat {
    fn of_strike(strike: &Strike, run: &Run) -> Self {
        Self {
            cells: strike.cells.clone(),
            way: None,
            nearness: strike.nearness(run).min(1.0),
            force: Force::Attack,
        }
    }

    /// The cells that a boss in the air or under the floor is making for. It hurts nobody on the way.
    fn of_hunt(boss: &Boss, grid: &Grid) -> Self {
        let nearest = boss.cells.iter().min_by_key(|cell| cell.distance(boss.aim));
        let gap = nearest.map_or(Vec2::ZERO, |&cell| centre(boss.aim) - centre(cell));
        // It moves slantwise if it can, but a chevron points only the main way.
        let shift = gap.as_ivec2().signum();
        let is_main_way = |way: &Direction| unit(*way).dot(gap) == gap.abs().max_element();
        let moved = boss
            .cells
            .iter()
            .map(|it| Cell::new(it.x + shift.x, it.y + shift.y));
        let is_new_floor = |cell: &Cell| !boss.cells.contains(cell) && grid.is_floor(*cell);
        Self {
            cells: moved.filter(is_new_floor).collect(),
            way: Direction::ALL.into_iter().find(is_main_way),
            nearness: 0.0,
            force: Force::Harmless,
        }
    }

    fn of(
        cell: Cell,
        creature: &Creature,
        species: &Species,
        rules: &Rules,
        heads: &HeadPlaces,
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
        let force = if !is_stroll {
            Force::Attack
        } else if species.guards.is_empty() {
            Force::Harmless
        } else {
            Force::of_guarded_step(&cells, heads)
        };
        Some(Self {
            cells,
            way,
            nearness: nearness(creature, fraction),
            force,
        })
    }

    /// Takes away the part of a lane, `width` cells wide, that a body shields. It still shows, since the body may move off.
    fn split_off_behind_body(&mut self, grid: &Grid, width: usize) -> Self {
        let open = self
            .cells
            .iter()
            .take_while(|&&cell| !grid.is_segment(cell));
        Self {
            cells: self.cells.split_off(open.count() / width * width),
            way: self.way,
            nearness: 0.0,
            force: Force::Mild,
        }
    }
}
