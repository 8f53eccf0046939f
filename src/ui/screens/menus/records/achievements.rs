//! A badge for each achievement, over a card about the one that has the focus.

use crate::{
    player::progress::{Achievement, Reward, Unlock},
    ui::prelude::*,
};

const NARROWEST_BADGE: f32 = 100.0;
const BADGE_HEIGHT: f32 = 88.0;
const CARD_HEIGHT: f32 = 88.0;
/// The number that have been earned takes this share of the card, beside what to try next.
const TOTAL_SHARE: f32 = 0.38;
const UNEARNED_OPACITY: f32 = 0.55;

pub(super) fn show(menu: &mut Menu, progress: &Progress) {
    let card_height = (CARD_HEIGHT * menu.squeeze).max(64.0);
    let mut focused = None;
    menu.list(card_height, |menu| {
        let columns = (menu.ui.max_rect().width() / NARROWEST_BADGE) as usize;
        for line in Achievement::VARIANTS.chunks(columns) {
            menu.columns(columns, BADGE_HEIGHT * menu.squeeze);
            for &achievement in line {
                if menu.focus_is_next() {
                    focused = Some(achievement);
                }
                badge(menu, achievement, progress);
            }
        }
    });
    let card = menu.strip(card_height).shrink2(vec2(0.0, 4.0));
    menu.brush.tray(card, false);
    let inside = card.shrink2(vec2(14.0, 6.0));
    match focused {
        Some(achievement) => about_one(menu, inside, achievement, progress),
        None => about_all(menu, inside, progress),
    }
}

/// It does nothing, but takes the focus so that it can be read about.
fn badge(menu: &mut Menu, achievement: Achievement, progress: &Progress) {
    let row = menu.row(0.0, Sense::hover());
    let [name, how] = menu.brush.words.achievement(achievement);
    let has = progress.best_count(achievement);
    let needs = achievement.target();
    let count = format!("{has} / {needs}");
    row.describe(egui::WidgetType::ProgressIndicator, &name, &count, true);
    row.explain(&how);

    let brush = &menu.brush;
    let side = row.rect.size().min_elem() - 16.0;
    let place = egui::Rect::from_center_size(row.rect.center(), vec2(side, side));
    if progress.has_earned(achievement) {
        let gilt = brush.theme.menus.panel.mix(brush.look.accent, 0.45);
        brush.slab(row.rect, gilt);
        brush.picture(
            place.translate(vec2(0.0, -3.0)),
            &achievement.picture(),
            0.0,
        );
        brush.icon(row.rect.right_top() + vec2(-26.0, 14.0), 22.0, "tick");
        return;
    }
    brush.tray(row.rect, row.is_focused);
    let faded = brush.faded(if row.is_focused {
        1.0
    } else {
        UNEARNED_OPACITY
    });
    faded.picture(place, &achievement.picture(), 0.0);
    if has > 0 {
        let bar =
            Align2::CENTER_BOTTOM.align_size_within_rect(vec2(side, 7.0), row.rect.shrink(4.0));
        brush.progress_bar(bar, has as f32 / needs as f32, brush.look.chart());
    }
}

/// The focused badge says all this to a screen reader.
fn about_one(menu: &Menu, mut area: egui::Rect, achievement: Achievement, progress: &Progress) {
    let brush = menu.brush.silent();
    if let Some(reward) = Reward::all().find(|it| it.unlock() == Unlock::Earn(achievement)) {
        let prize = area.with_min_x(area.right() - 1.5 * area.height());
        brush.reward(prize, reward);
        area.max.x = prize.left() - 14.0;
    }
    let [name, how] = brush.words.achievement(achievement);
    let counts = [progress.best_count(achievement), achievement.target()];
    let place = brush.goal_card(area, name, how, Some(counts));
    brush.picture(place, &achievement.picture(), 0.0);
}

fn about_all(menu: &Menu, mut area: egui::Rect, progress: &Progress) {
    let brush = &menu.brush;
    let mut id = "achievement-count";
    if let Some(suggestion) = progress.suggestion() {
        let (total, rest) = area.split_left_right_at_fraction(TOTAL_SHARE);
        brush.suggestion(rest, suggestion, progress);
        area = total.with_max_x(total.right() - 8.0);
        id = "achievements-earned";
    }
    let all = Achievement::VARIANTS;
    let earned = all.iter().filter(|&&it| progress.has_earned(it)).count();
    let counts = [("count", earned.into()), ("all", all.len().into())];
    let medal = brush.icon(area.left_center(), area.height(), "medal-gold");
    let line = brush.text(brush.words.with(id, counts));
    line.bold().within(area.with_min_x(medal.right() + 12.0));
}
