//! The language files agree with each other, and have the words for every twist.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use fluent_bundle::FluentResource;
use snake::{
    Language, Launch, Simulation,
    game::{Mode, Rules, Twist},
    levels::arenas,
};

use crate::{screens::message, support::*};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/languages");

/// Each message's id, with the variables that it uses.
fn messages(file: &Path) -> BTreeMap<String, BTreeSet<String>> {
    let source = fs::read_to_string(file).unwrap();
    assert!(
        FluentResource::try_new(source.clone()).is_ok(),
        "{file:?} is not valid Fluent"
    );
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    let mut id = "";
    for line in source.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(|first: char| first.is_ascii_lowercase()) {
            id = line.split(' ').next().unwrap();
        }
        let variables = line
            .split('$')
            .skip(1)
            .filter_map(|rest| rest.split(' ').next());
        messages
            .entry(id.to_owned())
            .or_default()
            .extend(variables.map(String::from));
    }
    messages
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    let english = messages(&Path::new(FOLDER).join("en.ftl"));
    for file in fs::read_dir(FOLDER)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        let other = messages(&file);
        let differs = |id: &&String| english.get(*id) != other.get(*id);
        let ids: BTreeSet<_> = english.keys().chain(other.keys()).filter(differs).collect();
        assert!(
            ids.is_empty(),
            "{file:?} differs from the English in {ids:?}"
        );
    }
}

#[test]
fn every_twist_has_its_words() {
    let name = |twist: Twist| serde_variant::to_variant_name(&twist).unwrap();
    let is_refused = |mut rules: Rules, twists: &[Twist]| {
        rules.twists.extend(twists);
        Simulation::new(rules, 1, []).is_err()
    };
    let mut ids = Vec::new();
    for &twist in Twist::all() {
        let own = name(twist);
        ids.extend([format!("twist-{own}"), format!("about-twist-{own}")]);
        if is_refused(arenas()[0].rules(2).unwrap(), &[twist]) {
            ids.push(format!("unfit-{own}"));
        }
        for &later in Twist::all().iter().filter(|&&other| twist < other) {
            if is_refused(Mode::Classic.rules(), &[twist, later]) {
                ids.push(format!("clash-{own}-{}", name(later)));
            }
        }
    }
    let english = messages(&Path::new(FOLDER).join("en.ftl"));
    ids.retain(|id| !english.contains_key(id));
    assert!(ids.is_empty(), "the English lacks {ids:?}");
}

#[test]
fn the_cause_of_a_problem_is_translated_too() {
    let folder = Folder::new().with("settings.toml", "colour = 1");
    let mut player = Player::speaking(Some(Language::German), &folder, Launch::Menu);
    player.frames(3);
    player.assert_sees(message(Language::German, "notice-wrong-setting"));
    player.assert_sees(message(Language::German, "cause-no-such-setting"));
}

#[test]
fn a_setting_of_the_wrong_kind_is_shown_as_it_should_be_written() {
    for (text, example) in [
        ("assists = 3", "[assists]"),
        ("muted = 'yes'", "muted = false"),
    ] {
        let mut player = Player::open(&Folder::new().with("settings.toml", text), Launch::Menu);
        player.frames(3);
        player.assert_sees(&format!("write it like this: {example}"));
    }
}

#[test]
fn french_has_a_decimal_comma() {
    let mut player = Player::speaking(Some(Language::French), &Folder::new(), Launch::Menu);
    player.choose(&["settings", "accessibility"].map(|id| message(Language::French, id)));
    player.focus(message(Language::French, "scan-time"));
    player.press(&[bevy::prelude::KeyCode::ArrowRight]);
    player.assert_sees("1,5 s");
}
