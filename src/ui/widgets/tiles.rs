//! Widgets that sit side by side: tiles with a picture, tabs, and buttons with an icon.

use bevy_egui::egui::{Align2, Color32, Rect, Sense, WidgetType, pos2, vec2};

use super::{
    Menu,
    menu::{RING_ROOM, ROW_GAP},
};
use crate::audio::Sound;

const GAP: f32 = 16.0;
const PADDING: f32 = 9.0;
/// A narrower button has room for its label only.
const LEAST_WIDTH_FOR_ICON: f32 = 135.0;

#[derive(Default)]
pub(in crate::ui) struct PictureTile {
    /// The name of a file in `assets/art/tiles`.
    pub(in crate::ui) picture: String,
    pub(in crate::ui) label: String,
    pub(in crate::ui) about: String,
    /// This is written in the picture's corner.
    pub(in crate::ui) badge: String,
    /// It still takes the focus, so that its reason can be scrolled to and read.
    pub(in crate::ui) is_disabled: bool,
}

impl PictureTile {
    pub(in crate::ui) fn new(picture: impl Into<String>, label: String, about: String) -> Self {
        Self {
            picture: picture.into(),
            label,
            about,
            ..Self::default()
        }
    }
}

impl Menu<'_> {
    /// Takes the next `height` as a line, cut into `count` equal places.
    pub(in crate::ui) fn columns(&mut self, count: usize, height: f32) -> Vec<Rect> {
        let line = self.strip(height + ROW_GAP).shrink2(vec2(0.0, RING_ROOM));
        let gap = GAP.min(line.width() / 60.0).max(ROW_GAP);
        let pitch = (line.width() + gap) / count as f32;
        let place = |index| {
            Rect::from_min_size(
                line.min + vec2(pitch * index as f32, 0.0),
                vec2(pitch - gap, height),
            )
        };
        (0..count).map(place).collect()
    }

    /// Lays `tiles` out in lines of `columns`, in `height` if that is enough. Returns the one chosen.
    pub(in crate::ui) fn tiles(
        &mut self,
        tiles: &[PictureTile],
        columns: usize,
        height: f32,
    ) -> Option<usize> {
        let width = (self.ui.max_rect().width() + GAP) / columns as f32 - GAP;
        let about_height = |tile: &PictureTile| {
            self.brush
                .text(&tile.about)
                .size(13.5)
                .wrapped(width - 3.0 * PADDING)
                .size()
                .y
        };
        let words = tiles.iter().map(about_height).fold(0.0, f32::max)
            + 30.0 * self.squeeze
            + 2.0 * PADDING;
        let height = (height / tiles.len().div_ceil(columns) as f32 - ROW_GAP - 4.0)
            .clamp(words + 56.0, (words + width * 0.86).max(words + 56.0))
            .floor();
        let mut chosen = None;
        for (line, tiles) in tiles.chunks(columns).enumerate() {
            for (column, (rect, tile)) in self
                .columns(columns, height)
                .into_iter()
                .zip(tiles)
                .enumerate()
            {
                if self.tile(rect, tile, words, column == 0) {
                    chosen = Some(line * columns + column);
                }
            }
            self.strip(4.0);
        }
        chosen
    }

    fn tile(
        &mut self,
        rect: Rect,
        tile: &PictureTile,
        words_height: f32,
        starts_line: bool,
    ) -> bool {
        let row = self.widget(rect, Sense::CLICK, starts_line);
        row.describe(
            WidgetType::Button,
            &tile.label,
            &tile.badge,
            !tile.is_disabled,
        );
        let (brush, look) = (&self.brush, self.brush.look);
        let (fill, ink, faint) = match row.is_focused {
            _ if tile.is_disabled => (look.button, look.muted, look.muted),
            true => (look.accent, look.on_accent, look.on_accent),
            false => (look.panel, look.text, look.muted),
        };
        brush.slab(rect, fill);
        let picture = rect
            .shrink(PADDING)
            .with_max_y(rect.bottom() - words_height);
        let mut faded = brush.clone();
        faded
            .painter
            .multiply_opacity(if tile.is_disabled { 0.3 } else { 1.0 });
        faded.picture(
            picture,
            &format!("tiles/{}", tile.picture),
            brush.radius(rect) * 0.6,
        );
        if !tile.badge.is_empty() {
            let badge = brush
                .text(&tile.badge)
                .size(14.0)
                .bold()
                .fit(picture.width() - 24.0);
            let plate = Align2::RIGHT_TOP
                .align_size_within_rect(vec2(badge.width() + 16.0, 24.0), picture.shrink(4.0));
            brush.plate(plate, look.panel);
            badge.at(plate.center(), Align2::CENTER_CENTER);
        }
        let (corner, width) = (
            picture.left_bottom() + vec2(PADDING / 2.0, 5.0),
            picture.width() - PADDING,
        );
        brush
            .text(&tile.label)
            .size(23.0 * self.squeeze)
            .bold()
            .colour(ink)
            .fit(width)
            .at(corner, Align2::LEFT_TOP);
        let about = brush
            .text(&tile.about)
            .size(13.5)
            .colour(faint)
            .wrapped(width);
        brush.painter.galley(
            corner + vec2(0.0, 30.0 * self.squeeze),
            about,
            Color32::PLACEHOLDER,
        );
        self.sound_if(row.is_chosen() && !tile.is_disabled, Sound::MenuChoose)
    }

    /// A row of tabs, of which the one at `current` is open. Returns the one that should be.
    pub(in crate::ui) fn tabs(&mut self, labels: &[String], mut current: usize) -> usize {
        let row = self.row(self.row_height, Sense::CLICK);
        let size = row.rect.size() / vec2(labels.len() as f32, 1.0);
        let place = |index: usize| {
            Rect::from_min_size(row.rect.min + vec2(size.x * index as f32, 0.0), size)
                .shrink2(vec2(2.0, 0.0))
        };
        self.pick_clicked_column(&row, &mut current, (0..labels.len()).map(place));
        row.describe(
            WidgetType::RadioGroup,
            &labels.join(", "),
            &labels[current],
            true,
        );
        for (index, label) in labels.iter().enumerate() {
            self.brush
                .slot(place(index), label.clone(), index == current);
        }
        // The open tab is marked by shape too.
        self.brush
            .outline(place(current), 2.0, self.brush.look.text);
        current
    }

    /// A line of buttons, each with an icon's name, a label and whether it works. Returns the one chosen.
    pub(in crate::ui) fn icon_buttons(
        &mut self,
        buttons: &[(&str, String, bool)],
    ) -> Option<usize> {
        let mut chosen = None;
        let places = self.columns(buttons.len(), self.row_height);
        for (index, (rect, (icon, label, is_enabled))) in
            places.into_iter().zip(buttons).enumerate()
        {
            let row = self.widget(rect, Sense::CLICK, index == 0);
            row.describe(WidgetType::Button, label, "", *is_enabled);
            let (brush, look) = (&self.brush, self.brush.look);
            let (fill, ink) = match row.is_focused {
                _ if !is_enabled => (look.panel, look.muted),
                true => (look.accent, look.on_accent),
                false => (look.button, look.text),
            };
            brush.slab(rect, fill);
            let side = if rect.width() < LEAST_WIDTH_FOR_ICON {
                0.0
            } else {
                (rect.height() * 0.64).round()
            };
            let label = brush
                .text(label)
                .size(11.0 + rect.height() * 0.15)
                .bold()
                .colour(ink)
                .fit(rect.width() - side - 2.0 * PADDING);
            let taken = side * 1.2 + label.width();
            let left = pos2(
                rect.center().x - taken / 2.0,
                rect.center().y - f32::from(look.lip) / 3.0,
            );
            brush.picture(
                Align2::LEFT_CENTER.anchor_size(left, vec2(side, side)),
                &format!("icons/{icon}"),
                0.0,
            );
            label.at(left + vec2(side * 1.2, 0.0), Align2::LEFT_CENTER);
            if self.sound_if(row.is_chosen() && *is_enabled, Sound::MenuChoose) {
                chosen = Some(index);
            }
        }
        chosen
    }
}
