//! What the result of a round of Together says. It speaks to the whole team, and of worlds.

use bevy_egui::egui::Rect;

use crate::{
    flow::Match,
    game::{Outcome, Run, Together},
    levels::{JourneyWorld, together_boards},
    standings::RoundResult,
    theme::art,
    ui::{prelude::*, widgets::Brush},
};

/// A boss that is still to be beaten is this faint.
const FAINT: f32 = 0.35;
const TICK_SHARE: f32 = 0.45;

pub(super) fn headline(current: &Match, run: &Run, words: &Words) -> Option<String> {
    let together = current.game.rules.together()?;
    Some(match current.result()? {
        RoundResult::Won(_) if current.champion().is_some() => words.get("team-wins-the-match"),
        RoundResult::Won(_) => words.named("world-finished", world_name(together.world, words)),
        RoundResult::Lost if run.outcome == Some(Outcome::Time) => words.get("team-out-of-time"),
        RoundResult::Lost => words.get("team-out-of-hearts"),
        RoundResult::Drawn | RoundResult::Abandoned => return None,
    })
}

/// The line under the headline.
pub(super) fn worlds_won(current: &Match, words: &Words) -> Option<String> {
    current.game.rules.together()?;
    let count = ("count", current.most_wins().into());
    Some(words.with("team-worlds-won", [count, ("all", Together::WORLDS.into())]))
}

/// The id of the gold button's label.
pub(super) fn way_on(current: &Match) -> Option<&'static str> {
    current.game.rules.together()?;
    Some(match current.round_winner() {
        _ if current.champion().is_some() => "play-again",
        Some(_) => "next-world",
        None => "try-world-again",
    })
}

/// The four bosses in a row. Those that the team has beaten are ticked.
pub(super) fn show_bosses(brush: &Brush, room: Rect, current: &Match) {
    let bosses = together_boards().iter().filter_map(|it| it.boss.as_ref());
    let pitch = room.width() / f32::from(Together::WORLDS);
    let side = pitch.min(room.height()).floor();
    for (index, boss) in (0_u8..).zip(bosses) {
        let middle = room.left_center() + vec2(pitch * (f32::from(index) + 0.5), 0.0);
        let square = Rect::from_center_size(middle, egui::Vec2::splat(side));
        let is_reached = u64::from(index) <= current.most_wins();
        let opacity = if is_reached { 1.0 } else { FAINT };
        let portrait = art::boss_portrait(&boss.name);
        brush.faded(opacity).picture(square, &portrait, 0.0);
        if u64::from(index) < current.most_wins() {
            let size = egui::Vec2::splat((side * TICK_SHARE).round());
            let tick = Align2::RIGHT_BOTTOM.align_size_within_rect(size, square);
            brush.picture(tick, "party/ready", 0.0);
        }
    }
}

fn world_name(world: u8, words: &Words) -> String {
    words.variant("world", JourneyWorld::nth(world.into()))
}
