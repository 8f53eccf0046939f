//! A column of rows, one of which has the focus. Keys, gamepad and mouse all move that one focus.

use std::collections::VecDeque;

use bevy_egui::egui::{
    Rect, Response, ScrollArea, Sense, Ui, UiBuilder, WidgetInfo, WidgetType, accesskit,
    style::ScrollAnimation, vec2,
};

use super::Brush;
use crate::{
    audio::Sound,
    player::bindings::Action,
    ui::focus::{MenuFocus, Place},
};

/// The room that the focus ring needs round a row.
pub(super) const RING_ROOM: f32 = 5.0;
pub(super) const ROW_GAP: f32 = 2.0 * RING_ROOM;
const TALLEST_ROW: f32 = 50.0;
const SHORTEST_ROW: f32 = 32.0;

/// What a whole panel has come to, across its nested menus.
#[derive(Default)]
pub(super) struct PanelOutput {
    pub(super) places: Vec<Place>,
    pub(super) sound: Option<Sound>,
}

pub(in crate::ui) struct Menu<'a> {
    pub(in crate::ui) ui: &'a mut Ui,
    pub(in crate::ui) brush: Brush<'a>,
    pub(in crate::ui) row_height: f32,
    /// From 1 in a roomy window down to 0.6, for the things that can give up some height.
    pub(in crate::ui) squeeze: f32,
    focus: &'a mut MenuFocus,
    output: &'a mut PanelOutput,
    /// The places that [`Menu::columns`] has set aside, each with whether it starts a line.
    slots: VecDeque<(Rect, bool)>,
}

/// A row that can have the focus.
pub(in crate::ui) struct Row {
    pub(in crate::ui) rect: Rect,
    /// It has the focus, or is on the line that a switch is being offered.
    pub(in crate::ui) is_focused: bool,
    /// What was pressed while it had the focus.
    pub(in crate::ui) action: Option<Action>,
    /// Where it was clicked.
    pub(in crate::ui) click: Option<f32>,
    /// Where the mouse button is being held on it.
    pub(in crate::ui) drag: Option<f32>,
    is_by_switch: bool,
    response: Response,
}

impl Row {
    /// Tells egui what the widget is, for tests and screen readers.
    pub(in crate::ui) fn describe(
        &self,
        role: WidgetType,
        label: &str,
        value: &str,
        is_enabled: bool,
    ) {
        self.response.widget_info(|| WidgetInfo {
            current_text_value: (!value.is_empty()).then(|| value.to_owned()),
            ..WidgetInfo::labeled(role, is_enabled, label)
        });
    }

    /// Gives a screen reader the widget's further text, which it reads after the name.
    pub(in crate::ui) fn explain(&self, description: &str) {
        if !description.is_empty() {
            self.edit_node(|node| node.set_description(description));
        }
    }

    /// Tells a screen reader whether the widget is on.
    pub(in crate::ui) fn set_on(&self, is_on: bool) {
        self.edit_node(|node| node.set_toggled(is_on.into()));
    }

    fn edit_node(&self, edit: impl FnOnce(&mut accesskit::Node)) {
        let Response { ctx, id, .. } = &self.response;
        ctx.accesskit_node_builder(*id, edit);
    }

    pub(in crate::ui) fn is_chosen(&self) -> bool {
        self.click.is_some() || self.action == Some(Action::Confirm)
    }

    /// Whether it was chosen by someone with no Left and Right, for whom a value moves on and goes round.
    pub(in crate::ui) fn wants_next_value(&self) -> bool {
        self.is_by_switch && self.action == Some(Action::Confirm)
    }

    /// 1 for a press to the right, -1 for one to the left, and otherwise 0.
    pub(in crate::ui) fn nudge(&self) -> i32 {
        i32::from(self.action == Some(Action::Right)) - i32::from(self.action == Some(Action::Left))
    }
}

impl<'a> Menu<'a> {
    pub(super) fn new(
        ui: &'a mut Ui,
        brush: Brush<'a>,
        focus: &'a mut MenuFocus,
        output: &'a mut PanelOutput,
    ) -> Self {
        let squeeze = (ui.max_rect().height() / 620.0).clamp(0.6, 1.0);
        Self {
            ui,
            brush,
            row_height: (44.0 * squeeze).max(SHORTEST_ROW),
            squeeze,
            focus,
            output,
            slots: VecDeque::new(),
        }
    }

    /// Whether `action` was pressed, whichever row has the focus.
    pub(in crate::ui) fn pressed(&mut self, action: Action) -> bool {
        let was_pressed = self.focus.action == Some(action);
        self.sound_if(was_pressed, Sound::MenuChoose)
    }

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

    /// Whether something has been chosen in this frame.
    pub(in crate::ui) fn has_chosen(&self) -> bool {
        self.output.sound == Some(Sound::MenuChoose)
    }

    pub(in crate::ui) fn focus_on(&mut self, widget: usize) {
        (self.focus.widget, self.focus.has_jumped) = (widget, true);
    }

    /// The height that is still unused.
    pub(in crate::ui) fn room(&self) -> f32 {
        self.ui.max_rect().bottom() - self.ui.cursor().top()
    }

    /// Takes the next `height` of the column.
    pub(in crate::ui) fn strip(&mut self, height: f32) -> Rect {
        self.ui
            .allocate_space(vec2(self.ui.max_rect().width(), height.max(0.0)))
            .1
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
        let starts = std::iter::once(starts_line).chain(std::iter::repeat(false));
        self.slots = places.into_iter().zip(starts).collect();
    }

    /// Takes the next `height`, and a gap, as a row. Its ring is drawn here and the rest by the caller.
    pub(in crate::ui) fn row(&mut self, height: f32, sense: Sense) -> Row {
        if let Some((rect, starts_line)) = self.slots.pop_front() {
            return self.widget(rect, sense, starts_line);
        }
        let rect = self.strip(height + ROW_GAP).shrink2(vec2(0.0, RING_ROOM));
        self.widget(rect, sense, true)
    }

    /// A place for a widget. One that does not start a line is beside the one before it.
    pub(in crate::ui) fn widget(&mut self, rect: Rect, sense: Sense, starts_line: bool) -> Row {
        let row = self.widget_without_ring(rect, sense, starts_line);
        if row.is_focused {
            self.brush.focus_ring(rect);
        }
        row
    }

    /// The same for a widget that shows its focus in its own way.
    pub(in crate::ui) fn widget_without_ring(
        &mut self,
        rect: Rect,
        sense: Sense,
        starts_line: bool,
    ) -> Row {
        let index = self.output.places.len();
        let Place { line, id, .. } = self.add_place(rect, starts_line, true);

        let area = if self.focus.ignores_input {
            Rect::NOTHING
        } else {
            rect
        };
        let response = self.ui.interact(area, id, sense | Sense::FOCUSABLE);
        let pointer_moved = self
            .ui
            .input(|input| input.pointer.delta().length() > 0.0 || input.pointer.any_pressed());
        let reader_asks = |action| {
            self.ui
                .input(|it| it.has_accesskit_action_request(id, action))
        };
        let reader_chooses = reader_asks(accesskit::Action::Click);
        let is_wanted = reader_chooses || reader_asks(accesskit::Action::Focus);
        if reader_chooses {
            (self.focus.action, self.focus.is_by_switch) = (Some(Action::Confirm), true);
        }
        if (is_wanted || response.hovered() && pointer_moved) && self.focus.widget != index {
            self.focus.has_jumped |= is_wanted;
            (self.focus.widget, self.focus.offered_line) = (index, None);
            self.output.sound = Some(Sound::MenuMove);
        }
        let is_focused = self.focus.widget == index;
        if is_focused {
            if !response.has_focus() {
                response.request_focus();
            }
            if std::mem::take(&mut self.focus.has_jumped) {
                self.ui
                    .scroll_to_rect_animation(rect.expand(24.0), None, ScrollAnimation::none());
            }
        }
        let pointer = response.interact_pointer_pos().map(|at| at.x);
        Row {
            rect,
            is_focused: is_focused || self.focus.offered_line == Some(line),
            action: self.focus.action.take_if(|action| {
                is_focused && matches!(action, Action::Confirm | Action::Left | Action::Right)
            }),
            click: pointer.filter(|_| response.clicked()),
            drag: pointer,
            is_by_switch: self.focus.is_by_switch,
            response,
        }
    }

    /// If the next `count` places that were set aside are out of view, this takes them and returns `true`.
    /// The caller then lays out nothing for them, and keys can still move the focus there.
    pub(in crate::ui) fn skip_hidden_rows(&mut self, count: usize) -> bool {
        let first = self.output.places.len();
        let has_focus = (first..first + count).contains(&self.focus.widget);
        // A row on either side is kept, so that a screen reader can move on to it.
        let is_near = |(rect, _): &(Rect, bool)| {
            self.ui
                .is_rect_visible(rect.expand2(vec2(0.0, 2.0 * rect.height())))
        };
        if has_focus || self.slots.len() < count || self.slots.iter().take(count).any(is_near) {
            return false;
        }
        for (rect, starts_line) in Vec::from_iter(self.slots.drain(..count)) {
            self.add_place(rect, starts_line, false);
        }
        true
    }

    fn add_place(&mut self, area: Rect, starts_line: bool, is_laid_out: bool) -> Place {
        let places = &mut self.output.places;
        let place = Place {
            line: places
                .last()
                .map_or(0, |last| last.line + usize::from(starts_line)),
            area,
            id: self.ui.id().with(places.len()),
            is_laid_out,
        };
        places.push(place);
        place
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
        self.strip(self.room() - height);
    }

    /// Fills all but `reserve` of the height that is left, scrolling if it must.
    pub(in crate::ui) fn list(&mut self, reserve: f32, fill: impl FnOnce(&mut Menu)) {
        let area = self
            .strip(self.room() - reserve)
            .expand2(vec2(RING_ROOM, 0.0));
        let mut outer = self.ui.new_child(UiBuilder::new().max_rect(area));
        ScrollArea::vertical()
            .auto_shrink(false)
            .show(&mut outer, |ui| {
                let inside = ui.max_rect().shrink2(vec2(RING_ROOM, 0.0));
                ui.scope_builder(UiBuilder::new().max_rect(inside), |ui| self.nest(ui, fill));
            });
    }

    /// Fills a panel-coloured card of `height`.
    pub(in crate::ui) fn card(&mut self, height: f32, fill: impl FnOnce(&mut Menu)) {
        let card = self.strip(height);
        self.brush.slab(card, self.brush.look.panel);
        let padding = vec2((card.width() * 0.06).min(24.0), 16.0 * self.squeeze);
        self.within(card.shrink2(padding), fill);
    }

    /// Fills `area` from the top down.
    pub(in crate::ui) fn within(&mut self, area: Rect, fill: impl FnOnce(&mut Menu)) {
        let mut inside = self.ui.new_child(UiBuilder::new().max_rect(area));
        self.nest(&mut inside, fill);
    }

    fn nest(&mut self, ui: &mut Ui, fill: impl FnOnce(&mut Menu)) {
        let brush = Brush {
            painter: ui.painter().clone(),
            ..self.brush
        };
        let (row_height, squeeze) = (self.row_height, self.squeeze);
        fill(&mut Menu {
            ui,
            brush,
            row_height,
            squeeze,
            focus: self.focus,
            output: self.output,
            slots: VecDeque::new(),
        });
    }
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
