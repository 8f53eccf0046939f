//! The pieces that every screen is made of.

mod brush;
mod buttons;
mod lines;
mod menu;
mod pictures;
mod prompt;
mod rounded_rect;
mod rows;
mod text;
mod tiles;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContext,
    egui::{self, Id, LayerId, Order, Ui, UiBuilder},
};

pub(super) use self::{
    brush::Brush,
    buttons::{Button, Label},
    menu::{Menu, split},
    pictures::forget_pictures,
    prompt::{KeyHint, Prompt},
    text::Text,
    tiles::PictureTile,
};
use super::{Panel, focus::MenuFocus, key_labels::KeyLabels};
use crate::{
    audio::Sound, flow::ScreenStack, graphics::Layout, text::language::Words, theme::Theme,
};

/// How far a panel slides as it eases in.
const ENTRANCE_DISTANCE: f32 = 10.0;

/// All that a system needs to draw with egui.
#[derive(SystemParam)]
pub(super) struct Overlay<'w, 's> {
    egui: Single<'w, 's, &'static mut EguiContext>,
    pub(super) layout: Res<'w, Layout>,
    theme: Res<'w, Theme>,
    words: Res<'w, Words>,
    keys: Res<'w, KeyLabels>,
    panel: Res<'w, State<Panel>>,
    focus: ResMut<'w, MenuFocus>,
    stack: ResMut<'w, ScreenStack>,
    sounds: MessageWriter<'w, Sound>,
}

impl Overlay<'_, '_> {
    /// A brush for painting anywhere in the window. A screen reader is not told of its text.
    pub(super) fn brush(&mut self, order: Order) -> Brush<'_> {
        let painter = self
            .egui
            .get_mut()
            .layer_painter(LayerId::new(order, Id::new("overlay")));
        Brush {
            painter,
            theme: &self.theme,
            look: self.theme.menus,
            words: &self.words,
            keys: &self.keys,
            is_spoken: false,
        }
    }

    /// Fills the panel beside the board, from the top down.
    pub(super) fn panel(&mut self, fill: impl FnOnce(&mut Menu)) {
        let entrance = EaseFunction::QuadraticOut.sample_clamped(self.focus.entrance);
        let area = to_egui(self.layout.panel)
            .translate(egui::vec2(0.0, ENTRANCE_DISTANCE * (1.0 - entrance)));
        let builder = UiBuilder::new()
            .layer_id(LayerId::background())
            .max_rect(area);
        let mut ui = Ui::new(
            self.egui.get_mut().clone(),
            Id::new(self.panel.get()),
            builder,
        );
        ui.set_clip_rect(ui.ctx().content_rect());
        ui.set_opacity(if self.focus.entrance < 0.0 {
            0.0
        } else {
            0.2 + 0.8 * entrance
        });

        let mut brush = Brush {
            painter: ui.painter().clone(),
            theme: &self.theme,
            look: self.theme.menus,
            words: &self.words,
            keys: &self.keys,
            is_spoken: true,
        };
        let has_sheet = matches!(
            self.panel.get(),
            Panel::Page(_) | Panel::Editor | Panel::Viewer
        ) && !self.panel.is_made_of_tiles();
        if has_sheet && self.theme.world.is_some() {
            // Over scenery, rows and words lie on one sheet.
            let sheet = Brush {
                painter: ui.ctx().layer_painter(LayerId::background()),
                ..brush
            };
            sheet.slab(area.expand2(egui::vec2(14.0, 10.0)), brush.look.panel);
            brush.look.ground = brush.look.panel;
            brush.look.panel = brush.look.panel.mix(brush.look.button, 0.5);
        }
        let mut output = menu::PanelOutput::default();
        fill(&mut Menu::new(&mut ui, brush, &mut self.focus, &mut output));
        self.focus.widget = self.focus.widget.min(output.places.len().saturating_sub(1));
        self.focus.places = output.places;
        *self.stack.focus() = self.focus.widget;
        self.focus.action = None;
        self.sounds.write_batch(output.sound);
    }
}

pub(super) fn to_egui(rect: Rect) -> egui::Rect {
    egui::Rect::from_x_y_ranges(rect.min.x..=rect.max.x, rect.min.y..=rect.max.y)
}
