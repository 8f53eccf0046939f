//! Typing a name on the keyboard or through an input method, or spelling it out on a gamepad.

use bevy::{prelude::*, window::PrimaryWindow};

use super::UiSet;
use crate::{
    controls::{Control, InputCapture, Press, PressQueue},
    player::{
        bindings::{Action, Context},
        settings::Settings,
    },
};

/// The letters that a gamepad turns through.
const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyz 0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        use_input_method.after(UiSet::Notices).before(UiSet::Focus),
    );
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

    pub(super) fn is_selected(&self) -> bool {
        self.is_selected
    }

    /// Applies the waiting presses to `name`. Typing stops if one of them finishes it.
    pub(super) fn edit(
        &mut self,
        commands: &mut Commands,
        name: &mut String,
        longest: usize,
        presses: &mut PressQueue,
        settings: &Settings,
    ) {
        while let Some(press) = presses.pop_front() {
            let edit = match press.control {
                Control::Text(letter) => Edit::Type(letter),
                Control::Key(key) if let Some(letter) = key.text => Edit::Type(letter),
                Control::Key(key) if key.position == KeyCode::Backspace => Edit::Erase,
                _ => match press.action(settings, Context::Menu) {
                    Some(action) => Edit::Spell(action),
                    None => continue,
                },
            };
            // Keys replace the selected name, and a gamepad goes on from it.
            if self.is_selected && !matches!(edit, Edit::Spell(_)) {
                name.clear();
            }
            self.is_selected = false;
            match edit {
                Edit::Type(letter) => name.push(letter),
                Edit::Erase | Edit::Spell(Action::Left) => {
                    name.pop();
                }
                Edit::Spell(Action::Right) => name.push('a'),
                Edit::Spell(Action::Down) => turn_last_letter(name, 1),
                Edit::Spell(Action::Up) => turn_last_letter(name, LETTERS.len() - 1),
                Edit::Spell(Action::Confirm | Action::Back | Action::Pause) => {
                    *name = name.trim().to_owned();
                    Self::stop(commands);
                    return;
                }
                Edit::Spell(_) => {}
            }
            *name = name.chars().take(longest).collect();
        }
    }
}

/// What a press does to a name.
enum Edit {
    Type(char),
    Erase,
    /// A menu's actions spell a name out, one letter at a time.
    Spell(Action),
}

/// Turns the input method on only while a name is typed, since it would swallow the steering keys.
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
    let position = |last| LETTERS.iter().position(|&it| char::from(it) == last);
    let next = match name.pop().and_then(position) {
        Some(last) => (last + places) % LETTERS.len(),
        None => 0,
    };
    name.push(LETTERS[next].into());
}
