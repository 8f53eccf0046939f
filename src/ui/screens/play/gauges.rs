//! What the slabs of the HUD show.

use super::run_status::RunStatus;
use crate::{
    flow::PlaybackRate,
    game::{Expedition, Speed},
    levels::StarLimits,
    ui::{
        names::stars,
        prelude::*,
        widgets::{Brush, split},
    },
};

const PIPS: usize = 12;
/// The steps, in milliseconds, that light one pip and all of them. Every mode shares this scale.
const PIP_RANGE_MS: [f32; 2] = [600.0, 45.0];

pub(super) fn game_name(brush: &Brush, mut inside: egui::Rect, status: &RunStatus) {
    let words = brush.words;
    let game = &status.session.game;
    if inside.width() > 180.0 {
        let picture = inside
            .with_max_x(inside.left() + 54.0)
            .translate(vec2(-7.0, 0.0));
        brush.game_picture(picture, &game.rules, game.daily, game.world);
        inside.min.x = picture.right() + 9.0;
    }
    let record = status.mark(words).or_else(|| record_to_beat(status, words));
    let name = match game.journey_index() {
        Some(index) => words.numbered_level(index),
        None => words.game(game),
    };
    let name = brush.text(name).size(20.0).bold().fit(inside.width());
    match record {
        Some(record) => {
            name.at(inside.left_center() + vec2(0.0, 3.0), Align2::LEFT_BOTTOM);
            let record = brush
                .text(record)
                .size(14.5)
                .bold()
                .colour(brush.look.record);
            record
                .fit(inside.width())
                .at(inside.left_center() + vec2(0.0, 3.0), Align2::LEFT_TOP)
        }
        None => name.at(inside.left_center(), Align2::LEFT_CENTER),
    };
}

fn record_to_beat(status: &RunStatus, words: &Words) -> Option<String> {
    let session = &status.session;
    let own_fewest = status
        .scores
        .fewest_steps(&session.game.rules, session.with_assists);
    if status.is_puzzle() {
        let moves = words.counted("moves", own_fewest?);
        return Some(words.with("best", [("score", moves.into())]));
    }
    if let Some(steps) = own_fewest {
        return Some(words.best_steps(steps));
    }
    match status.best() {
        0 => None,
        best if status.score() > best => Some(words.get("new-best")),
        best => Some(words.best(best)),
    }
}

/// Where steps count, this shows the stars that can still be won. Where foods count, it shows those that have been won.
pub(super) fn stars_in_reach(
    menu: &Menu,
    inside: egui::Rect,
    limits: StarLimits,
    status: &RunStatus,
) {
    let brush = &menu.brush;
    let steps = status.run.steps;
    let meals = status.meals();
    let earned = limits.stars(steps, meals);
    let (id, count, limit) = match limits {
        StarLimits::Steps(most) => (
            "hud-steps",
            steps,
            most.get(usize::from(3 - earned)).copied(),
        ),
        StarLimits::Foods([three, two]) => (
            "hud-foods",
            meals.into(),
            Some(if earned == 1 { two } else { three }.into()),
        ),
    };
    let count = match limit {
        Some(limit) => format!("{count} / {limit}"),
        None => count.to_string(),
    };
    let (top, bottom) = inside.split_top_bottom_at_y(inside.top() + 24.0);
    brush.stars(top, earned);
    menu.describe_picture(top, &stars(earned));
    let line = menu
        .faint(brush.words.counted(id, count))
        .size(14.0)
        .bold()
        .fit(bottom.width());
    line.at(bottom.center() + vec2(0.0, 2.0), Align2::CENTER_CENTER);
}

pub(super) fn speed_pips(
    brush: &Brush,
    inside: egui::Rect,
    speed: &Speed,
    playback: Option<PlaybackRate>,
) {
    let words = brush.words;
    let look = brush.look;
    let (label, lit, pips) = match playback {
        Some(PlaybackRate(rate)) => {
            let rates = PlaybackRate::FOR_AUTOPILOT;
            (
                format!("{rate}×"),
                rates.partition_point(|&other| other <= rate),
                rates.len(),
            )
        }
        None => {
            let [slowest, fastest] = PIP_RANGE_MS;
            let share = (slowest / speed.step_ms() as f32)
                .log(slowest / fastest)
                .clamp(0.0, 1.0);
            (
                words.get("speed"),
                1 + (share * (PIPS - 1) as f32).round() as usize,
                PIPS,
            )
        }
    };
    let worth = brush
        .text(format!("+{}", speed.food_points()))
        .size(20.0)
        .bold();
    let worth = worth
        .fit(inside.width() * 0.25)
        .at(inside.right_center(), Align2::RIGHT_CENTER);
    let fruit = Align2::RIGHT_CENTER.anchor_size(worth.left_center(), vec2(30.0, 30.0));
    brush.picture(fruit, &brush.theme.food_picture(), 0.0);

    let gauge = inside.with_max_x(fruit.left() - 10.0);
    let label = brush
        .text(label)
        .size(14.5)
        .bold()
        .colour(look.muted)
        .fit(gauge.width());
    label.at(gauge.left_top(), Align2::LEFT_TOP);
    let row = gauge.with_min_y(gauge.bottom() - 18.0);
    for (pip, place) in split(row, &vec![1.0; pips], (row.width() / 50.0).round())
        .into_iter()
        .enumerate()
    {
        // An unlit pip is thinner too, for those who cannot tell the colours apart.
        let (inset, colour) = if pip < lit {
            (2.0, look.chart())
        } else {
            (6.0, look.button.mix(look.text, 0.15))
        };
        brush.painter.rect_filled(
            place.shrink2(vec2(0.0, inset)),
            look.corner_radius.min(2),
            colour,
        );
    }
}

pub(super) fn stage_and_hearts(menu: &Menu, inside: egui::Rect, expedition: &Expedition) {
    let brush = &menu.brush;
    let words = menu.brush.words;
    let (top, bottom) = inside.split_top_bottom_at_y(inside.top() + 24.0);
    brush.hearts(top.left_center(), 26.0, expedition);
    menu.describe_picture(top, &words.counted("hearts", expedition.hearts));
    let stage = menu
        .faint(words.stage(expedition))
        .size(14.0)
        .bold()
        .fit(bottom.width());
    stage.at(bottom.left_center() + vec2(2.0, 2.0), Align2::LEFT_CENTER);
}
