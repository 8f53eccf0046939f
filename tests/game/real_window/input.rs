//! Real keys, on real layouts.

use super::*;

#[test]
fn labels_follow_the_layout_before_any_of_its_keys_is_pressed() {
    let desktop = Desktop::new("800x600", SMALL);
    let game = desktop.open(&mut desktop.game(""));
    // The keys are on the first tab of How to play, which is in Settings.
    desktop.press("Up Right Right Return Up Up Return");
    let help_on = |layout: &str| {
        desktop.run(&format!("setxkbmap {layout}"));
        game.wait_for_sleep();
        desktop.pixels()
    };
    let [us, french, russian] = ["us", "fr", "ru"].map(help_on);
    assert!(us != french, "ZQSD is labelled WASD");
    assert!(us == russian, "a non-Latin layout has the US labels");
}

#[test]
fn on_azerty_with_caps_lock_for_escape_keys_do_what_they_say_and_shortcuts_do_nothing() {
    let desktop = Desktop::new("800x600", SMALL);
    // The server gives the virtual keyboard a layout of its own when it is first used.
    desktop.press("shift");
    desktop.run("setxkbmap fr -option caps:swapescape");
    let mut game = desktop.open(&mut desktop.game("play --seed 7 --twist zen --trace"));
    desktop.press("ctrl+alt+t super+h z KP_Left");
    let heads = [(); 3].map(|()| game.next_event().1["head"].to_string());
    assert_eq!(heads[1..], ["[15,3]", "[14,3]"]);
    desktop.press("Escape y");
    assert_eq!(game.events_to_end().pop().unwrap().1["outcome"], "quit");
    game.signal("TERM");
    game.exit_code();
    assert_eq!(
        stored_scores(&desktop.folder).len(),
        1,
        "the run was assisted"
    );
}

#[test]
fn a_code_that_one_copy_puts_in_the_clipboard_opens_in_another() {
    let desktop = Desktop::new("800x600", SMALL);
    let level = "name: Den\n\n######\n#>...#\n#....#\n######\n";
    let file = desktop
        .folder
        .clone()
        .with("levels/den.txt", level)
        .join("levels/den.txt");
    let sender = desktop.open(&mut desktop.game(""));
    desktop.press(TO_OWN_LEVELS);
    desktop.press("Down Right Right Return");
    sender.wait_for_sleep();
    desktop.press("Return");
    sender.wait_for_sleep();
    std::fs::remove_file(file).unwrap();

    let _receiver = desktop.open(&mut desktop.game(""));
    wait_for("the pasted level", || {
        desktop.press("ctrl+v");
        desktop.folder.join("levels/level-001.txt").exists()
    });
    assert_eq!(desktop.folder.read("levels/level-001.txt"), level);
}
