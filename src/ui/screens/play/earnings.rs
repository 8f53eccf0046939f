//! The result's card for what a run has earned, or else for the reward that is nearest.

use crate::{
    player::progress::{Achievement, Reward},
    ui::prelude::*,
};

/// `before` is the progress when the run began.
pub(super) fn show(menu: &mut Menu, height: f32, before: &Progress, now: &Progress) {
    let words = menu.brush.words;
    let card = menu.strip(height).shrink2(vec2(0.0, 3.0));
    let inside = card.shrink2(vec2(10.0, (card.height() * 0.1).round()));
    let rewards: Vec<_> = Reward::all()
        .filter(|&it| now.has_unlocked(it) && !before.has_unlocked(it))
        .collect();
    let earned = Achievement::VARIANTS
        .iter()
        .filter(|&&it| now.has_earned(it) && !before.has_earned(it));
    let earned: Vec<_> = earned.copied().collect();
    let nearest = rewards.first().copied().or(now.nearest_reward());
    if nearest.is_none() && earned.is_empty() {
        return;
    }
    menu.brush.plate(card, menu.brush.look.button);
    if !rewards.is_empty() || !earned.is_empty() {
        menu.brush.outline(card, 3.0, menu.brush.look.chart());
    }
    let achievements = earned
        .iter()
        .map(|&it| words.achievement(it)[0].clone())
        .collect::<Vec<_>>()
        .join(", ");
    let achievements = words.with("earned", [("name", achievements.into())]);
    match (nearest, &earned[..]) {
        (Some(reward), _) if !rewards.is_empty() => {
            let names = rewards
                .iter()
                .map(|&it| words.reward(it))
                .collect::<Vec<_>>()
                .join(", ");
            let line = if earned.is_empty() {
                words.get("wear-it")
            } else {
                achievements
            };
            let picture = menu.brush.goal_card(
                inside,
                words.with("unlocked", [("name", names.into())]),
                line,
                None,
            );
            menu.brush.reward(picture, reward);
        }
        (_, &[first, ..]) => {
            let picture = menu.brush.goal_card(
                inside,
                achievements,
                words.achievement(first)[1].clone(),
                None,
            );
            menu.brush
                .picture(picture, &format!("achievements/{}", first.name()), 0.0);
        }
        (Some(reward), []) => {
            let name = words.with("next-reward", [("name", words.reward(reward).into())]);
            let picture = menu.brush.goal_card(
                inside,
                name,
                words.unlock(reward),
                Some(now.towards(reward)),
            );
            menu.brush.reward(picture, reward);
        }
        (None, []) => {}
    }
}
