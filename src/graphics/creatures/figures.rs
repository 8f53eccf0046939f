//! How each creature looks in this frame, from what it is doing.

use std::f32::consts::PI;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    activity::Activity,
    flow::StepProgress,
    game::{
        Cell, Creature, Direction, Doing, Gait, Run, Seat, Species, Steered, Stride,
        expedition::Ailments,
    },
    graphics::{
        IdleTime, centre, creature_art::Pose, pieces::danger_signs::can_cost_a_heart, unit,
    },
    player::settings::Settings,
    theme::{SnakeStyle, Theme},
};

/// How far above its shadow a creature flies, in cells, and how fast it gets there.
const FLYING_HEIGHT: f32 = 0.3;
const CLIMB_PER_SECOND: f32 = 3.5;
/// A player's beetle is larger than others, so that it is as easy to find as a head.
const STEERED_SCALE: f32 = 1.3;
/// It falls this many cells, in about the time that its sound takes to land.
const DROP_HEIGHT: f32 = 2.0;
const DROP_STEPS: f32 = 2.7;
/// A move of more cells than this has crossed an edge or a tunnel, and is not glided.
const LONGEST_GLIDE: f32 = 4.0;

/// Every creature that is drawn, which includes the dead until they have popped.
#[derive(Resource, Default)]
pub(super) struct Figures(pub(super) Vec<Figure>);

/// Lengths are in cells.
#[derive(Clone)]
pub(super) struct Figure {
    pub(super) entity: Entity,
    pub(super) creature: Creature,
    pub(super) species: String,
    pub(super) pose: Pose,
    /// The point of the floor that it is over.
    pub(super) place: Vec2,
    pub(super) height: f32,
    pub(super) is_above_snakes: bool,
    pub(super) scale: Vec2,
    pub(super) tilt: f32,
    pub(super) opacity: f32,
    /// How white it is, from 0 to 1.
    pub(super) flash: f32,
    /// The sides on which a head would crash.
    pub(super) guarded: Vec<Direction>,
    /// Whether it can cost a heart, by a guarded side or by an attack.
    pub(super) is_threat: bool,
    /// How much of a daze is left, from 1 down to 0.
    pub(super) daze: f32,
    pub(super) full_health: u8,
    /// Only a living creature of an expedition has these.
    pub(super) ailments: Option<Ailments>,
    /// The seat that steers it, if it is a player's beetle.
    pub(super) rider: Option<Seat>,
}

impl Figure {
    /// While a blow lands, it shows neither its guards nor its daze.
    pub(super) fn drop_marks(&mut self) {
        self.guarded.clear();
        self.is_threat = false;
        self.daze = 0.0;
    }

    /// Whether a daze or a crack has made it safe to bite from any side.
    pub(super) fn is_disarmed(&self) -> bool {
        let is_cracked = self.ailments.is_some_and(|it| it.is_cracked);
        self.daze > 0.0 || (is_cracked && !self.is_threat)
    }

    /// Flattens it along `way` by this share, and widens it the other way.
    pub(super) fn squash(&mut self, way: Vec2, share: f32) {
        self.scale *= 1.0 + (way.perp().abs() * 0.7 - way.abs()) * share;
    }

    /// A player's beetle, which came so many `steps` ago, falls from above and is flattened as it lands.
    fn drop_in(&mut self, steps: f32) {
        let fallen = steps / DROP_STEPS;
        if fallen < 1.0 {
            self.height = DROP_HEIGHT * (1.0 - fallen * fallen);
            self.opacity = (3.0 * fallen).min(1.0);
            self.is_above_snakes = true;
        } else {
            self.squash(Vec2::Y, 0.35 * (2.0 - fallen).max(0.0).powi(2));
        }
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

pub(super) fn pose_figures(
    mut figures: ResMut<Figures>,
    mut activity: ResMut<Activity>,
    creatures: Query<(
        Entity,
        &Cell,
        &Creature,
        &Species,
        &Stride,
        Option<&Ailments>,
        Option<&Steered>,
    )>,
    poser: Poser,
    time: Res<Time>,
) {
    let before = std::mem::take(&mut figures.0);
    for (entity, &cell, &creature, species, stride, ailments, steered) in &creatures {
        let is_guarded = |side: &Direction| {
            !creature.is_away() && !creature.is_open_to(side.opposite(), species)
        };
        let is_flying = creature.doing == Doing::Flying;
        let mut figure = Figure {
            entity,
            creature,
            species: species.name.clone(),
            pose: poser.pose(&creature),
            place: poser.place(cell, &creature, species, stride),
            height: if is_flying { FLYING_HEIGHT } else { 0.0 },
            is_above_snakes: is_flying,
            scale: Vec2::splat(if steered.is_some() {
                STEERED_SCALE
            } else {
                1.0
            }),
            tilt: 0.0,
            opacity: 1.0,
            flash: 0.0,
            guarded: Direction::ALL.into_iter().filter(is_guarded).collect(),
            is_threat: can_cost_a_heart(species)
                && steered.is_none()
                && creature.doing != Doing::Dazed
                && !creature.is_away(),
            daze: match creature.doing {
                Doing::Dazed => 1.0 - poser.share_done(&creature),
                _ => 0.0,
            },
            full_health: species.health,
            ailments: ailments.copied(),
            rider: steered.map(|it| it.seat),
        };
        if !poser.settings.reduced_motion {
            poser.enliven(&mut figure, stride);
            if matches!(species.gait, Gait::Fly { .. })
                && let Some(before) = before.iter().find(|it| it.entity == entity)
                && before.height != figure.height
            {
                let most = CLIMB_PER_SECOND * time.delta_secs();
                figure.height = figure
                    .height
                    .clamp(before.height - most, before.height + most);
                activity.keep_animating();
            }
        }
        figures.0.push(figure);
    }
}

impl Poser<'_> {
    /// How far the latest step has been drawn. Where snakes move cell by cell, so do creatures.
    pub(super) fn fraction(&self) -> f32 {
        match self.theme.snake.style {
            SnakeStyle::Smooth => self.progress.fraction,
            SnakeStyle::Blocks | SnakeStyle::Beads => 1.0,
        }
    }

    pub(super) fn allows_motion(&self) -> bool {
        !self.settings.reduced_motion
    }

    /// How far the creature is through what it is doing. This never reaches 1 while a step is left.
    fn share_done(&self, creature: &Creature) -> f32 {
        let steps = creature.duration.saturating_sub(creature.wait);
        f32::from(steps) / f32::from(creature.duration.max(1))
    }

    fn pose(&self, creature: &Creature) -> Pose {
        // Creatures are out of step with each other.
        let steps =
            (self.run.steps % 120) as f32 + self.fraction() + f32::from(creature.number % 8);
        let by_turns = |steps_each: f32, [first, second]: [Pose; 2]| {
            let is_second = self.allows_motion() && (steps / steps_each) as u32 % 2 == 1;
            if is_second { second } else { first }
        };
        let walk = [Pose::Standing, Pose::Striding];
        match creature.doing {
            Doing::Resting => by_turns(6.0, walk),
            Doing::Turning(_) | Doing::Stepping(_) | Doing::Panting => by_turns(2.0, walk),
            Doing::Charging { .. } => by_turns(0.5, walk),
            Doing::WindingUp { .. } | Doing::Snipping => Pose::WindingUp,
            Doing::Pecking => by_turns(2.0, [Pose::WindingUp, Pose::Standing]),
            Doing::Dazed => Pose::Dazed,
            Doing::Tunnelling(_) | Doing::Flying => by_turns(1.0, [Pose::Away, Pose::AwayStriding]),
        }
    }

    fn place(&self, cell: Cell, creature: &Creature, species: &Species, stride: &Stride) -> Vec2 {
        if let Doing::Tunnelling(exit) = creature.doing {
            let this_step = self.fraction() / f32::from(creature.duration.max(1));
            return centre(cell).lerp(centre(exit), self.share_done(creature) + this_step);
        }
        // A burrower's mound has made the journey for it.
        if matches!(species.gait, Gait::Burrow { .. }) {
            return centre(cell);
        }
        let Some(from) = stride.from else {
            return centre(cell);
        };
        let way = centre(cell) - centre(from);
        let is_straight_on = way.dot(unit(creature.facing)) == way.length();
        if way.length() > if is_straight_on { LONGEST_GLIDE } else { 1.0 } {
            return centre(cell);
        }
        let steps = self.steps_since(stride);
        let share = match creature.doing {
            Doing::Flying => steps / f32::from(species.steps_per_move),
            _ => steps,
        };
        let glides = self.theme.snake.style == SnakeStyle::Smooth;
        centre(cell) - way * if glides { 1.0 - share.min(1.0) } else { 0.0 }
    }

    fn steps_since(&self, stride: &Stride) -> f32 {
        self.run.steps.saturating_sub(stride.step) as f32 + self.fraction()
    }

    /// Adds the breathing, hopping and trembling, none of which tells the player anything new.
    fn enliven(&self, figure: &mut Figure, stride: &Stride) {
        let creature = figure.creature;
        let seconds = self.idle_time.0 + f32::from(creature.number % 8);
        let ahead = unit(creature.facing);
        match creature.doing {
            Doing::WindingUp { .. } | Doing::Snipping => {
                let tension = self.share_done(&creature);
                figure.place += ahead.perp() * 0.025 * (seconds * 45.0).sin();
                figure.place -= ahead * 0.15 * tension;
                figure.squash(ahead, 0.12 * tension);
            }
            Doing::Charging { .. } => figure.squash(ahead, -0.1),
            Doing::Dazed => figure.tilt = 0.1 * (seconds * 6.0).sin(),
            Doing::Panting => figure.squash(Vec2::Y, 0.06 * (seconds * 14.0).sin()),
            Doing::Tunnelling(_) | Doing::Flying => {}
            Doing::Resting | Doing::Turning(_) | Doing::Stepping(_) | Doing::Pecking => {
                figure.squash(Vec2::Y, 0.025 * (seconds * 4.0).sin());
                let steps = self.steps_since(stride);
                if stride.from.is_some() && steps < 1.0 {
                    figure.height = 0.14 * (steps * PI).sin();
                }
                if figure.rider.is_some() && creature.doing == Doing::Resting {
                    let steps_done = f32::from(creature.duration - creature.wait);
                    figure.drop_in(steps_done + self.fraction());
                }
            }
        }
    }
}
