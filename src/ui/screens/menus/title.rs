//! The title: the logo, a large tile in which the autopilot plays, and the ways into the game.

use bevy_egui::egui::{StrokeKind, WidgetType};

use crate::{
    flow::{ContinueRun, title_rules, today},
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
const LOGO_SHAPE: Vec2 = Vec2::new(500.0, 220.0);
/// A narrower tile has only its name, which leaves room for its picture.
const NARROWEST_TILE_WITH_LINE: f32 = 100.0;
const FRAME: f32 = 14.0;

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

fn is_tall(panel: Rect) -> bool {
    panel.height() > 0.8 * panel.width()
}

/// The places of the logo and of the large tile: side by side, or one above the other in a tall window.
fn top_places(panel: Rect) -> [Rect; 2] {
    let at = |left: f32, top: f32, size: Vec2| {
        Rect::from_corners(
            panel.min + Vec2::new(left, top),
            panel.min + Vec2::new(left, top) + size,
        )
    };
    let (width, height) = panel.size().into();
    let logo_in = |room: Rect| {
        Rect::from_center_size(
            room.center(),
            LOGO_SHAPE * (room.size() / LOGO_SHAPE).min_element(),
        )
    };
    if is_tall(panel) {
        let size = Vec2::new(width, height * 0.2);
        [
            logo_in(at(0.0, 0.0, size * Vec2::new(1.0, 0.9))),
            at(0.0, size.y, size),
        ]
    } else {
        let height = (height * 0.39).min(width * 0.23);
        [
            logo_in(at(0.0, 0.0, Vec2::new(width * 0.43, height))),
            at(width * 0.46, 4.0, Vec2::new(width * 0.54, height)),
        ]
    }
}

/// Where the autopilot's board shows through the large tile.
pub(in crate::ui) fn title_demo_area(panel: Rect) -> Rect {
    let inside = top_places(panel)[1].inflate(-FRAME);
    let width = (inside.height() * 10.0 / 6.0).min(inside.width() * 0.63);
    Rect::from_corners(
        inside.min,
        Vec2::new(inside.min.x + width, inside.max.y - 4.0),
    )
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    settings: Res<Settings>,
    saved_runs: Res<SavedRuns>,
    saved_match: Res<UnfinishedMatch>,
    scores: Res<Scores>,
    progress: Res<Progress>,
) {
    let layout = *overlay.layout;
    let saved = saved_runs.latest_first().next();
    // The large tile is taken, so the last mode gets a small button, unless that would only continue too.
    let has_play_button = saved.is_some() && saved_runs.of(&settings.mode.rules(), None).is_none();
    let play = || StartGame::new(settings.mode, SessionKind::Solo);
    overlay.panel(|menu| {
        let words = menu.brush.words;
        let [logo, large] = top_places(layout.panel).map(to_egui);
        menu.brush.picture(logo, "logo", 0.0);
        let (label, about) = match saved {
            Some(saved) => ("continue", words.run(&saved.replay)),
            None => {
                let best = scores
                    .best(&settings.mode.rules(), settings.assists.are_on())
                    .first()
                    .map(|it| it.end.score)
                    .filter(|&it| it > 0);
                let best = best.map(|best| words.with("best", [("score", best.into())]));
                (
                    "play",
                    [words.variant("mode", settings.mode)]
                        .into_iter()
                        .chain(best)
                        .collect::<Vec<_>>()
                        .join("\n"),
                )
            }
        };
        if large_tile(
            menu,
            large,
            layout.floor.map_or(large, to_egui),
            words.get(label),
            about,
        ) {
            match saved {
                Some(saved) => commands.trigger(ContinueRun(saved.id())),
                None => commands.trigger(play()),
            }
        }
        menu.strip(large.bottom() - layout.panel.min.y + 34.0 * menu.squeeze.powi(4));

        menu.row_height = (74.0 * menu.squeeze).max(48.0).round();
        let columns = if is_tall(layout.panel) { 4 } else { 7 };
        let mut tiles = tiles(words, &scores, &progress);
        for (page, tile) in &mut tiles {
            tile.can_continue = match page {
                Page::Party => saved_match.0.is_some(),
                _ => saved_runs
                    .latest_first()
                    .any(|it| is_offered_on(*page, it, &settings)),
            };
        }
        if layout.panel.width() < NARROWEST_TILE_WITH_LINE * columns as f32 {
            tiles.iter_mut().for_each(|(_, tile)| tile.about.clear());
        }
        if let Some(page) = menu.tiles(&tiles, columns, menu.room() - menu.height_of(1)) {
            commands.trigger(OpenPage(page));
        }

        menu.strip((menu.room() - menu.height_of(1)).min(12.0));
        menu.columns(
            usize::from(has_play_button) + PAGES.len() + 2,
            menu.row_height,
        );
        let mut button = |icon, id| menu.icon_button(menu.label(icon, id), false).is_some();
        if has_play_button && button("play", "play") {
            commands.trigger(play());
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
    });
}

/// Whether `page` has a way to continue `saved`.
fn is_offered_on(page: Page, saved: &SavedRun, settings: &Settings) -> bool {
    let rules = &saved.replay.rules;
    match (page, saved.daily()) {
        (Page::Daily, Some(day)) => day == today(),
        (Page::Modes, None) => Mode::with_rules(rules).is_some(),
        (Page::Twists, None) => settings.custom.rules().is_ok_and(|custom| custom == *rules),
        (Page::Journey, None) => JourneyLevel::find(rules).is_some(),
        (Page::Expedition, None) => rules.expedition.is_some(),
        _ => false,
    }
}

fn tiles(words: &Words, scores: &Scores, progress: &Progress) -> [(Page, PictureTile); 7] {
    let page = |page, id: &str, about| (page, PictureTile::new(id, words.get(id), about));
    let unlocked = Reward::all()
        .filter(|&it| progress.has_unlocked(it))
        .count();
    let daily = match scores.streak(today()) {
        0 => words.day(today()),
        days => words.with("streak", [("days", days.into())]),
    };
    [
        page(
            Page::Modes,
            "modes",
            words.with("tile-modes", [("count", Mode::all().count().into())]),
        ),
        page(
            Page::Twists,
            "twists",
            words.with("tile-twists", [("count", Twist::all().len().into())]),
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
                numeral: today().day().to_string(),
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

/// The board is under the overlay, so this tile is painted round a `hole`.
fn large_tile(
    menu: &mut Menu,
    rect: egui::Rect,
    hole: egui::Rect,
    label: String,
    about: String,
) -> bool {
    let row = menu.widget(rect, Sense::CLICK, true);
    row.describe(WidgetType::Button, &label, &about, true);
    let (brush, look) = (menu.brush.silent(), menu.brush.look);
    let (fill, ink) = if row.is_focused {
        (look.accent, look.on_accent)
    } else {
        (look.panel, look.text)
    };
    // This rounds the hole's corners.
    brush.painter.rect_stroke(
        hole.shrink(1.0),
        brush.radius(rect) * 0.6,
        (6.0, fill),
        StrokeKind::Outside,
    );
    let band = rect.with_min_y(hole.top()).with_max_y(hole.bottom());
    for piece in [
        rect.with_max_y(hole.top()),
        rect.with_min_y(hole.bottom()),
        band.with_max_x(hole.left()),
        band.with_min_x(hole.right()),
    ] {
        let mut clipped = brush.clone();
        clipped.painter.shrink_clip_rect(piece);
        clipped.slab(rect, fill);
    }

    let words = rect.shrink(FRAME).with_min_x(hole.right() + 1.5 * FRAME);
    let label = brush
        .text(label)
        .size(words.height() * 0.3)
        .bold()
        .colour(ink)
        .fit(words.width());
    label.at(words.lerp_inside(vec2(0.0, 0.42)), Align2::LEFT_BOTTOM);
    let about = brush
        .text(about)
        .size(21.0 * menu.squeeze)
        .bold()
        .colour(ink)
        .fit(words.width());
    about.at(words.lerp_inside(vec2(0.0, 0.44)), Align2::LEFT_TOP);
    if row.is_focused {
        brush.keycaps(
            words.right_bottom() - vec2(0.0, 15.0),
            &[brush.keys.first(Action::Confirm)],
        );
    }
    menu.sound_if(row.is_chosen(), Sound::MenuChoose)
}
