//! Worlds, and a player's own theme.

use std::collections::BTreeSet;

use bevy::prelude::*;
use snake::{Launch, game::Mode};

use crate::support::*;

pub fn ground(player: &Player) -> String {
    let ClearColor(colour) = player.app.world().resource();
    colour.to_srgba().to_hex()
}

#[test]
fn modes_are_at_home_in_four_worlds() {
    let ground_of = |mode: Mode| ground(&Player::playing(&mode.rules(), 1));
    let grounds = [Mode::Classic, Mode::Rush, Mode::Relaxed, Mode::Wrap].map(ground_of);
    assert_eq!(BTreeSet::from(grounds).len(), 4);
}

#[test]
fn a_theme_file_is_picked_up_and_a_wrong_one_is_named() {
    let folder = Folder::new()
        .with("settings.toml", "theme = 'plum'")
        .with(
            "themes/Plum.toml",
            "\u{feff}base = 'dark'\r\n[menus]\r\nground = '#331133'\r\n",
        )
        .with("themes/wrong.toml", "[menus]\ngrund = '#000000'");
    let mut player = Player::open(&folder, Launch::Menu);
    player.frames(2);
    assert_eq!(ground(&player), "#331133");
    player.assert_sees("wrong.toml cannot be opened");
    player.assert_sees("grund");
}

#[test]
fn a_wrong_value_in_a_theme_is_named_by_its_key_and_a_wrong_line_by_its_number() {
    for (text, place) in [
        ("[menus]\nground = 3", "menus.ground"),
        ("\n[menus", "line 2"),
    ] {
        let folder = Folder::new().with("themes/wrong.toml", text);
        let mut player = Player::open(&folder, Launch::Menu);
        player.frames(2);
        player.assert_sees(place);
    }
}
