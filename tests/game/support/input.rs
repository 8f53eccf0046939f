//! The messages that a real keyboard, gamepad, mouse and window send.

use bevy::{
    input::{
        ButtonState,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
            RawGamepadButtonChangedEvent, RawGamepadEvent,
        },
        keyboard::{Key, KeyboardInput, NativeKey},
        mouse::MouseButtonInput,
    },
    prelude::*,
    window::{WindowEvent, WindowFocused, WindowResized},
};
use snake::Phase;

use super::Player;

/// Enough for a menu to take a press, and for what it opens to be drawn.
const SETTLING_FRAMES: usize = 2;

/// A gamepad that has been plugged in.
#[derive(Clone, Copy)]
pub struct Pad(pub Entity);

impl Player {
    /// Sends a key's press and release, to be read in the next frame.
    pub fn send_key(&mut self, key_code: KeyCode, logical_key: Key, repeat: bool) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.move_key(key_code, logical_key.clone(), state, repeat);
        }
    }

    /// Sends a key's press or its release.
    pub fn move_key(
        &mut self,
        key_code: KeyCode,
        logical_key: Key,
        state: ButtonState,
        repeat: bool,
    ) {
        let text = if let Key::Character(text) = &logical_key {
            Some(text.clone())
        } else {
            None
        };
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text,
            repeat,
            window: self.window,
        });
    }

    /// Taps all these keys within one frame, and runs that frame.
    pub fn tap(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.send_key(key, Key::Unidentified(NativeKey::Unidentified), false);
        }
        self.frames(1);
    }

    /// Taps a key that types `character` on the player's layout.
    pub fn tap_typing(&mut self, key: KeyCode, character: &str) {
        self.send_key(key, Key::Character(character.into()), false);
        self.frames(1 + SETTLING_FRAMES);
    }

    /// Taps the keys one after another, giving the menus time for each.
    pub fn press(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.tap(&[key]);
            self.frames(SETTLING_FRAMES);
        }
    }

    /// Moves down `rows` rows of a menu and chooses.
    pub fn choose_row(&mut self, rows: usize) {
        self.press(&vec![KeyCode::ArrowDown; rows]);
        self.press(&[KeyCode::Enter]);
    }

    /// Moves the focus to the widget with this label, by the arrow keys.
    #[track_caller]
    pub fn focus(&mut self, label: &str) {
        for _ in 0..60 {
            self.frames(SETTLING_FRAMES);
            let Some(target) = self.widgets().iter().find(|it| it.label == label) else {
                break;
            };
            let key = match self.widgets().iter().find(|it| it.is_focused) {
                Some(focused) if focused.label == label => return,
                Some(focused) if focused.corner.y != target.corner.y => KeyCode::ArrowDown,
                Some(focused) if focused.corner.x < target.corner.x => KeyCode::ArrowRight,
                Some(_) => KeyCode::ArrowLeft,
                None => KeyCode::ArrowDown,
            };
            self.press(&[key]);
        }
        panic!("cannot reach {label:?} in {:?}", self.widgets());
    }

    /// Chooses the widgets with these labels, one after another, by keys.
    #[track_caller]
    pub fn choose(&mut self, labels: &[&str]) {
        for label in labels {
            self.focus(label);
            self.press(&[KeyCode::Enter]);
        }
    }

    /// Plays a script on the keyboard, one key before each step.
    pub fn play(&mut self, script: &str) {
        for symbol in script.chars() {
            if self.outcome().is_some() {
                return;
            }
            let key = match symbol {
                'U' => Some(KeyCode::ArrowUp),
                'D' => Some(KeyCode::ArrowDown),
                'L' => Some(KeyCode::ArrowLeft),
                'R' => Some(KeyCode::ArrowRight),
                '+' => Some(KeyCode::F3),
                '-' => Some(KeyCode::F4),
                _ => None,
            };
            let unnamed = Key::Unidentified(NativeKey::Unidentified);
            key.into_iter()
                .for_each(|key| self.send_key(key, unnamed.clone(), false));
            if "+-".contains(symbol) {
                continue;
            }
            // Going straight on still needs a key at the very start.
            if self.phase() == Some(Phase::Waiting) && ".L".contains(symbol) {
                self.send_key(KeyCode::ArrowRight, unnamed, false);
            }
            self.steps(1);
        }
    }

    pub fn quit_run(&mut self) {
        self.press(&[KeyCode::Escape, KeyCode::KeyY]);
        self.wait_for_result();
    }

    pub fn plug_in(&mut self) -> Pad {
        self.plug_in_from(None)
    }

    pub fn plug_in_from(&mut self, vendor_id: Option<u16>) -> Pad {
        let pad = self.app.world_mut().spawn_empty().id();
        let connection = GamepadConnection::Connected {
            name: "Pad".into(),
            vendor_id,
            product_id: None,
        };
        self.send(GamepadConnectionEvent::new(pad, connection));
        self.frames(1);
        Pad(pad)
    }

    pub fn unplug(&mut self, Pad(pad): Pad) {
        self.send(GamepadConnectionEvent::new(
            pad,
            GamepadConnection::Disconnected,
        ));
        self.frames(SETTLING_FRAMES);
    }

    pub fn set_button(&mut self, Pad(pad): Pad, button: GamepadButton, value: f32) {
        self.send(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(
            pad, button, value,
        )));
    }

    pub fn push(&mut self, pad: Pad, buttons: &[GamepadButton]) {
        for &button in buttons {
            self.set_button(pad, button, 1.0);
            self.set_button(pad, button, 0.0);
            self.frames(1 + SETTLING_FRAMES);
        }
    }

    pub fn lean(&mut self, Pad(pad): Pad, x: f32, y: f32) {
        for (axis, value) in [(GamepadAxis::LeftStickX, x), (GamepadAxis::LeftStickY, y)] {
            self.send(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(
                pad, axis, value,
            )));
        }
        self.frames(1);
    }

    /// Clicks the last text on the screen that is exactly `text`.
    #[track_caller]
    pub fn click(&mut self, text: &str) {
        // A view that is still sliding in would move from under the pointer.
        self.wait_ms(200);
        let Some(target) = self.painted().iter().rfind(|painted| painted.text == text) else {
            panic!("no {text:?} in {:?}", self.texts());
        };
        self.click_at(target.rect.center());
    }

    /// Clicks a button that has a picture and no words, by the name that a screen reader gets.
    #[track_caller]
    pub fn click_button(&mut self, label: &str) {
        self.wait_ms(200);
        let button = self.nodes().iter().find(|it| it.label() == Some(label));
        let Some(bounds) = button.and_then(|it| it.bounds()) else {
            panic!("no {label:?} in {:?}", self.widgets());
        };
        let middle = [bounds.x0 + bounds.x1, bounds.y0 + bounds.y1].map(|it| it as f32 / 2.0);
        self.click_at(middle.into());
    }

    fn click_at(&mut self, point: bevy_egui::egui::Pos2) {
        let centre = point * self.pixels_per_point();
        let window = self.window;
        self.send_both(CursorMoved {
            window,
            position: Vec2::new(centre.x, centre.y),
            delta: None,
        });
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.send_both(MouseButtonInput {
                button: MouseButton::Left,
                state,
                window,
            });
        }
        self.frames(SETTLING_FRAMES);
    }

    /// Presses the mouse at `from`, and moves it to `to` in a later frame before letting go.
    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        let window = self.window;
        for (position, state) in [(from, ButtonState::Pressed), (to, ButtonState::Released)] {
            self.send_both(CursorMoved {
                window,
                position,
                delta: None,
            });
            self.frames(SETTLING_FRAMES);
            self.send_both(MouseButtonInput {
                button: MouseButton::Left,
                state,
                window,
            });
            self.frames(SETTLING_FRAMES);
        }
    }

    /// Presses, moves and lets go of the mouse, all within one frame.
    pub fn flick(&mut self, from: Vec2, to: Vec2) {
        let window = self.window;
        for (position, state) in [(from, ButtonState::Pressed), (to, ButtonState::Released)] {
            let (button, delta) = (MouseButton::Left, None);
            self.send(WindowEvent::from(CursorMoved {
                window,
                position,
                delta,
            }));
            self.send(WindowEvent::from(MouseButtonInput {
                button,
                state,
                window,
            }));
        }
        self.frames(1 + SETTLING_FRAMES);
    }

    pub fn drop_file(&mut self, path_buf: std::path::PathBuf) {
        self.send(FileDragAndDrop::DroppedFile {
            window: self.window,
            path_buf,
        });
        self.frames(1 + SETTLING_FRAMES);
    }

    pub fn set_focus(&mut self, focused: bool) {
        self.window_mut().focused = focused;
        self.send_both(WindowFocused {
            window: self.window,
            focused,
        });
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.window_mut().resolution.set(width, height);
        self.send_both(WindowResized {
            window: self.window,
            width,
            height,
        });
        self.frames(3);
    }

    pub fn window_mut(&mut self) -> Mut<'_, Window> {
        self.app.world_mut().get_mut(self.window).unwrap()
    }

    /// The window backend sends each of these alone and as a `WindowEvent` too.
    fn send_both(&mut self, message: impl Message + Clone + Into<WindowEvent>) {
        self.send(message.clone().into());
        self.send(message);
        self.frames(1);
    }
}
