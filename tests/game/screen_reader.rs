//! What a screen reader is told. `real_window/screen_reader.rs` listens to the real thing.

use bevy::a11y::AccessibilityRequested;
use bevy_egui::egui::accesskit::{Node, Toggled};

use crate::support::*;

fn at_page(way: &[&str]) -> Player {
    let mut player = Player::at_menu();
    player.choose(way);
    player
}

pub fn start_listening(player: &mut Player) {
    let world = player.app.world();
    world.resource::<AccessibilityRequested>().set(true);
    player.wait_ms(300);
}

#[track_caller]
fn node<'a>(player: &'a Player, label: &str) -> &'a Node {
    let is_it = |node: &&Node| node.label().is_some_and(|it| it.starts_with(label));
    player.nodes().iter().find(is_it).expect(label)
}

/// The text that belongs to no widget.
pub fn lines(player: &Player) -> Vec<&str> {
    let is_line = |node: &&Node| node.label().is_none() && node.live().is_none();
    let lines = player.nodes().iter().filter(is_line);
    lines.filter_map(Node::value).collect()
}

#[test]
fn a_widget_has_only_its_own_text_however_its_list_is_scrolled() {
    let descriptions = |focused: &str| {
        let mut player = at_page(&["Quick play", "Twists"]);
        player.focus(focused);
        start_listening(&mut player);
        assert_eq!(node(&player, "Back").description(), None);
        let nodes = player.nodes().iter();
        let described = nodes.filter_map(|it| Some((it.label()?, it.description()?)));
        let mut all = Vec::from_iter(described.map(|(label, about)| format!("{label}: {about}")));
        all.sort();
        all
    };
    let at_the_top = descriptions("Bonus");
    assert!(at_the_top.contains(&"Order: Foods are numbered. Eat the lowest first.".into()));
    assert!(!at_the_top.iter().any(|it| it.ends_with("Back")));
    assert_eq!(descriptions("Helmet"), at_the_top);
}

#[test]
fn a_page_has_its_heading_as_a_line_and_no_text_of_its_widgets() {
    for page in ["Settings", "Quick play"] {
        let mut player = at_page(&[page]);
        start_listening(&mut player);
        assert_eq!(lines(&player), [page]);
    }
}

#[test]
fn a_switch_and_a_chosen_twist_say_that_they_are_on() {
    for (way, widget) in [
        (&["Settings"][..], "Mute"),
        (&["Quick play", "Twists"], "Fog"),
    ] {
        let mut player = at_page(way);
        player.choose(&[widget]);
        start_listening(&mut player);
        assert_eq!(node(&player, widget).toggled(), Some(Toggled::True));
    }
}
