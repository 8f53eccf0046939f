//! The clock for what is staged: a hit, a coil, a win, a deal of cards. It takes no game time.
//!
//! A moment is an entity with a [`Moment`], and a component that says what it shows. Its script is a
//! few [`Beat`] constants, and whatever draws it asks how far each has got:
//!
//! ```text
//! const DROP: Beat = Beat::lasting(0.2).eased(EaseFunction::BackOut);
//! const FLASH: Beat = DROP.then(0.1);
//!
//! commands.spawn((Star, Moment::lasting(FLASH.end())));
//! let size = 3.0.lerp(1.0, moment.movement(DROP));
//! ```
//!
//! Nothing is stored but the time, so skipping a moment is only setting its clock to the end.

use bevy::prelude::*;

use crate::{activity::Activity, player::settings::Settings};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, age_moments.in_set(AgeMoments));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct AgeMoments;

/// A stretch of a moment, in seconds from its start.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Beat {
    start: f32,
    length: f32,
    ease: EaseFunction,
}

impl Beat {
    /// A beat that starts with its moment.
    pub(crate) const fn lasting(seconds: f32) -> Self {
        Self {
            start: 0.0,
            length: seconds,
            ease: EaseFunction::Linear,
        }
    }

    /// A beat that starts when this one ends.
    pub(crate) const fn then(self, seconds: f32) -> Self {
        Self::lasting(seconds).delayed(self.end())
    }

    pub(crate) const fn delayed(self, seconds: f32) -> Self {
        Self {
            start: self.start + seconds,
            ..self
        }
    }

    /// The same beat for each of several things in turn, `gap` seconds apart.
    pub(crate) const fn in_turn(self, index: usize, gap: f32) -> Self {
        self.delayed(index as f32 * gap)
    }

    pub(crate) const fn eased(self, ease: EaseFunction) -> Self {
        Self { ease, ..self }
    }

    pub(crate) const fn start(self) -> f32 {
        self.start
    }

    pub(crate) const fn end(self) -> f32 {
        self.start + self.length
    }
}

/// The entity stays when its moment is over, until its owner despawns it.
#[derive(Component, Clone, Debug)]
pub(crate) struct Moment {
    /// The seconds since it started. They are below 0 while it is delayed.
    clock: f32,
    /// The clock in the frame before, or `None` before it has run.
    before: Option<f32>,
    length: f32,
    is_calm: bool,
}

/// A moment with this waits. Remove it to start the clock.
#[derive(Component, Default)]
pub(crate) struct Held;

impl Moment {
    pub(crate) fn lasting(seconds: f32) -> Self {
        Self {
            clock: 0.0,
            before: None,
            length: seconds,
            is_calm: false,
        }
    }

    /// A moment that is long over, so that every beat is at its end.
    pub(crate) fn past() -> Self {
        let mut moment = Self::lasting(f32::MAX);
        moment.skip();
        moment
    }

    /// With `seconds` below 0, it starts that far in.
    pub(crate) fn delayed(self, seconds: f32) -> Self {
        Self {
            clock: -seconds,
            ..self
        }
    }

    /// The seconds since it started, if it has.
    pub(crate) fn seconds(&self) -> Option<f32> {
        (self.before.is_some() && self.clock >= 0.0).then_some(self.clock)
    }

    /// How much of it has passed, from 0 to 1.
    pub(crate) fn fraction(&self) -> f32 {
        self.fade(Beat::lasting(self.length))
    }

    /// How far `beat` has got, evenly from 0 to 1. Use it for what fades or counts.
    pub(crate) fn fade(&self, beat: Beat) -> f32 {
        let seconds = self.seconds().unwrap_or(0.0);
        ((seconds - beat.start) / beat.length).clamp(0.0, 1.0)
    }

    /// How far `beat` has got, with its easing. Use it for what moves or grows, since with reduced
    /// motion it is always at its end, which leaves only the fades.
    pub(crate) fn movement(&self, beat: Beat) -> f32 {
        if self.is_calm {
            1.0
        } else {
            beat.ease.sample_clamped(self.fade(beat))
        }
    }

    /// How opaque a picture is that moves in during `beat`. It fades in only with reduced motion.
    pub(crate) fn presence(&self, beat: Beat) -> f32 {
        if self.is_calm {
            self.fade(beat)
        } else {
            self.has_begun(beat).into()
        }
    }

    /// Whether it plays with reduced motion.
    pub(crate) fn is_calm(&self) -> bool {
        self.is_calm
    }

    pub(crate) fn has_begun(&self, beat: Beat) -> bool {
        self.fade(beat) > 0.0
    }

    /// Whether its clock came to `seconds` in this frame.
    pub(crate) fn has_just_reached(&self, seconds: f32) -> bool {
        self.before
            .is_some_and(|before| before < seconds && seconds <= self.clock)
    }

    pub(crate) fn has_just_started(&self) -> bool {
        self.has_just_reached(0.0)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.clock >= self.length
    }

    /// Jumps to the end. What is jumped over is never reached, and so makes no sound.
    pub(crate) fn skip(&mut self) {
        self.clock = self.length;
        self.before = Some(self.length);
    }

    fn advance(&mut self, seconds: f32) {
        // The first frame shows the very start, however long the frame before it was.
        if self.before.is_none() {
            self.before = Some(f32::NEG_INFINITY);
            return;
        }
        self.before = Some(self.clock);
        self.clock = (self.clock + seconds).min(self.length);
    }
}

fn age_moments(
    mut moments: Query<(&mut Moment, Has<Held>)>,
    mut activity: ResMut<Activity>,
    settings: Res<Settings>,
    time: Res<Time>,
) {
    for (mut moment, is_held) in &mut moments {
        moment.is_calm = settings.reduced_motion;
        if is_held {
            continue;
        }
        if !moment.is_over() {
            activity.keep_animating();
        }
        moment.advance(time.delta_secs());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST: Beat = Beat::lasting(1.0).eased(EaseFunction::QuadraticIn);
    const SECOND: Beat = FIRST.then(2.0);

    #[test]
    fn beats_follow_each_other_and_each_start_is_reached_once() {
        let mut moment = Moment::lasting(SECOND.end()).delayed(0.5);
        let mut reached = Vec::new();
        let mut halfway = Vec::new();
        for frame in 0..12 {
            moment.advance(0.5);
            for beat in [FIRST, SECOND] {
                if moment.has_just_reached(beat.start()) {
                    reached.push(frame);
                }
                if moment.fade(beat) == 0.5 {
                    halfway.push((frame, moment.movement(beat)));
                }
            }
        }
        assert_eq!(reached, [1, 3]);
        assert_eq!(halfway, [(2, 0.25), (5, 0.5)]);
        assert!(moment.is_over());
    }

    #[test]
    fn skipping_ends_every_beat_and_reaches_none() {
        let mut moment = Moment::lasting(SECOND.end());
        moment.advance(0.1);
        moment.skip();
        moment.advance(0.1);
        assert_eq!(moment.fade(SECOND), 1.0);
        assert!(!moment.has_just_reached(SECOND.start()));
        assert!(!moment.has_just_reached(SECOND.end()));
    }
}
