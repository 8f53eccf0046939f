//! Typing a name on the keyboard or through an input method, or spelling it out on a gamepad.

use bevy::{prelude::*, window::PrimaryWindow};

use crate::{
    bindings::{Action, Context},
    controls::{Control, InputCapture, Press, PressQueue},
    settings::Settings,
};

const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyz 0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, use_input_method);
}

/// A name is being typed while this resource exists.
#[derive(Resource)]
pub(super) struct Typing {
    /// The old name starts out selected, so that the first letter replaces it.
    is_selected: bool,
}

impl Typing {
    pub(super) fn start(commands: &mut Commands) {
        commands.insert_resource(Self { is_selected: true });
        commands.insert_resource(InputCapture::Everything);
    }

    pub(super) fn stop(commands: &mut Commands) {
        commands.remove_resource::<Self>();
        commands.remove_resource::<InputCapture>();
    }

    /// The name with brackets while it is selected, and then with a caret.
    pub(super) fn show(&self, name: &str) -> String {
        if self.is_selected && !name.is_empty() {
            format!("[{name}]")
        } else {
            format!("{name}|")
        }
    }

    /// Applies the waiting presses to `name`. Returns whether one of them finished it.
    pub(super) fn edit(
        &mut self,
        name: &mut String,
        longest: usize,
        presses: &mut PressQueue,
        settings: &Settings,
    ) -> bool {
        while let Some(press) = presses.pop_front() {
            let typed = match press.control {
                Control::Key(key) => key.text,
                Control::Text(character) => Some(character),
                _ => None,
            };
            let is_backspace =
                matches!(press.control, Control::Key(key) if key.position == KeyCode::Backspace);
            let action = press.action(settings, Context::Menu);
            if (typed.is_some() || is_backspace || action.is_some())
                && std::mem::take(&mut self.is_selected)
                && (typed.is_some() || is_backspace)
            {
                name.clear();
            }
            match action {
                _ if typed.is_some() => name.extend(typed),
                _ if is_backspace => _ = name.pop(),
                Some(Action::Left) => _ = name.pop(),
                Some(Action::Right) => name.push('a'),
                Some(Action::Down) => turn_last_letter(name, 1),
                Some(Action::Up) => turn_last_letter(name, LETTERS.len() - 1),
                Some(Action::Confirm | Action::Back | Action::Pause) => {
                    *name = name.trim().to_owned();
                    return true;
                }
                _ => {}
            }
            *name = name.chars().take(longest).collect();
        }
        false
    }
}

/// At any other time, an input method would swallow the steering keys.
fn use_input_method(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut messages: MessageReader<Ime>,
    mut presses: ResMut<PressQueue>,
    typing: Option<Res<Typing>>,
) {
    if window.ime_enabled != typing.is_some() {
        window.ime_enabled = typing.is_some();
    }
    for message in messages.read() {
        if let Ime::Commit { value, .. } = message
            && typing.is_some()
        {
            let letters = value.chars().filter(|letter| !letter.is_control());
            presses.extend(letters.map(|letter| Press {
                control: Control::Text(letter),
                repeat: false,
            }));
        }
    }
}

fn turn_last_letter(name: &mut String, places: usize) {
    let last = name.pop().and_then(|last| {
        LETTERS
            .iter()
            .position(|&letter| char::from(letter) == last)
    });
    name.push(LETTERS[last.map_or(0, |last| (last + places) % LETTERS.len())].into());
}
