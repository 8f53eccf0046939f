//! Text that is sized, fitted and then painted.

use std::sync::Arc;

use bevy_egui::egui::{
    Align, Align2, Color32, FontFamily, FontId, Galley, Painter, Pos2, Rect, TextFormat, Vec2,
    epaint::text::{ByteIndex, LayoutJob, LayoutSection},
};

use super::Brush;
use crate::{
    text::right_to_left,
    theme::ThemeColour,
    ui::{fonts, screen_reader},
};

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
    /// What a screen reader is told when it is painted. This never loses its end to an ellipsis.
    spoken: Option<String>,
}

/// Text that has been broken into lines, and is waiting to be painted.
#[must_use]
pub(in crate::ui) struct Paragraph {
    text: Text,
    galley: Arc<Galley>,
}

impl Text {
    pub(super) fn new(brush: &Brush, text: String) -> Self {
        fonts::note_letters(brush.painter.ctx(), &text);
        Self {
            painter: brush.painter.clone(),
            spoken: brush.is_spoken.then(|| text.clone()),
            text,
            font: FontId::new(17.0, FontFamily::Proportional),
            colour: brush.look.text.into(),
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
        self.painter.layout_job(self.job(f32::INFINITY)).size().x
    }

    pub(in crate::ui) fn wrapped(self, width: f32) -> Paragraph {
        let job = self.job(width);
        self.lay_out(job)
    }

    /// Each line is centred on the place where it is painted.
    pub(in crate::ui) fn wrapped_centred(self, width: f32) -> Paragraph {
        let mut job = self.job(width);
        job.halign = Align::Center;
        self.lay_out(job)
    }

    /// Paints as many lines as fit in `area`, and ends the last with an ellipsis if there are more.
    pub(in crate::ui) fn within(self, area: Rect) {
        let mut job = self.job(area.width());
        job.wrap.max_rows = (area.height() / (self.font.size * 1.25)).max(1.0) as usize;
        let paragraph = self.lay_out(job);
        let place = Align2::LEFT_CENTER.align_size_within_rect(paragraph.size(), area);
        paragraph.at(place.min);
    }

    /// Paints it on one line, and returns the room that it took.
    pub(in crate::ui) fn at(self, position: Pos2, anchor: Align2) -> Rect {
        let line = self.wrapped(f32::INFINITY);
        let place = anchor.anchor_size(position, line.size());
        line.at(place.min);
        place
    }

    fn lay_out(self, job: LayoutJob) -> Paragraph {
        Paragraph {
            galley: self.painter.layout_job(job),
            text: self,
        }
    }

    fn job(&self, width: f32) -> LayoutJob {
        if right_to_left::is_in(&self.text) {
            self.reordered_job(width)
        } else {
            LayoutJob::simple(self.text.clone(), self.font.clone(), self.colour, width)
        }
    }

    /// The lines are broken first, or the last words would land on the top line.
    fn reordered_job(&self, width: f32) -> LayoutJob {
        let fits = |line: &str| {
            let job = LayoutJob::simple_singleline(line.into(), self.font.clone(), self.colour);
            self.painter.layout_job(job).size().x <= width - 2.0
        };
        let paragraphs = self.text.split('\n');
        let lines: Vec<_> = paragraphs
            .flat_map(|it| right_to_left::lines(it, |line| width.is_infinite() || fits(line)))
            .collect();
        let mut job = LayoutJob::default();
        job.wrap.max_width = width;
        for piece in lines.join(&String::from('\n')) {
            // `LayoutJob::append` would merge the pieces, and egui would shape them as one.
            let start = ByteIndex(job.text.len());
            job.text += &piece;
            job.sections.push(LayoutSection {
                leading_space: 0.0,
                byte_range: start..ByteIndex(job.text.len()),
                format: TextFormat::simple(self.font.clone(), self.colour),
            });
        }
        job
    }
}

impl Paragraph {
    pub(in crate::ui) fn size(&self) -> Vec2 {
        self.galley.size()
    }

    pub(in crate::ui) fn is_empty(&self) -> bool {
        self.galley.text().is_empty()
    }

    /// Paints it below `top`, which is its left corner, or its middle if it is centred.
    pub(in crate::ui) fn at(self, top: Pos2) {
        let Self { text, galley } = self;
        text.painter.galley(top, galley, text.colour);
        if let Some(line) = text.spoken {
            screen_reader::add_line(text.painter.ctx(), line);
        }
    }

    /// Paints a copy in another colour, as a shadow or a part of an outline.
    pub(super) fn shadow_at(&self, top: Pos2, colour: ThemeColour) {
        let painter = &self.text.painter;
        painter.galley_with_override_text_color(top, self.galley.clone(), colour.into());
    }
}
