//! The level editor: a panel of tools beside the grid.

mod canvas;
mod naming;

use bevy::prelude::*;

use super::add_view;
use crate::{
    controls::{Action, Capture, Presses},
    flow::{Begin, Game, Role, Screen, Workshop, close_editor},
    game::{Cell, Flaw, Rules, Size},
    language::Words,
    levels::{Doubt, Mirror, Tool},
    storage::{DataDir, Problem},
    ui::{
        View,
        widgets::{Button, Menu, Overlay},
    },
};

const TOOLS: [Tool; 4] = [Tool::Wall, Tool::Floor, Tool::Start, Tool::Portal];
const MIRRORS: [Mirror; 4] = [
    Mirror::Off,
    Mirror::LeftRight,
    Mirror::TopBottom,
    Mirror::Both,
];
const STATUS_HEIGHT: f32 = 58.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Desk>().add_plugins(canvas::plugin);
    app.add_systems(
        OnExit(Screen::Editor),
        |mut commands: Commands, mut desk: ResMut<Desk>| {
            desk.turn_to(Task::Choosing, &mut commands)
        },
    );
    add_view(
        app,
        View::Editor,
        (naming::type_name, show)
            .chain()
            .run_if(resource_exists::<Workshop>),
    );
}

/// How the author is working, as opposed to what they have made.
#[derive(Resource)]
struct Desk {
    task: Task,
    tool: Tool,
    mirror: Mirror,
    pen: Cell,
}

impl Default for Desk {
    fn default() -> Self {
        Self {
            task: Task::Choosing,
            tool: Tool::Wall,
            mirror: Mirror::Off,
            pen: Cell::new(10, 8),
        }
    }
}

/// What keys and buttons are doing.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    Choosing,
    /// Moving the pen over the grid.
    Pointing,
    /// The same, painting each cell on the way.
    Trailing,
    Naming,
    /// Being asked about unsaved work.
    Leaving,
}

impl Desk {
    fn turn_to(&mut self, task: Task, commands: &mut Commands) {
        self.task = task;
        match task {
            Task::Pointing | Task::Trailing => commands.insert_resource(Capture::Actions),
            Task::Naming => commands.insert_resource(Capture::Everything),
            Task::Choosing | Task::Leaving => commands.remove_resource::<Capture>(),
        }
    }
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    mut desk: ResMut<Desk>,
    mut workshop: ResMut<Workshop>,
    mut presses: ResMut<Presses>,
    folder: Res<DataDir>,
) {
    let save = |workshop: &mut Workshop, commands: &mut Commands| {
        workshop
            .save(&folder)
            .map_err(|error| _ = commands.write_message(Problem::File(error)))
            .is_ok()
    };
    overlay.panel(|menu| {
        let words = menu.brush.words;
        if desk.task == Task::Leaving {
            return menu.card(menu.room(), |menu| {
                menu.strip((menu.room() - 300.0) * 0.3);
                menu.centred(words.get("save-question"), 28.0, menu.brush.look.text);
                menu.rows_at_bottom(3);
                let wants_to_save = menu.button(words.get("save")) | menu.pressed(Action::Yes);
                let wants_to_discard = menu.button(words.get("discard"));
                if wants_to_discard || (wants_to_save && save(&mut workshop, &mut commands)) {
                    commands.queue(close_editor);
                }
                if menu.button(words.get("keep-editing")) | menu.pressed(Action::Back) {
                    desk.turn_to(Task::Choosing, &mut commands);
                    menu.focus_first();
                }
            });
        }
        let note = if desk.task == Task::Naming {
            words.get("how-to-name")
        } else {
            status(&workshop, words)
        };
        menu.note(note, STATUS_HEIGHT);
        if matches!(desk.task, Task::Pointing | Task::Trailing) {
            return presses.extend(canvas::show_keys(menu, &desk));
        }
        menu.fit_rows(11);
        menu.list(0.0, |menu| {
            if menu.button(words.get("draw")) {
                desk.turn_to(Task::Pointing, &mut commands);
            }
            menu.choice(words.get("tool"), &mut desk.tool, &TOOLS, |tool| {
                words.tool(tool)
            });
            menu.choice(words.get("mirror"), &mut desk.mirror, &MIRRORS, |mirror| {
                words.mirror(mirror)
            });
            match menu.stepper(String::new(), words.get("undo-redo")) {
                -1 => workshop.draft.undo(),
                1 => workshop.draft.redo(),
                _ => {}
            }
            edit_numbers(menu, &mut workshop);
            let caret = if desk.task == Task::Naming { "|" } else { "" };
            if menu.button(
                Button::new(words.get("level-name"))
                    .aside(format!("{}{caret}", workshop.draft.level().name)),
            ) {
                workshop.draft.begin_edit();
                desk.turn_to(Task::Naming, &mut commands);
            }
            let is_flawed = matches!(workshop.draft.doubts().first(), Some(Doubt::Flaw(_)));
            let test = Button::new(words.get("test-level"));
            if menu.button(if is_flawed { test.disabled() } else { test })
                && let Some(game) = Game::of_level(workshop.draft.level(), 1)
            {
                commands.queue(Begin(game, Role::Trial));
            }
            if menu.button(Button::new(words.get("save")).aside(words.get(
                if workshop.is_on_disk() {
                    "saved"
                } else {
                    "not-saved"
                },
            ))) {
                save(&mut workshop, &mut commands);
            }
            match menu.back() {
                true if workshop.has_unsaved_work() => {
                    desk.turn_to(Task::Leaving, &mut commands);
                    menu.focus_first();
                }
                true => commands.queue(close_editor),
                false => {}
            }
        });
    });
}

fn edit_numbers(menu: &mut Menu, workshop: &mut Workshop) {
    let (words, level) = (menu.brush.words, workshop.draft.level());
    let (old_size, old_goal) = (level.grid.size(), level.goal.unwrap_or(0));
    let size = Size::new(
        old_size.width + menu.stepper(words.get("width"), old_size.width.to_string()),
        old_size.height + menu.stepper(words.get("height"), old_size.height.to_string()),
    );
    let shown = level
        .goal
        .map_or_else(|| words.get("no-goal"), |goal| goal.to_string());
    let goal = old_goal.saturating_add_signed(menu.stepper(words.get("goal"), shown));
    if size != old_size && Rules::allows(size) {
        workshop.draft.begin_edit();
        workshop.draft.resize(size);
    } else if goal != old_goal {
        workshop.draft.begin_edit();
        workshop
            .draft
            .edit(|level| level.goal = (goal > 0).then_some(goal));
    }
}

fn status(workshop: &Workshop, words: &Words) -> String {
    match workshop.draft.doubts().first() {
        None => words.get("doubt-none"),
        Some(Doubt::Flaw(Flaw::LonePortal(_, digit) | Flaw::ExtraPortal(_, digit))) => {
            words.with("doubt-portal", [("digit", digit.into())])
        }
        Some(Doubt::Flaw(Flaw::WalledIn(_))) => words.get("doubt-walled-in"),
        Some(Doubt::Flaw(_)) => words.get("doubt-no-start"),
        Some(Doubt::FacesWall(_)) => words.get("doubt-faces-wall"),
        Some(Doubt::DeadEnd(_)) => words.get("doubt-dead-end"),
        Some(Doubt::SealedOff(_)) => words.get("doubt-sealed-off"),
    }
}
