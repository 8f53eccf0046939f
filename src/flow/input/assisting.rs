//! Applies the assists to a solo run on every frame, so that they can change in the middle of one.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    activity::Activity,
    flow::{
        navigation::Phase,
        session::{PlaybackRate, Players, Session},
    },
    game::{PlayerOne, Run, Steering, TurnQueue},
    player::settings::Settings,
};

/// The snake waits this long before a crash, and longer at a lower speed.
const GRACE: Duration = Duration::from_millis(600);

/// Whether one person is playing, and no menu is in the way.
pub(crate) fn is_solo_and_live(
    phase: Option<Res<State<Phase>>>,
    session: Option<Res<Session>>,
    run: Option<Res<Run>>,
) -> bool {
    phase.is_some_and(|phase| phase.is_live())
        && session.is_some_and(|it| it.policy().players == Players::One)
        && run.is_some_and(|run| !run.is_board_over())
}

pub(super) fn apply_assists(
    mut steering: Single<&mut Steering, With<PlayerOne>>,
    mut session: ResMut<Session>,
    mut rate: ResMut<PlaybackRate>,
    mut activity: ResMut<Activity>,
    settings: Res<Settings>,
    run: Res<Run>,
    time: Res<Time>,
    mut waited: Local<Duration>,
) {
    let assists = settings.assists;
    // An assist that is switched off before the first step has not helped.
    let with_assists = assists.are_on() || (session.with_assists && run.steps > 0);
    if session.with_assists != with_assists {
        session.with_assists = with_assists;
    }
    rate.set_if_neq(PlaybackRate(assists.speed as f32 / 100.0));
    let Some(turns) = steering.get_mut::<TurnQueue>() else {
        return;
    };
    if turns.is_about_to_crash() {
        *waited += time.delta().mul_f32(rate.0);
        activity.keep_animating();
    } else {
        *waited = Duration::ZERO;
    }
    turns.waits_for_key = assists.step_on_key;
    turns.waits_before_crash = assists.grace && *waited < GRACE;
}
