//! Rebinding: a row for each action, with its keys and then its buttons.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Sense, vec2};

use super::add_view;
use crate::{
    audio::Sound,
    controls::{Action, AwaitingBinding, Binding, Bindings, Control, Presses, Rebound, SLOTS},
    flow::Page,
    language::Words,
    settings::Settings,
    ui::{
        View,
        widgets::{Menu, Overlay},
    },
    window::Wakefulness,
};

const COLUMNS: usize = 2 * SLOTS;
const SLOT_WIDTH: f32 = 80.0;
/// Any key may be wanted as a binding, Esc included, so waiting is the way to cancel.
const PATIENCE_SECONDS: f32 = 5.0;
const NOTE_HEIGHT: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Editor>();
    app.add_systems(OnExit(Page::Controls), |mut commands: Commands| {
        commands.insert_resource(Editor::default());
        commands.remove_resource::<AwaitingBinding>();
    });
    add_view(
        app,
        View::Page(Page::Controls),
        (listen.run_if(resource_exists::<AwaitingBinding>), show).chain(),
    );
}

#[derive(Resource, Default)]
struct Editor {
    column: usize,
    status: Status,
}

#[derive(Clone, Copy, Default)]
enum Status {
    #[default]
    Browsing,
    Listening {
        action: Action,
        seconds_left: f32,
    },
    Answered(Rebound),
    Reset,
}

fn listen(
    mut commands: Commands,
    mut editor: ResMut<Editor>,
    mut presses: ResMut<Presses>,
    mut settings: ResMut<Settings>,
    mut wakefulness: ResMut<Wakefulness>,
    time: Res<Time>,
) {
    wakefulness.keep_animating();
    presses.retain(|press| !press.repeat && !matches!(press.control, Control::Stick(_)));
    let (is_key, slot) = (editor.column < SLOTS, editor.column % SLOTS);
    if let Status::Listening {
        action,
        seconds_left,
    } = editor.status
    {
        editor.status = match presses.pop_front().map(|press| press.control) {
            Some(Control::Key(key)) if is_key => {
                Status::Answered(settings.keys.rebind(action, slot, key.binding_for(action)))
            }
            Some(Control::Button(button)) if !is_key => {
                Status::Answered(settings.buttons.rebind(action, slot, button))
            }
            None if seconds_left > 0.0 => Status::Listening {
                action,
                seconds_left: seconds_left - time.delta_secs(),
            },
            _ => Status::Browsing,
        };
    }
    if !matches!(editor.status, Status::Listening { .. }) {
        commands.remove_resource::<AwaitingBinding>();
    }
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    mut editor: ResMut<Editor>,
    mut settings: ResMut<Settings>,
) {
    overlay.panel(|menu| {
        let words = menu.brush.words;
        menu.heading(words.get("controls"));
        menu.row_height = menu.row_height.min(36.0);
        let headings = menu.strip(20.0);
        for (column, label) in [(0, "keyboard"), (SLOTS, "gamepad")] {
            let over = slot_rect(headings, column).union(slot_rect(headings, column + SLOTS - 1));
            let text = menu
                .brush
                .text(words.get(label))
                .size(14.0)
                .colour(menu.brush.look.muted);
            text.at(over.center(), Align2::CENTER_CENTER);
        }
        menu.list(menu.height_of(1) + NOTE_HEIGHT, |menu| {
            for action in Action::ALL {
                if action_row(menu, &mut editor, action, &settings) {
                    editor.status = Status::Listening {
                        action,
                        seconds_left: PATIENCE_SECONDS,
                    };
                    commands.insert_resource(AwaitingBinding);
                }
            }
            if menu.button(words.get("reset-controls")) {
                (settings.keys, settings.buttons) = default();
                editor.status = Status::Reset;
            }
        });
        menu.note(status_line(&editor, words), NOTE_HEIGHT);
        if menu.back() {
            commands.set_state(Page::Controls.parent());
        }
    });
}

/// Returns whether one of its slots was chosen.
fn action_row(menu: &mut Menu, editor: &mut Editor, action: Action, settings: &Settings) -> bool {
    let row = menu.row(menu.row_height, Sense::CLICK);
    let clicked = row.click.and_then(|x| {
        (0..COLUMNS).find(|&column| slot_rect(row.rect, column).x_range().contains(x))
    });
    editor.column = clicked.unwrap_or(
        editor
            .column
            .saturating_add_signed(row.nudge() as isize)
            .min(COLUMNS - 1),
    );
    menu.sound_if(row.nudge() != 0, Sound::MenuMove);

    let (brush, look) = (&menu.brush, menu.brush.look);
    brush.plate(row.rect, look.panel);
    let room = slot_rect(row.rect, 0).left() - row.rect.left() - 20.0;
    let name = brush
        .text(brush.words.action(action))
        .size(16.0)
        .bold()
        .fit(room);
    name.at(
        row.rect.left_center() + vec2(14.0, 0.0),
        Align2::LEFT_CENTER,
    );
    let labels = [
        slot_labels(&settings.keys, action),
        slot_labels(&settings.buttons, action),
    ];
    for (column, label) in labels.into_iter().flatten().enumerate() {
        let is_current = row.is_focused && column == editor.column;
        let is_listening =
            matches!(editor.status, Status::Listening { action: awaited, .. } if awaited == action);
        let label = if is_listening && column == editor.column {
            "?".to_owned()
        } else {
            label
        };
        let (fill, ink) = if is_current {
            (look.accent, look.on_accent)
        } else {
            (look.button, look.text)
        };
        let slot = slot_rect(row.rect, column).shrink2(vec2(3.0, 4.0));
        brush.plate(slot, fill);
        brush
            .text(label)
            .size(14.0)
            .bold()
            .colour(ink)
            .fit(slot.width() - 8.0)
            .at(slot.center(), Align2::CENTER_CENTER);
    }
    menu.sound_if(
        clicked.is_some() || row.action == Some(Action::Confirm),
        Sound::MenuChoose,
    )
}

fn slot_labels<B: Binding>(bindings: &Bindings<B>, action: Action) -> [String; SLOTS] {
    std::array::from_fn(|slot| {
        bindings
            .of(action)
            .get(slot)
            .map(|binding| binding.label())
            .unwrap_or_default()
    })
}

fn slot_rect(row: egui::Rect, column: usize) -> egui::Rect {
    let left =
        row.left() + 190.0 + SLOT_WIDTH * column as f32 + if column < SLOTS { 0.0 } else { 10.0 };
    egui::Rect::from_x_y_ranges(left..=left + SLOT_WIDTH, row.y_range())
}

fn status_line(editor: &Editor, words: &Words) -> String {
    let name = |action| ("action", words.action(action).into());
    match editor.status {
        Status::Browsing | Status::Answered(Rebound::Done) => words.get("rebind-browsing"),
        Status::Listening {
            action,
            seconds_left,
        } => {
            let id = if editor.column < SLOTS {
                "rebind-press-key"
            } else {
                "rebind-press-button"
            };
            words.with(
                id,
                [
                    name(action),
                    ("seconds", (seconds_left.ceil().max(1.0) as u32).into()),
                ],
            )
        }
        Status::Answered(Rebound::SwappedWith(rival)) => {
            words.with("rebind-swapped", [name(rival)])
        }
        Status::Answered(Rebound::NeededBy(rival)) => words.with("rebind-refused", [name(rival)]),
        Status::Reset => words.get("rebind-reset"),
    }
}
