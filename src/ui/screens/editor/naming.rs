//! Typing a level's name on the keyboard, or spelling it out on a gamepad.

use super::{EditorMode, EditorState};
use crate::{
    bindings::Context, controls::Control, flow::EditedLevel, levels::Level, ui::prelude::*,
};

const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyz 0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

pub(super) fn type_name(
    mut commands: Commands,
    mut editor: ResMut<EditorState>,
    mut edited: ResMut<EditedLevel>,
    mut presses: ResMut<PressQueue>,
    settings: Res<Settings>,
) {
    while editor.mode == EditorMode::Naming
        && let Some(press) = presses.pop_front()
    {
        let mut name = edited.draft.level().name.clone();
        match (press.control, press.action(&settings, Context::Menu)) {
            (Control::Key(key), _) if key.text.is_some() => name.extend(key.text),
            (Control::Key(key), _) if key.position == KeyCode::Backspace => _ = name.pop(),
            (_, Some(Action::Left)) => _ = name.pop(),
            (_, Some(Action::Right)) => name.push('a'),
            (_, Some(Action::Down)) => turn_last_letter(&mut name, 1),
            (_, Some(Action::Up)) => turn_last_letter(&mut name, LETTERS.len() - 1),
            (_, Some(Action::Confirm | Action::Back | Action::Pause)) => {
                name = name.trim().to_owned();
                editor.set_mode(EditorMode::Menu, &mut commands);
            }
            _ => {}
        }
        edited
            .draft
            .edit(|level| level.name = name.chars().take(Level::LONGEST_NAME).collect());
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
