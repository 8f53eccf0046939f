//! A small card that says what to do just now.

use bevy_egui::egui::{Align2, Rect, Vec2, vec2};

use super::{
    Menu, NamedStar,
    key_hints::{KeyHint, flow_into_lines, line_height, line_width},
    star_list::StarList,
    text::Paragraph,
};
use crate::{
    controls::Press,
    ui::spots::{Side, Spots},
};

const PADDING: Vec2 = vec2(16.0, 9.0);
/// The room that a slab's lip takes.
pub(super) const LIP: f32 = 5.0;
const WIDEST_CARD: f32 = 560.0;
const PICTURE: f32 = 56.0;
const PICTURE_GAP: f32 = 8.0;
/// Wrapped lines are evened out, with this much to spare for where the words break.
const WRAPPING_SLACK: f32 = 70.0;
/// A headline that fits on one line has the larger size.
const HEADLINE_SIZES: [f32; 2] = [24.0, 17.0];
/// A headline that would be taller than this beside the board, about five lines, takes a strip.
const TALLEST_NARROW_HEADLINE: f32 = 112.0;
const EDGES_OF_THE_BOARD: [Align2; 4] = [
    Align2::CENTER_BOTTOM,
    Align2::LEFT_BOTTOM,
    Align2::RIGHT_BOTTOM,
    Align2::CENTER_TOP,
];

#[derive(Default)]
pub(in crate::ui) struct Prompt<'a> {
    /// A file in `assets/art`. A narrow card has it on top.
    pub(in crate::ui) picture: Option<String>,
    pub(in crate::ui) headline: String,
    pub(in crate::ui) note: String,
    pub(in crate::ui) stars: Vec<NamedStar>,
    pub(in crate::ui) keys: Vec<KeyHint<'a>>,
}

#[derive(Clone, Copy)]
pub(in crate::ui) enum Placing {
    /// Beside the board, or else in a low strip, since a player who has not started is studying the floor.
    Start,
    /// Over the scenery, or at an edge of a board that fills the window.
    Aside,
}

impl Menu<'_> {
    /// Draws `prompt` on a card, unless it is empty. Returns the key that was clicked.
    pub(in crate::ui) fn prompt(
        &mut self,
        prompt: Prompt,
        spots: &mut Spots,
        placing: Placing,
    ) -> Option<Press> {
        let mut scenery = spots.scenery(Side::Left);
        if let (Placing::Start, Some(room)) = (placing, scenery) {
            let width = room.width() - 2.0 * PADDING.x;
            let headline = self.prompt_headline(prompt.headline.clone(), width);
            if headline.size().y > TALLEST_NARROW_HEADLINE {
                scenery = None;
            }
        }
        match (placing, scenery) {
            (Placing::Start, Some(room)) if room.width() < WIDEST_CARD => {
                self.prompt_card(prompt, room.width(), |size| {
                    Align2::CENTER_CENTER.align_size_within_rect(size, room)
                })
            }
            (_, Some(room)) => self.prompt_card(prompt, room.width(), |size| {
                // A card that is too tall for the scenery rises, so that it stays in the window.
                let room = room.with_min_y(room.top().min(room.bottom() - size.y));
                Align2::CENTER_TOP.align_size_within_rect(size, room)
            }),
            (Placing::Start, None) => self.prompt_strip(prompt, spots),
            (Placing::Aside, None) => self.prompt_card(prompt, WIDEST_CARD, |size| {
                spots.off_the_heads(size, spots.under_strip(), &EDGES_OF_THE_BOARD)
            }),
        }
    }

    fn prompt_card(
        &mut self,
        prompt: Prompt,
        widest: f32,
        place: impl FnOnce(Vec2) -> Rect,
    ) -> Option<Press> {
        let (indent, side) = match prompt.picture {
            None => (Vec2::ZERO, Align2::CENTER_TOP),
            Some(_) if widest < WIDEST_CARD => (Vec2::Y * PICTURE, Align2::CENTER_TOP),
            Some(_) => (Vec2::X * (PICTURE + PICTURE_GAP), Align2::LEFT_CENTER),
        };
        let width = widest - 2.0 * PADDING.x - indent.x;
        let mut paragraphs = vec![
            self.prompt_headline(prompt.headline, width),
            self.brush
                .text(prompt.note)
                .size(15.0)
                .wrapped_centred(width),
        ];
        paragraphs.retain(|it| !it.is_empty());
        let pieces = self.key_pieces(&prompt.keys, f32::INFINITY).into_iter();
        let lines = flow_into_lines(pieces.map(|it| self.stacked_to_fit(it, width)), width);

        let stars = StarList::new(&self.brush, prompt.stars, width);

        let spacing = vec2(0.0, 5.0);
        let sizes = paragraphs.iter().map(|it| it.size() + spacing);
        let size = sizes
            .chain(
                lines
                    .iter()
                    .map(|line| vec2(line_width(line), line_height(line))),
            )
            .reduce(|all, next| vec2(all.x.max(next.x), all.y + next.y))?;
        let size = vec2(size.x.max(stars.size.x), size.y + stars.size.y);
        let card = place(size + 2.0 * PADDING + indent + Vec2::Y * LIP);
        let face = self.brush.slab(card, self.brush.look.panel);
        if let Some(name) = prompt.picture {
            let square = side.align_size_within_rect(Vec2::splat(PICTURE), face.shrink(PADDING.y));
            self.brush.picture(square, &name, 0.0);
        }

        let mut top = card.center_top() + vec2(indent.x / 2.0, PADDING.y + indent.y);
        for paragraph in paragraphs {
            let height = paragraph.size().y + spacing.y;
            paragraph.at(top + spacing / 2.0);
            top.y += height;
        }
        let under_stars = top.y + stars.size.y;
        stars.paint(&self.brush, top);
        top.y = under_stars;
        let mut clicked = None;
        for pieces in lines {
            let height = line_height(&pieces);
            clicked = clicked.or(self.draw_line(top, pieces));
            top.y += height;
        }
        clicked
    }

    fn prompt_headline(&self, headline: String, width: f32) -> Paragraph {
        let [large, small] = HEADLINE_SIZES;
        let text = self.brush.text(headline).size(large).bold();
        if text.width() <= width {
            return text.wrapped_centred(width);
        }
        let text = text.size(small);
        let lines = (text.width() / width).ceil();
        let even = text.width() / lines + WRAPPING_SLACK;
        text.wrapped_centred(even.min(width))
    }
}
