//! Where an expedition begins: what it is, and the choice of rank.

use crate::{
    flow::ContinueRun,
    game::{Expedition, Rank},
    storage::SavedRuns,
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
    let rank = picked.unwrap_or(open);
    overlay.panel(|menu| {
        let (words, look) = (menu.brush.words, menu.brush.look);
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
            .map(|best| words.with("best", [("score", best.end.score.into())]));
        let saved = saved_runs
            .0
            .last()
            .filter(|it| it.replay.rules.expedition.is_some());
        menu.columns(1 + saved.iter().len(), menu.row_height);
        if let Some(saved) = saved
            && menu.button(
                Button::new(menu.label("play", "continue"))
                    .aside(saved.replay.end.score.to_string()),
            )
        {
            commands.trigger(ContinueRun);
        }
        if menu.button(
            Button::new(menu.label("play", "set-out"))
                .aside(best.unwrap_or_default())
                .disabled_if(rank > open),
        ) {
            // A win makes the new rank the one on offer.
            *picked = picked.filter(|&rank| rank != open);
            commands.trigger(StartGame::new(rank.rules(), SessionKind::Solo));
        }
        let nudge = menu.stepper(
            words.get("expedition-rank"),
            format!("{} / {}", rank.0, Rank::LAST.0),
        );
        if nudge != 0 {
            *picked = Some(Rank(
                (i32::from(rank.0) - 1 + nudge).rem_euclid(Rank::LAST.0.into()) as u8 + 1,
            ));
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
