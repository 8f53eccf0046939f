//! The list of modes, to play or to watch. The board previews the one in focus.

use bevy::prelude::*;

use super::add_view;
use crate::{
    flow::{Begin, Page, Role, ShowDemo},
    game::{Mode, Rules},
    language::Words,
    settings::Settings,
    storage::Scores,
    ui::{
        View,
        widgets::{Button, Overlay},
    },
};

pub(super) fn plugin(app: &mut App) {
    add_view(app, View::Page(Page::Modes), show);
    add_view(app, View::Page(Page::Watch), show);
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    mut settings: ResMut<Settings>,
    (page, scores, previewed): (Res<State<Page>>, Res<Scores>, Res<Rules>),
) {
    let role = if *page == Page::Watch {
        Role::Spectator
    } else {
        Role::Solo
    };
    let mut in_focus = None;
    let mut chosen = None;
    overlay.panel(|menu| {
        let words = menu.brush.words;
        menu.heading(words.get(if role == Role::Solo {
            "modes"
        } else {
            "watch-heading"
        }));
        menu.list(menu.height_of(1), |menu| {
            for mode in Mode::ALL {
                let rules = mode.rules();
                let about = words.get(&format!("about-{}", mode.name()));
                let button = Button::new(words.mode(mode))
                    .about(about)
                    .aside(best(words, &scores, &rules, role));
                in_focus = menu
                    .focus_is_next()
                    .then(|| rules.clone())
                    .or(in_focus.take());
                if menu.button(button) {
                    chosen = Some(rules);
                    if role == Role::Solo {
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
                Some(rules) if role == Role::Spectator => words.rules_in_brief(rules),
                _ => words.get("about-custom"),
            };
            if menu.button(Button::new(words.get("custom")).about(about)) {
                match role {
                    Role::Spectator => chosen = custom,
                    _ => commands.set_state(Page::Custom),
                }
            }
        });
        if menu.back() {
            commands.set_state(page.parent());
        }
    });
    if let Some(rules) = chosen {
        commands.queue(Begin(rules.into(), role));
    } else if let Some(rules) = in_focus.filter(|rules| *rules != *previewed) {
        commands.queue(ShowDemo(rules));
    }
}

fn best(words: &Words, scores: &Scores, rules: &Rules, role: Role) -> String {
    let best = scores.best(rules).first().filter(|_| role == Role::Solo);
    best.map(|best| words.with("best", [("score", best.end.score.into())]))
        .unwrap_or_default()
}
