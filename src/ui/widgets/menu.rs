//! A column of rows, one of which has the focus. Keys, gamepad and mouse all move that one focus.

use std::{collections::VecDeque, fmt::Debug, hash::Hash};

use bevy_egui::egui::{Rect, Ui, UiBuilder, vec2};

use super::brush::Brush;
use crate::{
    audio::Sound,
    player::bindings::Action,
    ui::focus::{MenuFocus, Place},
};

/// The room that the focus ring needs round a row.
pub(super) const RING_ROOM: f32 = 5.0;
pub(super) const ROW_GAP: f32 = 2.0 * RING_ROOM;
const TALLEST_ROW: f32 = 50.0;
const USUAL_ROW: f32 = 44.0;
const SHORTEST_ROW: f32 = 32.0;
/// In a panel that is lower than this, things are squeezed.
const ROOMY_HEIGHT: f32 = 620.0;

/// What a whole panel has come to, across its nested menus.
#[derive(Default)]
pub(super) struct PanelOutput {
    pub(super) places: Vec<Place>,
    pub(super) sound: Option<Sound>,
    /// What the tile that has the focus is about.
    pub(super) caption: String,
    has_chosen: bool,
}

pub(in crate::ui) struct Menu<'a> {
    pub(in crate::ui) ui: &'a mut Ui,
    pub(in crate::ui) brush: Brush<'a>,
    pub(in crate::ui) row_height: f32,
    /// From 1 in a roomy window down to 0.6, for the things that can give up some height.
    pub(in crate::ui) squeeze: f32,
    pub(super) focus: &'a mut MenuFocus,
    pub(super) output: &'a mut PanelOutput,
    /// The places of the next rows, if they are not to go one under another.
    pub(super) slots: VecDeque<Slot>,
}

/// A place that has been set aside for a row.
pub(super) struct Slot {
    pub(super) rect: Rect,
    pub(super) starts_line: bool,
}

impl<'a> Menu<'a> {
    pub(super) fn new(
        ui: &'a mut Ui,
        brush: Brush<'a>,
        focus: &'a mut MenuFocus,
        output: &'a mut PanelOutput,
    ) -> Self {
        let squeeze = squeeze_for(ui.max_rect().height());
        Self {
            ui,
            brush,
            row_height: (USUAL_ROW * squeeze).max(SHORTEST_ROW),
            squeeze,
            focus,
            output,
            slots: VecDeque::new(),
        }
    }

    /// Whether `action` was pressed, whichever row has the focus.
    pub(in crate::ui) fn pressed(&mut self, action: Action) -> bool {
        let was_pressed = self.focus.action == Some(action);
        self.choose_if(was_pressed)
    }

    /// Declares that a widget was chosen, if `is_chosen`, and returns that.
    pub(in crate::ui) fn choose_if(&mut self, is_chosen: bool) -> bool {
        if is_chosen {
            self.output.has_chosen = true;
        }
        self.sound_if(is_chosen, Sound::MenuChoose)
    }

    /// Plays `sound` if something has `happened`, and returns that. A frame plays only its last sound.
    pub(in crate::ui) fn sound_if(&mut self, happened: bool, sound: Sound) -> bool {
        if happened {
            self.output.sound = Some(sound);
        }
        happened
    }

    /// Whether the next row to be added has the focus.
    pub(in crate::ui) fn focus_is_next(&self) -> bool {
        self.focus.widget == self.output.places.len()
    }

    /// Where the focus is, once its widget has been added.
    pub(in crate::ui) fn focused_area(&self) -> Option<Rect> {
        Some(self.output.places.get(self.focus.widget)?.area)
    }

    /// Whether a click would be late, or would only skip a show.
    pub(in crate::ui) fn ignores_pointer(&self) -> bool {
        self.focus.ignores_pointer
    }

    /// Whether something has been chosen in this frame.
    pub(in crate::ui) fn has_chosen(&self) -> bool {
        self.output.has_chosen
    }

    pub(in crate::ui) fn focus_on(&mut self, widget: usize) {
        self.focus.widget = widget;
        self.focus.has_jumped = true;
    }

    /// The number that the next widget will have, for [`Menu::focus_on`].
    pub(in crate::ui) fn next_widget(&self) -> usize {
        self.output.places.len()
    }

    /// Adds widgets that may come and go by themselves. A focus that is further down stays on its own widget.
    pub(in crate::ui) fn changing(
        &mut self,
        name: impl Hash + Debug,
        fill: impl FnOnce(&mut Self),
    ) {
        let first = self.next_widget();
        let id = self.ui.id().with(name);
        fill(self);
        let count = self.next_widget() - first;
        let before = self
            .ui
            .data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, count), count));
        // A page that has just opened has no places yet, and its focus is where it should be.
        if !self.focus.places.is_empty() && self.focus.widget >= first + before {
            self.focus.widget = (self.focus.widget - before).saturating_add(count);
        }
    }

    /// The height that is still unused.
    pub(in crate::ui) fn room(&self) -> f32 {
        self.ui.max_rect().bottom() - self.ui.cursor().top()
    }

    /// Takes the next `height` of the column.
    pub(in crate::ui) fn strip(&mut self, height: f32) -> Rect {
        let size = vec2(self.ui.max_rect().width(), height.max(0.0));
        let (_, strip) = self.ui.allocate_space(size);
        strip
    }

    /// Leaves the next `height` of the column empty.
    pub(in crate::ui) fn space(&mut self, height: f32) {
        self.strip(height);
    }

    /// Takes the next `height` as a line, cut into places as wide as their `shares`.
    pub(in crate::ui) fn places(&mut self, shares: &[f32], height: f32) -> Vec<Rect> {
        let line = self.strip(height + ROW_GAP).shrink2(vec2(0.0, RING_ROOM));
        split(line, shares, (line.width() / 60.0).clamp(ROW_GAP, 16.0))
    }

    /// Puts the next `count` rows side by side.
    pub(in crate::ui) fn columns(&mut self, count: usize, height: f32) {
        let places = self.places(&vec![1.0; count], height);
        self.put_next_rows(places, true);
    }

    /// Puts the next rows in `places`, which start a line or else go on with the last.
    pub(in crate::ui) fn put_next_rows(&mut self, places: Vec<Rect>, starts_line: bool) {
        let slot = |(index, rect)| Slot {
            rect,
            starts_line: starts_line && index == 0,
        };
        self.slots = places.into_iter().enumerate().map(slot).collect();
    }

    /// Makes the rows as tall as lets `count` of them fit, within reason. Returns their whole height.
    pub(in crate::ui) fn fit_rows(&mut self, count: usize) -> f32 {
        self.row_height = (self.room() / count as f32 - ROW_GAP)
            .clamp(SHORTEST_ROW, TALLEST_ROW)
            .floor();
        (self.row_height + ROW_GAP) * count as f32
    }

    /// Moves down so that `count` rows end at the bottom.
    pub(in crate::ui) fn rows_at_bottom(&mut self, count: usize) {
        let height = self.fit_rows(count);
        self.space(self.room() - height);
    }

    /// Fills `area` from the top down.
    pub(in crate::ui) fn within(&mut self, area: Rect, fill: impl FnOnce(&mut Menu)) {
        let mut inside = self.ui.new_child(UiBuilder::new().max_rect(area));
        self.nest(&mut inside, fill);
    }

    pub(super) fn nest(&mut self, ui: &mut Ui, fill: impl FnOnce(&mut Menu)) {
        let brush = Brush {
            painter: ui.painter().clone(),
            ..self.brush
        };
        fill(&mut Menu {
            ui,
            brush,
            row_height: self.row_height,
            squeeze: self.squeeze,
            focus: self.focus,
            output: self.output,
            slots: VecDeque::new(),
        });
    }
}

pub(super) fn squeeze_for(panel_height: f32) -> f32 {
    (panel_height / ROOMY_HEIGHT).clamp(0.6, 1.0)
}

/// Cuts `line` into places as wide as their `shares`, with a `gap` between them.
pub(in crate::ui) fn split(line: Rect, shares: &[f32], gap: f32) -> Vec<Rect> {
    let unit = (line.width() + gap) / shares.iter().sum::<f32>();
    let mut left = line.left();
    let place = |share: &f32| {
        let from = left;
        left += share * unit;
        line.with_min_x(from).with_max_x(left - gap)
    };
    shares.iter().map(place).collect()
}
