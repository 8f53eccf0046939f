//! The modes, to play or to watch.

use crate::{flow::random_seed, game::Mode, ui::prelude::*};

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Page(Page::Modes), show);
    add_panel(app, Panel::Page(Page::Watch), show);
}

#[derive(Clone, Copy)]
enum Choice {
    Mode(Mode),
    Custom,
    Shuffle,
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    mut settings: ResMut<Settings>,
    page: Res<State<Page>>,
    scores: Res<Scores>,
    saved_runs: Res<SavedRuns>,
) {
    let is_watching = *page == Page::Watch;
    let heading = if is_watching {
        "watch-heading"
    } else {
        "modes"
    };
    let can_continue = |rules: &Rules| !is_watching && saved_runs.of(rules, None).is_some();
    let modes = Mode::all().collect::<Vec<_>>();
    let custom = settings.custom.rules().ok();
    let mut chosen = None;
    overlay.panel(|menu| {
        let words = menu.brush.words;
        let mode_tile = |&mode: &Mode| {
            let name = mode.name();
            let rules = mode.rules();
            let best = scores
                .best(&rules, settings.assists.are_on())
                .first()
                .filter(|best| !is_watching && best.end.score > 0);
            let tile = PictureTile {
                badge: best
                    .map(|best| words.best(best.end.score))
                    .unwrap_or_default(),
                can_continue: can_continue(&rules),
                ..PictureTile::new(
                    format!("mode-{name}"),
                    words.variant("mode", mode),
                    words.get(&format!("about-{name}")),
                )
            };
            (Choice::Mode(mode), tile)
        };
        let about_custom = match &custom {
            Some(rules) if is_watching => words.rules_in_brief(rules),
            _ => words.get("about-custom"),
        };
        let custom_tile = PictureTile {
            can_continue: custom.as_ref().is_some_and(can_continue),
            ..PictureTile::new("custom", words.get("custom"), about_custom)
        };
        let shuffle = PictureTile::new("shuffle", words.get("shuffle"), words.get("about-shuffle"));
        let others = [(Choice::Custom, custom_tile), (Choice::Shuffle, shuffle)];
        let tiles: Vec<_> = modes.iter().map(mode_tile).chain(others).collect();
        menu.heading(words.get(heading));
        let height = menu.room() - menu.height_of(1);
        let columns = if height > menu.ui.max_rect().width() {
            2
        } else {
            4
        };
        menu.list(menu.height_of(1), |menu| {
            chosen = menu.tiles(&tiles, columns, height)
        });
        if menu.back() {
            commands.trigger(GoBack);
        }
    });
    let mode = match chosen {
        None => return,
        Some(Choice::Mode(mode)) => mode,
        Some(Choice::Shuffle) => modes[random_seed() as usize % modes.len()],
        Some(Choice::Custom) => {
            match custom {
                Some(rules) if is_watching => {
                    commands.trigger(StartGame::new(rules, SessionKind::Spectator))
                }
                _ => commands.trigger(OpenPage(Page::Custom)),
            }
            return;
        }
    };
    if is_watching {
        commands.trigger(StartGame::new(mode, SessionKind::Spectator));
    } else {
        settings.mode = mode;
        commands.trigger(PlayOrContinue(mode.into()));
    }
}
