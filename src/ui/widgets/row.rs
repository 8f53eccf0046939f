//! A widget's place in a menu: what the player did to it, and what it declares itself to be.

use bevy_egui::egui::{
    Rect, Response, Sense, WidgetInfo, WidgetType, accesskit, style::ScrollAnimation, vec2,
};

use super::menu::{Menu, RING_ROOM, ROW_GAP, Slot};
use crate::{audio::Sound, player::bindings::Action, ui::focus::Place};

/// A row that is scrolled into view comes with this much of its neighbours.
const SCROLL_MARGIN: f32 = 24.0;

/// A row that can have the focus.
pub(in crate::ui) struct Row {
    pub(in crate::ui) rect: Rect,
    /// It has the focus, or is on the line that a switch is being offered.
    pub(in crate::ui) is_focused: bool,
    /// How far it has risen under the focus, from 0 to 1.
    pub(in crate::ui) lift: f32,
    pub(in crate::ui) is_pressed: bool,
    /// What was pressed while it had the focus.
    pub(in crate::ui) action: Option<Action>,
    /// The x at which it was clicked.
    pub(in crate::ui) click: Option<f32>,
    /// The x at which the mouse button is being held on it.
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
        match self.action {
            Some(Action::Right) => 1,
            Some(Action::Left) => -1,
            _ => 0,
        }
    }
}

impl Menu<'_> {
    /// Takes the next `height`, and a gap, as a row. Its ring is drawn here and the rest by the caller.
    pub(in crate::ui) fn row(&mut self, height: f32, sense: Sense) -> Row {
        if let Some(Slot { rect, starts_line }) = self.slots.pop_front() {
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

    /// A widget with no ring that takes all four directions. It must pass the focus on by itself.
    pub(in crate::ui) fn widget_with_four_ways(&mut self, rect: Rect, sense: Sense) -> Row {
        let row = self.widget_without_ring(rect, sense, true);
        if let Some(place) = self.output.places.last_mut() {
            place.has_four_ways = true;
        }
        row
    }

    /// A place for a widget that shows its focus in its own way.
    pub(in crate::ui) fn widget_without_ring(
        &mut self,
        rect: Rect,
        sense: Sense,
        starts_line: bool,
    ) -> Row {
        let index = self.output.places.len();
        let Place { line, id, .. } = self.add_place(rect, starts_line, true);

        let area = if self.focus.ignores_pointer {
            Rect::NOTHING
        } else {
            rect
        };
        let response = self.ui.interact(area, id, sense | Sense::FOCUSABLE);
        self.take_focus_if_wanted(index, &response);

        let is_focused = self.focus.widget == index;
        let mut action = None;
        if is_focused {
            self.show_focus(rect, &response);
            action = self
                .focus
                .action
                .take_if(|action| *action == Action::Confirm || action.direction().is_some());
        }
        let pointer = response.interact_pointer_pos().map(|at| at.x);
        let looks_focused = is_focused || self.focus.offered_line == Some(line);
        Row {
            rect,
            is_focused: looks_focused,
            lift: self.ui.ctx().animate_bool_responsive(id, looks_focused),
            is_pressed: response.is_pointer_button_down_on()
                || (is_focused && self.focus.is_confirm_down()),
            action,
            click: if response.clicked() { pointer } else { None },
            drag: pointer,
            is_by_switch: self.focus.is_by_switch,
            response,
        }
    }

    /// Gives the focus to the widget at `index` if the mouse has moved onto it, or a screen reader asks.
    fn take_focus_if_wanted(&mut self, index: usize, response: &Response) {
        let reader_asks = |action| {
            self.ui
                .input(|input| input.has_accesskit_action_request(response.id, action))
        };
        let reader_chooses = reader_asks(accesskit::Action::Click);
        let reader_wants_it = reader_chooses || reader_asks(accesskit::Action::Focus);
        let pointer_moved = self
            .ui
            .input(|input| input.pointer.delta().length() > 0.0 || input.pointer.any_pressed());
        let pointer_wants_it = response.hovered() && pointer_moved;
        if reader_chooses {
            // A reader's click has no Left or Right, just as a switch has none.
            self.focus.action = Some(Action::Confirm);
            self.focus.is_by_switch = true;
        }
        if (reader_wants_it || pointer_wants_it) && self.focus.widget != index {
            self.focus.widget = index;
            self.focus.offered_line = None;
            self.focus.has_jumped |= reader_wants_it;
            self.output.sound = Some(Sound::MenuMove);
        }
    }

    /// Tells egui, and so a screen reader, of the focused widget, and scrolls to it after a jump.
    fn show_focus(&mut self, rect: Rect, response: &Response) {
        if !response.has_focus() {
            response.request_focus();
        }
        if self.focus.has_jumped {
            self.focus.has_jumped = false;
            self.ui.scroll_to_rect_animation(
                rect.expand(SCROLL_MARGIN),
                None,
                ScrollAnimation::none(),
            );
        }
    }

    /// If the next `count` places that were set aside are out of view, this takes them and returns `true`.
    /// The caller then lays out nothing for them, and keys can still move the focus there.
    pub(in crate::ui) fn skip_hidden_rows(&mut self, count: usize) -> bool {
        let first = self.output.places.len();
        let has_focus = (first..first + count).contains(&self.focus.widget);
        // A row on either side is kept, so that a screen reader can move on to it.
        let is_near = |Slot { rect, .. }: &Slot| {
            self.ui
                .is_rect_visible(rect.expand2(vec2(0.0, 2.0 * rect.height())))
        };
        if has_focus || self.slots.len() < count || self.slots.iter().take(count).any(is_near) {
            return false;
        }
        for Slot { rect, starts_line } in Vec::from_iter(self.slots.drain(..count)) {
            self.add_place(rect, starts_line, false);
        }
        true
    }

    fn add_place(&mut self, area: Rect, starts_line: bool, is_laid_out: bool) -> Place {
        let places = &mut self.output.places;
        let line = match places.last() {
            None => 0,
            Some(last) if starts_line => last.line + 1,
            Some(last) => last.line,
        };
        let place = Place {
            line,
            area,
            id: self.ui.id().with(places.len()),
            is_laid_out,
            has_four_ways: false,
        };
        places.push(place);
        place
    }
}
