//! Every screen, in every language and at the extremes of size, has all its words and room for them.

use bevy::prelude::KeyCode::*;
use bevy_egui::egui;
use snake::{Language, Launch};

use crate::{golden::stored_by_version_1, support::*};

const LEAST_READABLE_SIZE: f32 = 10.0;

/// A message as it is written in the language's file, up to its first variable.
pub fn message(language: Language, id: &str) -> &'static str {
    let file = match language {
        Language::SimplifiedChinese => include_str!("../../assets/languages/zh-CN.ftl"),
        Language::TraditionalChinese => include_str!("../../assets/languages/zh-TW.ftl"),
        Language::Spanish => include_str!("../../assets/languages/es.ftl"),
        Language::BrazilianPortuguese => include_str!("../../assets/languages/pt-BR.ftl"),
        Language::French => include_str!("../../assets/languages/fr.ftl"),
        Language::German => include_str!("../../assets/languages/de.ftl"),
        Language::Russian => include_str!("../../assets/languages/ru.ftl"),
        Language::Japanese => include_str!("../../assets/languages/ja.ftl"),
        _ => include_str!("../../assets/languages/en.ftl"),
    };
    let text = file
        .lines()
        .find_map(|line| line.strip_prefix(id)?.strip_prefix(" = "));
    text.unwrap().split('{').next().unwrap()
}

pub fn check(player: &mut Player, screen: &str) {
    player.wait_ms(300);
    player.wait_for_shows();
    let size = player.window_mut().size() / player.pixels_per_point();
    let window = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(size.x, size.y));
    // The lettering of the Journey's map is part of a picture that goes on beyond the window.
    let is_on_map = |it: &Painted| it.clip.shrink(8.0).contains_rect(window);
    let texts: Vec<_> = player
        .painted()
        .iter()
        .filter(|it| !is_on_map(it))
        .collect();
    assert!(texts.len() >= 3, "{screen} is empty");
    for (index, one) in texts.iter().enumerate() {
        assert!(
            !one.text.contains(['<', '{']),
            "{screen}: {:?} is not translated",
            one.text
        );
        assert!(
            one.size >= LEAST_READABLE_SIZE && !one.text.ends_with('…'),
            "{screen}: {one:?} has no room to be read"
        );
        // A list may scroll up and down, but nothing may be cut off at the side.
        assert!(
            one.clip.expand(1.0).x_range().contains(one.rect.left())
                && one.clip.expand(1.0).x_range().contains(one.rect.right()),
            "{screen}: {one:?} is cut off"
        );
        let shown = one.rect.intersect(one.clip);
        assert!(
            !shown.is_positive() || window.contains_rect(shown),
            "{screen}: {one:?} is outside {window}"
        );
        // Outlined text is painted several times over.
        for other in texts[..index].iter().filter(|other| other.text != one.text) {
            let overlap = shown
                .intersect(other.rect.intersect(other.clip))
                .shrink(1.0);
            assert!(
                !overlap.is_positive(),
                "{screen}: {one:?} overlaps {other:?}"
            );
        }
    }
}

fn tour(language: Language, settings: &str) {
    let folder = stored_by_version_1().with("settings.toml", settings);
    let mut player = Player::speaking(Some(language), &folder, Launch::Menu);
    player.set_frame_length(std::time::Duration::from_millis(50));
    // Each stop has the id of a message that the screens next to it lack. The way there is some
    // keys, and then the messages of the widgets to choose.
    for (screen, mark, keys, choices) in [
        ("title", "daily", &[][..], &[][..]),
        ("quick play", "about-classic", &[], &["quick-play"]),
        ("custom", "foods", &[], &["custom"]),
        (
            "twists",
            "about-twist-portal",
            &[],
            &["twists", "twist-portal"],
        ),
        (
            "journey",
            "level-01",
            &[Escape, Escape, Escape],
            &["journey"],
        ),
        ("a locked level", "about-locked", &[ArrowRight; 9], &[]),
        ("expedition", "set-out", &[Escape], &["expedition"]),
        ("charms", "rarity-common", &[], &["charms"]),
        ("a locked charm", "to-open-it", &[ArrowRight; 6], &[]),
        ("daily", "not-played", &[Escape, Escape], &["daily"]),
        ("wardrobe", "skin-mint", &[Escape], &["wardrobe"]),
        (
            "a locked hat",
            "locked",
            &[ArrowRight, ArrowDown, ArrowDown],
            &[],
        ),
        (
            "own levels",
            "new-level",
            &[Escape],
            &["quick-play", "own-levels"],
        ),
        ("editor", "test-level", &[], &["new-level"]),
        ("things", "creature-crab", &[], &["tool-things"]),
        ("level's details", "width", &[Escape], &["level-details"]),
        ("drawing", "pen-done", &[Escape, Enter, Enter], &[]),
        ("unsaved work", "save-question", &[Escape, Escape], &[]),
        ("levels", "new-level", &[], &["discard"]),
        (
            "lobby",
            "start-match",
            &[Escape, Escape],
            &["party", "add-keyboard-player"],
        ),
        (
            "full lobby",
            "teams-two",
            &[],
            &["way-last-snake", "teams", "add-rival"],
        ),
        ("round", "round", &[], &["start-match"]),
        ("party's pause", "paused", &[Space], &[]),
        ("round's result", "round-abandoned", &[Escape, KeyY], &[]),
        (
            "lobby with a match",
            "continue-match",
            &[F12, F12, KeyN],
            &[],
        ),
        (
            "watch",
            "watch-heading",
            &[Escape],
            &["quick-play", "watch"],
        ),
        ("bests", "bests", &[Escape, Escape], &["scores"]),
        ("latest runs", "ending-wall", &[ArrowRight], &[]),
        ("best ten", "rank", &[ArrowRight], &[]),
        (
            "viewer",
            "take-over",
            &[ArrowDown, ArrowDown, Enter, Space],
            &[],
        ),
        (
            "statistics",
            "total-longest",
            &[Escape, ArrowUp, ArrowUp, ArrowRight],
            &[],
        ),
        (
            "achievements",
            "achievement-first-bite",
            &[ArrowRight, ArrowDown],
            &[],
        ),
        ("settings", "effects-volume", &[Escape], &["settings"]),
        ("screen's settings", "window-size", &[ArrowRight], &[]),
        ("settings for play", "rumble", &[ArrowRight], &[]),
        ("keys", "action-restart", &[], &["help"]),
        ("help", "about-lesson-coil", &[ArrowRight], &[]),
        ("guide", "guide-food", &[ArrowRight], &[]),
        (
            "accessibility",
            "step-on-key",
            &[Escape],
            &["accessibility"],
        ),
        ("controls", "keyboard", &[Escape], &["controls"]),
        (
            "pause",
            "paused",
            &[Escape, Escape],
            &["quick-play", "mode-classic"],
        ),
        ("countdown", "new-best", &[Space], &[]),
        ("question", "end-question", &[Escape], &[]),
        ("result", "again", &[KeyY], &[]),
        ("share", "copy-code", &[F12, F12], &["share"]),
        ("result again", "again", &[Escape], &[]),
        ("waiting", "steer-to-start", &[F12, F12, KeyY], &[]),
    ] {
        player.press(keys);
        choices
            .iter()
            .for_each(|id| player.choose(&[message(language, id)]));
        let name = format!("{screen} in {language:?} with {settings:?}");
        check(&mut player, &name);
        let mark = message(language, mark);
        assert!(
            !mark.is_empty() && player.sees(mark),
            "{name} did not open: {:?}",
            player.texts()
        );
    }
    assert_eq!(player.phase(), Some(snake::Phase::Waiting));
}

/// A saved card expedition shows its three cards.
fn expedition_tour(language: Language, settings: &str) {
    let folder = crate::card_expedition::saved_at_first_cards().with("settings.toml", settings);
    let mut player = Player::speaking(Some(language), &folder, Launch::Menu);
    player.press(&[Enter]);
    player.wait_until(|player| player.phase() == Some(snake::Phase::Choosing));
    player.wait_ms(500);
    player.wait_for_shows();
    check(
        &mut player,
        &format!("cards in {language:?} with {settings:?}"),
    );
}

/// From an expedition's first camp to its result.
fn camp_tour(language: Language, settings: &str) {
    let folder = crate::expedition::saved_at_first_camp().with("settings.toml", settings);
    let mut player = Player::speaking(Some(language), &folder, Launch::Menu);
    player.set_frame_length(std::time::Duration::from_millis(50));
    player.press(&[Enter]);
    player.wait_until(|player| player.phase() == Some(snake::Phase::Choosing));
    for (mark, keys, choices) in [
        ("camp-charms", &[][..], &[][..]),
        ("camp-fork", &[Enter], &[]),
        ("paused", &[Escape], &[]),
        ("end-question", &[], &["action-end_run"]),
        ("again", &[KeyY], &[]),
        ("deeds", &[], &["charms"]),
    ] {
        player.press(keys);
        for id in choices {
            player.choose(&[message(language, id)]);
        }
        let name = format!("{mark} in {language:?} with {settings:?}");
        check(&mut player, &name);
        assert!(player.sees(message(language, mark)), "{name} did not open");
    }
}

/// The smallest window, and the largest interface in the usual one.
fn tour_with_little_room(language: Language) {
    for settings in [
        "window_size = [640, 480]",
        "window_size = [1280, 720]\ninterface_scale = 200",
    ] {
        expedition_tour(language, settings);
        camp_tour(language, settings);
        tour(language, settings);
    }
}

#[test]
fn every_screen_fits_in_english() {
    tour(Language::English, "window_size = [1280, 720]");
    camp_tour(Language::English, "window_size = [1280, 720]");
    tour_with_little_room(Language::English);
}

#[test]
fn every_screen_fits_in_simplified_chinese() {
    tour_with_little_room(Language::SimplifiedChinese);
}

#[test]
fn every_screen_fits_in_traditional_chinese() {
    tour_with_little_room(Language::TraditionalChinese);
}

#[test]
fn every_screen_fits_in_spanish() {
    tour_with_little_room(Language::Spanish);
}

#[test]
fn every_screen_fits_in_portuguese() {
    tour_with_little_room(Language::BrazilianPortuguese);
}

#[test]
fn every_screen_fits_in_french() {
    tour_with_little_room(Language::French);
}

#[test]
fn every_screen_fits_in_german() {
    tour_with_little_room(Language::German);
}

#[test]
fn every_screen_fits_in_russian() {
    tour_with_little_room(Language::Russian);
}

#[test]
fn every_screen_fits_in_japanese() {
    tour_with_little_room(Language::Japanese);
}
