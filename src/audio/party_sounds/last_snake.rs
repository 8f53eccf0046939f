//! The sounds of the players' beetles, and how Last snake builds up the party's tune.

use bevy::prelude::*;

use crate::{
    audio::{audibility::Audibility, sounds::Sound},
    game::party::{PartyEvent, PartyNews},
};

/// A beetle's sound begins with its fall, and so does not wait for the step to be drawn.
pub(in crate::audio) fn sound_beetles(
    mut news: MessageReader<PartyNews>,
    mut sounds: MessageWriter<Sound>,
    audibility: Audibility,
) {
    let events = Vec::from_iter(news.read().map(|it| it.event));
    for (event, name) in [
        (PartyEvent::BeetleCame, "beetle-in"),
        (PartyEvent::Pinched, "beetle-pinch"),
    ] {
        if events.contains(&event) && audibility.plays_steps() {
            sounds.write(Sound::Party(name));
        }
    }
}

/// The tune gains a layer once someone is `out`, and its last for the final two or the closing walls.
pub(in crate::audio) fn last_snake_layer(
    snakes: usize,
    out: usize,
    are_walls_closing: bool,
) -> usize {
    if are_walls_closing || (out > 0 && snakes <= out + 2) {
        3
    } else if out > 0 {
        2
    } else {
        1
    }
}
