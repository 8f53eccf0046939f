//! Which keys and gamepad buttons do what. A *control* is either of the two.

mod action;
mod buttons;
mod keys;
mod layout;
mod table;

pub(crate) use self::{
    action::{Action, Context},
    buttons::GamepadBrand,
    keys::KeyBinding,
    layout::{KeyboardLayout, character_for, us_character},
    table::{Binding, Bindings, RebindResult, SLOTS},
};
