//! Quick play, with the modes and the other short ways to play, and the same modes to watch.

use crate::{flow::random_seed, game::Mode, ui::prelude::*};

/// The share of the tiles' room that the modes take, in a wide window and in a tall one.
const MODES_SHARE: [f32; 2] = [0.72, 0.8];
/// A lower room than this has all the modes on one line.
const LEAST_ROOM_FOR_TWO_LINES: f32 = 290.0;

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Page(Page::QuickPlay), show_quick_play);
    add_panel(app, Panel::Page(Page::Watch), show_watch);
}

fn show_quick_play(
    mut overlay: Overlay,
    mut commands: Commands,
    mut settings: ResMut<Settings>,
    scores: Res<Scores>,
    saved_runs: Res<SavedRuns>,
) {
    let mut chosen = None;
    overlay.panel(|menu| {
        let words = menu.brush.words;
        let with_record = |mode: Mode| {
            let rules = mode.rules();
            let mut tile = mode_tile(mode, words);
            tile.can_continue = saved_runs.of(&rules, None).is_some();
            if let Some(best) = scores.best(&rules, settings.assists.are_on()).first()
                && best.end.score > 0
            {
                tile.badge = words.best(best.end.score);
            }
            (mode, tile)
        };
        let modes = Vec::from_iter(Mode::all().map(with_record));
        let pages = page_tiles(&settings, &saved_runs, words);

        menu.heading(words.get("quick-play"));
        let room = menu.room() - Menu::CAPTION_HEIGHT - menu.height_of(1);
        let (columns, share) = if room > menu.ui.max_rect().width() * 0.9 {
            (2, MODES_SHARE[1])
        } else if room >= LEAST_ROOM_FOR_TWO_LINES {
            (3, MODES_SHARE[0])
        } else {
            (modes.len(), 0.5)
        };
        let modes_height = menu.tiles_height(modes.len(), columns, room * share);
        chosen = menu.tiles(&modes, columns, room * share);
        if let Some(page) = menu.tiles(&pages, pages.len(), room - modes_height) {
            commands.trigger(OpenPage(page));
        }
        menu.tile_caption();

        menu.page_foot(&[Menu::SMALL; 3]);
        if menu.back() {
            commands.trigger(GoBack);
        }
        if menu.button(menu.label("dice", "shuffle")) {
            chosen = Some(any_mode());
        }
        menu.paste_button(&mut commands);
    });
    if let Some(mode) = chosen {
        settings.mode = mode;
        commands.trigger(PlayOrContinue(mode.into()));
    }
}

fn mode_tile(mode: Mode, words: &Words) -> PictureTile {
    let name = mode.name();
    PictureTile::new(
        format!("mode-{name}"),
        words.variant("mode", mode),
        words.get(&format!("about-{name}")),
    )
}

fn any_mode() -> Mode {
    let modes = Vec::from_iter(Mode::all());
    modes[random_seed() as usize % modes.len()]
}

fn page_tiles(
    settings: &Settings,
    saved_runs: &SavedRuns,
    words: &Words,
) -> [(Page, PictureTile); 4] {
    let custom = settings.custom.rules();
    let has_custom_run = custom.is_ok_and(|rules| saved_runs.of(&rules, None).is_some());
    let has_own_level_run = saved_runs.latest_first().any(|saved| {
        let game = GameChoice::of_replay(&saved.replay);
        game.level.is_some() && game.journey_index().is_none()
    });
    let has_twists = !settings.custom.twists.is_empty();
    let tile = |id: &str, about: &str, can_continue| PictureTile {
        can_continue,
        ..PictureTile::new(id, words.get(id), words.get(about))
    };
    let twists = tile("twists", "about-twists", has_custom_run && has_twists);
    let custom = tile("custom", "about-custom", has_custom_run && !has_twists);
    let levels = tile("own-levels", "about-making-levels", has_own_level_run);
    [
        (Page::Twists, twists),
        (Page::Custom, custom),
        (Page::Levels, levels),
        (Page::Watch, tile("watch", "about-watch", false)),
    ]
}

#[derive(Clone, Copy)]
enum Watched {
    Mode(Mode),
    Custom,
    AnyMode,
}

fn show_watch(mut overlay: Overlay, mut commands: Commands, settings: Res<Settings>) {
    let mut chosen = None;
    overlay.panel(|menu| {
        let words = menu.brush.words;
        let tile = |id: &str, about: &str| PictureTile::new(id, words.get(id), words.get(about));
        let modes = Mode::all().map(|mode| (Watched::Mode(mode), mode_tile(mode, words)));
        let others = [
            (Watched::Custom, tile("custom", "about-watching-custom")),
            (Watched::AnyMode, tile("shuffle", "about-shuffle")),
        ];
        let tiles = Vec::from_iter(modes.chain(others));

        let foot = Menu::CAPTION_HEIGHT + menu.height_of(1);
        let is_tall = menu.room() > menu.ui.max_rect().width();
        let columns = if is_tall { 2 } else { 4 };
        menu.heading(words.get("watch-heading"));
        let room = menu.room() - foot;
        menu.space((room - menu.tiles_height(tiles.len(), columns, room)) / 2.0);
        chosen = menu.tiles(&tiles, columns, room);
        menu.tile_caption();
        menu.space(menu.room() - menu.height_of(1));
        menu.foot_with_paste(&mut commands);
    });
    let rules = match chosen {
        None => None,
        Some(Watched::Mode(mode)) => Some(mode.rules()),
        Some(Watched::AnyMode) => Some(any_mode().rules()),
        Some(Watched::Custom) => settings.custom.rules().ok(),
    };
    if let Some(rules) = rules {
        commands.trigger(StartGame::new(rules, SessionKind::Spectator));
    }
}
