//! The moment of a blow: a creature is held and flashes white, and is then knocked back, swallowed or popped.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{
    blow_kinds::BlowKind,
    figures::{Figure, Figures, Poser},
};
use crate::{
    flow::BITE_AT,
    game::{Cell, Coiled, Creature, CreatureNews, Grid, Run, Segment},
    graphics::{
        centre,
        creature_art::Pose,
        effects::points::FloatingPoints,
        snake::Relish,
        tools::{
            heads::HeadPlaces,
            moments::{Cues, OfStep, seconds_to_pop},
            shake::Tremor,
        },
        unit,
    },
    moment::{Beat, Moment},
};

/// A creature that is hit stays as it is for this long, which makes the hit land.
const HOLD: Beat = Beat::lasting(0.06);
const FLASH_FADE: Beat = HOLD.then(0.05);
const KNOCK_BACK: Beat = HOLD.then(0.16).eased(EaseFunction::QuadraticOut);
const SWALLOW: Beat = HOLD.then(0.2);
const SETTLE: Beat = HOLD.then(0.36);
/// A charm may hit a whole crowd at once, so it turns each creature only this white.
const FELLED_FLASH: f32 = 0.65;
const STING_FLASH: f32 = 0.4;
/// A head pushes what it bites this many cells before it, which keeps that in sight.
const SHOVE: f32 = 0.7;
/// A charger sinks this many cells into what stops it.
const DENT: f32 = 0.2;

/// Its entity also has a [`Moment`].
#[derive(Component)]
pub(super) struct Blow {
    pub(super) kind: BlowKind,
    /// The creature as it was last drawn.
    before: Figure,
    /// The middle of the cell on which it was hit.
    place: Vec2,
    /// The way that the head was going, or the charger.
    way: Vec2,
}

impl Blow {
    fn new(kind: BlowKind, before: &Figure, cell: Cell, way: Vec2) -> Self {
        Self {
            kind,
            before: Figure {
                ailments: None,
                ..before.clone()
            },
            place: centre(cell),
            way,
        }
    }
}

/// The number that floats up from a creature that has been hurt. An expedition has its own numbers.
fn health_lost(before: &Figure, cell: Cell, now: &Creature) -> Option<FloatingPoints> {
    let change = i64::from(now.health) - i64::from(before.creature.health);
    (before.ailments.is_none() && change < 0)
        .then(|| FloatingPoints::over(centre(cell) + Vec2::new(0.6, 0.3), change))
}

pub(super) fn begin_blows(
    mut commands: Commands,
    mut news: Cues<CreatureNews>,
    mut coils: Cues<Coiled>,
    figures: Res<Figures>,
    segments: Query<&Segment>,
    creatures: Query<(&Cell, &Creature)>,
    earlier: Query<(&Blow, Has<Tremor>)>,
    grid: Res<Grid>,
    run: Res<Run>,
) {
    let coils = Vec::from_iter(coils.read());
    let is_shaking = earlier.iter().any(|(_, shakes)| shakes);
    let mut reeling = Vec::from_iter(earlier.iter().map(|(blow, _)| blow.before.entity));
    for news in news.read() {
        let Some(kind) = BlowKind::of(news.happening) else {
            continue;
        };
        // A creature that showed every sting would flicker.
        if kind == BlowKind::Stung && reeling.contains(&news.creature) {
            continue;
        }
        reeling.push(news.creature);
        let Some(before) = figures.0.iter().find(|it| it.entity == news.creature) else {
            continue;
        };
        let head = grid.entity_on(news.cell);
        let way = match head.and_then(|it| segments.get(it).ok()) {
            Some(head) => unit(head.entered),
            None if kind == BlowKind::Blocked => unit(before.creature.facing),
            None => Vec2::ZERO,
        };
        let turn_in = |coil: &&Coiled| coil.squeezed.iter().position(|&it| it == news.cell);
        let delay = coils.iter().find_map(turn_in).map_or(0.0, seconds_to_pop);
        let now = creatures.get(news.creature).ok();
        if let Some(points) = now.and_then(|(&cell, it)| health_lost(before, cell, it)) {
            let moment = Moment::lasting(FloatingPoints::SECONDS).delayed(delay);
            commands.spawn((points, moment, OfStep(run.steps)));
        }
        let moment = Moment::lasting(SETTLE.end()).delayed(delay);
        let blow = Blow::new(kind, before, news.cell, way);
        let mut blow = commands.spawn((Name::new("Blow"), blow, moment, OfStep(run.steps)));
        if let Some(tremor) = kind.tremor(is_shaking) {
            blow.insert(tremor);
        }
        if let (BlowKind::Swallowed, Some(head)) = (kind, head) {
            blow.insert(Relish(head));
        }
    }
}

pub(super) fn show_blows(
    mut figures: ResMut<Figures>,
    blows: Query<(&Blow, &Moment)>,
    heads: Res<HeadPlaces>,
    poser: Poser,
) {
    let living = figures.0.len();
    for (blow, moment) in &blows {
        // A rollback gives a creature a new entity, but the same number.
        let is_hit = |it: &Figure| it.creature.number == blow.before.creature.number;
        let index = if blow.is_fatal() {
            figures.0.push(blow.before.clone());
            figures.0.len() - 1
        } else if let Some(index) = figures.0[..living].iter().position(is_hit) {
            index
        } else {
            continue;
        };
        let figure = &mut figures.0[index];
        match moment.seconds() {
            _ if blow.kind == BlowKind::Stung => flinch(figure, moment),
            _ if !poser.allows_motion() => blow.fade(figure, moment),
            None => blow.lead_up(figure, (poser.fraction() / BITE_AT).min(1.0)),
            Some(_) => blow.land(figure, moment, &heads),
        }
    }
}

/// With reduced motion there is none, and the bar and the number tell of the blow.
fn flinch(figure: &mut Figure, moment: &Moment) {
    if moment.seconds().is_some() {
        let left = 1.0 - moment.movement(KNOCK_BACK);
        figure.flash = figure.flash.max(STING_FLASH * left);
        figure.squash(Vec2::Y, 0.2 * left);
    }
}

impl Blow {
    fn is_fatal(&self) -> bool {
        matches!(
            self.kind,
            BlowKind::Swallowed | BlowKind::Popped | BlowKind::Felled
        )
    }

    /// Where the creature is when the blow lands.
    pub(super) fn impact(&self) -> Vec2 {
        let is_blocked = self.kind == BlowKind::Blocked;
        self.place + self.way * if is_blocked { DENT } else { SHOVE }
    }

    /// Where a charger meets what stops it.
    pub(super) fn contact(&self) -> Vec2 {
        self.place + self.way * (0.5 + DENT)
    }

    /// With reduced motion, this is all there is to a blow.
    fn fade(&self, figure: &mut Figure, moment: &Moment) {
        if moment.seconds().is_some() {
            figure.pose = Pose::Hurt;
        }
        if self.is_fatal() {
            figure.opacity = 1.0 - moment.fraction();
            figure.drop_marks();
        }
    }

    /// The game has dealt the blow, but it is not yet seen to land. `share` is how near that is.
    fn lead_up(&self, figure: &mut Figure, share: f32) {
        *figure = Figure {
            ailments: figure.ailments,
            ..self.before.clone()
        };
        match self.kind {
            BlowKind::Stung | BlowKind::Felled => {
                figure.place = figure.place.lerp(self.place, share)
            }
            BlowKind::Squeezed | BlowKind::Popped => figure.place = self.place,
            BlowKind::Blocked => figure.place = figure.place.lerp(self.impact(), share),
            BlowKind::KnockedBack | BlowKind::Swallowed => {
                figure.place = self.place.lerp(self.impact(), share);
                figure.pose = Pose::Hurt;
                figure.drop_marks();
                figure.squash(self.way, 0.2 * share);
            }
        }
    }

    fn land(&self, figure: &mut Figure, moment: &Moment, heads: &HeadPlaces) {
        let settled = moment.fade(SETTLE);
        figure.flash = 1.0 - moment.fade(FLASH_FADE);
        if self.is_fatal() || settled < 0.6 {
            figure.pose = Pose::Hurt;
            figure.drop_marks();
        }
        match self.kind {
            BlowKind::KnockedBack | BlowKind::Blocked => {
                let arc = (moment.fade(KNOCK_BACK) * PI).sin();
                let eased = moment.movement(KNOCK_BACK);
                figure.place = self.impact().lerp(figure.place, eased);
                figure.height = 0.3 * arc;
                figure.squash(self.way, 0.35 * (1.0 - eased));
                if self.kind == BlowKind::Blocked {
                    figure.place -= self.way * 0.55 * arc;
                }
            }
            BlowKind::Swallowed => {
                let swallowed = moment.fade(SWALLOW);
                // It sticks out of the mouth wherever that goes, and is sucked in.
                figure.place = match heads.nearest(self.place) {
                    Some(head) => head.position + head.facing * (1.1 - 0.4 * swallowed),
                    None => self.impact(),
                };
                figure.scale = Vec2::splat(1.0 - swallowed.powi(3));
                figure.tilt = 0.3 * (swallowed * 12.0).sin();
            }
            BlowKind::Squeezed | BlowKind::Stung => figure.squash(Vec2::X, 0.35 * (1.0 - settled)),
            BlowKind::Felled => {
                // It goes quickly, so that it is not taken for one that lives.
                let gone = moment.fade(SWALLOW);
                figure.place = self.place;
                figure.flash *= FELLED_FLASH;
                figure.tilt = 1.2 * gone;
                figure.scale = Vec2::splat(1.15 * (1.0 - gone * gone));
            }
            BlowKind::Popped => {
                // It is squeezed up out of the loop, like a pip.
                let risen = EaseFunction::CubicOut.sample_clamped(settled);
                figure.place = self.place;
                figure.is_above_snakes = true;
                figure.height = 0.35 * risen;
                figure.tilt = 1.2 * settled * settled;
                figure.scale = Vec2::splat((1.2 + 0.3 * risen) * (1.0 - settled.powi(4)));
            }
        }
    }
}
