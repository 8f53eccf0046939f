//! Names in any script. These need the fonts that `scripts/test` installs.

use bevy::prelude::*;
use bevy_egui::{EguiContext, egui};
use snake::Launch;

use crate::support::*;

/// The start of a level whose file begins with `header`.
fn on_level(header: &str) -> Player {
    // A narrow board has its hint on a card beside it, where a long one takes several lines.
    let grid = "....\n.>..\n....\n....";
    let folder = Folder::new().with("dropped.txt", format!("{header}\n\n{grid}"));
    let mut player = Player::open(&folder, Launch::Menu);
    player.drop_file(folder.join("dropped.txt"));
    player.frames(5);
    player
}

/// Whether `letter` looks different from one that no font has.
fn can_draw(player: &mut Player, letter: char) -> bool {
    let world = player.app.world_mut();
    let mut contexts = world.query::<&mut EguiContext>();
    let egui = contexts.single_mut(world).unwrap().get_mut().clone();
    let picture = |letter: char| {
        let font = egui::FontId::proportional(20.0);
        let galley =
            egui.fonts_mut(|it| it.layout_no_wrap(letter.into(), font, egui::Color32::WHITE));
        galley.rows[0].glyphs[0].uv_rect
    };
    picture(letter) != picture('\u{10FFFD}')
}

/// The lines of the painted text that has `letter`, each with its letters from left to right.
fn lines_with(player: &mut Player, letter: char) -> Vec<String> {
    player.wait_until(|player| can_draw(player, letter));
    player.frames(1);
    let mut texts = player.painted().iter();
    let painted = texts.find(|it| it.text.contains(letter)).unwrap();
    let letters = |row: &egui::epaint::text::PlacedRow| {
        let glyphs = row.glyphs.iter().filter(|it| it.advance_width > 0.0);
        glyphs.map(|it| it.chr).collect()
    };
    painted.galley.rows.iter().map(letters).collect()
}

#[test]
fn a_name_is_drawn_in_any_script_that_the_system_has_a_font_for() {
    for name in ["바다", "שמש", "شمس", "Արեւ", "მზე", "海 바다 ים"] {
        let mut player = on_level(&format!("name: {name}"));
        player.wait_until(|player| name.chars().all(|letter| can_draw(player, letter)));
    }
}

#[test]
fn right_to_left_words_are_in_order_and_numbers_are_not_reversed() {
    for (name, from_the_left) in [
        ("אב גד", "דג בא"),
        ("אב 12 (גד)!", "!(דג) 12 בא"),
        ("Big אב גד day", "Big דג בא day"),
        ("درج ١٢", "١٢ جرد"),
    ] {
        let mut player = on_level(&format!("name: {name}"));
        let letter = name.chars().find(|it| !it.is_ascii()).unwrap();
        assert_eq!(lines_with(&mut player, letter), [from_the_left]);
    }
}

#[test]
fn a_long_right_to_left_hint_begins_on_its_top_line() {
    let mut player = on_level(&format!("hint: אב {}הו", "גדגד ".repeat(18)));
    let lines = lines_with(&mut player, 'א');
    assert!(lines.len() > 1, "{lines:?}");
    assert!(lines[0].ends_with("בא"), "{lines:?}");
    assert!(lines[lines.len() - 1].starts_with("וה"), "{lines:?}");
}
