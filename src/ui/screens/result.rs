//! The result: what ended the run, how it ranks, and whether to play again.

use bevy::prelude::*;

use super::{add_view, hud::Standing};
use crate::{
    controls::Action,
    flow::{Placing, Screen, play_again, today, watch_last_run},
    language::Words,
    replay::Ending,
    storage::Scores,
    ui::{
        View,
        widgets::{Button, Overlay},
    },
};

pub(super) fn plugin(app: &mut App) {
    add_view(app, View::Result, show);
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    standing: Standing,
    placing: Res<Placing>,
    scores: Res<Scores>,
) {
    let ending = standing
        .run
        .outcome
        .map_or(Ending::Unfinished, Ending::Finished);
    overlay.panel(|menu| {
        menu.card(menu.room(), |menu| {
            let (words, keys, look) = (menu.brush.words, menu.brush.keys, menu.brush.look);
            menu.strip((menu.room() - 440.0) * 0.32);
            menu.centred(words.headline(ending), 32.0, look.text);
            menu.centred(standing.score().to_string(), 88.0, look.accent);
            menu.centred(verdict(&standing, *placing, words), 20.0, look.record);
            menu.centred(standing.length_and_time(words), 17.0, look.muted);
            let streak = scores.streak(today());
            if standing.session.game.daily.is_some() && streak > 0 {
                menu.centred(
                    words.with("streak", [("days", streak.into())]),
                    17.0,
                    look.muted,
                );
            }

            let has_replay = standing.run.steps > 0;
            menu.rows_at_bottom(2 + usize::from(has_replay));
            let again = Button::new(words.get("play-again"))
                .aside(keys.first_or(Action::Yes, Action::Confirm));
            if menu.button(again) | menu.pressed(Action::Yes) {
                commands.queue(play_again);
            }
            if has_replay && menu.button(words.get("watch-replay")) {
                commands.queue(watch_last_run);
            }
            let leave =
                Button::new(words.get("menu")).aside(keys.first_or(Action::No, Action::Back));
            if menu.button(leave) | menu.pressed(Action::No) | menu.pressed(Action::Back) {
                commands.set_state(Screen::Title);
            }
        });
    });
}

fn verdict(standing: &Standing, placing: Placing, words: &Words) -> String {
    let game = ("game", words.game(&standing.session.game).into());
    match (standing.mark(words), placing) {
        (Some(mark), _) => words.with("no-record", [("reason", mark.into())]),
        (None, Placing::NewBest) => words.with("new-best-in", [game]),
        (None, Placing::Rank(rank)) => words.with("rank-in", [("rank", rank.into()), game]),
        (None, Placing::Unranked) if standing.best() == 0 => words.game(&standing.session.game),
        (None, Placing::Unranked) => words.with("best", [("score", standing.best().into())]),
    }
}
