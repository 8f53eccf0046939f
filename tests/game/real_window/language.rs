//! The system's list of languages.

use super::*;

#[test]
fn the_game_speaks_the_first_preferred_language_that_it_has() {
    let desktop = Desktop::new("800x600", "");
    let picture = |preferred: &str| {
        let settings = format!("{SMALL}\nmuted = true\nreduced_motion = true");
        std::fs::write(desktop.folder.join("settings.toml"), settings).unwrap();
        let mut game = desktop.game("play --seed 1");
        let _game = desktop.open(game.env("LANGUAGE", preferred));
        desktop.pixels()
    };
    let german = picture("de");
    assert!(picture("ko_KR:it:de_AT:fr") == german);
    assert!(picture("ko_KR:en_GB:de") != german);
}
