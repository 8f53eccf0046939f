//! Where an expedition begins: what it is, and the choice of rank.

use crate::{
    game::{Expedition, Rank},
    ui::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Page(Page::Expedition), show);
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    progress: Res<Progress>,
    scores: Res<Scores>,
    settings: Res<Settings>,
    saved_runs: Res<SavedRuns>,
    mut picked: Local<Option<Rank>>,
) {
    let open = progress.highest_open_rank();
    let mut unfinished = saved_runs.latest_first();
    let left_at = unfinished.find_map(|saved| saved.replay.rules.expedition);
    let rank = picked.or(left_at).unwrap_or(open);
    let saved = saved_runs.of(&rank.rules(), None);
    overlay.panel(|menu| {
        let words = menu.brush.words;
        let look = menu.brush.look;
        menu.heading(words.get("expedition"));
        let area = menu.strip(menu.room() - menu.height_of(3) - 138.0);
        if area.height() >= 60.0 {
            menu.brush
                .picture(area, "tiles/expedition", menu.brush.radius(area));
        }
        menu.note(
            words.with(
                "about-expedition",
                [("points", Expedition::POINTS_PER_HEART.into())],
            ),
            72.0,
        );
        let best = scores
            .best(&rank.rules(), settings.assists.are_on())
            .first()
            .map(|best| words.best(best.end.score));
        let mut play = menu.play_or_continue("set-out", saved);
        if saved.is_none() {
            play = play
                .aside(best.unwrap_or_default())
                .disabled_if(rank > open);
        }
        if menu.button(play) {
            // The highest open rank is not remembered, so that after a win the next one is on offer.
            *picked = picked.filter(|&rank| rank != open);
            commands.trigger(PlayOrContinue(rank.rules().into()));
        }
        let nudge = menu.stepper(
            words.get("expedition-rank"),
            format!("{} / {}", rank.0, Rank::LAST.0),
        );
        if nudge != 0 {
            // The ranks count from 1, and go round.
            let index = (i32::from(rank.0) - 1 + nudge).rem_euclid(Rank::LAST.0.into());
            *picked = Some(Rank(index as u8 + 1));
        }
        menu.centred(words.rules_in_brief(&rank.rules()), 16.0, look.text);
        if rank > open {
            menu.centred(
                words.with("rank-locked", [("rank", (rank.0 - 1).into())]),
                16.0,
                look.muted,
            );
        }
        menu.rows_at_bottom(1);
        if menu.back() {
            commands.trigger(GoBack);
        }
    });
}
