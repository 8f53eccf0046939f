//! A whole window that cheers: a backdrop, a snake on a pedestal, and a column for words and buttons.

mod scene;

use bevy_egui::egui::{Pos2, Rect};

use super::confetti::Confetti;
use crate::{
    flow::SeatLook,
    graphics::Layout,
    moment::{Beat, Moment},
    ui::{
        prelude::*,
        rectangles::whole_window,
        widgets::{Brush, Portrait, Pose},
    },
};

// Lengths here are in units, of which a window has at least this many.
const LEAST_WIDE: egui::Vec2 = vec2(1060.0, 720.0);
const LEAST_TALL: egui::Vec2 = vec2(600.0, 1280.0);
const COLUMN: egui::Vec2 = vec2(470.0, 720.0);
const PORTRAIT: egui::Vec2 = vec2(520.0, 640.0);
/// The snake's coils end this far above the bottom of its portrait.
const PORTRAIT_FOOT: f32 = 22.0;
/// A team has this much more room on the pedestal than one snake.
const TEAM_ROOM: egui::Vec2 = vec2(1.2, 1.0);
const HEADLINE_SIZE: f32 = 76.0;
/// The snake and the headline come in this stretched, and bounce into shape.
const STRETCHED: egui::Vec2 = vec2(0.9, 1.14);
const GOLD_TOP: f32 = 534.0;
const GOLD: egui::Vec2 = vec2(360.0, 86.0);
const SMALL_BUTTONS_TOP: f32 = 644.0;
const SMALL_BUTTONS: egui::Vec2 = vec2(440.0, 50.0);

#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui::screens) enum Occasion {
    Win,
    /// The end of the Journey, of an expedition or of a match.
    Victory,
}

#[derive(Clone, Copy)]
pub(in crate::ui::screens) struct Celebration {
    window: Rect,
    column: Rect,
    /// The points in a unit.
    pub(in crate::ui::screens) unit: f32,
    /// The middle of the pedestal's top.
    pub(in crate::ui::screens) foot: Pos2,
    /// The points in a unit of the snake's and the pedestal's pictures.
    scale: f32,
    is_tall: bool,
    /// Where the iris opens.
    pub(in crate::ui::screens) opens_at: Pos2,
}

impl Celebration {
    /// The board is seen for a little longer, and then an iris opens on the backdrop.
    pub(in crate::ui::screens) const IRIS: Beat = Beat::lasting(0.5)
        .delayed(0.3)
        .eased(EaseFunction::QuadraticIn);
    const SPRING: Beat = Self::IRIS
        .then(0.3)
        .delayed(-0.03)
        .eased(EaseFunction::BackOut);
    pub(in crate::ui::screens) const CARD: Beat = Self::SPRING.delayed(0.1);
    const BOUNCE: Beat = Self::IRIS
        .then(0.7)
        .delayed(0.15)
        .eased(EaseFunction::ElasticOut);
    const CAST: Beat = Self::IRIS
        .then(0.4)
        .delayed(0.1)
        .eased(EaseFunction::BackOut);
    const CONFETTI_AT: f32 = Self::IRIS.end();
    /// The second at which all is at rest.
    pub(in crate::ui::screens) const END: f32 = Self::CONFETTI_AT + Confetti::FALL.end();

    /// The column is beside the snake, or above it in a tall window.
    pub(in crate::ui::screens) fn new(layout: &Layout) -> Self {
        let window = whole_window(layout);
        let wide = (window.size() / LEAST_WIDE).min_elem();
        let tall = (window.size() / LEAST_TALL).min_elem();
        let is_tall = tall > wide;
        let unit = wide.max(tall);
        let (middle, foot, scale) = if is_tall {
            let middle = window.center() - vec2(0.0, 285.0 * unit);
            (
                middle,
                window.center_bottom() - vec2(0.0, 150.0 * unit),
                0.7,
            )
        } else {
            let apart = (window.width() * 0.23).min(285.0 * unit);
            let foot = window.center_bottom() - vec2(apart, 140.0 * unit);
            (window.center() + vec2(apart, 0.0), foot, 0.9)
        };
        Self {
            window,
            column: Rect::from_center_size(middle, COLUMN * unit),
            unit,
            foot,
            scale: scale * unit,
            is_tall,
            opens_at: window.center(),
        }
    }

    /// The column, which is all that `fill` adds, pops in as one piece.
    pub(in crate::ui::screens) fn pop_in(
        &self,
        menu: &mut Menu,
        moment: &Moment,
        fill: impl FnOnce(&mut Menu),
    ) {
        menu.popping_in(moment, Self::CARD, self.column.center(), |menu| fill(menu));
    }

    /// The places of the gold button, and of the line of small ones under it.
    pub(in crate::ui::screens) fn buttons(&self) -> [Rect; 2] {
        [
            self.band(GOLD_TOP, GOLD),
            self.band(SMALL_BUTTONS_TOP, SMALL_BUTTONS),
        ]
    }

    /// A place in the middle of the column, in units from its top.
    pub(in crate::ui::screens) fn band(&self, top: f32, size: egui::Vec2) -> Rect {
        let top = self.column.center_top() + vec2(0.0, top * self.unit);
        Align2::CENTER_TOP.anchor_size(top, size * self.unit)
    }

    /// The room for the snake's portrait.
    pub(in crate::ui::screens) fn snake_area(&self) -> Rect {
        let bottom = self.foot + vec2(0.0, PORTRAIT_FOOT * self.scale);
        Align2::CENTER_BOTTOM.anchor_size(bottom, PORTRAIT * self.scale)
    }

    /// Where small things can be listed, clear of the snake's head and of the column.
    pub(in crate::ui::screens) fn corner(&self) -> Pos2 {
        let top = if self.is_tall {
            self.column.bottom()
        } else {
            12.0
        };
        pos2(12.0, top)
    }

    /// The brush with which the snake springs up on its pedestal.
    pub(in crate::ui::screens) fn snake_brush<'a>(
        &self,
        brush: &Brush<'a>,
        moment: &Moment,
    ) -> Brush<'a> {
        // With reduced motion it is there at once, since it would fade in like a ghost.
        let spring = Pose::default().scaled(moment.movement(Self::SPRING), self.foot);
        brush
            .faded(moment.has_begun(Self::SPRING).into())
            .posed(Self::bounce(moment, self.foot).then(spring))
    }

    fn bounce(moment: &Moment, pivot: Pos2) -> Pose {
        let settled = moment.movement(Self::BOUNCE);
        Pose::default().stretched(STRETCHED + (egui::Vec2::ONE - STRETCHED) * settled, pivot)
    }

    /// The snake, with the creatures who have come to see a victory.
    pub(in crate::ui::screens) fn paint_victor(
        &self,
        brush: &Brush,
        portrait: Portrait,
        moment: &Moment,
    ) {
        self.snake_brush(brush, moment)
            .portrait(self.snake_area(), portrait);
        self.paint_cast(brush, moment);
    }

    /// The same for those who have won a match.
    pub(in crate::ui::screens) fn paint_victors(
        &self,
        brush: &Brush,
        looks: &[SeatLook],
        moment: &Moment,
    ) {
        let area = self.snake_area().scale_from_center2(TEAM_ROOM);
        self.snake_brush(brush, moment).cheering_group(area, looks);
        self.paint_cast(brush, moment);
    }

    pub(in crate::ui::screens) fn paint_cast(&self, brush: &Brush, moment: &Moment) {
        if brush.theme.is_plain() {
            return;
        }
        let size = vec2(256.0, 224.0) * self.scale;
        let sides = [("results/cast-left", -1.0), ("results/cast-right", 1.0)];
        for (index, (name, side)) in sides.into_iter().enumerate() {
            let reach = (self.foot.x - size.x / 2.0).min(260.0 * self.scale);
            let bottom = self.foot + vec2(side * reach, 128.0 * self.unit);
            let place = Align2::CENTER_BOTTOM.anchor_size(bottom, size);
            let cast = brush.popping(moment, Self::CAST.in_turn(index, 0.6), bottom);
            cast.picture(place, name, 0.0);
        }
    }

    /// The headline at the top of the column, over a smaller `line`.
    pub(in crate::ui::screens) fn write_headline(
        &self,
        brush: &Brush,
        [headline, line]: [&str; 2],
        moment: &Moment,
    ) {
        let place = self.band(40.0, vec2(520.0, 90.0));
        let brush = brush.posed(Self::bounce(moment, place.center()));
        let below = self.band(134.0, vec2(500.0, 30.0));
        for (text, place, size) in [(headline, place, HEADLINE_SIZE), (line, below, 25.0)] {
            if brush.theme.is_plain() {
                let text = brush.text(text).size(size * self.unit).bold();
                text.fit(place.width())
                    .at(place.center(), Align2::CENTER_CENTER);
            } else {
                let text = brush.headline(text, size * self.unit).jaunty();
                text.fit(place.width())
                    .at(place.center(), Align2::CENTER_CENTER);
            }
        }
    }
}
