//! A card over the half of the window in which the run did not end.

use bevy::ecs::system::SystemParam;
use bevy_egui::egui::{Pos2, Rect};

use crate::{
    game::{Body, Cell, Crash},
    graphics::{Layout, centre},
    moment::{Beat, Moment},
    theme::ThemeColour,
    ui::{prelude::*, rectangles::whole_window, widgets::Brush},
};

const MARGIN: f32 = 14.0;
/// The card keeps this far from the middle of the window, where the crash might be.
const CLEARANCE: f32 = 36.0;
const WIDEST: f32 = 400.0;
const NARROWEST: f32 = 290.0;

/// The card waits for a moment, so that the eye stays on the crash.
pub(super) const SLIDE_IN: Beat = Beat::lasting(0.25)
    .delayed(0.2)
    .eased(EaseFunction::CubicOut);

#[derive(SystemParam)]
pub(super) struct CrashSite<'w, 's> {
    snakes: Query<'w, 's, (&'static Body, Option<&'static Crash>)>,
    cells: Query<'w, 's, &'static Cell>,
}

/// The room for a card, and the way from which it comes.
#[derive(Clone, Copy)]
pub(super) struct FreeSide {
    pub(super) room: Rect,
    outwards: egui::Vec2,
}

impl CrashSite<'_, '_> {
    pub(super) fn free_side(&self, layout: &Layout) -> FreeSide {
        let window = whole_window(layout);
        let inside = window.shrink(MARGIN);
        let middle = window.center();
        let site = self.in_window(layout).unwrap_or_default();
        let is_tall = window.height() > 1.3 * window.width();
        let (room, outwards) = if is_tall && site.y < middle.y {
            (inside.with_min_y(middle.y + CLEARANCE), egui::Vec2::DOWN)
        } else if is_tall {
            (inside.with_max_y(middle.y - CLEARANCE), egui::Vec2::UP)
        } else if site.x < middle.x {
            (inside.with_min_x(middle.x + CLEARANCE), egui::Vec2::RIGHT)
        } else {
            (inside.with_max_x(middle.x - CLEARANCE), egui::Vec2::LEFT)
        };
        FreeSide { room, outwards }
    }

    pub(super) fn in_window(&self, layout: &Layout) -> Option<Pos2> {
        let site = layout.locate(self.middle()?)?;
        Some(pos2(site.x, site.y))
    }

    /// The middle of the heads that have crashed, or else of all the heads.
    fn middle(&self) -> Option<Vec2> {
        let has_any_crashed = self.snakes.iter().any(|(_, crash)| crash.is_some());
        let heads: Vec<_> = self
            .snakes
            .iter()
            .filter(|(_, crash)| crash.is_some() == has_any_crashed)
            .filter_map(|(body, _)| self.cells.get(body.head()).ok())
            .map(|&cell| centre(cell))
            .collect();
        (!heads.is_empty()).then(|| heads.iter().sum::<Vec2>() / heads.len() as f32)
    }
}

impl FreeSide {
    /// Where a card of `height` comes to rest. It is narrower if it has been shrunk to `scale`.
    pub(super) fn place(self, height: f32, scale: f32) -> Rect {
        let width = (WIDEST * scale).max(NARROWEST).min(self.room.width());
        let spare = (self.room.width() - width) / 2.0;
        let aside = vec2(self.outwards.x * spare * 0.6, 0.0);
        Rect::from_center_size(self.room.center() + aside, vec2(width, height))
    }

    /// Slides all that `fill` adds in from the window's edge.
    pub(super) fn slide_in(self, menu: &mut Menu, moment: &Moment, fill: impl FnOnce(&mut Menu)) {
        let outside = self.outwards * (self.room.size() + egui::Vec2::splat(MARGIN));
        menu.sliding_in(moment, SLIDE_IN, outside, |menu| fill(menu));
    }
}

/// A card's headline, which in a plain theme is plain text.
pub(super) fn write_headline(brush: &Brush, strip: Rect, text: &str, colour: ThemeColour) {
    let size = strip.height() * 0.68;
    let headline = brush.headline(text, size).colour(colour).jaunty();
    headline
        .or_plain(brush.look.text)
        .fit(strip.width())
        .at(strip.center(), Align2::CENTER_CENTER);
}
