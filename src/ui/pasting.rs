//! Opens a code or an invitation from the clipboard: with Ctrl+V on any page of the title, or with the title's button.

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::{UiSet, notices::Notices};
use crate::{
    controls::{Control, InputCapture, Press, PressQueue},
    flow::{GameChoice, PlayOrContinue, Resuming, Screen, WatchReplay},
    storage::{CodeError, DataDir, Shared, StorageProblem},
    text::language::Words,
};
#[cfg(feature = "online")]
use crate::{
    flow::Page,
    online::{Invitation, InvitationError},
};

pub(super) fn plugin(app: &mut App) {
    let is_busy = resource_exists::<InputCapture>.or_else(resource_exists::<Resuming>);
    app.add_observer(open_code);
    app.add_systems(
        PreUpdate,
        paste_by_shortcut
            .run_if(in_state(Screen::Title).and_then(not(is_busy)))
            .in_set(UiSet::Shortcuts),
    );
}

/// Opens whatever is on the clipboard.
#[derive(Event)]
pub(super) struct PasteCode;

#[cfg(feature = "online")]
#[derive(Event)]
pub(super) struct InvitationPasted(pub(super) Invitation);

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
    #[cfg(feature = "online")] page: Res<State<Page>>,
) {
    let text = clipboard.get_text().unwrap_or_default();
    let shared = Shared::from_code(&text);
    #[cfg(feature = "online")]
    match text.parse::<Invitation>() {
        Ok(invitation) => return commands.trigger(InvitationPasted(invitation)),
        Err(_) if shared.is_ok() => {}
        // Away from the Join page, text that is no invitation was meant as a code.
        Err(InvitationError::Missing | InvitationError::TooLong) if *page != Page::Join => {}
        Err(error) => return notices.say(error.notice().shown(&words)),
    }
    match shared {
        Ok(Shared::Run(replay)) => commands.trigger(WatchReplay(*replay)),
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
