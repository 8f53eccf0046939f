//! Finds room for a card during a run: over the scenery if there is enough, and never on a head.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Align2, Rect};

use super::widgets::to_egui;
use crate::{
    game::{Body, Cell, Crash, Creature, Food, Heading, Segment},
    graphics::{Layout, centre, unit},
};

/// A card keeps this far from the board, the strip and the window's edges.
const GAP: f32 = 12.0;
/// The scenery beside the board, or under it, holds a card if it is this large.
const NARROWEST_SIDE: f32 = 170.0;
const LOWEST_FOOT: f32 = 110.0;
const WIDEST_SIDE: f32 = 290.0;
const WIDEST_FOOT: f32 = 560.0;
/// So many cells are kept clear round a head, and ahead of it.
const CELLS_ROUND: f32 = 1.2;
const CELLS_AHEAD: f32 = 4.0;
/// Covering a head, or the cells ahead, is so many times worse than covering anything else.
const HEAD_WEIGHT: f32 = 10_000.0;
const AHEAD_WEIGHT: f32 = 100.0;
/// A card tries this many places on each side of the middle.
const SHIFTS: i8 = 8;

type IsPiece = Or<(With<Food>, With<Creature>, With<Segment>)>;

#[derive(SystemParam)]
pub(super) struct Spots<'w, 's> {
    layout: Res<'w, Layout>,
    snakes: Query<'w, 's, (&'static Body, &'static Heading), Without<Crash>>,
    cells: Query<'w, 's, &'static Cell>,
    pieces: Query<'w, 's, &'static Cell, IsPiece>,
}

#[derive(Clone, Copy)]
pub(super) enum Side {
    Left,
    Right,
}

impl Spots<'_, '_> {
    /// The window under the HUD's strip.
    pub(super) fn under_strip(&self) -> Rect {
        let window = Rect::from_min_size(egui::Pos2::ZERO, self.layout.window.to_array().into());
        window.with_min_y(self.layout.panel.max.y).shrink(GAP)
    }

    pub(super) fn panel(&self) -> Rect {
        to_egui(self.layout.panel)
    }

    pub(super) fn floor(&self) -> Rect {
        to_egui(self.layout.floor.unwrap_or_default())
    }

    /// The scenery on one `side` of the board, or else under it, if there is enough for a card.
    pub(super) fn scenery(&self, side: Side) -> Option<Rect> {
        let room = self.under_strip();
        let board = to_egui(self.layout.framed()?).expand(GAP);
        let width = (board.left() - room.left()).min(WIDEST_SIDE);
        if width >= NARROWEST_SIDE {
            let left = match side {
                Side::Left => board.left() - width,
                Side::Right => board.right(),
            };
            return Some(room.with_min_x(left).with_max_x(left + width));
        }
        let foot = room.with_min_y(board.bottom());
        let size = egui::vec2(WIDEST_FOOT, foot.height());
        (foot.height() >= LOWEST_FOOT).then(|| Rect::from_center_size(foot.center(), size))
    }

    /// Where in `room` a card of `size` goes: at the first of `places` that hides least of the heads.
    pub(super) fn off_the_heads(&self, size: egui::Vec2, room: Rect, places: &[Align2]) -> Rect {
        let cards = places
            .iter()
            .map(|it| it.align_size_within_rect(size, room));
        cheapest(cards, |card| self.cost_of_heads(card))
    }

    /// The place in `room` that is nearest its middle, of those that hide least of the heads.
    pub(super) fn near_the_middle(&self, size: egui::Vec2, room: Rect) -> Rect {
        let reach = (room.size() - size) / 2.0 / f32::from(SHIFTS);
        let shifts = || (-SHIFTS..=SHIFTS).map(f32::from);
        let cards = shifts()
            .flat_map(|x| shifts().map(move |y| room.center() + reach * egui::vec2(x, y)))
            .map(|middle| Rect::from_center_size(middle.round(), size));
        cheapest(cards, |card| {
            self.cost_of_heads(card) + card.center().distance(room.center())
        })
    }

    /// A place on the floor that hides no head, and as little as it can of all that a run starts with.
    pub(super) fn on_the_floor(&self, size: egui::Vec2) -> Rect {
        let floor = self.floor();
        let limit = self.under_strip().shrink2(size / 2.0);
        let mut cards = Vec::new();
        for x in [0.5, 0.3, 0.7, 0.0, 1.0] {
            for y in [0.78, 0.22, 0.66, 0.34, 0.9, 0.1, 1.0] {
                let middle = floor.lerp_inside(egui::vec2(x, y));
                let middle = middle.max(limit.min).min(limit.max);
                cards.push(Rect::from_center_size(middle, size));
            }
        }
        cheapest(cards.into_iter(), |card| {
            let pieces = self
                .pieces
                .iter()
                .map(|&cell| self.round(centre(cell), 0.5));
            self.cost_of_heads(card) + pieces.map(|it| overlap(card, it)).sum::<f32>()
        })
    }

    fn cost_of_heads(&self, card: Rect) -> f32 {
        let mut cost = 0.0;
        for (body, heading) in &self.snakes {
            if let Ok(&cell) = self.cells.get(body.head()) {
                let head = self.round(centre(cell), CELLS_ROUND);
                let far = centre(cell) + unit(heading.0) * CELLS_AHEAD;
                let ahead = self.round(centre(cell), 0.5).union(self.round(far, 0.5));
                cost += overlap(card, head) * HEAD_WEIGHT + overlap(card, ahead) * AHEAD_WEIGHT;
            }
        }
        cost
    }

    /// The part of the window within so many `cells` of a point of the board.
    fn round(&self, on_board: Vec2, cells: f32) -> Rect {
        let middle = self.layout.locate(on_board).unwrap_or_default();
        Rect::from_pos(egui::pos2(middle.x, middle.y)).expand(cells * self.layout.cell)
    }
}

fn cheapest(cards: impl Iterator<Item = Rect>, cost: impl Fn(Rect) -> f32) -> Rect {
    let priced = cards.map(|card| (cost(card), card));
    let best = priced.min_by(|one, other| one.0.total_cmp(&other.0));
    best.map_or(Rect::ZERO, |(_, card)| card)
}

fn overlap(one: Rect, other: Rect) -> f32 {
    let size = one.intersect(other).size().max(egui::Vec2::ZERO);
    size.x * size.y
}
