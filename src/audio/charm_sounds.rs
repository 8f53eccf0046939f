//! Chooses the sounds of an expedition's charms, coins and waves, and keeps a strong snake from being a din.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    audibility::Audibility,
    sound_file::has_sound,
    sounds::{JACKPOT, Sound},
};
use crate::{
    flow::{Arrived, CharmWorked, Work},
    game::{
        CrashGuarded, Run,
        expedition::{CoinCollected, PowerEffect, WaveCalled},
    },
};

/// In this time no sound is heard twice, and only a few are heard in all.
const WINDOW: Duration = Duration::from_millis(250);
const MOST_IN_WINDOW: usize = 3;

pub(super) fn sound_charms(
    mut worked: MessageReader<CharmWorked>,
    mut coins: MessageReader<Arrived<CoinCollected>>,
    mut sounds: MessageWriter<Sound>,
    audibility: Audibility,
    time: Res<Time<Real>>,
    mut recent: Local<Vec<(Sound, Duration)>>,
) {
    let now = time.elapsed();
    recent.retain(|&(_, heard)| now < heard + WINDOW);
    let coins = coins.read().map(|_| Sound::Moment("coin"));
    for sound in worked.read().map(sound_of).chain(coins) {
        let has_room = recent.len() < MOST_IN_WINDOW || sound.is_fanfare();
        if audibility.plays_steps() && has_room && recent.iter().all(|(it, _)| *it != sound) {
            recent.push((sound.clone(), now));
            sounds.write(sound);
        }
    }
}

/// A bonus, a snake's own power and a charm with no file borrow the sound of a charm that does the same.
fn sound_of(worked: &CharmWorked) -> Sound {
    if has_sound(&format!("charms/{}", worked.name)) {
        return Sound::Charm(worked.name.clone());
    }
    let Work::Power(effect) = worked.work else {
        return Sound::Charm("bulwark".into());
    };
    let name = match effect {
        PowerEffect::Hit => "spines",
        PowerEffect::Squeeze => "curl",
        PowerEffect::Clear => JACKPOT,
        PowerEffect::Poison => "venom",
        PowerEffect::Chill => "frost",
        PowerEffect::Daze => "glare",
        PowerEffect::Crack => "cracker",
        PowerEffect::Pull => "whirlpool",
        PowerEffect::Bolt => "spit",
        PowerEffect::Thorns => "thorns",
        PowerEffect::Embers => "embers",
        PowerEffect::Skin => "moult",
        PowerEffect::Sprout => "seeds",
        PowerEffect::Food | PowerEffect::Coins => "harvest",
        PowerEffect::Attract => "magnet",
        PowerEffect::Heal => "leech",
        PowerEffect::Guard => "helmet",
        PowerEffect::Rage | PowerEffect::FireAll => "frenzy",
    };
    Sound::Charm(name.into())
}

/// These are rare and matter, so they are always heard.
pub(super) fn sound_waves_and_guards(
    mut waves: MessageReader<WaveCalled>,
    mut guarded: MessageReader<CrashGuarded>,
    mut sounds: MessageWriter<Sound>,
    audibility: Audibility,
    run: Res<Run>,
) {
    // A stage's first wave is called as its board is laid out.
    let is_under_way = run.steps > run.board_began;
    if waves.read().count() > 0 && is_under_way && audibility.plays_steps() {
        sounds.write(Sound::Moment("wave"));
    }
    if guarded.read().count() > 0 && audibility.plays_steps() {
        sounds.write(Sound::Twist("helmet-break"));
    }
}
