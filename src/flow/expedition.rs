//! Takes the player from one board of an expedition to the next.

use std::time::Duration;

use bevy::prelude::*;

use super::{Phase, PlaybackRate};
use crate::{
    activity::Activity,
    autopilot::Autopilot,
    controls::TakePresses,
    game::{self, Expedition, Interlude, PlayerOne, Run, Steering, TurnQueue},
    levels::JourneyWorld,
};

/// A board that is over stays in view this long, so that the player sees why.
const LAST_LOOK: Duration = Duration::from_millis(1100);
/// The autopilot's cards stay in view this long.
const AUTOPILOT_READS: Duration = Duration::from_millis(2500);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(choose_card);
    app.add_systems(
        PreUpdate,
        leave_board
            .after(TakePresses)
            .run_if(resource_exists::<Expedition>),
    );
    app.add_systems(
        RunFixedMainLoop,
        follow_world
            .after(RunFixedMainLoopSystems::FixedMainLoop)
            .before(RunFixedMainLoopSystems::AfterFixedMainLoop),
    );
}

/// Takes card 0, 1 or 2, and lays out the next board. The autopilot takes its own.
#[derive(Event)]
pub(crate) struct ChooseCard(pub(crate) u8);

fn choose_card(
    card: On<ChooseCard>,
    mut commands: Commands,
    mut steering: Single<&mut Steering, With<PlayerOne>>,
) {
    let keys = steering.get_mut::<TurnQueue>();
    commands.set_state(if keys.is_some() {
        Phase::Waiting
    } else {
        Phase::Moving
    });
    if let Some(keys) = keys {
        keys.card = Some(card.0);
    }
    commands.queue(|world: &mut World| _ = game::step(world));
}

fn leave_board(
    mut commands: Commands,
    mut activity: ResMut<Activity>,
    steering: Single<&Steering, With<PlayerOne>>,
    phase: If<Res<State<Phase>>>,
    next_phase: Res<NextState<Phase>>,
    run: Res<Run>,
    playback: Res<PlaybackRate>,
    time: Res<Time>,
    mut waited: Local<Duration>,
) {
    // The player may just have paused, and that comes first.
    let is_settled = matches!(*next_phase, NextState::Unchanged) && run.outcome.is_none();
    let (wait, shows_cards) = match (run.interlude.filter(|_| is_settled), phase.get()) {
        (Some(interlude), Phase::Moving) => (LAST_LOOK, interlude != Interlude::Retry),
        (Some(_), Phase::Choosing) if steering.is::<Autopilot>() => (AUTOPILOT_READS, false),
        _ => return *waited = Duration::ZERO,
    };
    activity.keep_animating();
    *waited += time.delta().mul_f32(playback.0.max(1.0));
    if *waited >= wait {
        *waited = Duration::ZERO;
        match shows_cards {
            true => commands.set_state(Phase::Choosing),
            false => commands.trigger(ChooseCard(0)),
        }
    }
}

fn follow_world(expedition: If<Res<Expedition>>, mut world: ResMut<JourneyWorld>) {
    world.set_if_neq(JourneyWorld::nth(expedition.world()));
}
