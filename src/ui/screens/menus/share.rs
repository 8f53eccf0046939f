//! The ways to send a run or a level to a friend: as a code, or as a file.

use std::path::PathBuf;

use bevy::tasks::{IoTaskPool, Task, futures::check_ready};

use super::share_text::{lines_for_chat, run_details};
use crate::{
    activity::Activity,
    levels::{JourneyWorld, Level},
    replay::Replay,
    storage::{CodeError, FileError, Shared, StorageProblem},
    ui::{notices::Notices, prelude::*, widgets::Brush},
};

const CONTENTS_HEIGHT: f32 = 22.0;
const HINT_HEIGHT: f32 = 44.0;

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
}

/// The system's dialog is open. The task gives the file that was written, if one was chosen.
#[derive(Resource)]
struct Saving(Task<Option<Result<PathBuf, FileError>>>);

fn open(share: On<Share>, mut commands: Commands) {
    commands.insert_resource(Sharing {
        shared: share.0.clone(),
        file: share.1.clone().filter(|file| file.exists()),
        code: share.0.to_code(),
    });
    commands.trigger(OpenPage(Page::Share));
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    mut notices: ResMut<Notices>,
    sharing: Res<Sharing>,
    saving: Option<Res<Saving>>,
    progress: Res<Progress>,
    scores: Res<Scores>,
) {
    overlay.panel(|menu| {
        let words = menu.brush.words;
        menu.heading(words.get("share"));
        let chat = match (&sharing.shared, &sharing.code) {
            (Shared::Run(replay), Ok(code)) => lines_for_chat(replay, &progress, &scores, words)
                .map(|lines| format!("{lines}\n{code}")),
            _ => None,
        };
        let rows = if chat.is_some() { 3 } else { 2 };
        let buttons = menu.gold_height() + menu.height_of(rows) + 14.0;
        preview(menu, &sharing.shared, menu.room() - buttons - HINT_HEIGHT);
        let about = match &sharing.code {
            Ok(_) => words.get("about-pasting"),
            Err(error) => words.code_error(error),
        };
        menu.note(about, (menu.room() - buttons).max(0.0));

        if let Some(text) = copy_buttons(menu, chat, sharing.code.as_ref().ok()) {
            menu.ui.ctx().copy_text(text);
            notices.say(words.get("notice-copied"));
        }
        menu.columns(2, menu.row_height);
        if menu.button(Button::new(menu.label("save", "save-file")).disabled_if(saving.is_some())) {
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
            notices.say_now(words.with(
                "notice-file-is",
                [("file", file.display().to_string().into())],
            ));
            // The notice has the path, so a desktop with no file manager needs no second one.
            let _ = open::that_detached(file.parent().unwrap_or(&file));
        }
        menu.foot_with_back(&mut commands);
    });
}

/// Returns the text that the player wants copied.
fn copy_buttons(menu: &mut Menu, chat: Option<String>, code: Option<&String>) -> Option<String> {
    let height = menu.gold_height();
    let copy_code = menu.label("copy", "copy-code");
    let Some(code) = code else {
        menu.columns(1, height);
        menu.button(Button::new(copy_code).disabled_if(true));
        return None;
    };
    let (wants_chat, wants_code) = if chat.is_some() {
        let for_chat = menu.label("copy", "copy-for-chat");
        let wants_chat = menu.gold_button(for_chat, String::new(), height);
        (wants_chat, menu.button(copy_code))
    } else {
        (false, menu.gold_button(copy_code, String::new(), height))
    };
    if wants_chat {
        chat
    } else {
        wants_code.then(|| code.clone())
    }
}

/// Shows all that would be sent.
fn preview(menu: &mut Menu, shared: &Shared, height: f32) {
    let words = menu.brush.words;
    let (name, contents, hint) = match shared {
        Shared::Level(level) => (
            words.own_level(&level.name),
            level_keys(level, words),
            &*level.hint,
        ),
        Shared::Run(replay) => (words.run(replay), run_details(replay, words), ""),
    };
    let hint_height = if hint.is_empty() { 0.0 } else { HINT_HEIGHT };
    let picture_height = height - 44.0 - CONTENTS_HEIGHT - hint_height;
    let area = menu.strip(picture_height.min(300.0)).shrink(6.0);
    let picture = egui::Rect::from_center_size(area.center(), vec2(1.5, 1.0) * area.height());
    if area.height() >= 24.0 {
        paint_picture(&menu.brush, picture, shared);
    }
    menu.centred(name, 26.0, menu.brush.look.text);
    let line = menu.strip(CONTENTS_HEIGHT);
    let contents = menu.faint(contents).size(15.0).fit(line.width());
    contents.at(line.center(), Align2::CENTER_CENTER);
    if !hint.is_empty() {
        let lines = menu.strip(HINT_HEIGHT);
        let hint = menu
            .brush
            .text(hint)
            .size(14.5)
            .wrapped_centred(lines.width());
        let top = lines.center() - vec2(0.0, hint.size().y / 2.0);
        hint.at(top);
    }
}

fn paint_picture(brush: &Brush, picture: egui::Rect, shared: &Shared) {
    match shared {
        Shared::Level(level) => brush.maze(
            picture,
            &level.maze,
            level.boss.as_ref(),
            JourneyWorld::of_level(level),
        ),
        Shared::Run(replay) => {
            let game = GameChoice::of_replay(replay);
            brush.game_picture(picture, &game.rules, game.daily, game.world);
        }
    }
}

fn level_keys(level: &Level, words: &Words) -> String {
    let mut keys = Vec::new();
    if let (Some(goal), Ok(rules)) = (level.goal, level.rules(1)) {
        keys.push(words.goal(goal, &rules));
    }
    keys.push(words.variant("world", JourneyWorld::of_level(level)));
    if !level.twists.is_empty() {
        keys.push(words.twists(&level.twists));
    }
    if let Some(seed) = level.seed {
        keys.push(format!("{} {seed}", words.get("seed")));
    }
    keys.join(" · ")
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
