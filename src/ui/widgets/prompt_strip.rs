//! A prompt as a wide and low strip, which fits over the wall of a board that leaves no room for a card.

use bevy_egui::egui::{Align2, Vec2, vec2};

use super::{
    Menu, Prompt,
    key_hints::{GAP, flow_into_lines, line_height, line_width},
    prompt::LIP,
    star_list::StarList,
    text::Paragraph,
};
use crate::{controls::Press, ui::spots::Spots};

const PADDING: Vec2 = vec2(14.0, 3.0);
const PICTURE: f32 = 44.0;
/// In a narrower window the picture would cost a third line.
const LEAST_WIDTH_FOR_PICTURE: f32 = 850.0;
/// A headline that fits on one line has the larger size.
const HEADLINE_SIZES: [f32; 2] = [17.0, 14.5];
const NOTE_SIZE: f32 = 14.0;
/// Stars and keys have room of their own above and below, of which this much is not needed here.
const TRIM: f32 = 2.0;

impl Menu<'_> {
    /// The words are on top. Under them, the stars and the keys share a line if they can.
    pub(super) fn prompt_strip(&mut self, mut prompt: Prompt, spots: &Spots) -> Option<Press> {
        if spots.under_strip().width() < LEAST_WIDTH_FOR_PICTURE {
            prompt.picture = None;
        }
        let indent = prompt.picture.as_ref().map_or(0.0, |_| PICTURE + PADDING.x);
        let width = spots.under_strip().width() - 2.0 * PADDING.x - indent;
        let paragraphs = self.strip_words(prompt.headline, prompt.note, width);
        let pieces = self.key_pieces(&prompt.keys, width);
        let lines = flow_into_lines(pieces.into_iter(), width);
        let stars = StarList::new(&self.brush, prompt.stars, width);

        let words = stacked(paragraphs.iter().map(Paragraph::size));
        let keys = stacked(lines.iter().map(|it| vec2(line_width(it), line_height(it))));
        let side_by_side = vec2(stars.size.x + GAP + keys.x, stars.size.y.max(keys.y));
        let shares_line = stars.size.x > 0.0 && side_by_side.x <= width;
        let foot = if shares_line {
            side_by_side
        } else {
            stacked([stars.size, keys].into_iter())
        };
        let size = stacked([words, foot].into_iter()) + vec2(indent, LIP - 3.0 * TRIM);
        let strip = spots.along_an_edge(size + 2.0 * PADDING);

        let face = self.brush.slab(strip, self.brush.look.panel);
        if let Some(name) = prompt.picture {
            let room = face.shrink2(PADDING);
            let square = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(PICTURE), room);
            self.brush.picture(square, &name, 0.0);
        }
        let mut top = strip.center_top() + vec2(indent / 2.0, PADDING.y + TRIM);
        for paragraph in paragraphs {
            let height = paragraph.size().y;
            paragraph.at(top);
            top.y += height;
        }
        top.y -= TRIM;
        let mut stars_top = top;
        if shares_line {
            stars_top.x -= (foot.x - stars.size.x) / 2.0;
            top.x += (foot.x - keys.x) / 2.0;
        } else {
            top.y += stars.size.y;
        }
        stars.paint(&self.brush, stars_top);
        let mut clicked = None;
        for pieces in lines {
            let height = line_height(&pieces);
            clicked = clicked.or(self.draw_line(top, pieces));
            top.y += height;
        }
        clicked
    }

    fn strip_words(&self, headline: String, note: String, width: f32) -> Vec<Paragraph> {
        let [large, small] = HEADLINE_SIZES;
        let mut headline = self.brush.text(headline).size(large).bold();
        if headline.width() > width {
            headline = headline.size(small);
        }
        let texts = [headline, self.brush.text(note).size(NOTE_SIZE)];
        let paragraphs = texts.into_iter().map(|it| it.wrapped_centred(width));
        paragraphs.filter(|it| !it.is_empty()).collect()
    }
}

/// The size of things of these `sizes`, each under the last.
fn stacked(sizes: impl Iterator<Item = Vec2>) -> Vec2 {
    sizes.fold(Vec2::ZERO, |all, next| {
        vec2(all.x.max(next.x), all.y + next.y)
    })
}
