//! The sounds of a Fruit race, and how it builds up the party's tune. The clock's sounds are in its calls.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    audio::{audibility::Audibility, sounds::Sound},
    flow::CurrentMatch,
    game::{
        RaceCharm, Rules, Run, Seat,
        party::{
            PartyEvent, PartyNews,
            fruit_race::{Leaders, RaceClock, Stretch},
        },
    },
};

/// The lead changes with almost every fruit at first.
const QUIET_START: Duration = Duration::from_secs(10);
const BETWEEN_LEADS: Duration = Duration::from_secs(3);
const LAST_MINUTE: Duration = Duration::from_secs(60);

pub(in crate::audio) fn sound_race(
    mut news: MessageReader<PartyNews>,
    mut sounds: MessageWriter<Sound>,
    audibility: Audibility,
    current: CurrentMatch,
    rules: Res<Rules>,
) {
    if rules.fruit_race().is_none() || !audibility.plays_steps() {
        news.clear();
        return;
    }
    for news in news.read() {
        let seat = current.get().and_then(|it| it.seats.get(news.seat.0));
        // What concerns only one snake is heard only where its player is.
        let is_here = seat.is_none_or(|it| it.participant.is_here());
        sounds.write(match news.event {
            PartyEvent::Dropped(1..) => Sound::Party("drop-fruit"),
            PartyEvent::Stole { .. } => Sound::Party("steal"),
            PartyEvent::Returned => Sound::Party("respawn"),
            PartyEvent::TookCharm(_) if is_here => Sound::Party("pick-up"),
            PartyEvent::CharmEnded if is_here => Sound::Party("charm-ends"),
            PartyEvent::CharmWorked(charm) if is_here || charm != RaceCharm::Magnet => {
                Sound::Charm(charm.name().into())
            }
            _ => continue,
        });
    }
}

/// The last snake to lead alone, and when a change was last heard.
#[derive(Default)]
pub(in crate::audio) struct Lead {
    seat: Option<Seat>,
    heard: Duration,
}

pub(in crate::audio) fn sound_lead(
    mut sounds: MessageWriter<Sound>,
    audibility: Audibility,
    leaders: Leaders,
    run: Res<Run>,
    mut lead: Local<Lead>,
) {
    let Some(leader) = leaders.only() else {
        return;
    };
    let has_changed = lead.seat.replace(leader).is_some_and(|it| it != leader);
    let is_due = run.time >= QUIET_START && run.time.abs_diff(lead.heard) >= BETWEEN_LEADS;
    if has_changed && is_due && audibility.plays_steps() && !run.is_board_over() {
        lead.heard = run.time;
        sounds.write(Sound::Party("lead-change"));
    }
}

/// The tune gains a layer for the last minute, and its last for the rush.
pub(in crate::audio) fn race_layer(clock: RaceClock) -> usize {
    match clock.stretch {
        Stretch::Main if clock.left > LAST_MINUTE => 1,
        Stretch::Main => 2,
        Stretch::Rush | Stretch::Overtime => 3,
    }
}
