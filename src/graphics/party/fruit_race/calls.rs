//! The clock calls out the rush, the last seconds, a tie and the end. The UI writes the words.

use bevy::prelude::*;

use crate::{
    audio::{Sound, Soundtrack},
    flow::{Finale, PlaybackRate},
    game::{
        Outcome, Rules, Run, RunEnded,
        party::fruit_race::{Leaders, RaceClock, Stretch},
    },
    graphics::tools::moments::{Cues, Fleeting},
    moment::{Beat, Moment},
};

/// How long a call in words is shown.
const CALL: Beat = Beat::lasting(1.6);
const COUNT: Beat = Beat::lasting(0.7);
/// The last three ticks rise by this many semitones.
const RISES: [i8; 3] = [7, 4, 2];

/// Its entity also has a [`Moment`].
#[derive(Component, Clone, Copy, PartialEq, Eq)]
pub(crate) enum RaceCall {
    Rush,
    Second(u64),
    Tie,
    TimeUp,
}

impl RaceCall {
    pub(crate) fn length(self) -> f32 {
        match self {
            Self::Second(_) => COUNT.end(),
            Self::Rush | Self::Tie | Self::TimeUp => CALL.end(),
        }
    }

    fn staged(self) -> impl Bundle {
        let sound = match self {
            Self::Rush | Self::Tie => Sound::Moment("wave"),
            Self::Second(left) => {
                let rise = RISES.get((left as usize).saturating_sub(1));
                Sound::LastSecond(rise.copied().unwrap_or(0))
            }
            Self::TimeUp => Sound::Party("time-up"),
        };
        let moment = Moment::lasting(self.length());
        (self, moment, Soundtrack(vec![(0.0, sound)]), Fleeting)
    }
}

/// Calls follow the clock and not a message, so a rollback neither repeats one nor loses it.
pub(super) fn call_time(
    mut commands: Commands,
    leaders: Leaders,
    playback: Res<PlaybackRate>,
    rules: Res<Rules>,
    run: Res<Run>,
    mut last: Local<Option<RaceCall>>,
) {
    let call = RaceClock::of(&rules, &run).and_then(|clock| match clock.stretch {
        _ if clock.is_in_last_seconds() => Some(RaceCall::Second(clock.seconds_left())),
        Stretch::Rush => Some(RaceCall::Rush),
        Stretch::Overtime if leaders.only().is_none() => Some(RaceCall::Tie),
        Stretch::Main | Stretch::Overtime => None,
    });
    if call != *last
        && let Some(call) = call
        && playback.shows_effects()
        && !run.is_board_over()
    {
        commands.spawn(call.staged());
    }
    *last = call;
}

pub(super) fn call_end(
    mut commands: Commands,
    mut endings: Cues<RunEnded>,
    earlier: Query<Entity, With<RaceCall>>,
) {
    if endings.read().any(|it| it.0 == Outcome::Time) {
        for call in &earlier {
            commands.entity(call).try_despawn();
        }
        commands.spawn((RaceCall::TimeUp.staged(), Finale));
    }
}
