//! The title: the logo, a large tile in which the autopilot plays, and the ways into the game.

use jiff::civil::Date;

use super::title_tile::{is_tall, large_tile, top_places};
use crate::{
    flow::{ContinueRun, Today, title_rules},
    game::{Mode, Twist},
    levels::JourneyLevel,
    player::progress::Reward,
    storage::{SavedRun, UnfinishedMatch},
    ui::{names::star_total, pasting::PasteCode, prelude::*, widgets::to_egui},
};

/// The small buttons: each one's icon, message and page.
const PAGES: &[(&str, &str, Page)] = &[
    ("cup", "scores", Page::Scores),
    ("pencil", "own-levels", Page::Levels),
    ("eye", "watch", Page::Watch),
    ("book", "help", Page::Help),
    ("cog", "settings", Page::Settings),
];

/// The gap under the large tile in a roomy window. In a low one it is the first thing to shrink.
const GAP_UNDER_LARGE_TILE: f32 = 34.0;
/// A narrower tile has only its name, which leaves room for its picture.
const NARROWEST_TILE_WITH_LINE: f32 = 100.0;

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Title, show);
    app.add_systems(OnEnter(Panel::Title), restore_demo);
}

/// A page may have left its preview on the board.
fn restore_demo(mut commands: Commands, shown: Option<Res<Rules>>) {
    if shown.is_some_and(|shown| *shown != title_rules()) {
        commands.trigger(ShowDemo(title_rules().into()));
    }
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    settings: Res<Settings>,
    saved_runs: Res<SavedRuns>,
    saved_match: Res<UnfinishedMatch>,
    scores: Res<Scores>,
    progress: Res<Progress>,
    today: Res<Today>,
) {
    let layout = *overlay.layout;
    let saved = saved_runs.latest_first().next();
    // While the large tile continues a run, a small button plays the last mode. It is left out if
    // that mode has an unfinished run, which must not be started afresh by accident.
    let has_play_button = saved.is_some() && saved_runs.of(&settings.mode.rules(), None).is_none();
    let play = || StartGame::new(settings.mode, SessionKind::Solo);
    overlay.panel(|menu| {
        let words = menu.brush.words;
        let [logo, large] = top_places(layout.panel).map(to_egui);
        menu.brush.picture(logo, "logo", 0.0);
        let (label, about) = match saved {
            Some(saved) => ("continue", words.run(&saved.replay)),
            None => ("play", about_last_mode(&settings, &scores, words)),
        };
        // The demo plays on the board behind the menu, and shows through the tile.
        let demo = layout.floor.map_or(large, to_egui);
        if large_tile(menu, large, demo, words.get(label), about) {
            match saved {
                Some(saved) => commands.trigger(ContinueRun(saved.id())),
                None => commands.trigger(play()),
            }
        }
        let gap = GAP_UNDER_LARGE_TILE * menu.squeeze.powi(4);
        menu.space(large.bottom() - layout.panel.min.y + gap);

        let mut tiles = tiles(words, &scores, &progress, today.date);
        for (page, tile) in &mut tiles {
            tile.can_continue = match page {
                Page::Party => saved_match.0.is_some(),
                _ => saved_runs
                    .latest_first()
                    .any(|it| is_offered_on(*page, it, &settings, today.date)),
            };
        }
        if let Some(page) = choose_tile(menu, &mut tiles, layout.panel) {
            commands.trigger(OpenPage(page));
        }

        menu.space((menu.room() - menu.height_of(1)).min(12.0));
        small_buttons(menu, &mut commands, has_play_button.then(play));
    });
}

/// Shows the tiles in one line, or in two if the `panel` is tall.
fn choose_tile(menu: &mut Menu, tiles: &mut [(Page, PictureTile)], panel: Rect) -> Option<Page> {
    menu.row_height = (74.0 * menu.squeeze).max(48.0).round();
    let columns = if is_tall(panel) { 4 } else { 7 };
    if panel.width() < NARROWEST_TILE_WITH_LINE * columns as f32 {
        for (_, tile) in tiles.iter_mut() {
            tile.about.clear();
        }
    }
    menu.tiles(tiles, columns, menu.room() - menu.height_of(1))
}

/// The mode that Play starts, with its best score.
fn about_last_mode(settings: &Settings, scores: &Scores, words: &Words) -> String {
    let name = words.variant("mode", settings.mode);
    match scores
        .best(&settings.mode.rules(), settings.assists.are_on())
        .first()
    {
        Some(best) if best.end.score > 0 => format!("{name}\n{}", words.best(best.end.score)),
        _ => name,
    }
}

/// With `play`, the line begins with a button that starts it.
fn small_buttons(menu: &mut Menu, commands: &mut Commands, play: Option<StartGame>) {
    // Paste and Quit follow the pages.
    let count = usize::from(play.is_some()) + PAGES.len() + 2;
    menu.columns(count, menu.row_height);
    let mut button = |icon, id| menu.icon_button(menu.label(icon, id), false).is_some();
    if let Some(play) = play
        && button("play", "play")
    {
        commands.trigger(play);
    }
    for &(icon, id, page) in PAGES {
        if button(icon, id) {
            commands.trigger(OpenPage(page));
        }
    }
    if button("copy", "paste-code") {
        commands.trigger(PasteCode);
    }
    if button("door", "quit") {
        commands.write_message(AppExit::Success);
    }
}

/// Whether `page` has a way to continue `saved`.
fn is_offered_on(page: Page, saved: &SavedRun, settings: &Settings, today: Date) -> bool {
    let rules = &saved.replay.rules;
    match (page, saved.daily()) {
        (Page::Daily, Some(day)) => day == today,
        (Page::Modes, None) => Mode::with_rules(rules).is_some(),
        (Page::Twists, None) => settings.custom.rules().is_ok_and(|custom| custom == *rules),
        (Page::Journey, None) => JourneyLevel::find(rules).is_some(),
        (Page::Expedition, None) => rules.expedition.is_some(),
        _ => false,
    }
}

fn tiles(
    words: &Words,
    scores: &Scores,
    progress: &Progress,
    today: Date,
) -> [(Page, PictureTile); 7] {
    let page = |page, id: &str, about| (page, PictureTile::new(id, words.get(id), about));
    let unlocked = Reward::all()
        .filter(|&it| progress.has_unlocked(it))
        .count();
    let daily = match scores.streak(today) {
        0 => words.day(today),
        days => words.with("streak", [("days", days.into())]),
    };
    [
        page(
            Page::Modes,
            "modes",
            words.counted("tile-modes", Mode::all().count()),
        ),
        page(
            Page::Twists,
            "twists",
            words.counted("tile-twists", Twist::all().len()),
        ),
        page(Page::Journey, "journey", star_total(progress)),
        page(
            Page::Expedition,
            "expedition",
            words.with(
                "tile-expedition",
                [("rank", progress.highest_open_rank().0.into())],
            ),
        ),
        page(Page::Party, "party", words.get("tile-party")),
        (
            Page::Daily,
            PictureTile {
                numeral: today.day().to_string(),
                ..PictureTile::new("daily", words.get("daily"), daily)
            },
        ),
        page(
            Page::Wardrobe,
            "wardrobe",
            format!("{unlocked} / {}", Reward::all().count()),
        ),
    ]
}
