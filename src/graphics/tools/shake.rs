//! The board's shaking: a jolt at a crash, and a small bump at a hit.

use bevy::prelude::*;

use super::moments::MomentSet;
use crate::{
    flow::Screen,
    moment::{Beat, Moment},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shake>();
    app.add_systems(Update, follow_tremors.in_set(MomentSet::Show));
}

/// Shakes the board by this many points, during one beat of the [`Moment`] on the same entity.
#[derive(Component)]
pub(in crate::graphics) struct Tremor {
    pub(in crate::graphics) beat: Beat,
    pub(in crate::graphics) points: f32,
}

/// How far the board is moved in this frame, in points.
#[derive(Resource, Default)]
pub(in crate::graphics) struct Shake(Vec2);

impl Shake {
    /// The picture is never further than this from its place.
    pub(in crate::graphics) const MOST_POINTS: f32 = 11.0;

    pub(in crate::graphics) fn offset(&self) -> Vec2 {
        self.0
    }
}

impl Tremor {
    fn offset(&self, moment: &Moment) -> Vec2 {
        let share = moment.movement(self.beat);
        let seconds = share * (self.beat.end() - self.beat.start());
        let wobble = Vec2::new((seconds * 70.0).sin(), (seconds * 53.0).sin());
        wobble * (1.0 - share).powi(2) * self.points
    }
}

/// Only the strongest counts, so that a loop full of creatures shakes no more than one hit does.
fn follow_tremors(
    mut shake: ResMut<Shake>,
    tremors: Query<(&Tremor, &Moment)>,
    screen: Res<State<Screen>>,
) {
    // Nothing shakes under a player who is reading a menu.
    if *screen == Screen::Title {
        shake.0 = Vec2::ZERO;
        return;
    }
    let offsets = tremors.iter().map(|(tremor, moment)| tremor.offset(moment));
    let strongest = offsets.max_by(|one, other| one.length().total_cmp(&other.length()));
    shake.0 = strongest
        .unwrap_or_default()
        .clamp_length_max(Shake::MOST_POINTS);
}
