//! The title menu.

use crate::{
    flow::{ContinueRun, today},
    storage::SavedRuns,
    ui::prelude::*,
};

const PAGES: [(&str, Page); 6] = [
    ("levels", Page::Levels),
    ("party", Page::Party),
    ("watch", Page::Watch),
    ("scores", Page::Scores),
    ("help", Page::Help),
    ("settings", Page::Settings),
];

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Title, show);
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    settings: Res<Settings>,
    saved_runs: Res<SavedRuns>,
    scores: Res<Scores>,
) {
    let saved = saved_runs.0.last();
    overlay.panel(|menu| {
        let words = menu.brush.words;
        show_name(menu);
        let height = menu.fit_rows(4 + PAGES.len() + usize::from(saved.is_some()));
        menu.strip((menu.room() - height).min(24.0));
        menu.list(0.0, |menu| {
            if let Some(saved) = saved {
                let game = words.game(&Game::of_replay(&saved.replay));
                if menu.button(
                    Button::new(words.get("continue"))
                        .aside(format!("{game} · {}", saved.replay.end.score)),
                ) {
                    commands.trigger(ContinueRun);
                }
            }
            if menu
                .button(Button::new(words.get("play")).aside(words.variant("mode", settings.mode)))
            {
                commands.trigger(StartGame::new(settings.mode, SessionKind::Solo));
            }
            if menu.button(words.get("modes")) {
                commands.trigger(OpenPage(Page::Modes));
            }
            let today = today();
            let aside = match scores.streak(today) {
                0 => words.day(today),
                days => words.with("streak", [("days", days.into())]),
            };
            if menu.button(Button::new(words.get("daily")).aside(aside)) {
                commands.trigger(StartGame::new(Game::daily(today), SessionKind::Solo));
            }
            for (label, page) in PAGES {
                if menu.button(words.get(label)) {
                    commands.trigger(OpenPage(page));
                }
            }
            if menu.button(words.get("quit")) {
                commands.write_message(AppExit::Success);
            }
        });
    });
}

fn show_name(menu: &mut Menu) {
    let size = (84.0 * menu.squeeze.powi(3)).max(34.0);
    let strip = menu.strip(size * 1.35);
    let name = menu
        .brush
        .text(menu.brush.words.get("name"))
        .size(size)
        .bold()
        .colour(menu.brush.look.accent);
    name.at(strip.left_center(), Align2::LEFT_CENTER);
}
