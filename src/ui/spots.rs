//! Finds room for a card during a run: over the scenery if there is enough, and never on a head.

use bevy::{diagnostic::FrameCount, ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Align2, Rect};

use super::rectangles::{locate, to_egui, whole_window};
use crate::{
    game::{Body, Cell, Crash, Egg, Heading, Rules, Tile, party::Rider},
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
/// A strip along the bottom keeps this far from the window's edge.
const BORDER_GAP: f32 = 2.0;

#[derive(SystemParam)]
pub(super) struct Spots<'w, 's> {
    layout: Res<'w, Layout>,
    snakes: Query<'w, 's, (&'static Body, &'static Heading), Without<Crash>>,
    riders: Query<'w, 's, (&'static Rider, &'static Heading)>,
    eggs: Query<'w, 's, &'static Cell, With<Egg>>,
    cells: Query<'w, 's, &'static Cell>,
    rules: Option<Res<'w, Rules>>,
    frames: Res<'w, FrameCount>,
    last_choice: Local<'s, Option<Choice>>,
}

/// Where a card was last put, so that it does not hop about as the heads move.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    place: Align2,
    frame: u32,
    floor: Rect,
}

#[derive(Clone, Copy)]
pub(super) enum Side {
    Left,
    Right,
}

impl Spots<'_, '_> {
    /// The window under the HUD's strip.
    pub(super) fn under_strip(&self) -> Rect {
        let window = whole_window(&self.layout);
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
    /// It stays there until a head is under it.
    pub(super) fn off_the_heads(
        &mut self,
        size: egui::Vec2,
        room: Rect,
        places: &[Align2],
    ) -> Rect {
        let card = |place: Align2| place.align_size_within_rect(size, room);
        let is_clear = |&place: &Align2| {
            self.heads()
                .all(|(at, _)| !self.square_about(at, CELLS_ROUND).intersects(card(place)))
        };
        let place = self
            .kept_place()
            .filter(is_clear)
            .or_else(|| cheapest(places.iter().copied(), |it| self.cost_of_heads(card(it))));
        card(self.keep(place))
    }

    /// The side of `room` that is away from the heads. A card stays there for as long as it is open.
    pub(super) fn docked(&mut self, size: egui::Vec2, room: Rect) -> Rect {
        let card = |place: Align2| place.align_size_within_rect(size, room);
        let cost = |place: Align2| {
            let card = card(place);
            let gaps = self
                .heads()
                .map(|(at, _)| (self.locate(at).x - card.center().x).abs());
            self.cost_of_heads(card) - gaps.sum::<f32>()
        };
        let sides = [Align2::LEFT_CENTER, Align2::RIGHT_CENTER];
        let place = self.kept_place().or_else(|| cheapest(sides, cost));
        card(self.keep(place))
    }

    /// Along the bottom of the window, unless it hides less under the HUD.
    pub(super) fn along_an_edge(&self, size: egui::Vec2) -> Rect {
        let room = self.under_strip().with_min_y(self.layout.panel.max.y);
        let room = room.with_max_y(self.layout.window.y - BORDER_GAP);
        let edges = [Align2::CENTER_BOTTOM, Align2::CENTER_TOP];
        let strips = edges.map(|edge| edge.align_size_within_rect(size, room));
        let things = self.things_on_the_floor();
        let cost = |strip: Rect| {
            let hidden: f32 = things.iter().map(|&it| overlap(strip, it)).sum();
            self.cost_of_heads(strip) + hidden
        };
        cheapest(strips, cost).unwrap_or(Rect::ZERO)
    }

    /// The squares of all that a snake must reach or steer round.
    fn things_on_the_floor(&self) -> Vec<Rect> {
        let mut cells = Vec::from_iter(self.cells.iter().copied());
        if let Some(maze) = self.rules.as_ref().and_then(|it| it.maze()) {
            let ground = maze.tiles().filter(|&(_, tile)| tile != Tile::Floor);
            cells.extend(ground.map(|(cell, _)| cell));
            // The border is where a card should go.
            cells.retain(|&cell| match maze.size().ring(cell) {
                0 => maze.tile(cell) != Tile::Wall,
                ring => ring > 0,
            });
        }
        let square = |cell| self.square_about(centre(cell), 0.5).intersect(self.floor());
        cells.into_iter().map(square).collect()
    }

    /// The place of a card that was there in the last frame, over the same floor.
    fn kept_place(&self) -> Option<Align2> {
        let last = (*self.last_choice)?;
        let is_open = self.frames.0.wrapping_sub(last.frame) <= 1;
        (is_open && last.floor == self.floor()).then_some(last.place)
    }

    fn keep(&mut self, place: Option<Align2>) -> Align2 {
        let place = place.unwrap_or(Align2::CENTER_CENTER);
        *self.last_choice = Some(Choice {
            place,
            frame: self.frames.0,
            floor: self.floor(),
        });
        place
    }

    /// Where each head, egg or player's beetle is on the board, and the way that it faces.
    fn heads(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        let riders = self.riders.iter();
        let beetles = riders.map(|(rider, heading)| (centre(rider.place), unit(heading.0)));
        let heads = self.snakes.iter().filter_map(|(body, heading)| {
            let &cell = self.cells.get(body.head()).ok()?;
            Some((centre(cell), unit(heading.0)))
        });
        let eggs = self.eggs.iter().map(|&cell| (centre(cell), Vec2::ZERO));
        heads.chain(beetles).chain(eggs)
    }

    fn cost_of_heads(&self, card: Rect) -> f32 {
        let mut cost = 0.0;
        for (at, way) in self.heads() {
            let head = self.square_about(at, CELLS_ROUND);
            let far = self.square_about(at + way * CELLS_AHEAD, 0.5);
            let ahead = self.square_about(at, 0.5).union(far);
            cost += overlap(card, head) * HEAD_WEIGHT + overlap(card, ahead) * AHEAD_WEIGHT;
        }
        cost
    }

    /// The part of the window within so many `cells` of a point of the board.
    fn square_about(&self, on_board: Vec2, cells: f32) -> Rect {
        Rect::from_pos(self.locate(on_board)).expand(cells * self.layout.cell)
    }

    fn locate(&self, on_board: Vec2) -> egui::Pos2 {
        locate(&self.layout, on_board).unwrap_or_default()
    }
}

/// Of those that cost the same, this is the first.
fn cheapest<T: Copy>(options: impl IntoIterator<Item = T>, cost: impl Fn(T) -> f32) -> Option<T> {
    let priced = options.into_iter().map(|option| (cost(option), option));
    let best = priced.min_by(|one, other| one.0.total_cmp(&other.0));
    best.map(|(_, option)| option)
}

fn overlap(one: Rect, other: Rect) -> f32 {
    let size = one.intersect(other).size().max(egui::Vec2::ZERO);
    size.x * size.y
}
