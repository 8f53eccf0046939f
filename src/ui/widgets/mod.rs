//! The pieces that every screen is made of.
//!
//! A screen takes an [`Overlay`], and fills its panel through a [`Menu`], one row at a time.
//! Whatever has no row is painted with a [`Brush`]. Most files here add methods to one of those two.

mod banner;
mod brush;
mod buttons;
mod entrances;
mod goal_card;
mod gold_button;
mod headline;
mod key_hints;
mod knobs;
mod lines;
mod list;
mod menu;
mod overlay;
mod pictures;
mod portrait;
mod pose;
mod prompt;
mod prompt_strip;
mod row;
mod rows;
mod seat_pictures;
mod shapes;
mod slabs;
mod snake_pictures;
mod star_list;
mod tabs;
mod text;
mod textures;
mod tiles;
mod tilt;
mod typed_text;

pub(super) use self::{
    brush::Brush,
    buttons::{Button, Label},
    key_hints::KeyHint,
    menu::{Menu, split},
    overlay::Overlay,
    portrait::{Mood, Portrait},
    pose::Pose,
    prompt::{Placing, Prompt},
    row::Row,
    shapes::square,
    slabs::ButtonColours,
    star_list::NamedStar,
    text::Text,
    textures::forget_pictures,
    tiles::PictureTile,
};
pub(super) use super::rectangles::to_egui;
