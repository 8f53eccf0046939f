//! Text that is sized, fitted and then painted.

use std::sync::Arc;

use bevy_egui::egui::{
    Align, Align2, Color32, FontFamily, FontId, Galley, Painter, Pos2, Rect, TextFormat, Vec2,
    epaint::text::LayoutJob,
};

use crate::{
    text::right_to_left,
    theme::ThemeColour,
    third_party::egui_right_to_left,
    ui::{fonts, screen_reader},
};

const USUAL_SIZE: f32 = 17.0;
/// Text never shrinks below this many points.
const LEAST_READABLE_SIZE: f32 = 10.0;
/// Text of at least this many points shrinks in coarse steps.
const LARGE_SIZE: f32 = 20.0;
const COARSE_STEP: f32 = 4.0;
/// The height of a line, as a multiple of the size of its type.
const LINE_HEIGHT: f32 = 1.25;
/// Heavy letters stand this share of their size apart, so that an outline shows between them.
const HEAVY_SPACING: f32 = 0.035;
/// Heavy words stand this share of their size further apart, since their outlines fill a space.
const HEAVY_WORD_SPACING: f32 = 0.16;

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
    pub(super) fn new(painter: Painter, text: String, colour: ThemeColour) -> Self {
        fonts::note_letters(painter.ctx(), &text);
        Self {
            painter,
            text,
            font: FontId::new(USUAL_SIZE, FontFamily::Proportional),
            colour: colour.into(),
            spoken: None,
        }
    }

    /// Makes it a line of the screen to a screen reader.
    pub(super) fn spoken(mut self) -> Self {
        self.spoken = Some(self.text.clone());
        self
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

    pub(in crate::ui) fn heavy(mut self) -> Self {
        self.font.family = fonts::heavy();
        self
    }

    pub(super) fn points(&self) -> f32 {
        self.font.size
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
            size -= size % COARSE_STEP;
        }
        let mut fitted = self.size(size);
        if size < LEAST_READABLE_SIZE {
            fitted.cut_to(width);
        }
        fitted
    }

    fn cut_to(&mut self, width: f32) {
        // A name from a file may be endless, and no character is narrower than two points.
        let mut kept: String = self.text.chars().take(width as usize / 2 + 1).collect();
        while self.width() > width && kept.pop().is_some() {
            self.text = format!("{}…", kept.trim_end());
        }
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
        job.wrap.max_rows = (area.height() / (self.font.size * LINE_HEIGHT)).max(1.0) as usize;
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
        let mut format = TextFormat::simple(self.font.clone(), self.colour);
        let is_heavy = self.font.family == fonts::heavy();
        if is_heavy {
            format.extra_letter_spacing = self.font.size * HEAVY_SPACING;
        }
        if right_to_left::is_in(&self.text) {
            return egui_right_to_left::layout_job(&self.painter, &self.text, format, width);
        }
        let mut job = if is_heavy && self.text.contains(' ') {
            self.spaced_words(&format)
        } else {
            LayoutJob::single_section(self.text.clone(), format)
        };
        job.wrap.max_width = width;
        job
    }

    fn spaced_words(&self, format: &TextFormat) -> LayoutJob {
        let mut job = LayoutJob::default();
        let mut gap = 0.0;
        for word in self.text.split_inclusive(' ') {
            job.append(word, gap, format.clone());
            gap = self.font.size * HEAVY_WORD_SPACING;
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

    /// Paints centred lines round `middle`.
    pub(in crate::ui) fn around(self, middle: Pos2) {
        let top = middle - Vec2::Y * self.size().y / 2.0;
        self.at(top);
    }

    /// Lets `reshape` change the triangles that it is painted with.
    pub(super) fn reshaped(mut self, reshape: impl FnOnce(&mut Galley)) -> Self {
        reshape(Arc::make_mut(&mut self.galley));
        self
    }
}
