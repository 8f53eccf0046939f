//! What keys, a switch and the mouse do to the map.

use bevy_egui::egui::{PointerButton, Pos2};

use super::{
    Visit,
    atlas::Atlas,
    boss::{boss_area, boss_at},
    standing::Standing,
    stops::radius_of,
    view::View,
    ways::{next_in_round, path_name},
};
use crate::{
    game::Direction,
    levels::journey_levels,
    ui::{
        names::stars,
        prelude::*,
        screen_reader::announce,
        widgets::{Brush, Row},
    },
};

// The page's widgets are the map, Play, Back and the worlds. The focus goes round, so the last lies above the first.
const PLAY: usize = 1;
const WORLDS: usize = 3;
/// A click may miss a stop by this many of the map's units.
const CLICK_MARGIN: f32 = 20.0;
/// One notch of a wheel moves the map by this many points.
const POINTS_PER_NOTCH: f32 = 90.0;

impl Visit {
    /// Follows what was done to the map's `row`. Returns whether the player has asked to play the chosen stop.
    pub(super) fn steer(
        &mut self,
        menu: &mut Menu,
        row: &Row,
        view: &View,
        atlas: &Atlas,
        standing: &Standing,
    ) -> bool {
        if row.click.is_some() {
            return self.click(menu, view, atlas);
        }
        if row.wants_next_value() {
            self.choose(next_in_round(self.chosen, |it| standing.is_open(it)));
            return false;
        }
        if let Some(way) = row.action.and_then(Action::direction) {
            match (atlas.neighbour(self.chosen, way), way) {
                (Some(stop), _) => self.choose(stop),
                (None, Direction::Up) => leave_for(menu, WORLDS),
                (None, Direction::Down) => leave_for(menu, PLAY),
                (None, _) => self.choose(self.chosen),
            }
        }
        row.action == Some(Action::Confirm)
    }

    /// A click chooses a stop, and another plays it.
    fn click(&mut self, menu: &Menu, view: &View, atlas: &Atlas) -> bool {
        let pointer = menu.ui.input(|it| it.pointer.clone());
        // The map has moved under the pointer since the first click of two.
        if pointer.button_double_clicked(PointerButton::Primary) && self.has_clicked_stop {
            return true;
        }
        let clicked = pointer
            .interact_pos()
            .and_then(|point| stop_under(point, view, atlas));
        self.has_clicked_stop = clicked.is_some();
        let was_chosen = clicked == Some(self.chosen);
        if let Some(stop) = clicked {
            self.choose(stop);
        }
        was_chosen
    }
}

fn leave_for(menu: &mut Menu, widget: usize) {
    menu.focus_on(widget);
    menu.sound_if(true, Sound::MenuMove);
}

fn stop_under(point: Pos2, view: &View, atlas: &Atlas) -> Option<usize> {
    if view.is_covered(point) {
        return None;
    }
    let place = view.place(point);
    let is_hit = |&stop: &usize| {
        let is_on_boss = boss_at(stop).is_some() && boss_area(atlas, stop).contains(place);
        is_on_boss || atlas.at(stop).distance(place) < radius_of(stop) + CLICK_MARGIN
    };
    let hits = (0..journey_levels().len()).filter(is_hit);
    hits.min_by_key(|&stop| atlas.at(stop).distance(place) as u32)
}

/// How many points the mouse has dragged or wheeled the map in this frame. A plain wheel moves it sideways.
pub(super) fn shove(menu: &Menu, view: &View) -> egui::Vec2 {
    menu.ui.input(|input| {
        let pointer = &input.pointer;
        let holds_map = pointer
            .press_origin()
            .is_some_and(|it| !view.is_covered(it));
        if holds_map && pointer.is_decidedly_dragging() {
            return pointer.delta();
        }
        let wheeled = input.events.iter().map(|event| match *event {
            egui::Event::MouseWheel {
                unit: egui::MouseWheelUnit::Point,
                delta,
                ..
            } => delta,
            egui::Event::MouseWheel { delta, .. } => {
                vec2(delta.x + delta.y, 0.0) * POINTS_PER_NOTCH
            }
            _ => egui::Vec2::ZERO,
        });
        wheeled.fold(egui::Vec2::ZERO, |sum, it| sum + it)
    })
}

/// Tells a screen reader the stop and its stars, and then its path and the ways off it.
pub(super) fn describe(row: &Row, brush: &Brush, stop: usize, atlas: &Atlas, standing: &Standing) {
    let words = brush.words;
    let state = if standing.is_open(stop) {
        stars(standing.stars(stop))
    } else {
        words.get("locked")
    };
    let value = format!("{} · {state}", words.numbered_level(stop));
    row.describe(
        egui::WidgetType::Slider,
        &words.get("journey"),
        &value,
        true,
    );

    let world = words.variant("world", journey_levels()[stop].world);
    let mut parts = vec![world, path_name(words, stop)];
    for (way, to) in atlas.turnings(stop) {
        let id = format!("fork-{}", Action::towards(way).name());
        parts.push(words.named(&id, path_name(words, to)));
    }
    announce(brush.painter.ctx(), "path", &parts.join(" · "));
}
