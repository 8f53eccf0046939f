//! Chooses the sounds for the news of creatures and coils, and keeps a crowd from being a din.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, platform::collections::HashMap, prelude::*};

use super::{
    audibility::Audibility,
    calls::{Call, CreatureSound, Squeezed},
    sounds::Sound,
};
use crate::{
    flow::Arrived,
    game::{Cell, Coiled, CreatureNews, Happening, Heads, Lantern, Verb},
};

/// A creature calls out when a step brings it to this distance from a head.
const NEAR: u32 = 3;
const FOOTSTEPS_HEARD_WITHIN: u32 = 4;
const COMING_AND_GOING_HEARD_WITHIN: u32 = 8;
/// Of the calls that a crowd makes all the time, each kind is heard at most this often.
const LEAST_GAP: Duration = Duration::from_millis(250);

/// A footstep or a warning is heard at once. The rest waits until it is seen to happen.
fn is_heard_at_once(happening: Happening) -> bool {
    matches!(
        happening,
        Happening::Moved | Happening::WoundUp | Happening::Charged
    )
}

pub(super) fn sound_creatures(
    mut fresh: MessageReader<CreatureNews>,
    mut arrived: MessageReader<Arrived<CreatureNews>>,
    mut sounds: MessageWriter<Sound>,
    mut crowd: Crowd,
    heads: Heads,
    audibility: Audibility,
) {
    if !audibility.plays_steps() {
        fresh.clear();
        arrived.clear();
        return;
    }
    let fresh = fresh.read().filter(|it| is_heard_at_once(it.happening));
    let arrived = arrived.read().map(|arrived| &arrived.0);
    let arrived = arrived.filter(|it| !is_heard_at_once(it.happening));
    let all = fresh.chain(arrived).filter_map(|it| sound_of(it, &heads));
    sounds.write_batch(crowd.thin_out(all.collect()).map(Sound::Creature));
}

/// `None` if it is too far away, or is a part of a coil's sound.
fn sound_of(news: &CreatureNews, heads: &Heads) -> Option<CreatureSound> {
    let head = heads.cells().min_by_key(|head| head.distance(news.cell))?;
    let distance = head.distance(news.cell);
    let call = match news.happening {
        Happening::Moved if distance == NEAR && Call::Near.is_own_to(&news.species) => Call::Near,
        Happening::Moved if distance > FOOTSTEPS_HEARD_WITHIN => return None,
        Happening::Moved => Call::Move,
        Happening::WoundUp => Call::WindUp,
        Happening::Charged => Call::Charge,
        Happening::Blocked => Call::Blocked,
        Happening::Snipped(_) => Call::Snip,
        Happening::Stole(_) => Call::Steal,
        Happening::Left | Happening::Arrived if distance > COMING_AND_GOING_HEARD_WITHIN => {
            return None;
        }
        Happening::Left => Call::Leave,
        Happening::Arrived => Call::Arrive,
        Happening::Hurt(Verb::Bite | Verb::Charm) => Call::Hurt,
        Happening::Died(Verb::Bite | Verb::Charm) => Call::Pop,
        Happening::Hurt(Verb::Coil) | Happening::Died(Verb::Coil) => return None,
    };
    Some(CreatureSound {
        species: news.species.clone(),
        call,
        distance,
        right: news.cell.x - head.x,
    })
}

/// Remembers when each kind of call was last heard.
#[derive(SystemParam)]
pub(super) struct Crowd<'w, 's> {
    time: Res<'w, Time<Real>>,
    last_heard: Local<'s, HashMap<Call, Duration>>,
}

impl Crowd<'_, '_> {
    /// Of the calls of one kind that come together, only the nearest is heard.
    fn thin_out(&mut self, mut sounds: Vec<CreatureSound>) -> impl Iterator<Item = CreatureSound> {
        let now = self.time.elapsed();
        sounds.sort_by_key(|sound| sound.distance);
        sounds.retain(|sound| {
            let gap = match sound.call {
                Call::Move | Call::Near | Call::Leave | Call::Arrive => LEAST_GAP,
                _ => Duration::ZERO,
            };
            let last = self.last_heard.get(&sound.call);
            let is_heard = last.is_none_or(|&last| now > last + gap);
            if is_heard {
                self.last_heard.insert(sound.call, now);
            }
            is_heard
        });
        sounds.into_iter()
    }
}

pub(super) fn sound_coils(
    mut coils: MessageReader<Arrived<Coiled>>,
    mut news: MessageReader<Arrived<CreatureNews>>,
    mut sounds: MessageWriter<Sound>,
    lanterns: Query<&Cell, With<Lantern>>,
    audibility: Audibility,
) {
    // A creature that has popped is gone, so only its news says what it was.
    let victims: HashMap<_, _> = news.read().filter_map(|it| victim_of_coil(it)).collect();
    for coil in coils.read().filter(|_| audibility.plays_steps()) {
        sounds.write(Sound::Pull);
        for (turn, cell) in coil.squeezed.iter().enumerate() {
            let thing = match victims.get(cell) {
                Some(creature) => creature.clone(),
                None if lanterns.iter().any(|lantern| lantern == cell) => Squeezed::Lantern,
                None => Squeezed::Food,
            };
            sounds.write(Sound::Squeeze { thing, turn });
        }
    }
}

fn victim_of_coil(news: &CreatureNews) -> Option<(Cell, Squeezed)> {
    let call = match news.happening {
        Happening::Hurt(Verb::Coil) => Call::Hurt,
        Happening::Died(Verb::Coil) => Call::Pop,
        _ => return None,
    };
    Some((news.cell, Squeezed::Creature(news.species.clone(), call)))
}
