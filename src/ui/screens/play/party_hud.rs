//! The bar and the prompt during a party round.

use super::{
    hud::bar_slab,
    standings::{Snakes, show_standing},
};
use crate::{
    flow::{Hud, Match},
    game::{ClosingWalls, Crash, Run, Seat},
    ui::{
        prelude::*,
        screens::add_prompt,
        widgets::{KeyHint, Prompt, split, to_egui},
    },
};

pub(super) fn plugin(app: &mut App) {
    let has_party_bar = if_policy(|it| matches!(it.hud, Hud::Party | Hud::Online));
    add_panel(app, Panel::Hud, show_bar.run_if(has_party_bar));
    add_prompt(
        app,
        show_prompt.run_if(if_policy(|it| it.hud == Hud::Party)),
    );
}

fn show_bar(mut overlay: Overlay, current: Res<Match>, snakes: Snakes) {
    overlay.panel(|menu| {
        let places = split(menu.ui.max_rect(), &vec![1.0; current.seats.len()], 8.0);
        for (snake, place) in snakes.iter().sort::<&Seat>().zip(places) {
            show_standing(&menu.brush, bar_slab(&menu.brush, place), &current, &snake);
        }
    });
}

pub(in crate::ui::screens) fn round_headline(
    current: &Match,
    rules: &Rules,
    run: &Run,
    words: &Words,
) -> String {
    if ClosingWalls::of(rules, run).is_some_and(ClosingWalls::has_begun) {
        words.get("walls-closing")
    } else {
        words.round(current)
    }
}

fn show_prompt(
    mut overlay: Overlay,
    mut presses: ResMut<PressQueue>,
    current: Res<Match>,
    living: Query<&Seat, Without<Crash>>,
    rules: Res<Rules>,
    run: Res<Run>,
) {
    let area = to_egui(overlay.layout.prompts);
    let mut keys: Vec<KeyHint> = vec![
        ("action-pause", &[Action::Pause]),
        ("action-end_run", &[Action::EndRun]),
    ];
    let is_person = |seat: &Seat| {
        current
            .seats
            .get(seat.0)
            .is_some_and(|it| it.participant.is_person())
    };
    if !living.iter().any(is_person) {
        keys.insert(0, ("skip-round", &[Action::Confirm]));
    }
    overlay.panel(|menu| {
        let prompt = Prompt {
            headline: round_headline(&current, &rules, &run, menu.brush.words),
            keys,
            ..default()
        };
        presses.extend(menu.prompt(area, prompt));
    });
}
