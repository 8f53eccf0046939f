//! Turns the music down while a fanfare plays, and brings it back slowly.

use bevy::prelude::*;

use crate::activity::Activity;

/// Under a fanfare, the music has this share of its volume.
const DUCKED: f32 = 0.2;
const SECONDS_DOWN: f32 = 0.1;
const SECONDS_UP: f32 = 1.2;

/// Marks a sound that the music makes way for.
#[derive(Component)]
pub(super) struct Fanfare;

/// How far down the music is, from 0 to 1.
#[derive(Resource, Default)]
pub(super) struct Ducking(f32);

impl Ducking {
    /// The share of its volume that the music has.
    pub(super) fn share(&self) -> f32 {
        1.0.lerp(DUCKED, EaseFunction::SmoothStep.sample_clamped(self.0))
    }
}

pub(super) fn duck_music(
    mut ducking: ResMut<Ducking>,
    mut activity: ResMut<Activity>,
    fanfares: Query<(), With<Fanfare>>,
    time: Res<Time>,
) {
    let rate = if fanfares.is_empty() {
        -1.0 / SECONDS_UP
    } else {
        1.0 / SECONDS_DOWN
    };
    ducking.0 = (ducking.0 + rate * time.delta_secs()).clamp(0.0, 1.0);
    // A window that slept now would leave the music down.
    if ducking.0 > 0.0 {
        activity.keep_animating();
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    /// The music's share after each of `count` frames of a twentieth of a second.
    fn shares(world: &mut World, count: usize) -> Result<Vec<f32>> {
        let mut shares = Vec::new();
        for _ in 0..count {
            let frame = Duration::from_millis(50);
            world.resource_mut::<Time>().advance_by(frame);
            world.run_system_cached(duck_music)?;
            shares.push(world.resource::<Ducking>().share());
        }
        Ok(shares)
    }

    #[test]
    fn the_music_drops_for_a_fanfare_and_comes_back_without_a_jump() -> Result {
        let mut world = World::new();
        world.init_resource::<Time>();
        world.init_resource::<Activity>();
        world.init_resource::<Ducking>();
        let fanfare = world.spawn(Fanfare).id();
        assert!(shares(&mut world, 3)?[2] < 0.25);

        world.despawn(fanfare);
        let rising = shares(&mut world, 30)?;
        let is_gentle = |pair: &[f32]| (0.0..0.06).contains(&(pair[1] - pair[0]));
        assert!(rising.windows(2).all(is_gentle), "{rising:?}");
        assert_eq!(rising.last(), Some(&1.0));
        Ok(())
    }
}
