//! Text that is sized, fitted and then painted.

use std::sync::Arc;

use bevy_egui::egui::{
    Align, Align2, Color32, FontFamily, FontId, Galley, Painter, Pos2, Rect, text::LayoutJob,
};

use crate::{theme::ThemeColour, ui::fonts};

/// Text never shrinks below this many points.
const LEAST_READABLE_SIZE: f32 = 10.0;
/// Text of at least this many points shrinks in coarse steps.
const LARGE_SIZE: f32 = 20.0;

/// Text waiting to be painted.
#[must_use]
pub(in crate::ui) struct Text {
    painter: Painter,
    text: String,
    font: FontId,
    colour: Color32,
}

impl Text {
    pub(super) fn new(painter: &Painter, text: String, colour: ThemeColour) -> Self {
        fonts::check_for_cjk(painter.ctx(), &text);
        Self {
            painter: painter.clone(),
            text,
            font: FontId::new(17.0, FontFamily::Proportional),
            colour: colour.into(),
        }
    }

    pub(in crate::ui) fn size(mut self, size: f32) -> Self {
        // Sizes are rounded to half points, because egui keeps a set of glyphs for every size that it meets.
        self.font.size = (size.max(LEAST_READABLE_SIZE) * 2.0).floor() / 2.0;
        self
    }

    pub(in crate::ui) fn bold(mut self) -> Self {
        self.font.family = fonts::bold();
        self
    }

    pub(in crate::ui) fn colour(mut self, colour: ThemeColour) -> Self {
        self.colour = colour.into();
        self
    }

    /// Shrinks it if it is wider than `width`, as a long score or a translation may be.
    /// What is still too wide at the least readable size loses its end to an ellipsis.
    pub(in crate::ui) fn fit(self, width: f32) -> Self {
        let mut size = self.font.size * (width / self.width()).min(1.0);
        // A growing score would pass through every size, and fill egui's texture with large digits.
        if (LARGE_SIZE..self.font.size).contains(&size) {
            size -= size % 4.0;
        }
        let mut fitted = self.size(size);
        // A name from a file may be endless, and no character is narrower than two points.
        let mut kept: String = fitted.text.chars().take(width as usize / 2 + 1).collect();
        while size < LEAST_READABLE_SIZE && fitted.width() > width && kept.pop().is_some() {
            fitted.text = format!("{}…", kept.trim_end());
        }
        fitted
    }

    pub(in crate::ui) fn width(&self) -> f32 {
        self.wrapped(f32::INFINITY).size().x
    }

    pub(in crate::ui) fn wrapped(&self, width: f32) -> Arc<Galley> {
        self.painter
            .layout(self.text.clone(), self.font.clone(), self.colour, width)
    }

    /// Each line is centred on the place where it is painted.
    pub(in crate::ui) fn wrapped_centred(&self, width: f32) -> Arc<Galley> {
        let mut job = LayoutJob::simple(self.text.clone(), self.font.clone(), self.colour, width);
        job.halign = Align::Center;
        self.painter.layout_job(job)
    }

    /// Paints as many lines as fit in `area`, and ends the last with an ellipsis if there are more.
    pub(in crate::ui) fn within(self, area: Rect) {
        let rows = (area.height() / (self.font.size * 1.25)).max(1.0);
        let mut job = LayoutJob::simple(self.text, self.font, self.colour, area.width());
        job.wrap.max_rows = rows as usize;
        let galley = self.painter.layout_job(job);
        let place = Align2::LEFT_CENTER.align_size_within_rect(galley.size(), area);
        self.painter.galley(place.min, galley, self.colour);
    }

    /// Paints it on one line, and returns the room that it took.
    pub(in crate::ui) fn at(self, position: Pos2, anchor: Align2) -> Rect {
        self.painter
            .text(position, anchor, self.text, self.font, self.colour)
    }
}
