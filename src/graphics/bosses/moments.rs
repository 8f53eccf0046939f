//! The moments of a fight: a hit, a crash, a stab, a roar, a bump, and the death.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{
    figure::{BossFigure, Figure, place_of, side_when_beaten},
    poses::Pose,
};
use crate::{
    game::{
        Act, Boss, BossAttack, BossNews, BossRules, BossShape, Deed, Outcome, Rules, Run, RunEnded,
        Verb,
    },
    graphics::{
        centre,
        effects::{boss_death::BossDeath, points::FloatingPoints},
        tools::{
            canvas::Canvas,
            heads::HeadPlaces,
            moments::{Cues, OfStep, seconds_to_pop},
            shake::Tremor,
        },
        unit,
    },
    moment::{Beat, Moment},
    theme::{Theme, art},
};

/// A boss that is hit stays as it is for this long, which makes the hit land.
const HOLD: Beat = Beat::lasting(0.09);
const FLASH_FADE: Beat = HOLD.then(0.1);
const SPRING_BACK: Beat = HOLD.then(0.5).eased(EaseFunction::ElasticOut);
const PULL_BACK: Beat = HOLD.then(0.18).eased(EaseFunction::QuadraticIn);
const SPREAD: Beat = Beat::lasting(0.45).eased(EaseFunction::CubicOut);
const ROAR_RINGS: usize = 3;
const SECONDS_BETWEEN_RINGS: f32 = 0.16;
/// The sound of a new phase comes to its roar this long after the hit.
const SECONDS_TO_ROAR: f32 = 0.7;
/// A hit knocks it this many cells.
const KNOCK: f32 = 0.55;

/// Something that has just happened at `place`. Its entity also has a [`Moment`].
#[derive(Component)]
pub(super) struct Jolt {
    kind: JoltKind,
    place: Vec2,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum JoltKind {
    Bitten,
    Squeezed,
    /// A charm hurt it. That can come often, so it has no flash.
    Grazed,
    Crashed,
    Stabbed,
    Slammed,
    Snipped,
    Roared,
    Bumped,
}

/// A head has bounced off a guarded side, and the UI says so at this place.
#[derive(Component)]
pub(crate) struct Rebuff(pub(crate) Vec2);

impl Jolt {
    fn of(deed: Deed, boss: &Boss, kind: &BossRules) -> Option<Self> {
        let middle = place_of(boss, kind);
        let attack = kind.phases[boss.phase].attack;
        let (kind, place) = match deed {
            Deed::Hurt {
                verb: None, cell, ..
            } => (JoltKind::Grazed, centre(cell)),
            Deed::Hurt {
                verb: Some(Verb::Coil),
                ..
            } => (JoltKind::Squeezed, middle),
            Deed::Hurt { cell, .. } => (JoltKind::Bitten, centre(cell)),
            Deed::Blocked { .. } => (JoltKind::Crashed, middle + unit(boss.facing)),
            Deed::Struck(cell) => match attack {
                BossAttack::Sting(_) => (JoltKind::Stabbed, centre(cell)),
                BossAttack::Slither(_) => (JoltKind::Slammed, centre(cell)),
                _ => (JoltKind::Slammed, middle),
            },
            Deed::Snipped(cell) => (JoltKind::Snipped, centre(cell)),
            Deed::PhaseBegan(_) => (JoltKind::Roared, middle),
            Deed::Bumped(cell) => (JoltKind::Bumped, centre(cell)),
            _ => return None,
        };
        Some(Self { kind, place })
    }

    fn tremor(&self) -> Tremor {
        let (seconds, points) = match self.kind {
            JoltKind::Roared => (0.7, 9.0),
            JoltKind::Crashed => (0.35, 10.0),
            JoltKind::Bitten | JoltKind::Squeezed => (0.26, 7.0),
            JoltKind::Stabbed | JoltKind::Slammed => (0.2, 4.0),
            JoltKind::Grazed | JoltKind::Snipped | JoltKind::Bumped => (0.15, 2.0),
        };
        Tremor {
            beat: Beat::lasting(seconds),
            points,
        }
    }

    fn moment(&self) -> Moment {
        let moment = Moment::lasting(FloatingPoints::SECONDS);
        match self.kind {
            JoltKind::Squeezed => moment.delayed(seconds_to_pop(0)),
            JoltKind::Roared => moment.delayed(SECONDS_TO_ROAR),
            _ => moment,
        }
    }

    fn shake(&self, figure: &mut Figure, moment: &Moment) {
        let strain = 1.0 - moment.movement(SPRING_BACK);
        let away = (figure.place - self.place).normalize_or(Vec2::Y);
        let is_square = figure.spine.is_none();
        match self.kind {
            JoltKind::Bitten | JoltKind::Squeezed => {
                figure.flash = 1.0 - moment.movement(FLASH_FADE);
                figure.scale *= 1.0 + 0.15 * strain;
                if figure.boss.act == Act::Rallying && moment.fade(SPRING_BACK) < 1.0 {
                    figure.pose = Pose::Hurt;
                }
                if self.kind == JoltKind::Squeezed {
                    figure.squash(Vec2::X, 0.4 * strain);
                } else if is_square {
                    figure.place += away * KNOCK * strain;
                    figure.tilt += 0.2 * away.x * strain;
                }
            }
            JoltKind::Grazed => figure.squash(Vec2::Y, 0.12 * strain),
            JoltKind::Crashed if is_square => {
                figure.place -= away * 0.3 * strain;
                figure.height += 0.35 * (PI * moment.movement(PULL_BACK)).sin();
                figure.squash(unit(figure.boss.facing), 0.3 * strain);
            }
            JoltKind::Stabbed if figure.tail_tip.is_none() && moment.fade(PULL_BACK) < 1.0 => {
                figure.pose = Pose::Stabbing;
                figure.tail_tip = Some(self.place.lerp(figure.place, moment.movement(PULL_BACK)));
            }
            JoltKind::Slammed if is_square => figure.squash(Vec2::Y, -0.3 * strain),
            JoltKind::Snipped if moment.fade(PULL_BACK) < 1.0 => figure.pose = Pose::Snipping,
            _ => {}
        }
    }

    /// Bursts and rings. They lie under the snakes, and reduced motion has none.
    pub(super) fn paint(&self, canvas: &mut Canvas, moment: &Moment, theme: &Theme) {
        if moment.seconds().is_none() {
            return;
        }
        let (burst, reach, colour, rings) = match self.kind {
            JoltKind::Bitten => (1.7, 2.6, theme.shine(), 1),
            JoltKind::Squeezed => (2.2, 3.2, theme.coil(), 1),
            JoltKind::Crashed => (1.6, 3.0, theme.shine(), 1),
            JoltKind::Stabbed | JoltKind::Slammed => (0.0, 2.2, theme.pale(), 1),
            JoltKind::Roared => (0.0, 6.5, theme.shine(), ROAR_RINGS),
            JoltKind::Grazed | JoltKind::Snipped | JoltKind::Bumped => (0.0, 1.2, theme.pale(), 1),
        };
        for ring in 0..rings {
            let spread = moment.movement(SPREAD.in_turn(ring, SECONDS_BETWEEN_RINGS));
            let width = 0.5 * (1.0 - spread);
            if spread > 0.0 && width > canvas.pixel {
                canvas.ring(self.place, reach * spread.max(0.2), width, colour.0);
                canvas.ring(
                    self.place,
                    reach * spread.max(0.2),
                    width / 2.0,
                    theme.pale().0,
                );
            }
        }
        let size = burst * (1.0 - moment.movement(Beat::lasting(SPREAD.end())).powi(3));
        if size > 0.05 {
            canvas.spiky::<24>(self.place, size, 0.62, 0.0, theme.pale().0);
            canvas.spiky::<24>(self.place, size * 0.84, 0.62, 0.0, theme.shine().0);
        }
    }
}

pub(super) fn begin_jolts(
    mut commands: Commands,
    mut news: Cues<BossNews>,
    boss: Single<&Boss>,
    heads: Res<HeadPlaces>,
    rules: Res<Rules>,
    run: Res<Run>,
) {
    let Some(kind) = rules.boss() else {
        return;
    };
    for &BossNews(deed) in news.read() {
        let Some(jolt) = Jolt::of(deed, &boss, kind) else {
            continue;
        };
        // Words go on the side away from the head, where they can be read.
        let head = heads
            .nearest(jolt.place)
            .map_or(jolt.place, |it| it.position);
        let beyond = jolt.place + (jolt.place - head).normalize_or_zero() * 2.2;
        // A charm's hits come often, and have the small numbers of `charms/damage.rs`.
        if let Deed::Hurt {
            damage,
            verb: Some(_),
            ..
        } = deed
        {
            let points = FloatingPoints::over(beyond, -i64::from(damage));
            commands.spawn((points, jolt.moment(), OfStep(run.steps)));
        } else if jolt.kind == JoltKind::Bumped {
            commands.spawn((Rebuff(beyond - Vec2::Y), jolt.moment(), OfStep(run.steps)));
        }
        let name = Name::new("Boss's jolt");
        commands.spawn((name, jolt.moment(), jolt.tremor(), jolt, OfStep(run.steps)));
    }
}

pub(super) fn show_jolts(mut shown: ResMut<BossFigure>, jolts: Query<(&Jolt, &Moment)>) {
    let Some(figure) = shown.0.as_mut().filter(|it| it.boss.act != Act::Dead) else {
        return;
    };
    for (jolt, moment) in jolts.iter().filter(|(_, it)| it.seconds().is_some()) {
        jolt.shake(figure, moment);
    }
}

pub(super) fn begin_death(
    mut commands: Commands,
    mut news: Cues<BossNews>,
    mut endings: Cues<RunEnded>,
    boss: Single<&Boss>,
    rules: Res<Rules>,
    run: Res<Run>,
) {
    // Online, the news of a death may be a wrong guess, or be missed. The end of a round is certain.
    let deaths = if rules.is_party() {
        endings.read().filter(|it| it.0 == Outcome::Won).count()
    } else {
        news.read().filter(|it| it.0 == Deed::Died).count()
    };
    if deaths > 0
        && let Some(kind) = rules.boss()
    {
        let death = BossDeath {
            place: place_of(&boss, kind),
            cells: side_when_beaten(kind),
            picture: match kind.shape {
                BossShape::Square(_) => Pose::Hurt.picture(&kind.name, boss.facing, false),
                BossShape::Snake(_) => art::boss_portrait(&kind.name),
            },
            beaten: Pose::Beaten.picture(&kind.name, boss.facing, false),
        };
        commands.spawn(death.begin(&run));
    }
}
