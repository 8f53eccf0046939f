//! The moment of a boss's death: slow motion, a chain of bursts, a beaten face, and fruit that rains down.
//!
//! Spawn [`BossDeath::begin`], and leave the boss undrawn for as long as that entity lasts.
//! All of it is drawn under the snakes, so it never covers a head.

use std::f32::consts::PI;

use bevy::prelude::*;

use crate::{
    audio::{Sound, Soundtrack},
    flow::Finale,
    game::Run,
    graphics::{
        DrawSet,
        pieces::{
            decals::{AddDecals, Decal, Decals, ON_FOOD},
            pictures::Picture,
        },
        tools::{
            canvas::Canvas,
            layers::{Layer, LayerPainter},
            moments::{MomentSet, OfStep},
            shake::Tremor,
            sparks::{burst, mint_and_white},
        },
    },
    moment::{Beat, Moment},
    player::settings::Settings,
    theme::Theme,
};

/// A boss lies between its rays and its bursts.
pub(in crate::graphics) const BOSS_DEPTH: f32 = Layer::Bursts.depth() - 0.5;
/// The clock runs at this speed while the boss reels, so that beat lasts longer than it says.
const SLOW_SPEED: f32 = 0.3;
const REEL: Beat = Beat::lasting(0.2).eased(EaseFunction::QuadraticOut);
const BURSTS: usize = 6;
const SECONDS_BETWEEN_BURSTS: f32 = 0.14;
const BURST: Beat = REEL.then(0.3);
const CHAIN: Beat = REEL.then(BURSTS as f32 * SECONDS_BETWEEN_BURSTS + 0.1);
const BLAST: Beat = CHAIN.then(0.45).eased(EaseFunction::CubicOut);
const SLUMP: Beat = CHAIN.then(0.5).eased(EaseFunction::BounceOut);
const FRUITS: usize = 18;
const SECONDS_BETWEEN_FRUITS: f32 = 0.04;
const FALL: Beat = CHAIN.then(0.6).delayed(0.2).eased(EaseFunction::BounceOut);
const SETTLE: Beat = FALL
    .in_turn(FRUITS, SECONDS_BETWEEN_FRUITS)
    .then(0.25)
    .delayed(0.2);
/// The sound of the blast comes to its hit this long after it starts.
const BLAST_SOUND_LEAD: f32 = 0.14;
/// Things that are each this many radians further round never line up.
const GOLDEN_ANGLE: f32 = 2.4;
/// The beaten face is shown this much larger, until all has settled.
const BEATEN_SIZE: f32 = 1.55;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (slow_time, throw_sparks).in_set(MomentSet::Show));
    app.add_systems(Update, add_pictures.in_set(AddDecals));
    app.add_systems(Update, paint_bursts.in_set(DrawSet::Paint));
}

#[derive(Component)]
pub(in crate::graphics) struct BossDeath {
    /// The middle of the boss.
    pub(in crate::graphics) place: Vec2,
    /// How many cells wide it is.
    pub(in crate::graphics) cells: u32,
    /// The names in `assets/art` of its face as it reels, and as it lies beaten.
    pub(in crate::graphics) picture: String,
    pub(in crate::graphics) beaten: String,
}

impl BossDeath {
    pub(in crate::graphics) fn begin(self, run: &Run) -> impl Bundle + use<> {
        let mut sounds = vec![
            (REEL.start(), Sound::Moment("boss-falls")),
            (
                BLAST.start() - BLAST_SOUND_LEAD,
                Sound::Fanfare("boss-beaten"),
            ),
            (FALL.start(), Sound::Moment("fruit-rain")),
        ];
        sounds.extend((0..BURSTS).map(|it| (burst_beat(it).start(), Sound::Moment("boss-burst"))));
        (
            Name::new("Boss's death"),
            self,
            Moment::lasting(SETTLE.end()),
            OfStep(run.steps),
            Finale,
            Soundtrack(sounds),
            Tremor {
                beat: Beat::lasting(0.4).delayed(BLAST.start()),
                points: 9.0,
            },
        )
    }

    fn side(&self) -> f32 {
        self.cells as f32
    }

    fn burst_place(&self, index: usize) -> Vec2 {
        self.place + Vec2::from_angle(index as f32 * GOLDEN_ANGLE) * self.side() * 0.36
    }

    fn add_boss(&self, decals: &mut Decals, moment: &Moment) {
        let is_beaten = moment.fade(BLAST) > 0.0;
        let chain = moment.movement(CHAIN);
        let mut place = Transform::from_translation(self.place.extend(BOSS_DEPTH));
        if is_beaten {
            let slumped = moment.movement(SLUMP);
            place.translation.y -= 0.3 * self.side() * (1.0 - slumped);
            place.scale = Vec3::splat(self.side() * BEATEN_SIZE.lerp(1.0, moment.movement(SETTLE)));
        } else {
            // It rears up, and then each burst knocks it the other way.
            let reared = moment.movement(REEL) - chain;
            let knock = (chain * BURSTS as f32 * PI).sin();
            place.translation.x += 0.05 * self.side() * knock;
            place.rotate_z(0.12 * knock - 0.2 * reared);
            place.scale = Vec3::splat(self.side() * (1.0 + 0.25 * reared));
        }
        let name = if is_beaten {
            &self.beaten
        } else {
            &self.picture
        };
        decals.add(Picture::Large(name.clone(), self.cells), place);
        let flash = 1.0 - moment.movement(if is_beaten { BLAST } else { REEL });
        if flash > 0.0 {
            place.translation.z += 0.1;
            decals.push(Decal {
                picture: Picture::LargeFlash(name.clone(), self.cells),
                place,
                opacity: flash.powi(2),
            });
        }
    }

    /// The fruit lands in a ring round the boss. It is only a picture.
    fn add_fruit(&self, decals: &mut Decals, moment: &Moment) {
        const HEIGHT: f32 = 4.0;
        for index in 0..FRUITS {
            let fall = FALL.in_turn(index, SECONDS_BETWEEN_FRUITS);
            let opacity = (moment.fade(fall) * 8.0).min(1.0 - moment.fade(SETTLE));
            if opacity <= 0.0 {
                continue;
            }
            let angle = index as f32 * GOLDEN_ANGLE;
            let reach = self.side() * 0.95 + 2.4 * index as f32 / FRUITS as f32;
            let landing = self.place + Vec2::from_angle(angle) * reach * Vec2::new(1.2, 0.85);
            let at = landing - Vec2::Y * HEIGHT * (1.0 - moment.movement(fall));
            let is_golden = index.is_multiple_of(3);
            decals.push(Decal {
                picture: if is_golden {
                    Picture::RipeFood
                } else {
                    Picture::Food
                },
                place: Transform::from_translation(at.extend(ON_FOOD + index as f32 * 0.001))
                    .with_rotation(Quat::from_rotation_z(0.4 * angle.sin())),
                opacity,
            });
        }
    }

    /// Rays of light turn behind it from the blast on.
    fn paint_rays(&self, canvas: &mut Canvas, moment: &Moment, theme: &Theme) {
        let strength = (moment.fade(BLAST) * 3.0).min(1.0 - moment.fade(SETTLE));
        if strength <= 0.0 {
            return;
        }
        let reach = self.side() * 2.0 * moment.movement(BLAST);
        canvas.glow(self.place, reach * 0.7, theme.shine().with_alpha(strength));
        let turned = moment.movement(Beat::lasting(SETTLE.end()));
        let light = theme.pale().with_alpha(strength);
        canvas.sunburst(self.place, turned, light, 0.0, |way| {
            self.place + way * reach
        });
    }

    fn paint_bursts(&self, canvas: &mut Canvas, moment: &Moment, theme: &Theme) {
        let is_playing = |share: f32| 0.0 < share && share < 0.94;
        // One ring closes on it as it reels, and another flies off at the blast.
        for (beat, from, to) in [(REEL, 1.6, 0.5), (BLAST, 0.5, 2.0)] {
            let share = moment.movement(beat);
            if is_playing(share) {
                let radius = self.side() * f32::lerp(from, to, share);
                canvas.ring(self.place, radius, 0.45 * (1.0 - share), theme.coil().0);
                canvas.ring(self.place, radius, 0.25 * (1.0 - share), theme.pale().0);
            }
        }
        for index in 0..BURSTS {
            let share = moment.movement(burst_beat(index));
            if !is_playing(share) {
                continue;
            }
            let radius = self.side() * 0.36 * (0.6 + 3.0 * share).min(1.0) * (1.0 - share.powi(3));
            let layers = [
                (1.14, theme.coil().outline()),
                (1.0, theme.coil()),
                (0.7, theme.pale()),
            ];
            for (size, colour) in layers {
                let middle = self.burst_place(index);
                canvas.spiky::<16>(middle, radius * size, 0.6, index as f32, colour.0);
            }
        }
    }
}

pub(super) fn boss_picture(name: &str, is_beaten: bool) -> String {
    let ending = if is_beaten { "-beaten" } else { "" };
    format!("{name}{ending}")
}

fn burst_beat(index: usize) -> Beat {
    BURST.in_turn(index, SECONDS_BETWEEN_BURSTS)
}

/// Time is slowed only on a board that is over, so that no step is ever played late.
fn slow_time(
    mut time: ResMut<Time<Virtual>>,
    deaths: Query<&Moment, With<BossDeath>>,
    run: Res<Run>,
    settings: Res<Settings>,
) {
    let is_reeling = deaths.iter().any(|moment| moment.fade(REEL) < 1.0);
    let is_slow = is_reeling && run.is_board_over() && !settings.reduced_motion;
    time.set_relative_speed(if is_slow { SLOW_SPEED } else { 1.0 });
}

fn throw_sparks(mut commands: Commands, deaths: Query<(&BossDeath, &Moment)>, theme: Res<Theme>) {
    for (death, moment) in &deaths {
        for index in (0..BURSTS).filter(|&it| moment.has_just_reached(burst_beat(it).start())) {
            commands.spawn(burst(death.burst_place(index), mint_and_white(&theme)));
        }
    }
}

fn add_pictures(mut decals: ResMut<Decals>, deaths: Query<(&BossDeath, &Moment)>) {
    for (death, moment) in &deaths {
        death.add_boss(&mut decals, moment);
        death.add_fruit(&mut decals, moment);
    }
}

fn paint_bursts(
    mut painter: LayerPainter,
    deaths: Query<(&BossDeath, &Moment)>,
    theme: Res<Theme>,
) {
    painter.paint(Layer::Rays, |canvas| {
        for (death, moment) in &deaths {
            death.paint_rays(canvas, moment, &theme);
        }
    });
    painter.paint(Layer::Bursts, |canvas| {
        for (death, moment) in &deaths {
            death.paint_bursts(canvas, moment, &theme);
        }
    });
}
