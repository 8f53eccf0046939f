//! The moment of a crash: a hold, a jolt, and a ripple down the body. What was hit stays marked.

use bevy::prelude::*;

use crate::{
    audio::{Sound, Soundtrack},
    flow::Screen,
    game::{Crash, Died, Eliminated, Outcome, Run, Seat, UnconfirmedCrash},
    graphics::{
        DrawSet, centre,
        tools::{
            canvas::Canvas,
            heads::{HeadPlace, HeadPlaces, PlaceHeads},
            layers::{Layer, LayerPainter},
            moments::{Cues, MomentSet, OfStep},
            shake::Tremor,
            sparks::burst,
        },
    },
    moment::{Beat, Moment},
    theme::Theme,
};

/// The head stays flattened against what it hit, which makes the jolt land.
const HOLD: Beat = Beat::lasting(0.09);
const JOLT: Beat = HOLD.then(0.3);
const REBOUND: Beat = HOLD.then(0.22).eased(EaseFunction::BackOut);
const HAT_FALL: Beat = HOLD.then(0.36).eased(EaseFunction::QuadraticOut);
const RIPPLE: Beat = HOLD.then(0.48).delayed(0.04);
/// A snake that is out of a party is gone at the end of this.
pub(in crate::graphics) const SHRIVEL: Beat =
    HOLD.then(0.2).delayed(0.3).eased(EaseFunction::QuadraticIn);
const MARK: Beat = Beat::lasting(0.2).eased(EaseFunction::BackOut);
const JOLT_POINTS: f32 = 7.0;
/// However small the cells are, the mark is this many pixels wide.
const SMALLEST_MARK_PIXELS: f32 = 20.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, begin_crashes.in_set(MomentSet::Begin));
    app.add_systems(Update, throw_sparks.in_set(MomentSet::Show));
    app.add_systems(Update, mark_causes.after(PlaceHeads).in_set(DrawSet::Paint));
}

/// Its entity also has a [`Moment`].
#[derive(Component)]
pub(in crate::graphics) struct Crashing(Died);

impl Crashing {
    pub(in crate::graphics) fn seat(&self) -> Seat {
        self.0.seat
    }
}

/// How far each part of a crash has got, from 0 to 1.
#[derive(Clone, Copy)]
pub(in crate::graphics) struct CrashPose {
    pub(in crate::graphics) rebound: f32,
    pub(in crate::graphics) hat_fall: f32,
    pub(in crate::graphics) ripple: f32,
    pub(in crate::graphics) shrivel: f32,
    mark: f32,
    mark_opacity: f32,
}

impl CrashPose {
    /// A crash with no moment is long over, as it is after seeking.
    pub(in crate::graphics) fn of(seat: Seat, crashes: &Query<(&Crashing, &Moment)>) -> Self {
        let moment = crashes.iter().find(|(it, _)| it.0.seat == seat);
        let progress = |beat| moment.map_or(1.0, |(_, it)| it.movement(beat));
        Self {
            rebound: progress(REBOUND),
            hat_fall: progress(HAT_FALL),
            ripple: progress(RIPPLE),
            shrivel: progress(SHRIVEL),
            mark: progress(MARK),
            mark_opacity: moment.map_or(1.0, |(_, it)| it.fade(HOLD)),
        }
    }
}

fn begin_crashes(
    mut commands: Commands,
    mut deaths: Cues<Died>,
    run: Res<Run>,
    screen: Res<State<Screen>>,
) {
    for &death in deaths.read() {
        let mut crash = commands.spawn((
            Name::new("Crash"),
            Crashing(death),
            Moment::lasting(RIPPLE.end()),
            OfStep(run.steps),
        ));
        // The window shakes only when nobody is still steering, or reading a menu.
        if run.is_board_over() && *screen != Screen::Title {
            crash.insert((
                Tremor {
                    beat: JOLT,
                    points: JOLT_POINTS,
                },
                Soundtrack(vec![(RIPPLE.start(), Sound::Moment("ripple"))]),
            ));
        }
    }
}

fn throw_sparks(mut commands: Commands, crashes: Query<(&Crashing, &Moment)>, theme: Res<Theme>) {
    for (Crashing(death), moment) in &crashes {
        if moment.has_just_reached(JOLT.start()) {
            let colours = [theme.threat().0, theme.pale().0];
            commands.spawn(burst(centre(death.cell), colours));
        }
    }
}

fn mark_causes(
    mut painter: LayerPainter,
    snakes: Query<(Entity, &Seat, &Crash, Has<Eliminated>), Without<UnconfirmedCrash>>,
    crashes: Query<(&Crashing, &Moment)>,
    heads: Res<HeadPlaces>,
    theme: Res<Theme>,
) {
    painter.paint(Layer::Causes, |canvas| {
        for (snake, &seat, crash, is_eliminated) in &snakes {
            // Among snakes that play on, a mark that stayed would look like a threat.
            let is_past = is_eliminated && !crashes.iter().any(|(it, _)| it.0.seat == seat);
            if is_past || matches!(crash.cause, Outcome::Time | Outcome::Starved) {
                continue;
            }
            let pose = CrashPose::of(seat, &crashes);
            let mark = CauseMark {
                crash: *crash,
                landed: pose.mark,
                opacity: pose.mark_opacity,
            };
            mark.paint(canvas, heads.of(snake), &theme);
        }
    });
}

/// The mark on what a snake ran into.
pub(super) struct CauseMark {
    pub(super) crash: Crash,
    /// How far it has shrunk into its place, from 0 to 1.
    pub(super) landed: f32,
    pub(super) opacity: f32,
}

impl CauseMark {
    pub(super) fn paint(&self, canvas: &mut Canvas, head: Option<HeadPlace>, theme: &Theme) {
        let middle = centre(self.crash.cell);
        let swell = 1.5.lerp(1.0, self.landed);
        let [pale, red] = [theme.pale(), theme.threat()].map(|it| it.with_alpha(self.opacity));
        let side = (canvas.pixel * SMALLEST_MARK_PIXELS).max(1.0);
        match head {
            // What fell on the head is marked round it.
            Some(head) if head.position.distance(middle) < 0.5 => {
                brackets(
                    canvas,
                    middle,
                    side.max(3.0 * head.radius) * swell,
                    [pale, red],
                );
            }
            head => {
                // It grows away from the head.
                let away = head.map_or(Vec2::ZERO, |it| middle - it.position);
                let middle = middle + away.normalize_or_zero() * (side * swell - 1.0) / 2.0;
                let dent = middle - away.normalize_or_zero() * 0.08 * side;
                // A creature stays in view, so that the player can see which way it faced.
                if self.crash.cause != Outcome::Creature {
                    for (radius, colour) in [(0.42, pale), (0.31, red)] {
                        canvas.spiky::<14>(dent, radius * side * swell, 0.55, 0.0, colour);
                    }
                }
                brackets(canvas, middle, side * swell, [pale, red]);
            }
        }
    }
}

/// The four corners of a square. Their pale edge shows them on a wall or a snake of any colour.
fn brackets(canvas: &mut Canvas, middle: Vec2, side: f32, [pale, red]: [LinearRgba; 2]) {
    let scale = (canvas.pixel * SMALLEST_MARK_PIXELS).max(1.0);
    for (width, colour) in [(0.25, pale), (0.14, red)] {
        for way in [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]].map(Vec2::from) {
            let corner = middle + way * side / 2.0;
            for axis in Vec2::AXES {
                let end = corner - way * axis * side * 0.26;
                canvas.line(corner, end, width * scale, colour);
            }
        }
    }
}
