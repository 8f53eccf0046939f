//! The ways to send a run or a level to a friend: as a code, or as a file.

use std::path::PathBuf;

use bevy::tasks::{IoTaskPool, Task, futures::check_ready};

use super::{share_preview, share_text::lines_for_chat};
use crate::{
    activity::Activity,
    replay::{Replay, Sender},
    storage::{CodeError, FileError, Shared, StorageProblem},
    ui::{notices::Notices, prelude::*, screens::name_field::NameField, typing::Typing},
};

const NOTE_HEIGHT: f32 = 44.0;
const FOOT_WIDTHS: [f32; 3] = [120.0, 190.0, 220.0];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open);
    // Its notice may come before or after another of the same frame.
    app.add_systems(
        Update,
        finish_saving
            .in_set(UiSet::Screens)
            .ambiguous_with(UiSet::Screens),
    );
    add_panel(app, Panel::Page(Page::Share), show);
}

/// Opens the page for something, with the file that holds it if there is one.
#[derive(Event)]
pub(in crate::ui::screens) struct Share(
    pub(in crate::ui::screens) Shared,
    pub(in crate::ui::screens) Option<PathBuf>,
);

impl Share {
    pub(in crate::ui::screens) fn run(replay: Replay, scores: &Scores, folder: &DataDir) -> Self {
        let id = replay.details.as_ref().map(|details| details.id);
        let entry = scores.entries().find(|entry| Some(entry.details.id) == id);
        let file = entry.map(|entry| folder.replay_path(entry));
        Self(Shared::run(replay), file)
    }
}

#[derive(Resource)]
struct Sharing {
    shared: Shared,
    file: Option<PathBuf>,
    code: Result<String, CodeError>,
    /// Whether it goes out under the player's name. A friend's run keeps theirs, and a round has none.
    is_signed: bool,
}

impl Sharing {
    fn sign(&mut self, sender: Sender) {
        if let Shared::Run(replay) = &mut self.shared
            && replay.sender.as_ref() != Some(&sender)
        {
            replay.sender = Some(sender);
            self.code = self.shared.to_code();
        }
    }

    fn is_challenge(&self) -> bool {
        matches!(&self.shared, Shared::Run(replay) if !replay.rules.is_party())
    }
}

/// The system's dialog is open. The task gives the file that was written, if one was chosen.
#[derive(Resource)]
struct Saving(Task<Option<Result<PathBuf, FileError>>>);

fn open(share: On<Share>, mut commands: Commands) {
    let is_signed = match &share.0 {
        Shared::Run(replay) => replay.sender.is_none() && !replay.rules.is_party(),
        Shared::Level(_) => false,
    };
    commands.insert_resource(Sharing {
        shared: share.0.clone(),
        file: share.1.clone().filter(|file| file.exists()),
        code: share.0.to_code(),
        is_signed,
    });
    commands.trigger(OpenPage(Page::Share));
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    mut notices: ResMut<Notices>,
    mut sharing: ResMut<Sharing>,
    mut name: NameField,
    mut settings: ResMut<Settings>,
    saving: Option<Res<Saving>>,
    progress: Res<Progress>,
    scores: Res<Scores>,
) {
    overlay.panel(|menu| {
        let words = menu.brush.words;
        if sharing.is_signed {
            let outfit = menu.brush.theme.outfit;
            sharing.sign(Sender::new(&settings.party.names[0], outfit));
        }
        menu.heading(words.get("share"));
        // A round has no one result to boast of.
        let has_boast = matches!(&sharing.shared, Shared::Run(run) if !run.rules.is_party());
        let buttons = menu.gold_height() + 10.0 + menu.height_of(1 + u8::from(has_boast));
        let above = menu.height_of(sharing.is_signed.into()) + NOTE_HEIGHT * menu.squeeze.max(0.8);
        share_preview::show(menu, &sharing.shared, menu.room() - buttons - above);
        // The name is above the buttons, but comes after them, so that the gold one has the focus.
        let name_line = sharing
            .is_signed
            .then(|| menu.places(&[1.0], menu.row_height));
        let about = about(&sharing, name.is_typing(), words);
        menu.note(about, (menu.room() - buttons).max(0.0));

        let mut copied = code_button(menu, &sharing);
        if has_boast && let Shared::Run(replay) = &sharing.shared {
            let boast = Button::new(menu.label("chat", "copy-for-chat"));
            if menu.button(boast.aside(words.get("words-only"))) {
                copied = Some(lines_for_chat(replay, &progress, &scores, words));
            }
        }
        if let Some(text) = copied {
            menu.ui.ctx().copy_text(text);
            notices.say(words.get("notice-copied"));
        }
        foot(
            menu,
            &mut commands,
            &mut notices,
            &sharing,
            saving.is_some(),
        );
        if menu.has_chosen() {
            Typing::stop(&mut commands);
        }
        if let Some(line) = name_line {
            menu.put_next_rows(line, true);
            name.show(menu, &mut settings);
        }
    });
}

fn about(sharing: &Sharing, is_typing: bool, words: &Words) -> String {
    match &sharing.code {
        _ if is_typing => words.get("how-to-name"),
        Err(error) => words.code_error(error),
        Ok(_) if sharing.is_signed => words.get("about-signed-code"),
        Ok(_) => words.get("about-pasting"),
    }
}

/// Returns the code, if the player wants it copied.
fn code_button(menu: &mut Menu, sharing: &Sharing) -> Option<String> {
    let height = menu.gold_height();
    let label = menu.label("copy", "copy-code");
    let Ok(code) = &sharing.code else {
        menu.columns(1, height);
        menu.button(Button::new(label).disabled_if(true));
        return None;
    };
    let mut line = String::new();
    if sharing.is_challenge() {
        line = menu.brush.words.get("code-is-challenge");
    }
    menu.gold_button(label, line, height).then(|| code.clone())
}

/// Back, and the buttons for files.
fn foot(
    menu: &mut Menu,
    commands: &mut Commands,
    notices: &mut Notices,
    sharing: &Sharing,
    is_saving: bool,
) {
    menu.page_foot(&FOOT_WIDTHS);
    if menu.button(menu.label("back", "back")) || menu.pressed(Action::Back) {
        commands.trigger(GoBack);
    }
    if menu.button(Button::new(menu.label("save", "save-file")).disabled_if(is_saving)) {
        commands.insert_resource(Saving(
            IoTaskPool::get().spawn(save(sharing.shared.clone())),
        ));
    }
    let show_file =
        Button::new(menu.label("folder", "show-file")).disabled_if(sharing.file.is_none());
    if menu.button(show_file)
        && let Some(file) = sharing.file.clone()
    {
        let file = std::path::absolute(&file).unwrap_or(file);
        notices.say_now(menu.brush.words.with(
            "notice-file-is",
            [("file", file.display().to_string().into())],
        ));
        // The notice has the path, so a desktop with no file manager needs no second one.
        let _ = open::that_detached(file.parent().unwrap_or(&file));
    }
}

async fn save(shared: Shared) -> Option<Result<PathBuf, FileError>> {
    // The name that is offered is never made from a player's text.
    let name = match shared {
        Shared::Run(_) => "snake.replay",
        Shared::Level(_) => "snake-level.txt",
    };
    let file = rfd::AsyncFileDialog::new()
        .set_file_name(name)
        .save_file()
        .await?;
    Some(shared.save(file.path()).map(|()| file.path().to_owned()))
}

fn finish_saving(
    mut commands: Commands,
    mut saving: If<ResMut<Saving>>,
    mut sharing: ResMut<Sharing>,
    mut notices: ResMut<Notices>,
    mut activity: ResMut<Activity>,
    words: Res<Words>,
) {
    if activity.is_player_present() {
        activity.keep_animating();
    }
    let Some(saved) = check_ready(&mut saving.0.0) else {
        return;
    };
    commands.remove_resource::<Saving>();
    match saved {
        Some(Ok(file)) => {
            notices.say_now(words.with(
                "notice-file-is",
                [("file", file.display().to_string().into())],
            ));
            sharing.file.get_or_insert(file);
        }
        Some(Err(error)) => {
            commands.write_message(StorageProblem::File(error));
        }
        None => notices.say(words.get("notice-not-saved")),
    }
}
