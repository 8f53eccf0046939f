//! The result's card for what a run has earned, or else for the reward that is nearest.

use crate::{
    player::progress::{Achievement, Reward},
    ui::{prelude::*, widgets::Brush},
};

/// `before` is the progress when the run began.
pub(super) fn show(menu: &mut Menu, height: f32, before: &Progress, now: &Progress) {
    let words = menu.brush.words;
    let card = menu.strip(height).shrink2(vec2(0.0, 3.0));
    let inside = card.shrink2(vec2(10.0, (card.height() * 0.1).round()));
    let mut rewards: Vec<_> = Reward::all().collect();
    rewards.retain(|&it| now.has_unlocked(it) && !before.has_unlocked(it));
    let mut earned = Achievement::VARIANTS.to_vec();
    earned.retain(|&it| now.has_earned(it) && !before.has_earned(it));
    let earned_names: Vec<_> = earned
        .iter()
        .map(|&it| words.achievement(it)[0].clone())
        .collect();
    let earned_line = words.named("earned", earned_names.join(", "));

    let brush = &menu.brush;
    if let Some(&first) = rewards.first() {
        let names: Vec<_> = rewards.iter().map(|&it| words.reward(it)).collect();
        let line = if earned.is_empty() {
            words.get("wear-it")
        } else {
            earned_line
        };
        paint_lit_card(brush, card);
        let picture = brush.goal_card(
            inside,
            words.named("unlocked", names.join(", ")),
            line,
            None,
        );
        brush.reward(picture, first);
    } else if let Some(&first) = earned.first() {
        let [_, how] = words.achievement(first);
        paint_lit_card(brush, card);
        let picture = brush.goal_card(inside, earned_line, how, None);
        brush.picture(picture, &format!("achievements/{}", first.name()), 0.0);
    } else if let Some(nearest) = now.nearest_reward() {
        let name = words.named("next-reward", words.reward(nearest));
        brush.plate(card, brush.look.button);
        let picture = brush.goal_card(
            inside,
            name,
            words.unlock(nearest),
            Some(now.towards(nearest)),
        );
        brush.reward(picture, nearest);
    }
}

fn paint_lit_card(brush: &Brush, card: egui::Rect) {
    brush.plate(card, brush.look.button);
    brush.outline(card, 3.0, brush.look.chart());
}
