//! The HUD's plate for a level's two feats: a star, a name and a count for each.

use bevy_egui::egui::Rect;

use super::{
    feats::{FeatStanding, LiveFeat},
    pops::{HudPops, Readout},
};
use crate::ui::{
    prelude::*,
    screen_reader::announce,
    widgets::{Brush, Pose, Text},
};

const STAR: f32 = 20.0;
const GAP: f32 = 5.0;
const TEXT_SIZE: f32 = 14.0;
/// With less room than this, a name gives way to its count.
const NARROWEST_NAME: f32 = 76.0;
/// A star swells this many times as much as a figure does.
const STAR_SWELL: f32 = 3.0;
const LOST_OPACITY: f32 = 0.5;

pub(super) fn width(brush: &Brush, feats: &[LiveFeat; 2]) -> f32 {
    let line = |feat: &LiveFeat| text(brush, &feat.name).width() + counter_width(brush, feat);
    STAR + GAP + feats.iter().map(line).fold(0.0, f32::max)
}

pub(super) fn show(menu: &Menu, pops: &mut HudPops, inside: Rect, feats: &[LiveFeat; 2]) {
    let words = menu.brush.words;
    let (upper, lower) = inside
        .expand2(vec2(0.0, 1.0))
        .split_top_bottom_at_fraction(0.5);
    for (index, (feat, line)) in feats.iter().zip([upper, lower]).enumerate() {
        menu.describe_picture(line, &feat.line(words));
        if feat.standing != FeatStanding::Open {
            announce(menu.ui.ctx(), ("feat", index), &feat.line(words));
        }
        let swell = pops.scale(Readout::Feat(index), feat.standing as i64) - 1.0;
        paint_line(&menu.brush.silent(), line, feat, swell);
    }
}

fn paint_line(brush: &Brush, line: Rect, feat: &LiveFeat, swell: f32) {
    let mut room = line.with_min_x(line.left() + STAR + GAP);
    let is_lost = feat.standing == FeatStanding::Lost;
    let ink = if is_lost {
        brush.look.muted
    } else {
        brush.look.text
    };
    let counter = feat.counter();
    if let Some(counter) = &counter {
        let counter = text(brush, counter).colour(ink).fit(room.width());
        counter.at(room.right_center(), Align2::RIGHT_CENTER);
        room.max.x -= counter_width(brush, feat);
    }
    let mut end = line.right();
    if counter.is_none() || room.width() >= NARROWEST_NAME {
        let name = text(brush, &feat.name).colour(ink).fit(room.width());
        end = name.at(room.left_center(), Align2::LEFT_CENTER).right();
    }
    let star = line.left_center() + vec2(STAR / 2.0, 0.0);
    if is_lost {
        feat.paint_star(&brush.faded(LOST_OPACITY), line.left_center(), STAR);
        let stroke = (2.0 * (1.0 + STAR_SWELL * swell), brush.theme.threat());
        brush.painter.hline(line.left()..=end, star.y, stroke);
    } else {
        let pose = Pose::default().scaled(1.0 + STAR_SWELL * swell, star);
        feat.paint_star(&brush.posed(pose), line.left_center(), STAR);
    }
}

fn text(brush: &Brush, text: &str) -> Text {
    brush.text(text).size(TEXT_SIZE).bold()
}

/// It has room for as many digits as its limit has, so that the plate does not grow as it counts.
fn counter_width(brush: &Brush, feat: &LiveFeat) -> f32 {
    let Some(counter) = feat.counter() else {
        return 0.0;
    };
    let widest = counter.split(' ').map(str::len).max().unwrap_or(1);
    let digits = "0".repeat(widest);
    text(brush, &format!("{digits} / {digits}")).width() + 2.0 * GAP
}
