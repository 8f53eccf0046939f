//! Sleeping, stalling and keeping the screen awake. A busy machine makes steps late, never early.

use std::{
    sync::mpsc::{self, Sender},
    time::{Duration, Instant},
};

use super::*;

#[test]
fn a_run_that_starts_from_sleep_keeps_its_pace_and_plays_as_its_script_does() {
    let desktop = Desktop::alone("800x600", SMALL);
    let game = desktop.open(&mut desktop.game("play --seed 7 --trace"));
    let pressed = Instant::now();
    desktop.press("Up a");
    let (times, trace): (Vec<_>, Vec<_>) = game.events_to_end().into_iter().unzip();

    assert_eq!(
        trace,
        snake("simulate --seed 7 --trace --moves UL....................").lines()
    );
    for (earlier_steps, time) in (0..).zip(&times[1..]) {
        let soonest = Duration::from_millis(195) * earlier_steps;
        assert!(
            *time - pressed >= soonest,
            "step {earlier_steps} came early"
        );
    }
}

#[test]
fn neither_a_sleep_nor_a_stall_shortens_the_countdown() {
    let desktop = Desktop::alone("800x600", SMALL);
    let game = desktop.open(&mut desktop.game("play --mode wrap --trace"));
    desktop.press("Right");
    while game.next_event().1["step"] != 1 {}
    desktop.press("space");
    game.wait_for_sleep();
    let paused_at = desktop.saved_steps().as_u64().unwrap();

    let resumed = Instant::now();
    desktop.press("space");
    pause(200);
    game.signal("STOP");
    pause(1000);
    game.signal("CONT");
    let moved = loop {
        let (time, event) = game.next_event();
        if event["step"] == paused_at + 1 {
            break time;
        }
    };
    // The countdown lasts 1,050 ms, and the stall counts as one frame.
    assert!(
        moved - resumed > Duration::from_millis(1900),
        "{:?}",
        moved - resumed
    );
}

struct ScreenSaver(Sender<&'static str>);

#[zbus::interface(name = "org.freedesktop.ScreenSaver")]
impl ScreenSaver {
    fn inhibit(&self, _application: &str, _reason: &str) -> u32 {
        self.0.send("inhibit").unwrap();
        1
    }

    fn un_inhibit(&self, _cookie: u32) {
        self.0.send("allow").unwrap();
    }
}

#[test]
fn the_screen_saver_is_held_off_only_while_the_snake_moves() {
    let desktop = Desktop::alone("800x600", SMALL);
    let address = format!("unix:path={}", desktop.folder.join("private-bus").display());
    let daemon = format!("dbus-daemon --session --nofork --print-address --address={address}");
    let bus = Running::start(desktop.command(&daemon).stderr(std::process::Stdio::null()));
    bus.next_line();
    let (sender, calls) = mpsc::channel();
    let _screen_saver = zbus::blocking::connection::Builder::address(address.as_str())
        .and_then(|service| service.name("org.freedesktop.ScreenSaver"))
        .and_then(|service| service.serve_at("/org/freedesktop/ScreenSaver", ScreenSaver(sender)))
        .and_then(|service| service.build())
        .unwrap();

    let _game = desktop.open(
        desktop
            .game("play --twist zen")
            .env("DBUS_SESSION_BUS_ADDRESS", address),
    );
    for (key, call) in [("Right", "inhibit"), ("space", "allow")] {
        assert!(calls.try_recv().is_err());
        desktop.press(key);
        wait_for(call, || calls.try_recv() == Ok(call));
    }
}
