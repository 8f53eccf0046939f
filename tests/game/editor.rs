//! Drawing, trying and saving levels.

use std::fs;

use bevy::{
    input::keyboard::Key,
    prelude::{GamepadButton as Button, KeyCode::*, Vec2},
};
use snake::{Launch, Phase, Screen, levels::Level};

use crate::{keyboard::shortcut, levels::level, support::*};

const SAVED: &str = "levels/level-001.txt";

/// With the focus on the first level in the folder, or else on "New level".
fn at_own_levels(folder: &Folder) -> Player {
    let mut player = Player::open(folder, Launch::Menu);
    player.choose(&["Quick play", "My levels"]);
    player
}

fn at_new_level() -> Player {
    at_new_level_in(&Folder::new())
}

fn at_new_level_in(folder: &Folder) -> Player {
    let mut player = at_own_levels(folder);
    player.press(&[Enter]);
    assert_eq!(player.screen(), Screen::Editor);
    player
}

fn saved_rows(mut player: Player) -> Vec<String> {
    player.click("Save");
    player
        .close()
        .read(SAVED)
        .lines()
        .skip(3)
        .map(str::to_owned)
        .collect()
}

#[test]
fn a_level_is_drawn_saved_and_played_by_gamepad_alone() {
    let mut player = at_new_level();
    let pad = player.plug_in();
    let (down, up, right, south, east) = (
        Button::DPadDown,
        Button::DPadUp,
        Button::DPadRight,
        Button::South,
        Button::East,
    );
    player.push(
        pad,
        &[south, up, Button::Start, right, right, Button::Start],
    );
    player.push(pad, &[Button::RightTrigger; 3]);
    player.push(pad, &[down, south]);
    player.assert_sees("Tunnel 1 needs exactly two ends");
    player.push(
        pad,
        &[down, down, south, east, down, down, down, down, south],
    );
    player.push(pad, &[up, south]);
    assert_eq!(
        (player.phase(), player.board().walls.len()),
        (Some(Phase::Waiting), 72 + 3)
    );

    let text = player.close().read(SAVED);
    let rows: Vec<_> = text.lines().skip(3 + 7).take(4).collect();
    assert_eq!(
        rows,
        [
            "#.........###.......#",
            "#...>.......1.......#",
            "#...................#",
            "#...........1.......#"
        ]
    );
}

#[test]
fn the_mirror_reflects_walls_and_turns_starts() {
    let mut player = at_new_level();
    player.choose(&["Mirror", "Mirror", "Mirror", "Wall"]);
    player.press(&[
        ArrowLeft, ArrowLeft, ArrowUp, Enter, ArrowUp, F3, F3, Enter, Escape,
    ]);
    let rows = saved_rows(player);
    let (starts, walls) = ("#.......>...<.......#", "#.......#...#.......#");
    assert_eq!(
        [&rows[6], &rows[7], &rows[9], &rows[10]],
        [starts, walls, walls, starts]
    );
}

#[test]
fn undo_takes_back_a_whole_stroke_and_redo_returns_it() {
    for (keys, row) in [
        (&[KeyH][..], "#...>.....#.........#"),
        (&[KeyH, KeyH, KeyH], "#...>...............#"),
        (&[KeyH, KeyH, KeyT, KeyT, KeyT], "#...>.....####......#"),
        (&[KeyH, Enter, KeyT], "#...>.....#..#......#"),
    ] {
        let mut player = at_new_level();
        player.press(&[
            Enter, Enter, ArrowRight, Space, ArrowRight, ArrowRight, Space,
        ]);
        player.press(keys);
        player.press(&[Escape]);
        assert_eq!(saved_rows(player)[8], row, "{keys:?}");
    }
}

#[test]
fn resizing_keeps_the_outer_wall_and_problems_show_at_once() {
    let mut player = at_new_level();
    player.choose(&["Name, goal and more"]);
    player.focus("Width");
    player.press(&[ArrowRight, ArrowRight, ArrowDown]);
    player.press(&[ArrowLeft; 20]);
    player.press(&[Escape]);
    player.assert_sees("It needs a start");
    player.click("Try it");
    assert_eq!(player.screen(), Screen::Editor);
    let (wall, floor) = ("#".repeat(23), format!("#{}#", ".".repeat(21)));
    assert_eq!(
        saved_rows(player),
        [&wall, &floor, &floor, &wall].map(String::clone)
    );
}

#[test]
fn a_level_that_is_made_too_small_and_then_large_again_loses_nothing() {
    let mut player = at_new_level();
    player.press(&[Enter, Enter, Escape]);
    player.choose(&["Name, goal and more"]);
    player.focus("Width");
    player.press(&[ArrowLeft; 17]);
    player.press(&[ArrowRight; 17]);
    player.press(&[Escape]);
    assert_eq!(saved_rows(player)[8], "#...>.....#.........#");
}

#[test]
fn the_mouse_paints() {
    let mut player = at_new_level();
    player.press(&[Enter, F3, F3, F3, Enter, F4, F4, F4, Escape]);
    // The portal's digit is a text, so the test can aim at its cell.
    player.click("1");
    assert_eq!(saved_rows(player)[8], "#...>.....#.........#");
}

#[test]
fn a_trial_stores_nothing_and_leads_back_to_the_draft() {
    let mut player = at_new_level();
    player.press(&[Enter, Enter, Escape]);
    player.click("Try it");
    player.play("RRRRRR");
    player.wait_for_result();
    player.assert_sees("You hit the wall");
    player.press(&[KeyN]);
    player.assert_sees("not saved");
    player.press(&[Escape]);
    player.click("Discard them");
    assert_eq!(player.screen(), Screen::Title);
    assert!(files_in(&*player.close()).is_empty());
}

#[test]
fn unsaved_work_is_asked_about_and_survives_closing_the_window() {
    let typed = "; mine\nname: Box\n\n#####\n#>  #\n#   #\n#####\n";
    let folder = Folder::new().with("levels/box.txt", typed);
    let mut player = at_own_levels(&folder);
    player.press(&[ArrowDown, ArrowRight, Enter, Enter, Enter, Escape, Escape]);
    player.assert_sees("Save your changes?");
    player.press(&[Escape]);
    player.close();
    assert_eq!(folder.read("levels/box.txt"), typed);
    assert_eq!(
        folder.read(SAVED),
        "; mine\nname: Box\n\n#####\n#>..#\n#...#\n####.\n"
    );
}

#[test]
fn a_level_typed_by_hand_round_trips_through_the_editor() {
    let typed =
        "\u{feff}; a note\r\nGOAL : 7\r\nname: Été: 夏\r\n\r\n##  ##\r\n v 0\r\n\r\n 0  <#\r\n";
    let folder = Folder::new().with("levels/summer.txt", typed);
    let before = Level::load(&folder.join("levels/summer.txt")).unwrap();
    let mut player = at_own_levels(&folder);
    player.press(&[ArrowDown, ArrowRight, Enter]);
    player.click("Save");
    assert_ne!(folder.read("levels/summer.txt"), typed);
    assert_eq!(level(&folder.read("levels/summer.txt")), before);
}

#[test]
fn a_name_is_only_text() {
    let mut player = at_new_level();
    player.click("Name, goal and more");
    player.click("Name");
    for character in ["..", "/", ".", ".", "/", "M", "e"] {
        player.tap_typing(KeyM, character);
    }
    player.press(&[Enter, Escape]);
    player.click("Save");
    let folder = player.close();
    assert_eq!(files_in(folder.join("levels")), [folder.join(SAVED)]);
    assert!(folder.read(SAVED).starts_with("name: ./../Me\n"));
    assert_eq!(
        files_in(&*folder).len(),
        1,
        "the M key typed, and did not mute"
    );
}

#[test]
fn a_file_in_the_folder_that_is_no_level_is_listed_with_its_fault() {
    let mut player = at_own_levels(&Folder::new().with("levels/shopping.txt", "milk"));
    player.press(&[ArrowDown]);
    player.assert_sees("line 1, column 2: 'i' is not part of a level");
}

#[test]
fn a_gamepad_spells_out_a_name() {
    let mut player = at_new_level();
    let pad = player.plug_in();
    player.choose(&["Name, goal and more"]);
    player.push(
        pad,
        &[
            Button::South,
            Button::DPadLeft,
            Button::DPadRight,
            Button::DPadUp,
            Button::DPadRight,
            Button::DPadDown,
            Button::South,
        ],
    );
    assert!(
        player.texts().contains(&"My level Zb"),
        "{:?}",
        player.texts()
    );
}

#[test]
fn a_quick_stroke_starts_where_the_button_went_down_and_control_z_undoes_one() {
    let mut player = at_new_level();
    player.wait_ms(200);
    player.flick(Vec2::new(200.0, 200.0), Vec2::new(600.0, 200.0));
    player.flick(Vec2::new(200.0, 500.0), Vec2::new(600.0, 500.0));
    shortcut(&mut player, &[(ControlLeft, Key::Control)], KeyZ, "z");
    let rows = saved_rows(player);
    let strokes: Vec<_> = rows
        .iter()
        .filter(|row| row.contains(".#########"))
        .collect();
    assert_eq!(strokes.len(), 1, "{rows:#?}");
}

#[test]
fn each_save_that_fails_says_so_and_the_drawing_outlives_the_game() {
    let folder = Folder::new().with("levels", "a file in the folder's place");
    let mut player = at_new_level_in(&folder);
    player.press(&[Enter, Enter, Escape]);
    for _ in 0..2 {
        player.click("Save");
        player.wait_until(|player| player.sees("cannot save"));
        player.wait_until(|player| !player.sees("cannot save"));
    }
    player.close();

    fs::remove_file(folder.join("levels")).unwrap();
    Player::open(&folder, Launch::Menu).assert_sees("has been kept among your levels");
    assert!(folder.read(SAVED).contains("#...>.....#.........#"));
    assert!(files_in(folder.join("saved")).is_empty());
}

#[test]
fn a_second_copy_leaves_the_first_copys_drawing_alone() {
    let folder = Folder::new();
    let mut player = at_new_level_in(&folder);
    player.press(&[Enter, Enter, Escape]);
    player.wait_until(|_| files_in(folder.join("saved")).len() == 2);
    Player::open(&folder, Launch::Menu).close();
    assert!(files_in(folder.join("levels")).is_empty());
}

#[test]
fn closing_keeps_the_drawing_even_if_it_could_not_be_autosaved() {
    let folder = Folder::new().with("saved", "a file in the folder's place");
    let mut player = at_new_level_in(&folder);
    player.press(&[Enter, Enter, Escape]);
    assert!(player.close().read(SAVED).contains("#...>.....#.........#"));
}

#[test]
fn a_line_and_a_fill_are_each_undone_by_one_press_of_the_button() {
    let mut player = at_new_level();
    player.press(&[
        Enter, F4, F4, Enter, ArrowRight, ArrowRight, ArrowRight, Enter,
    ]);
    player.press(&[F3, ArrowDown, Enter, Escape]);
    player.assert_sees("walled in");
    player.choose(&["Undo"]);
    assert_eq!(saved_rows(player)[8], "#...>.....####......#");
}

#[test]
fn a_level_is_copied_deleted_and_brought_back() {
    let folder = Folder::new().with("levels/box.txt", "#####\n#>..#\n#...#\n#####\n");
    let levels = || {
        files_in(folder.join("levels"))
            .iter()
            .filter(|it| Some("txt".as_ref()) == it.extension())
            .count()
    };
    let mut player = at_own_levels(&folder);
    player.click("Copy");
    assert_eq!(levels(), 2);
    player.click("Delete");
    assert_eq!(levels(), 1);
    player.click("Bring back the deleted level");
    assert_eq!(levels(), 2);
}

#[test]
fn a_gap_that_wraps_into_a_wall_is_flagged() {
    for (row, is_flagged) in [("..>.#", true), ("..>..", false)] {
        let folder = Folder::new().with(
            "levels/gap.txt",
            format!("#####\n#...#\n{row}\n#...#\n#####"),
        );
        let mut player = at_own_levels(&folder);
        player.choose(&["Edit"]);
        assert_eq!(player.screen(), Screen::Editor);
        assert_eq!(player.sees("leads into a wall"), is_flagged, "{row}");
    }
}

#[test]
fn a_boss_is_placed_once_whatever_the_mirror_and_becomes_the_goal() {
    let mut player = at_new_level();
    player.choose(&["Mirror", "Things", "Boss"]);
    player.press(&[ArrowUp, Enter, ArrowUp, Enter, Escape]);
    player.click("Save");
    let text = player.close().read(SAVED);
    assert!(text.contains("goal: clear\nboss: boar-king\n"), "{text}");
    assert_eq!(text.matches('B').count(), 1, "{text}");
}
