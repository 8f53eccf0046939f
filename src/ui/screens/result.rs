//! The result: what ended the run, how it ranks, and whether to play again.

use bevy::prelude::*;

use super::{add_view, hud::Standing, party::is_party};
use crate::{
    controls::Action,
    flow::{Begin, Game, Placing, Role, leave_run, play_again, today, watch_last_run},
    game::Outcome,
    language::Words,
    levels::{Stage, campaign},
    replay::Ending,
    storage::Scores,
    ui::{
        View,
        names::stars,
        widgets::{Button, Overlay},
    },
};

pub(super) fn plugin(app: &mut App) {
    add_view(app, View::Result, show.run_if(not(is_party)));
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
    let rules = &standing.session.game.rules;
    let is_cleared = standing.run.outcome == Some(Outcome::Won) && rules.goal().is_some();
    let stage =
        Stage::index_of(rules).filter(|_| is_cleared && standing.session.role == Role::Solo);
    let next_stage = stage.and_then(|index| campaign().get(index + 1));
    overlay.panel(|menu| {
        menu.card(menu.room(), |menu| {
            let (words, keys, look) = (menu.brush.words, menu.brush.keys, menu.brush.look);
            menu.strip((menu.room() - 440.0) * 0.32);
            menu.centred(
                if is_cleared {
                    words.get("level-cleared")
                } else {
                    words.headline(ending)
                },
                32.0,
                look.text,
            );
            if let Some(stage) = stage.map(|index| &campaign()[index]) {
                menu.centred(
                    stars(stage.stars(Some(standing.run.steps))),
                    64.0,
                    look.record,
                );
                let steps = [
                    ("steps", standing.run.steps.into()),
                    ("limit", stage.star_limits()[0].into()),
                ];
                menu.centred(words.with("steps-taken", steps), 17.0, look.muted);
            } else {
                menu.centred(standing.score().to_string(), 88.0, look.accent);
                menu.centred(verdict(&standing, *placing, words), 20.0, look.record);
                menu.centred(standing.length_and_time(words), 17.0, look.muted);
            }
            let streak = scores.streak(today());
            if standing.session.game.daily.is_some() && streak > 0 {
                menu.centred(
                    words.with("streak", [("days", streak.into())]),
                    17.0,
                    look.muted,
                );
            }

            let has_replay = standing.run.steps > 0;
            menu.rows_at_bottom(2 + usize::from(has_replay) + usize::from(next_stage.is_some()));
            if let Some(next) = next_stage
                && menu.button(words.get("next-level"))
                && let Some(game) = Game::of_level(&next.level, 1)
            {
                commands.queue(Begin(game, Role::Solo));
            }
            let key = if next_stage.is_some() {
                keys.first(Action::Yes)
            } else {
                keys.first_or(Action::Yes, Action::Confirm)
            };
            let again = Button::new(words.get("play-again")).aside(key);
            if menu.button(again) | menu.pressed(Action::Yes) {
                commands.queue(play_again);
            }
            if has_replay && menu.button(words.get("watch-replay")) {
                commands.queue(watch_last_run);
            }
            if menu.no(words.get(standing.way_out())) {
                commands.queue(leave_run);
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
