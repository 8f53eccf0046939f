//! The sound effects, from `assets/sounds`. The happy ones are in C major, like the music.

use bevy::prelude::*;

use super::{
    boss_calls::BossCall,
    calls::{CreatureSound, Squeezed, seconds_to_squeeze},
    cue::Cue,
    sound_file::{Notes, read_sound},
    synth::Tune,
};
use crate::game::SpeedChange;

/// The sound of a golden meal.
pub(super) const JACKPOT: &str = "family-bonus";

/// Write one of these to have it played.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub(crate) enum Sound {
    /// A bite, which gets higher with each meal of a streak.
    Eat {
        streak: usize,
    },
    Turn,
    Speed(SpeedChange),
    Crash,
    Win,
    /// The same fanfare, which waits for this many things to be squeezed so as not to drown them.
    WinByCoil(usize),
    NewBest,
    MenuMove,
    MenuChoose,
    Cue(Cue),
    Creature(CreatureSound),
    /// A call of the boss with this name.
    Boss(String, BossCall),
    /// A loop pulls tight.
    Pull,
    /// One thing inside that loop, which waits for its turn.
    Squeeze {
        thing: Squeezed,
        turn: usize,
    },
    /// A file in `assets/sounds/charms`.
    Charm(String),
    /// A file in `assets/sounds/party`.
    Party(&'static str),
    /// A twist names its own file.
    Twist(&'static str),
    /// So does a moment, in `assets/sounds/moments`.
    Moment(&'static str),
    /// A moment's sound that has a tune.
    Fanfare(&'static str),
}

impl Sound {
    /// Whether it has a tune, which the music would clash with.
    pub(super) fn is_fanfare(&self) -> bool {
        if let Self::Charm(name) = self {
            return name == JACKPOT;
        }
        matches!(
            self,
            Self::Win
                | Self::WinByCoil(_)
                | Self::Party("award")
                | Self::NewBest
                | Self::Fanfare(_)
                | Self::Boss(_, BossCall::Entrance | BossCall::Phase)
                | Self::Twist("stage-clear")
        )
    }

    pub(super) fn tune(&self) -> Result<Tune> {
        let name = match *self {
            Self::Eat { streak } => return Ok(bite(streak).into_notes().collect()),
            Self::Cue(cue) => return cue.tune(),
            Self::Creature(ref sound) => return sound.tune(),
            Self::Boss(ref boss, call) => return call.tune(boss),
            Self::Squeeze { ref thing, turn } => return thing.tune(turn),
            Self::WinByCoil(things) => {
                return Ok(Self::Win.tune()?.delayed(seconds_to_squeeze(things + 1)));
            }
            Self::Moment(name) | Self::Fanfare(name) => {
                return read_sound(&format!("moments/{name}"));
            }
            Self::Charm(ref name) => return read_sound(&format!("charms/{name}")),
            Self::Party(name) => return read_sound(&format!("party/{name}")),
            Self::Pull => "coil/pull",
            Self::Turn => "turn",
            Self::Speed(SpeedChange::Faster) => "faster",
            Self::Speed(SpeedChange::Slower) => "slower",
            Self::Crash => "crash",
            Self::Win => "win",
            Self::NewBest => "new-best",
            Self::MenuMove => "menu-move",
            Self::MenuChoose => "menu-choose",
            Self::Twist(name) => name,
        };
        read_sound(name)
    }
}

/// Two notes of a pentatonic scale, which climb it as the streak goes on.
fn bite(streak: usize) -> Notes {
    const PENTATONIC: [u8; 10] = [67, 69, 72, 74, 76, 79, 81, 84, 86, 88];
    let first = streak.min(PENTATONIC.len() - 3);
    Notes {
        pitches: vec![PENTATONIC[first], PENTATONIC[first + 2]],
        gap: 0.055,
        length: 0.22,
        level: 0.24,
        ..default()
    }
}

#[cfg(test)]
mod tests {
    use bevy::audio::Decodable;

    use super::{Sound::*, *};
    use crate::{
        assets,
        audio::sheet_music::tests::LOUDEST_MUSIC,
        game::{Twist, card_expedition, expedition},
    };

    fn peak(tune: &Tune) -> f32 {
        let samples: Vec<f32> = tune.decoder().collect();
        let (first, last) = (samples[0], samples[samples.len() - 1]);
        assert!(
            first.abs() < 1e-3 && last.abs() < 1e-3,
            "it would click: {first}, {last}"
        );
        samples
            .iter()
            .fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn every_sound_is_audible_and_leaves_room_for_the_music_and_a_meal() -> Result {
        let background = LOUDEST_MUSIC + peak(&Sound::Eat { streak: 0 }.tune()?);
        let of_twists = Twist::all()
            .iter()
            .map(|twist| twist.info())
            .flat_map(|info| {
                let of_items = info.items.iter().filter_map(|item| item.sound);
                of_items.chain(info.sounds.iter().copied())
            });
        let speeds = [SpeedChange::Faster, SpeedChange::Slower].map(Speed);
        let others = [
            Eat { streak: 99 },
            Turn,
            Crash,
            Win,
            NewBest,
            MenuMove,
            MenuChoose,
            Pull,
            Sound::Twist("ripe"),
            Sound::Twist("sink"),
        ];
        for sound in of_twists
            .chain(card_expedition::SOUNDS)
            .chain(expedition::SOUNDS)
            .map(Sound::Twist)
            .chain(speeds)
            .chain(others)
        {
            let peak = peak(&sound.tune()?);
            assert!(
                peak > 0.04 && peak + background < 1.0,
                "{sound:?}: {peak} over {background}"
            );
        }
        Ok(())
    }

    #[test]
    fn no_file_of_a_folder_of_sounds_is_silent_or_too_loud() -> Result {
        let background = LOUDEST_MUSIC + peak(&Sound::Eat { streak: 0 }.tune()?);
        for folder in [
            "sounds/creatures",
            "sounds/charms",
            "sounds/bosses",
            "sounds/coil",
            "sounds/cues",
            "sounds/moments",
        ] {
            let paths = assets::paths_in(folder, ".toml");
            assert!(!paths.is_empty(), "{folder}");
            for path in paths {
                let name = path.trim_start_matches("sounds/").trim_end_matches(".toml");
                let peak = peak(&read_sound(name)?);
                assert!(peak > 0.01 && peak + background < 1.0, "{name}: {peak}");
            }
        }
        Ok(())
    }
}
