//! The moment of one figure. Only so many are shown at once, and the rest are left out.

use bevy::prelude::*;

use super::{forms::Form, pen::Pen, sweeps::Sweep};
use crate::{
    flow::{Arrived, CharmWorked, Work},
    game::{
        CrashGuarded, CreatureNews, Happening, Rules, Verb,
        expedition::{CharmFired, CharmStruck, PowerSource},
    },
    graphics::{
        floor_rect,
        pieces::{
            decals::{Decal, Decals},
            pictures::Picture,
        },
        snake::SegmentPlaces,
        tools::{
            layers::{Layer, LayerPainter},
            moments::{Cues, Fleeting},
        },
    },
    moment::{Beat, Moment},
    theme::Theme,
};

const SPREAD: Beat = Beat::lasting(0.46).eased(EaseFunction::CubicOut);
const MOST_LARGE: usize = 4;
const MOST_SMALL: usize = 12;
/// The outermost cells of a stage are its wall.
const WALL: f32 = 1.0;
/// The golden fruit grows from the first side to the second, in cells.
const GOLDEN_SIDES: [f32; 2] = [1.5, 4.5];

/// Its entity also has a [`Moment`].
#[derive(Component, Clone)]
pub(super) struct Flourish {
    source: PowerSource,
    form: Form,
    /// No two in a row lie the same way.
    angle: f32,
}

impl Flourish {
    /// Each source has one large figure at a time, which leaves room for those of the others.
    fn fits_among(&self, shown: &[Self]) -> bool {
        let is_large = self.form.is_large();
        let alike = || shown.iter().filter(|it| it.form.is_large() == is_large);
        if matches!(self.form, Form::Golden(_)) {
            true
        } else if is_large {
            alike().count() < MOST_LARGE && alike().all(|it| it.source != self.source)
        } else {
            alike().count() < MOST_SMALL && alike().all(|it| it.form != self.form)
        }
    }
}

pub(super) fn begin_flourishes(
    mut commands: Commands,
    mut fired: Cues<Arrived<CharmFired>>,
    mut struck: Cues<Arrived<CharmStruck>>,
    mut worked: Cues<CharmWorked>,
    mut news: Cues<Arrived<CreatureNews>>,
    mut guarded: Cues<CrashGuarded>,
    shown: Query<&Flourish>,
    spine: Res<SegmentPlaces>,
) {
    let head = spine.0.first().copied().unwrap_or_default();
    let mut wanted = Vec::new();
    for CrashGuarded(crash) in guarded.read() {
        wanted.push((PowerSource::Snake, vec![Form::of_broken_guard(crash.cell)]));
    }
    let kills = news
        .read()
        .filter(|it| it.happening == Happening::Died(Verb::Charm));
    wanted.push((
        PowerSource::Snake,
        kills.map(|it| Form::of_kill(it.cell)).collect(),
    ));
    wanted.extend(fired.read().map(|it| (it.source, Form::of_power(it, head))));
    wanted.extend(struck.read().map(|it| (it.source, Form::of_strike(it))));
    for worked in worked.read() {
        if let Work::Passive(stat, cell) = worked.work {
            wanted.push((worked.source, vec![Form::of_passive(stat, cell)]));
        }
    }
    let mut shown = Vec::from_iter(shown.iter().cloned());
    for (source, forms) in wanted {
        for form in forms {
            let flourish = Flourish {
                source,
                form,
                angle: rand::random_range(0.0..std::f32::consts::TAU),
            };
            if flourish.fits_among(&shown) {
                shown.push(flourish.clone());
                let moment = Moment::lasting(SPREAD.end());
                commands.spawn((Name::new("Flourish"), flourish, moment, Fleeting));
            }
        }
    }
}

/// It is far too large and too brief to be taken for food.
pub(super) fn add_golden_fruit(
    mut decals: ResMut<Decals>,
    flourishes: Query<(&Flourish, &Moment)>,
) {
    for (flourish, moment) in &flourishes {
        if let Form::Golden(at) = flourish.form {
            let [first, last] = GOLDEN_SIDES;
            let side = first.lerp(last, moment.movement(SPREAD));
            let place = Transform::from_translation(at.extend(Layer::Charms.depth() + 0.4));
            decals.push(Decal {
                picture: Picture::Large("items/golden-fruit".into(), last as u32),
                place: place.with_scale(Vec3::splat(side)),
                opacity: 0.8 * (1.0 - moment.fraction()),
            });
        }
    }
}

pub(super) fn paint_flourishes(
    mut painter: LayerPainter,
    flourishes: Query<(&Flourish, &Moment)>,
    rules: Res<Rules>,
    theme: Res<Theme>,
) {
    painter.paint(Layer::Charms, |canvas| {
        canvas.clip = floor_rect(&rules).inflate(-WALL);
        let mut pen = Pen::new(canvas, &theme);
        for (flourish, moment) in &flourishes {
            let sweep = Sweep {
                spread: moment.movement(SPREAD),
                strength: 1.0 - moment.fraction().powi(2),
                angle: flourish.angle,
            };
            sweep.paint(&mut pen, &flourish.form);
        }
    });
}
