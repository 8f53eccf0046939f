//! Takes the player from one board of an expedition to the next.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    activity::Activity,
    autopilot::Autopilot,
    flow::{
        navigation::Phase,
        session::{Finale, LatestPhase, PhaseRequest, PlaybackRate},
        sets::ModeSet,
    },
    game::{self, CardExpedition, Expedition, Interlude, PlayerOne, Run, Steering, TurnQueue},
    levels::JourneyWorld,
};

/// A board that is over stays in view this long, so that the player sees why.
const LAST_LOOK: Duration = Duration::from_millis(1100);
/// The autopilot's options stay in view this long.
const LOOK_AT_OPTIONS: Duration = Duration::from_millis(2500);
/// In the camp, the last card must first fly to the snake.
pub(super) const LOOK_AT_CAMP: Duration = Duration::from_millis(3500);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(choose_option);
    app.add_systems(
        PreUpdate,
        leave_board
            .in_set(ModeSet::Expedition)
            .run_if(resource_exists::<Expedition>.or_else(resource_exists::<CardExpedition>)),
    );
    app.add_systems(
        RunFixedMainLoop,
        follow_world
            .after(RunFixedMainLoopSystems::FixedMainLoop)
            .before(RunFixedMainLoopSystems::AfterFixedMainLoop),
    );
}

/// Takes the camp's option or the card with this number. The autopilot takes its own.
#[derive(Event)]
pub(crate) struct ChooseOption(pub(crate) u8);

fn choose_option(
    option: On<ChooseOption>,
    mut commands: Commands,
    mut steering: Single<&mut Steering, With<PlayerOne>>,
) {
    if let Some(keys) = steering.get_mut::<TurnQueue>() {
        keys.choice = Some(option.0);
    }
    // The choice is the move of a step, which may lay out the next board.
    commands.queue(|world: &mut World| {
        game::play_step(world);
    });
    commands.trigger(PhaseRequest::Play);
}

/// Moves on from a board that is over, once it has been seen: to the choices, or to the next board.
fn leave_board(
    mut commands: Commands,
    mut activity: ResMut<Activity>,
    steering: Single<&Steering, With<PlayerOne>>,
    phase: Res<LatestPhase>,
    run: Res<Run>,
    playback: Res<PlaybackRate>,
    time: Res<Time>,
    finales: Query<(), With<Finale>>,
    mut waited: Local<Duration>,
) {
    let is_between_boards = run.interlude.is_some() && run.outcome.is_none();
    let wait = match phase.get() {
        Some(Phase::Moving) if is_between_boards => LAST_LOOK,
        Some(Phase::Choosing) if is_between_boards && steering.is::<Autopilot>() => {
            match run.interlude {
                Some(Interlude::Camp) => LOOK_AT_CAMP,
                _ => LOOK_AT_OPTIONS,
            }
        }
        _ => {
            *waited = Duration::ZERO;
            return;
        }
    };
    activity.keep_animating();
    *waited += time.delta().mul_f32(playback.0.max(1.0));
    if *waited < wait || !finales.is_empty() {
        return;
    }
    *waited = Duration::ZERO;
    if phase.get() == Some(Phase::Moving) && run.interlude != Some(Interlude::Retry) {
        commands.trigger(PhaseRequest::ShowChoices);
    } else {
        // A retry has no cards, and the autopilot takes its own, so any number will do.
        commands.trigger(ChooseOption(0));
    }
}

fn follow_world(
    expedition: Option<Res<Expedition>>,
    with_cards: Option<Res<CardExpedition>>,
    mut world: ResMut<JourneyWorld>,
) {
    // A new world changes the theme, and so every picture. That waits until the camp's shows are over.
    let of_board = |it: &Expedition| match it.camp {
        Some(_) => it.record.last_world_fought_in(),
        None => it.world,
    };
    if let Some(index) = expedition
        .map(|it| of_board(&it))
        .or(with_cards.map(|it| it.world()))
    {
        world.set_if_neq(JourneyWorld::nth(index));
    }
}
