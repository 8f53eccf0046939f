//! The sounds of a bounce, and of the bubbles' end.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    audio::{audibility::Audibility, sounds::Sound},
    game::party::{PartyEvent, PartyNews},
};

/// A snake that has nowhere to turn bounces in every step.
const LEAST_GAP: Duration = Duration::from_millis(350);

/// Bubbles that end together pop as one.
pub(in crate::audio) fn sound_bubbles(
    mut news: MessageReader<PartyNews>,
    mut sounds: MessageWriter<Sound>,
    audibility: Audibility,
    time: Res<Time<Real>>,
    mut quiet_until: Local<Duration>,
) {
    let events = Vec::from_iter(news.read().map(|it| it.event));
    if !audibility.plays_steps() {
        return;
    }
    if events.contains(&PartyEvent::BubblePopped) {
        sounds.write(Sound::Party("bubble-pop"));
    }
    if events.contains(&PartyEvent::Bounced) && time.elapsed() >= *quiet_until {
        *quiet_until = time.elapsed() + LEAST_GAP;
        sounds.write(Sound::Party("bubble-bounce"));
    }
}
