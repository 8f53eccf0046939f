//! Signals.

use std::time::{Duration, Instant};

use super::*;

#[test]
fn each_signal_to_stop_saves_the_run_to_its_last_step() {
    for signal in ["INT", "TERM", "HUP", "QUIT"] {
        let desktop = Desktop::alone("800x600", SMALL);
        let mut game = desktop.open(&mut desktop.game("play --twist zen --trace"));
        desktop.press("Right");
        while game.next_event().1["step"] != 2 {}
        game.signal(signal);
        assert_eq!(game.exit_code(), Some(0), "{signal}");
        assert_eq!(
            desktop.saved_steps(),
            game.events_to_end().pop().unwrap().1["steps"]
        );
        desktop.assert_no_trouble();
    }
}

fn draw_a_wall(desktop: &Desktop) -> Running {
    let game = desktop.open(&mut desktop.game(""));
    desktop.press(TO_OWN_LEVELS);
    desktop.press("Return");
    game.wait_for_sleep();
    desktop.press("Return");
    game.wait_for_sleep();
    desktop.press("Return");
    game.wait_for_sleep();
    game
}

#[track_caller]
fn assert_has_the_wall(desktop: &Desktop) {
    assert!(
        desktop
            .folder
            .read("levels/level-001.txt")
            .contains("#...>.....#.........#")
    );
}

#[test]
fn a_sleeping_editor_stops_at_once_and_keeps_its_drawing() {
    let desktop = Desktop::new("800x600", SMALL);
    let mut game = draw_a_wall(&desktop);
    let asked = Instant::now();
    game.signal("INT");
    assert_eq!(game.exit_code(), Some(0));
    // Left alone, it would sleep for 30 seconds.
    assert!(asked.elapsed() < Duration::from_secs(8));
    assert_has_the_wall(&desktop);
}

#[test]
fn a_drawing_survives_being_killed() {
    let desktop = Desktop::new("800x600", SMALL);
    drop(draw_a_wall(&desktop));
    let _game = Running::start(&mut desktop.game(""));
    wait_for("the level", || {
        desktop.folder.join("levels/level-001.txt").exists()
    });
    assert_has_the_wall(&desktop);
}

#[test]
fn counting_years_of_dailies_holds_up_neither_the_first_picture_nor_the_exit() {
    let desktop = Desktop::new("800x600", SMALL);
    let scores = crate::rebuilding::with_past_dailies(3000).read("scores.json");
    let folder = desktop.folder.clone().with("scores.json", scores);
    let mut game = desktop.open(&mut desktop.game("play"));
    let is_snake = |&&[_, green, blue]: &&[u8; 3]| blue > 200 && green < 150;
    wait_for("the snake", || {
        desktop.pixels().iter().filter(is_snake).count() > 200
    });
    wait_for("a medal", || folder.join("progress.json").exists());
    desktop.run("wmctrl -c Snake");
    assert_eq!(game.exit_code(), Some(0));
    let medals = read_json(folder.join("progress.json"))["medals"].take();
    assert!((1..3000).contains(&medals.as_object().unwrap().len()));
}
