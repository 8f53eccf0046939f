//! A boss's name and health, in the middle of the HUD.

use bevy_egui::egui::Rect;

use super::{
    pops::{HudPops, Readout},
    run_name::write_name,
};
use crate::{
    game::{Boss, BossRules, card_expedition},
    moment::Beat,
    theme::art,
    ui::{prelude::*, widgets::Brush},
};

const WIDEST_BOSS: f32 = 480.0;
const NAME_SIZE: f32 = 21.0;
const PLATE_HEIGHT: f32 = 27.0;
const BOSS_PICTURE: f32 = 64.0;
/// What a hit took stays pale on the bar, and then drains.
const DRAIN: Beat = Beat::lasting(0.35).delayed(0.25);

pub(super) struct BossBar {
    name: String,
    picture: String,
    health: u32,
    full: u32,
    /// What one hit takes.
    hit: u32,
    /// Where each later phase begins, as a share of the bar.
    marks: [f32; 2],
}

impl BossBar {
    pub(super) fn of_fight(boss: &Boss, kind: &BossRules, words: &Words) -> Self {
        let from = |phase: usize| {
            (phase..BossRules::PHASES)
                .map(|it| kind.health_in(it))
                .sum::<u32>()
        };
        Self {
            name: words.boss(&kind.name),
            picture: art::boss_portrait(&kind.name),
            health: boss.health + from(boss.phase + 1),
            full: from(0),
            hit: BossRules::HIT,
            marks: [1, 2].map(|phase| from(phase) as f32 / from(0) as f32),
        }
    }

    /// This boss loses health with each food that is `eaten`, and is beaten by all that are `needed`.
    pub(super) fn of_card_expedition(
        boss: card_expedition::Boss,
        [eaten, needed]: [u32; 2],
        words: &Words,
    ) -> Self {
        Self {
            name: words.boss(boss.name()),
            picture: format!("items/{}", boss.name()),
            health: needed.saturating_sub(eaten),
            full: needed,
            hit: 1,
            marks: [2.0 / 3.0, 1.0 / 3.0],
        }
    }

    /// Adds to the name why the run sets no record, if it does not.
    pub(super) fn marked(mut self, mark: Option<String>) -> Self {
        if let Some(mark) = mark {
            self.name = format!("{} · {mark}", self.name);
        }
        self
    }

    pub(super) fn percent(&self) -> u32 {
        (100 * self.health).div_ceil(self.full)
    }

    pub(super) fn show(self, menu: &Menu, pops: &mut HudPops, room: Rect) {
        let brush = &menu.brush;
        let size = vec2(room.width().min(WIDEST_BOSS), room.height());
        let room = Rect::from_center_size(room.center(), size);
        let picture =
            Align2::LEFT_CENTER.align_size_within_rect(egui::Vec2::splat(BOSS_PICTURE), room);
        let plate = Rect::from_min_max(
            pos2(picture.center().x, room.bottom() - PLATE_HEIGHT),
            room.max,
        );
        let face = brush.slab(plate, brush.look.panel);
        let bar = face
            .shrink2(vec2(10.0, 5.0))
            .with_min_x(picture.right() + 4.0);

        menu.describe_picture(bar, &brush.words.counted("health-of-boss", self.percent()));
        let hit = pops.since_fall(Readout::BossHealth, self.health.into(), DRAIN.end());
        let health = self.health as f32;
        let draining = self.hit as f32 * (1.0 - hit.fade(DRAIN));
        paint_health(
            brush,
            bar,
            [health, health + draining].map(|it| visible_share(it, self.full as f32)),
            self.marks,
        );

        let pose = pops.pose(Readout::Boss, self.health.into(), picture.center());
        brush.posed(pose).picture(picture, &self.picture, 0.0);
        let top = bar.with_min_y(room.top()).with_max_y(bar.top());
        write_name(brush, top, self.name, NAME_SIZE);
    }
}

/// The last of a boss's health is still a sliver that can be seen.
fn visible_share(health: f32, full: f32) -> f32 {
    const LEAST: f32 = 0.03;
    if health > 0.0 {
        (health / full).max(LEAST)
    } else {
        0.0
    }
}

/// The shares are of what is left, and of that with what is still draining.
fn paint_health(brush: &Brush, bar: Rect, [left, with_draining]: [f32; 2], marks: [f32; 2]) {
    let painter = &brush.painter;
    let look = brush.look;
    let radius = brush.radius(bar) * 1.5;
    let part = |share: f32| bar.with_max_x(bar.left() + bar.width() * share.min(1.0));
    if brush.theme.is_plain() {
        brush.progress_bar(bar, left, look.danger);
        for mark in marks {
            painter.vline(
                part(mark).right(),
                bar.y_range().expand(3.0),
                (5.0, look.text),
            );
            painter.vline(part(mark).right(), bar.y_range(), (2.0, look.panel));
        }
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
    for mark in marks {
        let middle = bar.lerp_inside(vec2(mark, 0.5));
        brush.diamond(
            middle,
            vec2(6.0, 10.0),
            brush.theme.gold(),
            (2.0, look.text),
        );
    }
}
