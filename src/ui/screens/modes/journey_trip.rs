//! The snake's way from one stop of the map to another, and its arrival in a new world.

use crate::{
    audio::{Soundtrack, WorldMusic},
    levels::{JourneyWorld, journey_levels},
    moment::{Beat, Moment},
    ui::{prelude::*, screens::staging::Postcard, show::Show},
};

/// The player is only looking through the levels.
const HOP: Beat = Beat::lasting(0.25).eased(EaseFunction::CubicOut);
/// The player has won their way to the next level.
const TRAVEL: Beat = Beat::lasting(0.9).eased(EaseFunction::SineInOut);
/// In a new world, the postcard's moment starts this long after the snake sets out.
const POSTCARD_DELAY: f32 = 0.3;

#[derive(Component)]
#[require(Show, DespawnOnExit::<Page>(Page::Journey))]
pub(super) struct Trip {
    from: usize,
    to: usize,
    beat: Beat,
}

impl Trip {
    pub(super) fn hop(commands: &mut Commands, from: usize, to: usize) {
        let beat = HOP;
        commands.spawn((Self { from, to, beat }, Moment::lasting(beat.end())));
    }

    /// Takes the snake to the stop `to` from the one before it.
    pub(super) fn travel(commands: &mut Commands, to: usize) {
        let from = to.saturating_sub(1);
        let beat = TRAVEL;
        let sounds = Soundtrack(vec![(0.0, Sound::Moment("travel"))]);
        commands.spawn((Self { from, to, beat }, Moment::lasting(beat.end()), sounds));
        let left = JourneyWorld::of_level(&journey_levels()[from].level);
        let world = JourneyWorld::of_level(&journey_levels()[to].level);
        if left == world {
            return;
        }
        let postcard = Postcard(world);
        let choices_at = Postcard::LAND.end();
        commands.spawn((
            postcard,
            Show { choices_at },
            Moment::lasting(Postcard::LEAVE.end()).delayed(POSTCARD_DELAY),
            Soundtrack(vec![(0.0, postcard.fanfare())]),
            DespawnOnExit(Page::Journey),
        ));
        commands.spawn((WorldMusic(world), DespawnOnExit(Page::Journey)));
    }

    /// Where the snake is, which may be between two stops.
    pub(super) fn stop(&self, moment: &Moment) -> f32 {
        (self.from as f32).lerp(self.to as f32, moment.movement(self.beat))
    }

    pub(super) fn leads_to(&self, stop: usize) -> bool {
        self.to == stop
    }

    pub(super) fn leads_back(&self) -> bool {
        self.to < self.from
    }
}
