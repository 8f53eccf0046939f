//! The moment of a blow: a creature is held and flashes white, and is then knocked back, swallowed or popped.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::figures::{Figure, Figures, Poser};
use crate::{
    flow::{BITE_AT, Screen},
    game::{Coiled, CreatureNews, Grid, Happening, Run, Segment, Verb},
    graphics::{
        centre,
        creature_art::Pose,
        moments::{Cues, OfStep, seconds_to_pop},
        shake::Shake,
        snake::HeadPlaces,
        unit,
    },
    moment::Moment,
    player::settings::Settings,
};

/// A creature that is hit stays as it is for this long, which makes the hit land.
const HOLD_SECONDS: f32 = 0.06;
const FLASH_FADE_SECONDS: f32 = 0.05;
const SECONDS: f32 = 0.42;
/// These come after the hold.
const KNOCK_BACK_SECONDS: f32 = 0.16;
const SWALLOW_SECONDS: f32 = 0.2;
/// A head pushes what it bites this many cells before it, which keeps that in sight.
const SHOVE: f32 = 0.55;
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

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum BlowKind {
    KnockedBack,
    Swallowed,
    Squeezed,
    Popped,
    Blocked,
}

pub(super) fn begin_blows(
    mut commands: Commands,
    mut news: Cues<CreatureNews>,
    mut coils: Cues<Coiled>,
    figures: Res<Figures>,
    segments: Query<&Segment>,
    grid: Res<Grid>,
    run: Res<Run>,
) {
    let coils = Vec::from_iter(coils.read());
    for news in news.read() {
        let kind = match news.happening {
            Happening::Hurt(Verb::Bite) => BlowKind::KnockedBack,
            Happening::Died(Verb::Bite) => BlowKind::Swallowed,
            Happening::Hurt(Verb::Coil) => BlowKind::Squeezed,
            Happening::Died(Verb::Coil) => BlowKind::Popped,
            Happening::Blocked => BlowKind::Blocked,
            _ => continue,
        };
        let Some(before) = figures.0.iter().find(|it| it.entity == news.creature) else {
            continue;
        };
        let head = grid.entity_on(news.cell);
        let way = match head.and_then(|it| segments.get(it).ok()) {
            Some(head) => unit(head.entered),
            None if kind == BlowKind::Blocked => unit(before.creature.facing),
            None => Vec2::ZERO,
        };
        let mut moment = Moment::lasting(SECONDS);
        let turn_in = |coil: &&Coiled| coil.squeezed.iter().position(|&it| it == news.cell);
        if let Some(index) = coils.iter().find_map(turn_in) {
            moment = moment.delayed(seconds_to_pop(index));
        }
        let blow = Blow {
            kind,
            before: before.clone(),
            place: centre(news.cell),
            way,
        };
        commands.spawn((Name::new("Blow"), blow, moment, OfStep(run.steps)));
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
            _ if !poser.allows_motion() => blow.fade(figure, moment),
            None => blow.lead_up(figure, (poser.fraction() / BITE_AT).min(1.0)),
            Some(seconds) => blow.land(figure, seconds, &heads),
        }
    }
}

pub(super) fn shake_board(
    blows: Query<&Moment, With<Blow>>,
    mut shake: ResMut<Shake>,
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
) {
    // Nothing shakes under a player who is reading a menu.
    let may_shake = !settings.reduced_motion && *screen != Screen::Title;
    if may_shake && blows.iter().any(Moment::has_just_started) {
        shake.bump();
    }
}

impl Blow {
    fn is_fatal(&self) -> bool {
        matches!(self.kind, BlowKind::Swallowed | BlowKind::Popped)
    }

    /// Where the creature is when the blow lands.
    pub(super) fn impact(&self) -> Vec2 {
        let is_blocked = self.kind == BlowKind::Blocked;
        self.place + self.way * if is_blocked { DENT } else { SHOVE }
    }

    /// With reduced motion, this is all there is to a blow.
    fn fade(&self, figure: &mut Figure, moment: &Moment) {
        if moment.seconds().is_some() {
            figure.pose = Pose::Hurt;
        }
        if self.is_fatal() {
            figure.opacity = 1.0 - moment.fraction();
            figure.guarded.clear();
            figure.daze = 0.0;
        }
    }

    /// The game has dealt the blow, but it is not yet seen to land. `share` is how near that is.
    fn lead_up(&self, figure: &mut Figure, share: f32) {
        *figure = self.before.clone();
        match self.kind {
            BlowKind::Squeezed | BlowKind::Popped => figure.place = self.place,
            BlowKind::Blocked => figure.place = figure.place.lerp(self.impact(), share),
            BlowKind::KnockedBack | BlowKind::Swallowed => {
                figure.place = self.place.lerp(self.impact(), share);
                figure.pose = Pose::Hurt;
                figure.guarded.clear();
                figure.daze = 0.0;
                figure.squash(self.way, 0.2 * share);
            }
        }
    }

    fn land(&self, figure: &mut Figure, seconds: f32, heads: &HeadPlaces) {
        let since_hold = (seconds - HOLD_SECONDS).max(0.0);
        let share_of = |length: f32| (since_hold / length).min(1.0);
        let settled = share_of(SECONDS - HOLD_SECONDS);
        figure.flash = 1.0 - share_of(FLASH_FADE_SECONDS);
        if self.is_fatal() || settled < 0.6 {
            figure.pose = Pose::Hurt;
            figure.guarded.clear();
            figure.daze = 0.0;
        }
        match self.kind {
            BlowKind::KnockedBack | BlowKind::Blocked => {
                let flown = share_of(KNOCK_BACK_SECONDS);
                let arc = (flown * PI).sin();
                let eased = EaseFunction::QuadraticOut.sample_clamped(flown);
                figure.place = self.impact().lerp(figure.place, eased);
                figure.height = 0.3 * arc;
                figure.squash(self.way, 0.35 * (1.0 - eased));
                if self.kind == BlowKind::Blocked {
                    figure.place -= self.way * 0.3 * arc;
                }
            }
            BlowKind::Swallowed => {
                let swallowed = share_of(SWALLOW_SECONDS);
                // It sticks out of the mouth wherever that goes, and is sucked in.
                let gap = |(head, _): &&(Vec2, Vec2)| head.distance(self.place);
                let eater = heads.0.iter().min_by(|a, b| gap(a).total_cmp(&gap(b)));
                figure.place = match eater {
                    Some(&(head, facing)) => head + facing * (0.9 - 0.35 * swallowed),
                    None => self.impact(),
                };
                figure.scale = Vec2::splat(1.0 - swallowed.powi(3));
                figure.tilt = 0.3 * (swallowed * 12.0).sin();
            }
            BlowKind::Squeezed => figure.squash(Vec2::X, 0.35 * (1.0 - settled)),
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
