//! Where everything on the title goes, in a wide window and in a tall one.

use bevy_egui::egui::{Rect, Vec2};

use crate::ui::prelude::{Align2, pos2, vec2};

/// The least room that the wide and the tall scene need. The numbers in this file are on their scale.
const WIDE: Vec2 = vec2(960.0, 720.0);
const TALL: Vec2 = vec2(720.0, 1280.0);
/// From this width on, the wide scene has room for the boar king, and for everything at full size.
const ROOMY_WIDTH: f32 = 1200.0;

const LOGO: Vec2 = vec2(500.0, 220.0);
const SNAKE: Vec2 = vec2(472.0, 581.0);
const TREE: Vec2 = vec2(320.0, 620.0);
const KING: Vec2 = vec2(280.0, 350.0);
const LOG: Vec2 = vec2(560.0, 180.0);
const CROW: Vec2 = vec2(150.0, 106.0);
const GOLD: Vec2 = vec2(396.0, 98.0);
const TILE: Vec2 = vec2(180.0, 134.0);
const TILE_GAP: f32 = 17.0;
/// Buttons shrink with the scene only this far, so that their words can be read.
const SMALLEST_BUTTONS: f32 = 0.66;
/// The side of a corner button, and the gap between two, in points.
const CORNER_SIDE: f32 = 46.0;
const CORNER_GAP: f32 = 11.0;
/// The room at the window's edge for a focus ring, in points.
const MARGIN: f32 = 13.0;

// Where things stand in the wide scene: an x from its middle, and a y from its top.
// A pair is for the narrowest window and for a roomy one.
const WIDE_KING: Vec2 = vec2(318.0, 234.0);
const WIDE_CROW: Vec2 = vec2(-140.0, 14.0);
const WIDE_LOG_FOOT: f32 = 584.0;
const WIDE_SNAKE_FOOT: f32 = 570.0;
const WIDE_SNAKE_X: [f32; 2] = [186.0, 152.0];
const WIDE_LOGO_X: [f32; 2] = [-238.0, -334.0];
const WIDE_LOGO_Y: f32 = 160.0;
const WIDE_GOLD_Y: [f32; 2] = [345.0, 362.0];

// Where things stand in the tall scene.
const TALL_TREE_OVERHANG: f32 = 90.0;
const TALL_KING_TOP: f32 = 620.0;
const TALL_LOG_TOP: f32 = 866.0;
const TALL_CROW: Vec2 = vec2(90.0, 30.0);
const TALL_LOGO: Vec2 = vec2(-344.0, 140.0);
const TALL_SNAKE_FOOT: Vec2 = vec2(-30.0, 886.0);
const TALL_GOLD_Y: f32 = 400.0;

/// Lengths are in points.
#[derive(Clone)]
pub(super) struct TitlePlaces {
    pub(super) window: Rect,
    /// The points in one unit of the scene.
    pub(super) scale: f32,
    /// The pictures in `assets/art/title` that stand between the view and the hedge, from the back.
    pub(super) pieces: Vec<(&'static str, Rect)>,
    pub(super) logo: Rect,
    pub(super) snake: Rect,
    pub(super) gold: Rect,
    pub(super) tiles: Vec<Rect>,
    /// The line of the four small buttons.
    pub(super) corner: Rect,
}

impl TitlePlaces {
    pub(super) fn in_window(window: Rect) -> Self {
        let wide_scale = (window.size() / WIDE).min_elem();
        let tall_scale = (window.size() / TALL).min_elem();
        if wide_scale >= tall_scale {
            Self::wide(window, wide_scale)
        } else {
            Self::tall(window, tall_scale)
        }
    }

    pub(super) fn with_buttons_moved(mut self, by: Vec2) -> Self {
        for place in [&mut self.gold, &mut self.corner]
            .into_iter()
            .chain(&mut self.tiles)
        {
            *place = place.translate(by);
        }
        self
    }

    fn wide(window: Rect, scale: f32) -> Self {
        let room = window.size() / scale;
        let middle = room.x / 2.0;
        let spare = room.y - WIDE.y;
        let ground = spare * 0.75;
        // This is 0 in the narrowest window, and 1 in a roomy one.
        let roominess = ((room.x - WIDE.x) / (ROOMY_WIDTH - WIDE.x)).min(1.0);
        let between = |[narrow, roomy]: [f32; 2]| narrow + (roomy - narrow) * roominess;
        let put = |anchor: Align2, x, y, size| anchor.anchor_size(pos2(x, y), size) * scale;

        let tree = TREE * room.y / WIDE.y;
        let mut pieces = vec![("tree", put(Align2::RIGHT_TOP, room.x, 0.0, tree))];
        if room.x >= ROOMY_WIDTH {
            let king = put(
                Align2::LEFT_TOP,
                middle + WIDE_KING.x,
                ground + WIDE_KING.y,
                KING,
            );
            pieces.push(("king", king));
        }
        let log = LOG * between([0.8, 1.0]);
        pieces.push((
            "log",
            put(Align2::LEFT_BOTTOM, 0.0, ground + WIDE_LOG_FOOT, log),
        ));
        pieces.push((
            "crow",
            put(Align2::LEFT_TOP, middle + WIDE_CROW.x, WIDE_CROW.y, CROW),
        ));

        let column = middle + between(WIDE_LOGO_X);
        let top = spare * 0.45;
        let logo = LOGO * between([0.88, 1.096]);
        let snake = SNAKE * between([0.85, 1.0]);
        let snake_x = middle + between(WIDE_SNAKE_X);
        let buttons = scale.max(SMALLEST_BUTTONS);
        let gold_middle = pos2(column, top + between(WIDE_GOLD_Y)) * scale;
        let gold = GOLD * buttons;
        let widest_gold = 2.0 * (gold_middle.x - MARGIN);
        Self {
            window,
            scale,
            pieces,
            logo: put(Align2::CENTER_CENTER, column, top + WIDE_LOGO_Y, logo),
            snake: put(
                Align2::CENTER_BOTTOM,
                snake_x,
                ground + WIDE_SNAKE_FOOT,
                snake,
            ),
            gold: Rect::from_center_size(gold_middle, vec2(gold.x.min(widest_gold), gold.y)),
            tiles: tile_lines(window, &[5], buttons),
            corner: corner_line(window, buttons),
        }
    }

    fn tall(window: Rect, scale: f32) -> Self {
        let room = window.size() / scale;
        let middle = room.x / 2.0;
        let spare = room.y - TALL.y;
        let ground = spare * 0.6;
        let top = spare * 0.3;
        let put = |anchor: Align2, x, y, size| anchor.anchor_size(pos2(x, y), size) * scale;

        let tree = TREE * 1.34 * room.y / TALL.y;
        let king = put(
            Align2::RIGHT_TOP,
            room.x,
            ground + TALL_KING_TOP,
            KING * 0.8,
        );
        let log = put(Align2::LEFT_TOP, 0.0, ground + TALL_LOG_TOP, LOG * 0.6);
        let pieces = vec![
            (
                "tree",
                put(Align2::RIGHT_TOP, room.x + TALL_TREE_OVERHANG, 0.0, tree),
            ),
            ("king", king),
            ("log", log),
            (
                "crow",
                put(Align2::LEFT_TOP, TALL_CROW.x, TALL_CROW.y, CROW),
            ),
        ];
        let snake = SNAKE * 0.75;
        let buttons = (scale * 1.08).max(SMALLEST_BUTTONS);
        Self {
            window,
            scale,
            pieces,
            logo: put(
                Align2::LEFT_TOP,
                middle + TALL_LOGO.x,
                top + TALL_LOGO.y,
                LOGO * 0.84,
            ),
            snake: put(
                Align2::CENTER_BOTTOM,
                middle + TALL_SNAKE_FOOT.x,
                ground + TALL_SNAKE_FOOT.y,
                snake,
            ),
            gold: Rect::from_center_size(pos2(middle, top + TALL_GOLD_Y) * scale, GOLD * buttons),
            tiles: tile_lines(window, &[3, 2], buttons),
            corner: corner_line(window, buttons),
        }
    }
}

/// Lines of tiles along the bottom of the window, each as long as its number in `lengths`.
fn tile_lines(window: Rect, lengths: &[u8], scale: f32) -> Vec<Rect> {
    let gap = TILE_GAP * scale;
    let longest = f32::from(lengths.iter().copied().max().unwrap_or(1));
    let widest = (window.width() - 2.0 * MARGIN + gap) / longest - gap;
    let size = (TILE * scale.min(widest / TILE.x)).floor();
    let step = (size + Vec2::splat(gap)).round();
    let mut top = window.bottom() - MARGIN + gap - step.y * lengths.len() as f32;
    let mut places = Vec::new();
    for &length in lengths {
        let left = window.center().x - (step.x * f32::from(length) - gap) / 2.0;
        for column in 0..length {
            let corner = pos2(left + step.x * f32::from(column), top);
            places.push(Rect::from_min_size(corner.round(), size));
        }
        top += step.y;
    }
    places
}

fn corner_line(window: Rect, scale: f32) -> Rect {
    let side = (CORNER_SIDE * scale.clamp(0.8, 1.0)).round();
    let size = vec2(4.0 * side + 3.0 * CORNER_GAP, side);
    Align2::RIGHT_TOP.align_size_within_rect(size, window.shrink(MARGIN))
}
