//! A column of rows, one of which has the focus. Keys, gamepad and mouse all move that one focus.

use bevy_egui::egui::{
    Align2, Color32, Rect, Response, ScrollArea, Sense, Ui, UiBuilder, WidgetInfo, WidgetType,
    pos2, style::ScrollAnimation, vec2,
};

use super::Brush;
use crate::{
    audio::Sound,
    bindings::Action,
    theme::ThemeColour,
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
}

/// A row that can have the focus.
pub(in crate::ui) struct Row {
    pub(in crate::ui) rect: Rect,
    pub(in crate::ui) is_focused: bool,
    /// What was pressed while it had the focus.
    pub(in crate::ui) action: Option<Action>,
    /// Where it was clicked.
    pub(in crate::ui) click: Option<f32>,
    /// Where the mouse button is being held on it.
    pub(in crate::ui) drag: Option<f32>,
    /// Where the mouse has just moved or clicked on it.
    pointer: Option<f32>,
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

    pub(in crate::ui) fn is_chosen(&self) -> bool {
        self.click.is_some() || self.action == Some(Action::Confirm)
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

    pub(in crate::ui) fn focus_first(&mut self) {
        (self.focus.widget, self.focus.has_jumped) = (0, true);
    }

    /// Moves `column` among the `slots` of a row. Returns whether the one that it is on was chosen.
    pub(in crate::ui) fn pick_column(
        &mut self,
        row: &Row,
        column: &mut usize,
        slots: impl ExactSizeIterator<Item = Rect>,
    ) -> bool {
        if !row.is_focused {
            return false;
        }
        let (last, mut slots) = (slots.len() - 1, slots);
        let pointed_at = row
            .pointer
            .and_then(|x| slots.position(|slot| slot.x_range().contains(x)));
        let wanted = pointed_at
            .unwrap_or(column.saturating_add_signed(row.nudge() as isize))
            .min(last);
        self.sound_if(std::mem::replace(column, wanted) != wanted, Sound::MenuMove);
        let is_clicked = row.click.is_some() && pointed_at.is_some();
        self.sound_if(
            is_clicked || row.action == Some(Action::Confirm),
            Sound::MenuChoose,
        )
    }

    /// The same for slots that choose something at once, which merely pointing must not.
    pub(in crate::ui) fn pick_clicked_column(
        &mut self,
        row: &Row,
        column: &mut usize,
        slots: impl ExactSizeIterator<Item = Rect>,
    ) {
        if row.click.is_some() || row.nudge() != 0 {
            self.pick_column(row, column, slots);
        }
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

    /// Takes the next `height`, and a gap, as a row. Its ring is drawn here and the rest by the caller.
    pub(in crate::ui) fn row(&mut self, height: f32, sense: Sense) -> Row {
        let rect = self.strip(height + ROW_GAP).shrink2(vec2(0.0, RING_ROOM));
        self.widget(rect, sense, true)
    }

    /// A place for a widget. One that does not start a line is beside the one before it.
    pub(in crate::ui) fn widget(&mut self, rect: Rect, sense: Sense, starts_line: bool) -> Row {
        let index = self.output.places.len();
        let line = self
            .output
            .places
            .last()
            .map_or(0, |last| last.line + usize::from(starts_line));
        self.output.places.push(Place {
            line,
            x: rect.center().x,
        });

        let area = if self.focus.ignores_input {
            Rect::NOTHING
        } else {
            rect
        };
        let response = self
            .ui
            .interact(area, self.ui.id().with(index), sense | Sense::FOCUSABLE);
        let pointer_moved = self
            .ui
            .input(|input| input.pointer.delta().length() > 0.0 || input.pointer.any_pressed());
        if response.hovered() && pointer_moved && self.focus.widget != index {
            self.focus.widget = index;
            self.output.sound = Some(Sound::MenuMove);
        }
        let is_focused = self.focus.widget == index;
        if is_focused {
            self.brush.focus_ring(rect);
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
            is_focused,
            action: self.focus.action.take_if(|action| {
                is_focused && matches!(action, Action::Confirm | Action::Left | Action::Right)
            }),
            click: pointer.filter(|_| response.clicked()),
            drag: pointer,
            pointer: pointer.or(response
                .hover_pos()
                .filter(|_| pointer_moved)
                .map(|at| at.x)),
            response,
        }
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
        let padding = vec2((card.width() * 0.07).min(24.0), 16.0 * self.squeeze);
        let mut inside = self
            .ui
            .new_child(UiBuilder::new().max_rect(card.shrink2(padding)));
        self.nest(&mut inside, fill);
    }

    pub(in crate::ui) fn heading(&mut self, text: String) {
        let strip = self.strip(62.0 * self.squeeze);
        let text = self
            .brush
            .text(text)
            .size(38.0 * self.squeeze)
            .bold()
            .fit(strip.width());
        // Words would be lost among the scenery.
        let needs_slab = self.brush.theme.biome.is_some()
            && self.brush.look.ground == self.brush.theme.menus.ground;
        let indent = vec2(if needs_slab { 18.0 } else { 0.0 }, 0.0);
        if needs_slab {
            let size = vec2(text.width() + 2.0 * indent.x, strip.height() - 6.0);
            self.brush
                .slab(Rect::from_min_size(strip.min, size), self.brush.look.panel);
        }
        text.at(
            strip.left_center() + indent - vec2(0.0, indent.x / 4.0),
            Align2::LEFT_CENTER,
        );
    }

    /// One line in the middle of the column. Large type is bold, and shrinks in a small window.
    pub(in crate::ui) fn centred(&mut self, text: String, size: f32, colour: ThemeColour) {
        let is_large = size > 17.0;
        let size = (size * self.squeeze).max(size.min(15.0));
        let strip = self.strip(size * 1.1 + 12.0 * self.squeeze);
        let text = self.brush.text(text).size(size).colour(colour);
        let text = if is_large { text.bold() } else { text };
        text.fit(strip.width())
            .at(strip.center(), Align2::CENTER_CENTER);
    }

    /// Small wrapped text in a strip of `height`.
    pub(in crate::ui) fn note(&mut self, text: String, height: f32) {
        let strip = self.strip(height);
        let galley = self
            .brush
            .text(text)
            .size(14.5)
            .colour(self.brush.look.muted)
            .wrapped(strip.width());
        let corner = pos2(strip.left(), strip.center().y - galley.size().y / 2.0);
        self.brush
            .painter
            .galley(corner, galley, Color32::PLACEHOLDER);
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
        });
    }
}
