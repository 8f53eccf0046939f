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

pub(super) fn game_name(brush: &Brush, inside: egui::Rect, status: &RunStatus) {
    let (words, best, game) = (brush.words, status.best(), &status.session.game);
    let mut inside = inside;
    if inside.width() > 180.0 {
        let picture = inside
            .with_max_x(inside.left() + 54.0)
            .translate(vec2(-7.0, 0.0));
        brush.game_picture(picture, &game.rules, game.daily, game.world);
        inside.min.x = picture.right() + 9.0;
    }
    let fewest_steps = status
        .scores
        .fewest_steps(&game.rules, status.session.with_assists);
    let record = status.mark(words).or_else(|| match best {
        _ if let Some(steps) = fewest_steps => Some(words.best_steps(steps)),
        0 => None,
        _ if status.score() > best => Some(words.get("new-best")),
        _ => Some(words.with("best", [("score", best.into())])),
    });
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

/// A picture, a figure, and a bar that is `share` full.
pub(super) fn meter(brush: &Brush, inside: egui::Rect, picture: &str, figure: String, share: f32) {
    let icon = Align2::LEFT_CENTER.align_size_within_rect(vec2(36.0, 36.0), inside);
    brush.picture(icon, picture, 0.0);
    let rest = inside.with_min_x(icon.right() + 8.0);
    let figure = brush.text(figure).size(22.0).bold().fit(rest.width());
    figure.at(rest.left_top() - vec2(0.0, 2.0), Align2::LEFT_TOP);
    brush.progress_bar(
        rest.with_min_y(rest.bottom() - 12.0)
            .with_max_y(rest.bottom() - 2.0),
        share,
        brush.look.chart(),
    );
}

/// Where steps count, these are the stars that can still be won. Where foods do, those that have been.
pub(super) fn stars_in_reach(
    menu: &Menu,
    inside: egui::Rect,
    limits: StarLimits,
    status: &RunStatus,
) {
    let (brush, steps, meals) = (&menu.brush, status.run.steps, status.meals());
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
    let count = limit.map_or_else(|| count.to_string(), |limit| format!("{count} / {limit}"));
    let (top, bottom) = inside.split_top_bottom_at_y(inside.top() + 24.0);
    brush.stars(top, earned);
    menu.describe_picture(top, &stars(earned));
    let line = menu
        .faint(brush.words.with(id, [("count", count.into())]))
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
    let (words, look) = (brush.words, brush.look);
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
    let (brush, words) = (&menu.brush, menu.brush.words);
    let (top, bottom) = inside.split_top_bottom_at_y(inside.top() + 24.0);
    brush.hearts(top.left_center(), 26.0, expedition);
    menu.describe_picture(
        top,
        &words.with("hearts", [("count", expedition.hearts.into())]),
    );
    let stage = menu
        .faint(words.stage(expedition))
        .size(14.0)
        .bold()
        .fit(bottom.width());
    stage.at(bottom.left_center() + vec2(2.0, 2.0), Align2::LEFT_CENTER);
}
