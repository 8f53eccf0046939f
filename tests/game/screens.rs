//! Every screen, in every language and at the extremes of size, has all its words and room for them.

use bevy::prelude::KeyCode::*;
use bevy_egui::egui;
use snake::{Language, Launch};

use crate::{golden::stored_by_version_1, support::*};

fn check(player: &mut Player, screen: &str) {
    player.wait_ms(200);
    let size = player.window_mut().size() / player.pixels_per_point();
    let window = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(size.x, size.y));
    let texts = player.painted();
    assert!(texts.len() >= 3, "{screen} is empty");
    for (index, one) in texts.iter().enumerate() {
        assert!(
            !one.text.contains(['<', '{']),
            "{screen}: {:?} is not translated",
            one.text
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
        for other in &texts[..index] {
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
    for (screen, keys) in [
        ("title", &[][..]),
        ("modes", &[ArrowDown, ArrowDown, Enter]),
        ("custom", &[ArrowUp, ArrowUp, Enter]),
        ("twists", &[ArrowUp, ArrowUp, Enter, ArrowDown, Enter]),
        (
            "campaign",
            &[
                Escape, Escape, Escape, ArrowDown, ArrowDown, Enter, ArrowDown,
            ],
        ),
        ("own levels", &[ArrowUp, ArrowRight]),
        ("editor", &[ArrowDown, Enter]),
        ("drawing", &[Enter, Enter]),
        ("unsaved work", &[Escape, Escape]),
        (
            "lobby",
            &[
                ArrowDown, Enter, Escape, ArrowDown, Enter, KeyW, ArrowDown, ArrowRight, ArrowRight,
            ],
        ),
        ("round", &[ArrowUp, Enter]),
        ("round's result", &[Escape, KeyY]),
        ("lobby with a match", &[F12, F12, KeyN]),
        (
            "watch",
            &[Escape, ArrowUp, ArrowUp, ArrowUp, ArrowUp, ArrowUp, Enter],
        ),
        ("latest runs", &[Escape, ArrowDown, Enter]),
        ("best ten", &[ArrowRight]),
        ("viewer", &[ArrowDown, Enter, Space]),
        ("statistics", &[Escape, ArrowUp, ArrowUp, ArrowUp, Enter]),
        ("help", &[Escape, Escape, ArrowDown, Enter]),
        ("settings", &[Escape, ArrowDown, Enter]),
        ("controls", &[ArrowUp, ArrowUp, Enter]),
        ("pause", &[Escape, Escape, ArrowDown, ArrowDown, Enter]),
        ("countdown", &[Space]),
        ("question", &[Escape]),
        ("result", &[KeyY]),
        ("waiting", &[F12, F12, KeyY]),
    ] {
        let before = player.texts().join("\n");
        player.press(keys);
        let name = format!("{screen} in {language:?} with {settings:?}");
        check(&mut player, &name);
        assert!(
            keys.is_empty() || player.texts().join("\n") != before,
            "{name} did not open"
        );
    }
    assert_eq!(player.phase(), Some(snake::Phase::Waiting));
}

fn tour_at_each_size(language: Language) {
    tour(language, "window_size = [1280, 720]");
    tour(language, "window_size = [640, 480]");
    tour(language, "window_size = [1280, 720]\ninterface_scale = 200");
}

#[test]
fn every_screen_fits_in_english() {
    tour_at_each_size(Language::English);
}

#[test]
fn every_screen_fits_in_simplified_chinese() {
    tour_at_each_size(Language::SimplifiedChinese);
}

#[test]
fn every_screen_fits_in_traditional_chinese() {
    tour_at_each_size(Language::TraditionalChinese);
}
