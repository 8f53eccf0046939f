//! Typing a name on the keyboard or through an input method, or spelling it out on a gamepad.

use bevy::{prelude::*, window::PrimaryWindow};
use bevy_egui::egui::{self, Align2, vec2};

use super::widgets::Brush;
use crate::{
    controls::{Control, InputCapture, Press, PressQueue},
    player::{
        bindings::{Action, Context},
        settings::Settings,
    },
    text::right_to_left,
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
            let typed = match press.control {
                Control::Key(key) => key.text,
                Control::Text(character) => Some(character),
                _ => None,
            };
            let is_backspace =
                matches!(press.control, Control::Key(key) if key.position == KeyCode::Backspace);
            let action = press.action(settings, Context::Menu);
            let is_edit = typed.is_some() || is_backspace;
            if is_edit && self.is_selected {
                name.clear();
            }
            self.is_selected &= !is_edit && action.is_none();
            match action {
                _ if typed.is_some() => name.extend(typed),
                _ if is_backspace => _ = name.pop(),
                Some(Action::Left) => _ = name.pop(),
                Some(Action::Right) => name.push('a'),
                Some(Action::Down) => turn_last_letter(name, 1),
                Some(Action::Up) => turn_last_letter(name, LETTERS.len() - 1),
                Some(Action::Confirm | Action::Back | Action::Pause) => {
                    *name = name.trim().to_owned();
                    return Self::stop(commands);
                }
                _ => {}
            }
            *name = name.chars().take(longest).collect();
        }
    }
}

impl Brush<'_> {
    /// Writes `text` in the middle of `field`. With `typing`, it is selected or has a caret.
    pub(super) fn typed_text(&self, field: egui::Rect, text: &str, typing: Option<&Typing>) {
        let (look, room) = (self.look, field.width() - 8.0);
        let styled = |text: &str| self.text(text).size(16.0).bold();
        let is_from_the_right = right_to_left::leads(text);
        // The letters arrive at the end, so that is the part to keep in view.
        let mut ends = text.char_indices().map(|(at, _)| &text[at..]);
        let end = typing.and_then(|_| ends.find(|end| styled(end).width() * 0.8 <= room));
        let text = styled(end.unwrap_or(text)).fit(room);
        let place = egui::Rect::from_center_size(field.center(), vec2(text.width() + 4.0, 22.0));
        let is_selected = typing.is_some_and(|typing| typing.is_selected);
        if is_selected {
            self.painter.rect_filled(place, 2.0, look.text);
        }
        if typing.is_some() {
            let end = if is_from_the_right {
                place.left()
            } else {
                place.right()
            };
            self.painter
                .vline(end, place.y_range(), (2.0, look.chart()));
        }
        let ink = if is_selected { look.panel } else { look.text };
        text.colour(ink).at(field.center(), Align2::CENTER_CENTER);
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
