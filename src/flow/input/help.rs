//! Help from the autopilot: its path, or handing the snake over. Either voids a record, so the player is warned first.

use bevy::prelude::*;

use crate::{
    autopilot::{Autopilot, Hint},
    flow::{
        modes::AskForHint,
        session::{PhaseRequest, PlaybackRate, Session},
    },
    game::{PlayerOne, Run, Steering},
    player::bindings::Action,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<HelpWarning>().add_observer(toggle_help);
}

/// The key for this kind of help was not obeyed, because it would void a record. A second press is.
#[derive(Message)]
pub(crate) struct HelpWarning(pub(crate) Action);

/// Whether the player knows that help voids a record.
#[derive(Default)]
struct Warned {
    /// The id of the session in which the warning was last given.
    session: Option<u64>,
    has_ever_agreed: bool,
}

#[derive(Event)]
pub(crate) enum ToggleHelp {
    /// Shows or hides the path that the autopilot would take. In a puzzle, asks for the next move.
    Hint,
    /// Hands the snake to the autopilot, or takes it back.
    Autopilot,
}

fn toggle_help(
    help: On<ToggleHelp>,
    mut commands: Commands,
    snake: Single<(Entity, &mut Steering, Has<Hint>), With<PlayerOne>>,
    mut session: ResMut<Session>,
    run: Res<Run>,
    mut warned: Local<Warned>,
) {
    // Someone who knows is not asked again, unless a stray key would cost them a run that is under way.
    let knows = warned.has_ever_agreed && run.steps == 0;
    if session.sets_records() && !knows {
        if warned.session != Some(session.id) {
            warned.session = Some(session.id);
            commands.write_message(HelpWarning(match help.event() {
                ToggleHelp::Hint => Action::Hint,
                ToggleHelp::Autopilot => Action::Autopilot,
            }));
            return;
        }
        warned.has_ever_agreed = true;
    }
    let (snake, mut steering, has_hint) = snake.into_inner();
    session.note_help();
    match help.event() {
        ToggleHelp::Hint if session.game.rules.is_puzzle() => commands.trigger(AskForHint),
        ToggleHelp::Hint if has_hint => {
            commands.entity(snake).remove::<Hint>();
        }
        ToggleHelp::Hint => {
            commands.entity(snake).insert(Hint::default());
        }
        ToggleHelp::Autopilot if steering.is::<Autopilot>() => {
            *steering = Steering::default();
            commands.insert_resource(PlaybackRate::default());
            commands.trigger(PhaseRequest::Play);
        }
        ToggleHelp::Autopilot => {
            *steering = Steering::new(Autopilot::default());
            commands.trigger(PhaseRequest::Play);
        }
    }
}
