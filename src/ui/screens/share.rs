//! The ways to send a run or a level to a friend: as a code, or as a file.

use std::path::PathBuf;

use bevy::tasks::{IoTaskPool, Task, futures::check_ready};

use crate::{
    activity::Activity,
    biome::Biome,
    language::clock,
    progress::Medal,
    replay::Replay,
    storage::{CodeError, FileError, Shared, StorageProblem},
    ui::{notices::Notices, prelude::*},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open);
    app.add_systems(Update, finish_saving);
    add_panel(app, Panel::Page(Page::Share), show);
}

/// Opens the page for something, with the file that holds it if there is one.
#[derive(Event)]
pub(super) struct Share(pub(super) Shared, pub(super) Option<PathBuf>);

impl Share {
    pub(super) fn run(replay: Replay, scores: &Scores, folder: &DataDir) -> Self {
        let id = replay.details.as_ref().map(|details| details.id);
        let entry = scores.entries().find(|entry| Some(entry.details.id) == id);
        let file = entry.map(|entry| folder.replay_path(entry));
        Self(Shared::Run(Box::new(replay)), file)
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
        let rows = 4 + u8::from(chat.is_some());
        preview(
            menu,
            &sharing.shared,
            menu.room() - menu.height_of(rows) - 56.0,
        );
        let about = sharing
            .code
            .as_ref()
            .map_or_else(|it| words.code_error(it), |_| words.get("about-code"));
        menu.note(about, (menu.room() - menu.height_of(rows)).max(0.0));

        let length = |code: &String| words.with("code-length", [("count", code.len().into())]);
        let copy_code = Button::new(menu.label("copy", "copy-code"))
            .aside(sharing.code.as_ref().map(length).unwrap_or_default());
        let copied = chat.filter(|_| menu.button(menu.label("calendar", "copy-for-chat")));
        let wants_code = menu.button(copy_code.disabled_if(sharing.code.is_err()));
        if let Some(text) = copied.or_else(|| sharing.code.clone().ok().filter(|_| wants_code)) {
            menu.ui.ctx().copy_text(text);
            notices.say(words.get("notice-copied"));
        }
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
        if menu.back() {
            commands.trigger(GoBack);
        }
    });
}

fn preview(menu: &mut Menu, shared: &Shared, height: f32) {
    let (words, area) = (
        menu.brush.words,
        menu.strip((height - 44.0).min(250.0)).shrink(6.0),
    );
    let picture = egui::Rect::from_center_size(area.center(), vec2(1.5, 1.0) * area.height());
    let name = match shared {
        Shared::Level(level) => {
            menu.brush
                .maze(picture, &level.maze, Biome::of_level(level));
            words.level(&level.maze, Some(&level.name))
        }
        Shared::Run(replay) => {
            let game = Game::of_replay(replay);
            menu.brush
                .game_picture(picture, &game.rules, game.daily, game.world);
            words.run(replay)
        }
    };
    menu.centred(name, 26.0, menu.brush.look.text);
}

/// A daily challenge's result in a few lines. The day's medal is shown only with the run that earned it.
fn lines_for_chat(
    replay: &Replay,
    progress: &Progress,
    scores: &Scores,
    words: &Words,
) -> Option<String> {
    let details = replay.details.as_ref()?;
    let day = details.daily?;
    let is_best = !replay.assisted && scores.days.get(&day) == Some(&replay.end.score);
    let medal = match progress.medals.get(&day).filter(|_| is_best) {
        Some(Medal::Gold) => "🥇",
        Some(Medal::Silver) => "🥈",
        Some(Medal::Bronze) => "🥉",
        _ => "🐍",
    };
    let heading = words.with(
        "chat-heading",
        [
            ("date", words.day(day).into()),
            ("twists", words.twists(&replay.rules.twists).into()),
        ],
    );
    let result = [
        ("score", replay.end.score.into()),
        ("length", replay.end.length.into()),
        ("time", clock(details.time_ms).into()),
    ];
    let help = if replay.assisted {
        format!(" · {}", words.get("helped"))
    } else {
        String::new()
    };
    Some(format!(
        "{heading}\n{medal} {}{help}",
        words.with("chat-result", result)
    ))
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
        Some(Err(error)) => _ = commands.write_message(StorageProblem::File(error)),
        None => notices.say(words.get("notice-not-saved")),
    }
}
