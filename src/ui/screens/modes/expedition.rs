//! Where an expedition begins: what it is, and the choice of rank.

use crate::{game::Rank, ui::prelude::*};

const ABOUT_HEIGHT: f32 = 76.0;
const RANK_NOTE_HEIGHT: f32 = 30.0;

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
    let left_at = unfinished.find_map(|saved| saved.replay.rules.rank());
    let rank = picked.or(left_at).unwrap_or(open);
    let saved = saved_runs.of(&rank.rules(), None);
    overlay.panel(|menu| {
        let words = menu.brush.words;
        menu.heading(words.get("expedition"));
        let below = menu.gold_height() + menu.height_of(2) + RANK_NOTE_HEIGHT + 20.0;
        introduce(menu, menu.room() - below);
        let best = scores.best(&rank.rules(), settings.assists.are_on());
        let best = best.first().map(|best| words.best(best.end.score));
        let is_locked = rank > open && saved.is_none();
        if is_locked {
            menu.columns(1, menu.gold_height());
            let reason = words.with("rank-locked", [("rank", (rank.0 - 1).into())]);
            menu.button(Button::new(Label::new("lock", reason)).disabled_if(true));
        } else if menu.gold_play("set-out", best.unwrap_or_default(), saved) {
            // The highest open rank is not remembered, so that after a win the next one is on offer.
            *picked = picked.filter(|&rank| rank != open);
            commands.trigger(PlayOrContinue(rank.rules().into()));
        }
        menu.space(6.0);
        let nudge = menu.stepper(
            words.get("difficulty"),
            words.with(
                "rank-of",
                [("rank", rank.0.into()), ("all", Rank::LAST.0.into())],
            ),
        );
        if nudge != 0 {
            // The ranks count from 1, and go round.
            let index = (i32::from(rank.0) - 1 + nudge).rem_euclid(Rank::LAST.0.into());
            *picked = Some(Rank(index as u8 + 1));
        }
        let about_rank = words.rules_in_brief(&rank.rules());
        menu.centred(about_rank, 16.0, menu.brush.look.text);
        menu.space(menu.room() - menu.height_of(1));
        menu.foot_with_back(&mut commands);
    });
}

/// Says what an expedition is in `height`, under a picture if there is room for one.
fn introduce(menu: &mut Menu, height: f32) {
    let area = menu.strip(height - ABOUT_HEIGHT);
    if area.height() >= 60.0 {
        let brush = &menu.brush;
        brush.picture(area, "tiles/expedition", brush.radius(area));
        brush.outline(area, 2.0, brush.look.text);
    }
    let about = menu.brush.words.get("about-charm-expedition");
    menu.note(about, ABOUT_HEIGHT);
}
