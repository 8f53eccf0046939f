//! How the plates of the HUD are painted: a picture first, and then a figure.

use bevy_egui::egui::Rect;

use super::{
    bead_row::{self, Bead},
    coin_flights::FlyingCoin,
    feat_plate,
    feats::LiveFeat,
    heart_row::{self, HEART},
    pops::{HudPops, Readout},
};
use crate::{
    game::expedition::Charm,
    ui::{
        prelude::*,
        widgets::{Brush, Pose},
    },
};

const PADDING: f32 = 9.0;
const PICTURE: f32 = 36.0;
const PICTURE_GAP: f32 = 6.0;
/// The size of a figure that is alone, and of one with something under it.
const FIGURE_SIZES: [f32; 2] = [28.0, 22.0];
const NARROWEST_FIGURE: f32 = 44.0;
const LINE_SIZE: f32 = 12.5;
/// The side of a thing that is left to clear, and how many of them are shown.
const THING: f32 = 28.0;
const MOST_THINGS: usize = 7;

pub(super) enum Gauge {
    Meter(Meter),
    /// The coins, and those that are flying to them.
    Coins(Meter, Vec<FlyingCoin>),
    Beads(Vec<Bead>),
    LiveFeats([LiveFeat; 2]),
    Hearts {
        left: u32,
        most: u32,
    },
    /// The pictures of what is left to clear, of the `most` that there were.
    Things {
        pictures: Vec<String>,
        most: usize,
        line: String,
    },
}

pub(super) struct Meter {
    pub(super) figure: Readout,
    /// It pops when this changes.
    pub(super) value: i64,
    /// A file in `assets/art`.
    pub(super) picture: String,
    pub(super) text: String,
    pub(super) under: Under,
}

/// What is under a meter's figure.
pub(super) enum Under {
    Nothing,
    /// A bar that is this full, from 0 to 1.
    Bar(f32),
    Line(String),
}

impl Gauge {
    /// The width that it would like.
    pub(super) fn width(&self, brush: &Brush) -> f32 {
        let inside = match self {
            Self::Meter(meter) | Self::Coins(meter, _) => meter.width(brush),
            Self::Beads(_) => Charm::PLACES as f32 * bead_row::PLACE,
            Self::LiveFeats(feats) => feat_plate::width(brush, feats),
            Self::Hearts { most, .. } => *most as f32 * HEART,
            Self::Things { most, line, .. } => {
                line_width(brush, line).max(THING * MOST_THINGS.min(*most) as f32)
            }
        };
        inside + 2.0 * PADDING + 4.0
    }

    pub(super) fn show(self, menu: &Menu, pops: &mut HudPops, face: Rect) {
        let brush = &menu.brush;
        let inside = face.shrink2(vec2(PADDING.min(face.width() * 0.07), 3.0));
        match self {
            Self::Meter(meter) => {
                menu.describe_picture(inside, &meter.spoken(brush.words));
                meter.show(brush, pops, inside);
            }
            Self::Coins(meter, flying) => {
                Self::Meter(meter).show(menu, pops, face);
                for coin in flying {
                    coin.paint(brush, inside.left_center() + vec2(PICTURE / 2.0, 0.0));
                }
            }
            Self::Beads(beads) => bead_row::show(menu, inside, &beads),
            Self::Things { pictures, line, .. } => {
                let pose = pops.pose(Readout::Goal, pictures.len() as i64, inside.center());
                paint_things(&brush.posed(pose), inside, &pictures);
                write_line(brush, line, inside);
            }
            Self::LiveFeats(feats) => feat_plate::show(menu, pops, inside, &feats),
            Self::Hearts { left, most } => heart_row::show(menu, pops, inside, left, most),
        }
    }
}

impl Meter {
    /// Its figure, with the name that the picture stands for.
    fn spoken(&self, words: &Words) -> String {
        let id = match self.figure {
            Readout::Score => "meter-score",
            Readout::Goal => "meter-goal",
            Readout::Medal => "meter-medal",
            Readout::Combo => "meter-combo",
            Readout::Time => "meter-time",
            Readout::Rate => "meter-speed",
            Readout::Length(_) => "meter-length",
            Readout::RivalHearts => "meter-rival-hearts",
            Readout::Coins => return words.counted("coins", self.value),
            _ => return self.text.clone(),
        };
        format!("{} {}", words.get(id), self.text)
    }

    fn size(&self) -> f32 {
        let [alone, over_something] = FIGURE_SIZES;
        match self.under {
            Under::Nothing => alone,
            _ => over_something,
        }
    }

    fn width(&self, brush: &Brush) -> f32 {
        let mut width = brush.headline(with_zeros(&self.text), self.size()).width();
        if let Under::Line(line) = &self.under {
            width = width.max(line_width(brush, line));
        }
        PICTURE + PICTURE_GAP + width.max(NARROWEST_FIGURE)
    }

    fn show(self, brush: &Brush, pops: &mut HudPops, inside: Rect) {
        // A narrow plate has one smaller size of picture, since each size is rendered anew.
        let is_narrow = inside.width() < self.width(brush) * 0.85;
        let side = if is_narrow { PICTURE * 0.6 } else { PICTURE };
        // A narrow plate's line needs the room under the picture too.
        let has_wide_line = is_narrow && matches!(self.under, Under::Line(_));
        let corner = if has_wide_line {
            Align2::LEFT_TOP
        } else {
            Align2::LEFT_CENTER
        };
        let picture = corner.align_size_within_rect(vec2(side, side), inside);
        let scale = pops.scale(self.figure, self.value);
        let swollen = |pivot| brush.silent().posed(Pose::default().scaled(scale, pivot));
        swollen(picture.center()).picture(picture, &self.picture, 0.0);

        let rest = inside.with_min_x(picture.right() + PICTURE_GAP * side / PICTURE);
        let size = self.size();
        let rise = match self.under {
            Under::Nothing => 1.5,
            _ => 8.0,
        };
        let middle = rest.center() - vec2(0.0, rise);
        let figure = swollen(middle)
            .headline(self.text, size)
            .colour(brush.theme.gold());
        figure
            .or_plain(brush.look.text)
            .fit(rest.width())
            .at(middle, Align2::CENTER_CENTER);
        match self.under {
            Under::Nothing => {}
            Under::Bar(share) => {
                let bar = rest
                    .with_min_y(rest.bottom() - 9.0)
                    .translate(vec2(0.0, -1.0));
                brush.progress_bar(bar, share, brush.look.chart());
            }
            Under::Line(line) if has_wide_line => write_line(brush, line, inside),
            Under::Line(line) => write_line(brush, line, rest),
        }
    }
}

/// Paints `pictures` along the top of `room`. They overlap if they must.
fn paint_things(brush: &Brush, room: Rect, pictures: &[String]) {
    let shown = &pictures[..pictures.len().min(MOST_THINGS)];
    let gaps = shown.len().saturating_sub(1) as f32;
    let pitch = THING.min((room.width() - THING) / gaps.max(1.0));
    for (index, picture) in shown.iter().enumerate().rev() {
        let top = room.center_top() + vec2(pitch * (index as f32 - gaps / 2.0), -1.0);
        let square = Align2::CENTER_TOP.anchor_size(top, egui::Vec2::splat(THING));
        brush.picture(square, picture, 0.0);
    }
}

fn write_line(brush: &Brush, line: String, room: Rect) {
    let line = brush.text(line).size(LINE_SIZE).bold();
    line.colour(brush.look.muted)
        .fit(room.width())
        .at(room.center_bottom() + vec2(0.0, 2.0), Align2::CENTER_BOTTOM);
}

fn line_width(brush: &Brush, line: &str) -> f32 {
    brush.text(with_zeros(line)).size(LINE_SIZE).bold().width()
}

/// Digits differ in width, so zeros are measured in their place, or a plate would tremble.
fn with_zeros(text: &str) -> String {
    text.replace(|it: char| it.is_ascii_digit(), "0")
}
