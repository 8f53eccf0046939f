//! How the boss looks in this frame, from what it is doing.

use std::f32::consts::PI;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    poses::{OVERHANG, Pose},
    serpent::Spine,
};
use crate::{
    flow::StepProgress,
    game::{Act, Boss, BossAttack, BossRules, BossShape, Cell, Height, Opening, Rules, Run},
    graphics::{IdleTime, centre, effects::boss_death::BossDeath, unit},
    player::settings::Settings,
    theme::{SnakeStyle, Theme},
};

/// How far above its shadow it flies, in cells, and how much higher it climbs before a dive.
const FLYING_HEIGHT: f32 = 0.8;
const CLIMB_TO_DIVE: f32 = 0.6;
/// It is this much smaller in the air, so that it hides less.
const FLYING_SCALE: f32 = 0.72;
const STEPS_TO_TAKE_OFF: f32 = 3.0;
/// A charge covers its last cell in this share of a step, since the crash has been heard.
const STEPS_TO_CRASH: f32 = 0.3;
/// A snake's head is this many cells wide.
const HEAD_SIDE: f32 = 1.55;

/// It is `None` with no boss, and while its death is shown.
#[derive(Resource, Default)]
pub(super) struct BossFigure(pub(super) Option<Figure>);

/// Lengths are in cells.
pub(super) struct Figure {
    pub(super) boss: Boss,
    pub(super) name: String,
    pub(super) pose: Pose,
    pub(super) is_second_frame: bool,
    /// The point of the floor that its middle is over, or its head if it is a snake.
    pub(super) place: Vec2,
    pub(super) side: f32,
    pub(super) height: f32,
    pub(super) scale: Vec2,
    pub(super) tilt: f32,
    /// How white it is, from 0 to 1.
    pub(super) flash: f32,
    /// How much of its act is still to come, from 1 down to 0.
    pub(super) time_left: f32,
    /// Where its tail reaches to, while that is out.
    pub(super) tail_tip: Option<Vec2>,
    /// Only a snake has one.
    pub(super) spine: Option<Spine>,
}

impl Figure {
    pub(super) fn middle(&self) -> Vec2 {
        self.place - Vec2::Y * self.height
    }

    /// Flattens it along `way` by this share, and widens it the other way.
    pub(super) fn squash(&mut self, way: Vec2, share: f32) {
        self.scale *= 1.0 + (way.perp().abs() * 0.7 - way.abs()) * share;
    }
}

fn middle_of(cells: &[Cell]) -> Vec2 {
    cells.iter().copied().map(centre).sum::<Vec2>() / cells.len() as f32
}

/// The middle of a square boss, or a snake's head.
pub(super) fn place_of(boss: &Boss, kind: &BossRules) -> Vec2 {
    match kind.shape {
        BossShape::Square(_) => middle_of(&boss.cells),
        BossShape::Snake(_) => centre(boss.cells[0]),
    }
}

#[derive(SystemParam)]
pub(super) struct Poser<'w> {
    run: Res<'w, Run>,
    progress: Res<'w, StepProgress>,
    idle_time: Res<'w, IdleTime>,
    theme: Res<'w, Theme>,
    settings: Res<'w, Settings>,
}

pub(super) fn pose_boss(
    mut shown: ResMut<BossFigure>,
    bosses: Query<&Boss>,
    deaths: Query<(), With<BossDeath>>,
    rules: Res<Rules>,
    poser: Poser,
) {
    shown.0 = match bosses.iter().next().zip(rules.boss()) {
        Some((boss, kind)) if deaths.is_empty() => Some(poser.figure(boss, kind)),
        _ => None,
    };
}

impl Poser<'_> {
    fn figure(&self, boss: &Boss, kind: &BossRules) -> Figure {
        let steps = (self.run.steps % 120) as f32 + self.fraction();
        let steps_per_frame = if boss.is_open() { 4.0 } else { 2.0 };
        let height = self.height(boss, kind);
        let mut figure = Figure {
            boss: boss.clone(),
            name: kind.name.clone(),
            pose: Pose::of(boss),
            is_second_frame: !self.settings.reduced_motion
                && (steps / steps_per_frame) as u32 % 2 == 1,
            place: place_of(boss, kind),
            side: HEAD_SIDE,
            height,
            scale: Vec2::splat(1.0.lerp(FLYING_SCALE, (height / FLYING_HEIGHT).min(1.0))),
            tilt: 0.0,
            flash: 0.0,
            time_left: 1.0 - boss.share_done(self.fraction()),
            tail_tip: boss.sting.map(centre),
            spine: None,
        };
        let lag = self.lag(boss, kind);
        match kind.shape {
            _ if boss.act == Act::Dead => {
                figure.side = side_when_beaten(kind) as f32 / OVERHANG;
                return figure;
            }
            BossShape::Square(side) => {
                figure.side = side.into();
                if lag > 0.0 {
                    figure.place = figure.place.lerp(middle_of(&boss.stride.from), lag);
                }
            }
            BossShape::Snake(_) => {
                let spine = Spine::of(boss, lag);
                figure.place = spine.at(0.0);
                figure.tilt = spine.way_at(0.0).to_angle();
                figure.spine = Some(spine);
            }
        }
        if !self.settings.reduced_motion {
            self.enliven(&mut figure, lag);
        }
        figure
    }

    /// How far the latest step has been drawn. Where snakes move cell by cell, so does a boss.
    fn fraction(&self) -> f32 {
        match self.theme.snake.style {
            SnakeStyle::Smooth => self.progress.fraction,
            SnakeStyle::Blocks | SnakeStyle::Beads => 1.0,
        }
    }

    /// The share of its latest move that is still to be drawn.
    fn lag(&self, boss: &Boss, kind: &BossRules) -> f32 {
        if boss.stride.from.is_empty() || self.theme.snake.style != SnakeStyle::Smooth {
            return 0.0;
        }
        let steps_to_move = match boss.act {
            Act::Hunting if boss.height != Height::Floor => {
                kind.phases[boss.phase].steps_per_move.into()
            }
            Act::Open(Opening::Dazed) => STEPS_TO_CRASH,
            _ => 1.0,
        };
        let steps = self.run.steps.saturating_sub(boss.stride.step) as f32 + self.fraction();
        let lag = 1.0 - (steps / steps_to_move).min(1.0);
        // A charge covers two cells in a step, so it bounds to them at once, and is seen where it is.
        if boss.act == Act::Charging {
            lag.powi(4)
        } else {
            lag
        }
    }

    fn height(&self, boss: &Boss, kind: &BossRules) -> f32 {
        let is_in_air = boss.height == Height::Air;
        if self.settings.reduced_motion {
            return if is_in_air { FLYING_HEIGHT } else { 0.0 };
        }
        let steps_done = f32::from(boss.duration.saturating_sub(boss.wait)) + self.fraction();
        let flies = matches!(kind.phases[boss.phase].attack, BossAttack::Swoop(_));
        match boss.act {
            Act::Hunting if is_in_air => FLYING_HEIGHT * (steps_done / STEPS_TO_TAKE_OFF).min(1.0),
            Act::WindingUp if is_in_air => {
                let top = FLYING_HEIGHT + CLIMB_TO_DIVE * boss.share_done(self.fraction());
                let dived = if boss.wait == 1 { self.fraction() } else { 0.0 };
                top * (1.0 - dived * dived)
            }
            _ if is_in_air => FLYING_HEIGHT,
            Act::Open(Opening::Dazed) if flies => {
                FLYING_HEIGHT * (1.0 - EaseFunction::BounceOut.sample_clamped(steps_done / 3.0))
            }
            _ => 0.0,
        }
    }

    /// Adds the breathing, hopping and trembling, none of which tells the player anything new.
    fn enliven(&self, figure: &mut Figure, lag: f32) {
        let seconds = self.idle_time.0;
        let ahead = unit(figure.boss.facing);
        let tension = 1.0 - figure.time_left;
        let tremble = (seconds * 45.0).sin();
        if figure.spine.is_some() {
            figure.tilt += 0.08 * (seconds * 6.0).sin();
            return;
        }
        match figure.boss.act {
            Act::WindingUp => {
                figure.place += ahead.perp() * 0.06 * tremble - ahead * 0.25 * tension;
                figure.squash(ahead, 0.16 * tension);
            }
            Act::Charging => figure.squash(ahead, -0.16),
            Act::Open(Opening::Dazed) => figure.tilt = 0.08 * (seconds * 6.0).sin(),
            Act::Open(_) => figure.squash(Vec2::Y, 0.05 * (seconds * 12.0).sin()),
            Act::Recovering => figure.tilt = 0.1 * figure.time_left * (seconds * 30.0).sin(),
            Act::Rallying => {
                let roar = (PI * tension).sin();
                figure.scale *= 1.0 + 0.3 * roar;
                figure.place.x += 0.06 * roar * tremble;
            }
            _ => {
                figure.squash(Vec2::Y, 0.03 * (seconds * 4.0).sin());
                match figure.boss.height {
                    Height::Floor => figure.height += 0.22 * (lag * PI).sin(),
                    Height::Air => figure.height += 0.1 * (seconds * 7.0).sin(),
                    Height::Underground => figure.tilt = 0.06 * (seconds * 20.0).sin(),
                }
            }
        }
    }
}

/// How many cells wide its picture is at its death and after.
pub(super) fn side_when_beaten(kind: &BossRules) -> u32 {
    match kind.shape {
        BossShape::Square(side) => u32::from(side) + 1,
        BossShape::Snake(_) => 3,
    }
}
