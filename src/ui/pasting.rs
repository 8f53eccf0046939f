//! Opens a code or an invitation from the clipboard: with Ctrl+V in any menu, or with a page's button.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::EguiClipboard;

use super::{UiSet, notices::Notices};
use crate::{
    controls::{Control, InputCapture, Press, PressQueue},
    flow::{
        Exit, GameChoice, Phase, PlayOrContinue, Players, ReceiveRun, Resuming, Saves, Screen,
        Session, Viewer,
    },
    storage::{CodeError, DataDir, Shared, StorageProblem},
    text::language::Words,
};
#[cfg(feature = "online")]
use crate::{
    flow::{EditedLevel, LeaveBoard, Page},
    online::{Invitation, InvitationError},
};

pub(super) fn plugin(app: &mut App) {
    // A stray shortcut must not interrupt a run that is under way.
    let is_busy = resource_exists::<InputCapture>
        .or_else(resource_exists::<Resuming>)
        .or_else(in_state(Phase::Moving))
        .or_else(in_state(Phase::Countdown));
    app.add_observer(open_code);
    app.add_systems(
        PreUpdate,
        paste_by_shortcut
            .run_if(not(is_busy))
            .in_set(UiSet::Shortcuts),
    );
}

/// Opens whatever is on the clipboard.
#[derive(Event)]
pub(super) struct PasteCode;

#[cfg(feature = "online")]
#[derive(Event)]
pub(super) struct InvitationPasted(pub(super) Invitation);

/// The game that is on the board, whose place a code would take.
#[derive(SystemParam)]
struct GameOnBoard<'w> {
    session: Res<'w, Session>,
    screen: Res<'w, State<Screen>>,
    phase: Option<Res<'w, State<Phase>>>,
    viewer: Option<Res<'w, Viewer>>,
}

impl GameOnBoard<'_> {
    /// Whether it can be put aside with nothing lost, and with nobody left waiting.
    fn can_give_way(&self) -> bool {
        // The replay of a round leads back to its match.
        let behind_replay = self.viewer.as_ref().and_then(|it| it.session_behind());
        let (session, has_ended) = match (self.screen.get(), behind_replay) {
            (Screen::Play, _) => {
                let has_ended = self.phase.as_ref().is_some_and(|it| **it == Phase::Ended);
                (&*self.session, has_ended)
            }
            (Screen::Replay, Some(session)) => (session, true),
            _ => return true,
        };
        let policy = session.policy();
        let is_saved = matches!(policy.saves, Saves::Progress | Saves::Match);
        let is_safe = has_ended || is_saved || policy.players == Players::None;
        is_safe && policy.can_pause && policy.exit != Exit::Desktop
    }
}

fn paste_by_shortcut(mut commands: Commands, mut presses: ResMut<PressQueue>) {
    let is_paste = |press: &Press| press.control == Control::Shortcut('v');
    if presses.iter().any(|press| is_paste(press) && !press.repeat) {
        commands.trigger(PasteCode);
    }
    presses.retain(|press| !is_paste(press));
}

fn open_code(
    _: On<PasteCode>,
    mut commands: Commands,
    mut clipboard: ResMut<EguiClipboard>,
    mut notices: ResMut<Notices>,
    words: Res<Words>,
    folder: Res<DataDir>,
    on_board: GameOnBoard,
    #[cfg(feature = "online")] page: Res<State<Page>>,
    #[cfg(feature = "online")] edited: Option<Res<EditedLevel>>,
) {
    if !on_board.can_give_way() {
        return notices.say(words.get("notice-leave-to-paste"));
    }
    let text = clipboard.get_text().unwrap_or_default();
    let shared = Shared::from_code(&text);
    #[cfg(feature = "online")]
    match text.parse::<Invitation>() {
        Ok(_) if edited.is_some() => return notices.say(words.get("notice-leave-to-paste")),
        Ok(invitation) => {
            commands.trigger(LeaveBoard);
            return commands.trigger(InvitationPasted(invitation));
        }
        Err(_) if shared.is_ok() => {}
        // Away from the Join page, text that is no invitation was meant as a code.
        Err(InvitationError::Missing | InvitationError::TooLong) if *page != Page::Join => {}
        Err(error) => return notices.say(error.notice().shown(&words)),
    }
    match shared {
        Ok(Shared::Run(replay)) => commands.trigger(ReceiveRun(*replay)),
        Ok(Shared::Level(level)) => {
            // A code is soon gone from the clipboard, so its level is kept.
            if !level.is_built_in() && !folder.has_level(&level) {
                match level.save(&folder.new_level_file()) {
                    Ok(()) => notices.say(words.get("notice-level-kept")),
                    Err(error) => {
                        commands.write_message(StorageProblem::File(error));
                    }
                }
            }
            if let Some(game) = GameChoice::of_level(&level, 1) {
                commands.trigger(PlayOrContinue(game));
            }
        }
        Err(error) => notices.say(words.code_error(&error)),
    }
}

impl Words {
    pub(super) fn code_error(&self, error: &CodeError) -> String {
        match error {
            CodeError::Missing => self.get("code-missing"),
            CodeError::Newer => self.get("code-newer"),
            CodeError::CutShort => self.get("code-cut-short"),
            CodeError::Damaged => self.get("code-damaged"),
            CodeError::TooLong => self.get("code-too-long"),
            CodeError::Invalid(cause) => {
                self.with("code-invalid", [("cause", cause.shown(self).into())])
            }
        }
    }
}
