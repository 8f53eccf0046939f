//! `snake arena --watch`.

use std::sync::{Mutex, mpsc};

use serde_json::json;

use super::{SMALL, desktop::*};
use crate::{
    arena::{
        bots::{Bot, circle},
        read_output,
    },
    support::*,
};

#[test]
fn a_watched_series_is_the_same_as_one_with_no_window_and_earns_nothing() {
    let desktop = Desktop::alone("800x600", SMALL);
    let (circler, climber) = (Bot::moving(circle), Bot::moving(|_| "up"));
    let series = format!(
        "arena -u {} -u {} -r 1 -t 30000 --games 2 -o games.jsonl",
        circler.url, climber.url
    );
    let mut game = Running::start(&mut desktop.game(&format!("{series} --watch")));
    wait_for("two games", || {
        circler.paths().iter().filter(|it| *it == "/end").count() == 2
    });
    desktop.run("wmctrl -F -c Snake");
    assert_eq!(game.exit_code(), Some(0));
    assert!(game.next_line().starts_with("games: 2 "));
    desktop.assert_no_trouble();
    assert!(
        stored_scores(&desktop.folder).is_empty() && !desktop.folder.join("progress.json").exists()
    );

    let bodies = |folder: &Folder| {
        let turns = read_output(folder).into_iter().flat_map(|game| game.turns);
        turns
            .map(|turn| turn["you"]["body"].clone())
            .collect::<Vec<_>>()
    };
    let unwatched = Folder::new();
    snake_in(&unwatched, &series);
    assert_eq!(bodies(&desktop.folder), bodies(&unwatched));
}

#[test]
fn a_person_can_steer_while_a_bot_is_thinking() {
    let desktop = Desktop::alone("800x600", SMALL);
    let (release, released) = mpsc::channel::<()>();
    let released = Mutex::new(released);
    let bot = Bot::moving(move |request| {
        let _ = released.lock().unwrap().recv();
        circle(request)
    });
    let arguments = format!(
        "arena -u human -u {} -g wrapped -r 1 -t 60000 -o games.jsonl --watch",
        bot.url
    );
    let mut game = Running::start(&mut desktop.game(&arguments));
    wait_for("the window", || {
        run(desktop.command("xdotool getactivewindow")).code == Some(0)
    });
    // The countdown is drawn although the bot has not answered.
    let first = desktop.pixels();
    wait_for("another frame", || desktop.pixels() != first);
    pause(4000);
    desktop.press("Right");
    pause(500);
    drop(release);
    wait_for("the second turn", || bot.calls().len() > 3);
    desktop.run("wmctrl -F -c Snake");
    assert_eq!(game.exit_code(), Some(0));

    // The snake starts in the top left corner, heading down.
    let head = |turn: usize| bot.calls()[turn + 2].1["board"]["snakes"][0]["head"].clone();
    assert_eq!(
        [head(0), head(1)],
        [json!({"x": 1, "y": 9}), json!({"x": 2, "y": 9})]
    );
    desktop.assert_no_trouble();
}
