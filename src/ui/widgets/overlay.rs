//! The system parameter through which every screen draws.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContext,
    egui::{self, Id, LayerId, Order, Ui, UiBuilder},
};

use super::{
    brush::Brush,
    menu::{Menu, PanelOutput, squeeze_for},
};
use crate::{
    audio::Sound,
    flow::ScreenStack,
    graphics::Layout,
    text::language::Words,
    theme::Theme,
    ui::{Panel, focus::MenuFocus, key_labels::KeyLabels, rectangles::to_egui},
};

/// How far a panel slides as it eases in.
const ENTRANCE_DISTANCE: f32 = 48.0;
/// How far the sheet under a page reaches beyond it.
const SHEET_MARGIN: egui::Vec2 = egui::vec2(14.0, 12.0);
/// How far below the top of a page its sheet starts.
const SHEET_DROP: f32 = 22.0;

/// All that a system needs to draw with egui.
#[derive(SystemParam)]
pub(in crate::ui) struct Overlay<'w, 's> {
    egui: Single<'w, 's, &'static mut EguiContext>,
    pub(in crate::ui) layout: Res<'w, Layout>,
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
    pub(in crate::ui) fn brush(&mut self, order: Order) -> Brush<'_> {
        // The panel is on the background layer too, and so lies over what is written on the board.
        let layer = match order {
            Order::Background => LayerId::background(),
            _ => LayerId::new(order, Id::new("overlay")),
        };
        let painter = self.egui.get_mut().layer_painter(layer);
        Brush::new(painter, &self.theme, &self.words, &self.keys).silent()
    }

    /// Fills the layout's panel, from the top down.
    pub(in crate::ui) fn panel(&mut self, fill: impl FnOnce(&mut Menu)) {
        let mut ui = self.panel_ui();
        let mut brush = Brush::new(ui.painter().clone(), &self.theme, &self.words, &self.keys);
        if self.needs_sheet() {
            lay_sheet(&mut brush, self.sheet_under(ui.max_rect()));
        }
        let mut output = PanelOutput::default();
        fill(&mut Menu::new(&mut ui, brush, &mut self.focus, &mut output));

        let last_widget = output.places.len().saturating_sub(1);
        self.focus.widget = self.focus.widget.min(last_widget);
        self.focus.places = output.places;
        self.focus.action = None;
        *self.stack.focus() = self.focus.widget;
        if let Some(sound) = output.sound {
            self.sounds.write(sound);
        }
    }

    /// The panel's room, moved for as long as the panel is easing in.
    /// It does not fade, since the layers of a slab would show through each other.
    fn panel_ui(&mut self) -> Ui {
        let entrance = EaseFunction::CubicOut.sample_clamped(self.focus.entrance);
        // The HUD stays where the eye expects it. On the title, Quit would slide through the place of Settings.
        let side = if matches!(self.panel.get(), Panel::Hud | Panel::Title) {
            0.0
        } else {
            self.focus.entrance_side
        };
        let shift = egui::Vec2::X * side * ENTRANCE_DISTANCE * (1.0 - entrance);
        let builder = UiBuilder::new()
            .layer_id(LayerId::background())
            .max_rect(to_egui(self.layout.panel).translate(shift));
        let mut ui = Ui::new(
            self.egui.get_mut().clone(),
            Id::new(self.panel.get()),
            builder,
        );
        ui.set_clip_rect(ui.ctx().content_rect());
        ui
    }

    /// The sheet starts behind the middle of the heading, if the panel has one.
    fn sheet_under(&self, panel: egui::Rect) -> egui::Rect {
        let sheet = panel.expand2(SHEET_MARGIN);
        if *self.panel == Panel::Viewer {
            return sheet;
        }
        sheet.with_min_y(panel.top() + SHEET_DROP * squeeze_for(panel.height()))
    }

    /// Over scenery, rows and words lie on one sheet. Tiles need none.
    fn needs_sheet(&self) -> bool {
        let is_page = matches!(
            self.panel.get(),
            Panel::Page(_) | Panel::Editor | Panel::Viewer
        );
        is_page && !self.panel.is_made_of_tiles() && !self.theme.is_plain()
    }
}

/// Paints a sheet in `area`, and gives `brush` the colours that show on it.
fn lay_sheet(brush: &mut Brush, area: egui::Rect) {
    brush.slab(area, brush.look.panel);
    brush.look.ground = brush.look.panel;
    brush.look.panel = brush.look.panel.mix(brush.look.button, 0.5);
}
