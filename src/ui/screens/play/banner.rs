//! The middle of the HUD: the run's name, a boss's health, and the speed for a moment after it changes.

use bevy_egui::egui::{Rect, Shape};

use super::pops::{Figure, Pops};
use crate::{
    game::{Speed, expedition::Boss},
    moment::{Beat, Moment},
    ui::{
        prelude::*,
        widgets::{Brush, split},
    },
};

/// The size of a name that is alone, and of one with something under it.
const NAME_SIZES: [f32; 2] = [30.0, 23.0];
const CAPTION_SIZE: f32 = 13.5;
/// The height of what lies under a name.
const UNDER_HEIGHT: f32 = 22.0;

const WIDEST_BOSS: f32 = 480.0;
const BOSS_PICTURE: f32 = 64.0;
/// What a hit took stays pale on the bar, and then drains.
const DRAIN: Beat = Beat::lasting(0.35).delayed(0.25);

const PIPS: usize = 12;
/// The steps, in milliseconds, that light one pip and all of them. Every mode shares this scale.
const PIP_RANGE_MS: [f32; 2] = [600.0, 45.0];
const WIDEST_PIPS: f32 = 220.0;
const PIPS_LEAVE: Beat = Beat::lasting(0.3).delayed(1.6);

/// An empty `caption` only keeps the room under the name free.
pub(super) fn show_name(brush: &Brush, room: Rect, name: String, caption: Option<String>) {
    let Some(caption) = caption else {
        write_name(brush, room, name, NAME_SIZES[0]);
        return;
    };
    let (top, under) = room.split_top_bottom_at_y(room.bottom() - UNDER_HEIGHT);
    write_name(brush, top, name, NAME_SIZES[1]);
    if !caption.is_empty() {
        let caption = brush.text(caption).size(CAPTION_SIZE).bold();
        let caption = caption.colour(brush.look.record).fit(room.width() - 8.0);
        let size = vec2(
            (caption.width() + 20.0).min(room.width()),
            UNDER_HEIGHT - 2.0,
        );
        let plate = Align2::CENTER_BOTTOM.align_size_within_rect(size, under);
        brush.plate(plate, brush.look.panel);
        caption.at(plate.center(), Align2::CENTER_CENTER);
    }
}

fn write_name(brush: &Brush, room: Rect, name: String, size: f32) {
    if brush.theme.is_plain() {
        let name = brush.text(name).size(size * 0.85).bold().fit(room.width());
        name.at(room.center(), Align2::CENTER_CENTER);
    } else {
        let name = brush.headline(name, size).fit(room.width());
        name.at(room.center() - vec2(0.0, 2.0), Align2::CENTER_CENTER);
    }
}

/// A boss loses health with each food that is `eaten`, and is beaten by all that are `needed`.
pub(super) fn show_boss(
    brush: &Brush,
    pops: &mut Pops,
    room: Rect,
    boss: Boss,
    [eaten, needed]: [u32; 2],
) {
    let size = vec2(room.width().min(WIDEST_BOSS), room.height());
    let room = Rect::from_center_size(room.center(), size);
    let picture = Align2::LEFT_CENTER.align_size_within_rect(egui::Vec2::splat(BOSS_PICTURE), room);
    let plate = Rect::from_min_max(pos2(picture.center().x, room.bottom() - 30.0), room.max);
    let face = brush.slab(plate, brush.look.panel);
    let bar = face
        .shrink2(vec2(10.0, 6.0))
        .with_min_x(picture.right() + 4.0);

    let hit = pops.since_change(Figure::BossHealth, eaten.into(), DRAIN.end());
    let health = needed.saturating_sub(eaten) as f32;
    let draining = 1.0 - hit.fade(DRAIN);
    paint_health(
        brush,
        bar,
        [health, health + draining].map(|it| it / needed as f32),
    );

    let pose = pops.pose(Figure::Boss, eaten.into(), picture.center());
    brush
        .posed(pose)
        .picture(picture, &format!("items/{}", boss.name()), 0.0);
    let top = bar.with_min_y(room.top() - 4.0).with_max_y(bar.top());
    let name = brush.words.get(&format!("boss-{}", boss.name()));
    write_name(brush, top, name, NAME_SIZES[1]);
}

/// The shares are of what is left, and of that with what is still draining.
fn paint_health(brush: &Brush, bar: Rect, [left, with_draining]: [f32; 2]) {
    let painter = &brush.painter;
    let look = brush.look;
    let radius = brush.radius(bar) * 1.5;
    let part = |share: f32| bar.with_max_x(bar.left() + bar.width() * share.min(1.0));
    if brush.theme.is_plain() {
        brush.progress_bar(bar, left, look.danger);
        return;
    }
    let red = brush.theme.threat();
    painter.rect_filled(bar.expand(1.5), radius, look.text.mix(red, 0.06));
    painter.rect_filled(part(with_draining), radius, brush.theme.pale());
    painter.rect_filled(part(left), radius, red);
    let shine = part(left)
        .shrink2(vec2(4.0, 2.0))
        .with_max_y(bar.center().y - 2.0);
    painter.rect_filled(shine, radius, red.mix(brush.theme.pale(), 0.35));
    for third in [1.0, 2.0] {
        let middle = bar.lerp_inside(vec2(third / 3.0, 0.5));
        let corners = [
            vec2(0.0, -10.0),
            vec2(6.0, 0.0),
            vec2(0.0, 10.0),
            vec2(-6.0, 0.0),
        ];
        let corners = corners.map(|corner| middle + corner).to_vec();
        painter.add(Shape::convex_polygon(
            corners,
            brush.theme.gold(),
            (2.0, look.text),
        ));
    }
}

/// How fast the snake is, and what a food is worth at that speed.
pub(super) struct SpeedPips {
    lit: usize,
    worth: String,
    moment: Moment,
}

impl SpeedPips {
    /// There are pips only just after a speed key.
    pub(super) fn after_change(pops: &mut Pops, speed: &Speed) -> Option<Self> {
        let moment = pops.since_change(Figure::Speed, speed.keyed_notch().into(), PIPS_LEAVE.end());
        let [slowest, fastest] = PIP_RANGE_MS;
        let share = (slowest / speed.step_ms() as f32)
            .log(slowest / fastest)
            .clamp(0.0, 1.0);
        (!moment.is_over()).then(|| Self {
            lit: 1 + (share * (PIPS - 1) as f32).round() as usize,
            worth: format!("+{}", speed.food_points()),
            moment,
        })
    }

    /// They go under the name, which is in `room`.
    pub(super) fn show(self, brush: &Brush, room: Rect) {
        let brush = brush.faded(1.0 - self.moment.fade(PIPS_LEAVE));
        let look = brush.look;
        let size = vec2(room.width().min(WIDEST_PIPS), UNDER_HEIGHT + 2.0);
        let plate = Align2::CENTER_TOP.anchor_size(room.center_bottom() - vec2(0.0, 20.0), size);
        brush.plate(plate, look.panel);
        let inside = plate.shrink2(vec2(6.0, 2.0));
        let gauge = brush.icon(inside.left_center(), inside.height(), "gauge");
        let worth = brush.text(self.worth).size(15.0).bold();
        let worth = worth.at(inside.right_center(), Align2::RIGHT_CENTER);
        let fruit = Align2::RIGHT_CENTER.anchor_size(worth.left_center(), gauge.size());
        brush.picture(fruit, &brush.theme.food_picture(), 0.0);

        let row = inside
            .with_min_x(gauge.right() + 5.0)
            .with_max_x(fruit.left() - 5.0);
        for (pip, place) in split(row, &[1.0; PIPS], 2.0).into_iter().enumerate() {
            // An unlit pip is thinner too, for those who cannot tell the colours apart.
            let (inset, colour) = if pip < self.lit {
                (3.0, look.chart())
            } else {
                (7.0, look.button.mix(look.text, 0.15))
            };
            let place = place.shrink2(vec2(0.0, inset));
            brush
                .painter
                .rect_filled(place, look.corner_radius.min(2), colour);
        }
    }
}
