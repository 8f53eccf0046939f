//! A boss's name and health, in the middle of the HUD.

use bevy_egui::egui::{Rect, Shape};

use super::{
    pops::{HudPops, Readout},
    run_name::{UPPER_SIZE, write_name},
};
use crate::{
    game::card_expedition::Boss,
    moment::Beat,
    ui::{prelude::*, widgets::Brush},
};

const WIDEST_BOSS: f32 = 480.0;
const BOSS_PICTURE: f32 = 64.0;
/// What a hit took stays pale on the bar, and then drains.
const DRAIN: Beat = Beat::lasting(0.35).delayed(0.25);

/// A boss loses health with each food that is `eaten`, and is beaten by all that are `needed`.
pub(super) fn show_boss(
    brush: &Brush,
    pops: &mut HudPops,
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

    let hit = pops.since_change(Readout::BossHealth, eaten.into(), DRAIN.end());
    let health = needed.saturating_sub(eaten) as f32;
    let draining = 1.0 - hit.fade(DRAIN);
    paint_health(
        brush,
        bar,
        [health, health + draining].map(|it| it / needed as f32),
    );

    let pose = pops.pose(Readout::Boss, eaten.into(), picture.center());
    brush
        .posed(pose)
        .picture(picture, &format!("items/{}", boss.name()), 0.0);
    let top = bar.with_min_y(room.top() - 4.0).with_max_y(bar.top());
    let name = brush.words.get(&format!("boss-{}", boss.name()));
    write_name(brush, top, name, UPPER_SIZE);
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
