//! The real tree of widgets, read and worked over AT-SPI on a private bus.

use std::{io::Write, process::Stdio};

use super::desktop::*;

#[test]
fn a_screen_reader_that_comes_while_the_game_sleeps_hears_and_works_its_screens() {
    let desktop = Desktop::new("800x600", "window_size = [640, 480]");
    let address = format!("unix:path={}", desktop.folder.join("private-bus").display());
    let on_bus = |line: &str| {
        let mut command = desktop.command(line);
        command.env("DBUS_SESSION_BUS_ADDRESS", &address);
        command.env("GSETTINGS_BACKEND", "memory");
        command
    };
    let daemon = format!("dbus-daemon --session --nofork --print-address --address={address}");
    let bus = Running::start(on_bus(&daemon).stderr(Stdio::null()));
    bus.next_line();
    let game = desktop.open(desktop.game("").env("DBUS_SESSION_BUS_ADDRESS", &address));
    game.wait_for_sleep();

    let (orders, mut order) = std::io::pipe().unwrap();
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/screen_reader.py");
    let reader = Running::start(on_bus("/usr/bin/python3").arg(script).stdin(orders));
    let hear = |words: &str| while !reader.next_line().contains(words) {};
    hear("listening");
    let turn_on = "dbus-send --print-reply --dest=org.a11y.Bus /org/a11y/bus org.freedesktop.DBus.Properties.Set \
        string:org.a11y.Status string:ScreenReaderEnabled variant:boolean:true";
    assert!(on_bus(turn_on).output().unwrap().status.success());
    hear("focus Play");

    for (widget, words) in [
        ("Settings", "focus Basics, Screen, Playing: Basics"),
        ("Accessibility", "Runs with assists"),
        ("?", "check box 'Sound cues'"),
        ("Back", "focus Accessibility"),
        ("Back", "focus Settings"),
        ("Play", "Steer to start"),
    ] {
        game.wait_for_sleep();
        writeln!(order, "{widget}").unwrap();
        hear(words);
    }
    desktop.press("F2");
    hear("Free cells ahead");
    desktop.press("Up");
    hear("You hit the wall");
}
