//! The list of modes, to play or to watch. The board previews the one in focus.

use crate::{game::Mode, ui::prelude::*};

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Page(Page::Modes), show);
    add_panel(app, Panel::Page(Page::Watch), show);
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    mut settings: ResMut<Settings>,
    page: Res<State<Page>>,
    scores: Res<Scores>,
    previewed: Res<Rules>,
) {
    let is_watching = *page == Page::Watch;
    let (kind, heading) = match is_watching {
        true => (SessionKind::Spectator, "watch-heading"),
        false => (SessionKind::Solo, "modes"),
    };
    let mut in_focus = None;
    let mut chosen = None;
    overlay.panel(|menu| {
        let words = menu.brush.words;
        menu.heading(words.get(heading));
        menu.list(menu.height_of(1), |menu| {
            for mode in Mode::all() {
                let rules = mode.rules();
                let about = words.get(&format!("about-{}", mode.name()));
                let button = Button::new(words.variant("mode", mode))
                    .about(about)
                    .aside(best(words, &scores, &rules, is_watching));
                in_focus = menu
                    .focus_is_next()
                    .then(|| rules.clone())
                    .or(in_focus.take());
                if menu.button(button) {
                    chosen = Some(rules);
                    if !is_watching {
                        settings.mode = mode;
                    }
                }
            }
            let custom = settings.custom.rules().ok();
            in_focus = custom
                .clone()
                .filter(|_| menu.focus_is_next())
                .or(in_focus.take());
            let about = match &custom {
                Some(rules) if is_watching => words.rules_in_brief(rules),
                _ => words.get("about-custom"),
            };
            if menu.button(Button::new(words.get("custom")).about(about)) {
                match is_watching {
                    true => chosen = custom,
                    false => commands.trigger(OpenPage(Page::Custom)),
                }
            }
        });
        if menu.back() {
            commands.trigger(GoBack);
        }
    });
    if let Some(rules) = chosen {
        commands.trigger(StartGame::new(rules, kind));
    } else if let Some(rules) = in_focus.filter(|rules| *rules != *previewed) {
        commands.trigger(ShowDemo(rules));
    }
}

fn best(words: &Words, scores: &Scores, rules: &Rules, is_watching: bool) -> String {
    let best = scores.best(rules).first().filter(|_| !is_watching);
    best.map(|best| words.with("best", [("score", best.end.score.into())]))
        .unwrap_or_default()
}
