//! A small card that says what to do just now, and lines of keys.

use bevy_egui::egui::{Align2, Pos2, Rect, Sense, Vec2, WidgetInfo, WidgetType, pos2, vec2};

use super::{Menu, NamedStar, Text, star_list::StarList, text::Paragraph};
use crate::{
    controls::Press,
    player::bindings::Action,
    ui::spots::{Side, Spots},
};

const LINE: f32 = 32.0;
const GAP: f32 = 22.0;
/// The gap between some words and their keys.
const KEYS_GAP: f32 = 8.0;
const PADDING: Vec2 = vec2(16.0, 9.0);
/// The room that a slab's lip takes.
const LIP: f32 = 5.0;
const WIDEST_CARD: f32 = 560.0;
const PICTURE: f32 = 56.0;
/// Wrapped lines are evened out, with this much to spare for where the words break.
const WRAPPING_SLACK: f32 = 70.0;
/// A headline that fits on one line has the larger size.
const HEADLINE_SIZES: [f32; 2] = [24.0, 17.0];
/// A headline that would be taller than this beside the board, about five lines, takes the wide card.
const TALLEST_NARROW_HEADLINE: f32 = 112.0;
/// The height of some words that are above their keys.
const WORDS_ABOVE: f32 = 22.0;
const EDGES_OF_THE_BOARD: [Align2; 4] = [
    Align2::CENTER_BOTTOM,
    Align2::LEFT_BOTTOM,
    Align2::RIGHT_BOTTOM,
    Align2::CENTER_TOP,
];

/// The id of a message, and the actions whose keys are drawn after it.
pub(in crate::ui) type KeyHint<'a> = (&'a str, &'a [Action]);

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
    /// Level with the board, where a player who has not started is looking.
    Start,
    /// Over the scenery, or at an edge of a board that fills the window.
    Aside,
}

/// Some words and their keys, which stay together.
struct Piece<'a> {
    text: Text,
    actions: &'a [Action],
    width: f32,
    /// The words are above the keys, and not before them.
    is_stacked: bool,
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
            (Placing::Start, None) => {
                self.prompt_card(prompt, WIDEST_CARD, |size| spots.over_the_board(size))
            }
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
            Some(_) => (Vec2::X * (PICTURE + KEYS_GAP), Align2::LEFT_CENTER),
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

    /// The height that [`Menu::key_reminders`] would like for `hints`.
    pub(in crate::ui) fn height_of_keys(&self, hints: &[KeyHint]) -> f32 {
        self.key_pieces(hints, f32::INFINITY).len() as f32 * LINE
    }

    /// A line for each of `hints`, as far as there is room above `reserve`. Returns the key that was clicked.
    pub(in crate::ui) fn key_lines(&mut self, hints: &[KeyHint], reserve: f32) -> Option<Press> {
        let mut pieces = self.key_pieces(hints, self.ui.max_rect().width());
        pieces.truncate(((self.room() - reserve) / LINE) as usize);
        let mut clicked = None;
        for piece in pieces {
            let line = self.strip(LINE);
            clicked = clicked.or(self.draw_piece(line, piece));
        }
        clicked
    }

    /// A line for each of `hints` that there is room for. These keys are only to be read.
    pub(in crate::ui) fn key_reminders(&mut self, hints: &[KeyHint]) {
        let mut pieces = self.key_pieces(hints, self.ui.max_rect().width());
        pieces.truncate((self.room() / LINE) as usize);
        for piece in pieces {
            let line = self.strip(LINE);
            piece.text.at(line.left_center(), Align2::LEFT_CENTER);
            let labels = self.brush.keys.firsts(piece.actions);
            self.brush.keycaps(line.right_center(), &labels);
        }
    }

    /// Draws the keys of `actions` at the right of `area`, for the mouse to press.
    fn action_keys(&mut self, area: Rect, actions: &[Action]) -> Option<Press> {
        let labels = self.brush.keys.firsts(actions);
        let caps = self.brush.keycaps(area.right_center(), &labels);
        let mut clicked = None;
        for ((&action, cap), key) in actions.iter().zip(caps).zip(labels) {
            let target = if actions.len() == 1 { area } else { cap };
            let id = self.ui.id().with(("key", action as u8));
            let response = self.ui.interact(target, id, Sense::CLICK);
            response.widget_info(|| WidgetInfo {
                current_text_value: Some(key.to_owned()),
                ..WidgetInfo::labeled(
                    WidgetType::Button,
                    true,
                    self.brush.words.variant("action", action),
                )
            });
            if response.clicked() {
                clicked = Some(Press::click(action));
            }
        }
        clicked
    }

    /// A hint with no key on this device is left out.
    fn key_pieces<'a>(&self, hints: &[KeyHint<'a>], widest: f32) -> Vec<Piece<'a>> {
        let is_bound = |&action: &Action| !self.brush.keys.all(action).is_empty();
        let mut pieces = Vec::new();
        for &(id, actions) in hints {
            if actions.iter().any(is_bound) {
                let text = self.faint(self.brush.words.get(id)).size(15.0).bold();
                pieces.push(self.piece(text, actions, widest));
            }
        }
        pieces
    }

    fn piece<'a>(&self, text: Text, actions: &'a [Action], widest: f32) -> Piece<'a> {
        let caps = self.brush.keycaps_width(&self.brush.keys.firsts(actions)) + KEYS_GAP;
        let text = text.fit(widest - caps);
        let width = text.width() + caps;
        Piece {
            text,
            actions,
            width,
            is_stacked: false,
        }
    }

    fn stacked_to_fit<'a>(&self, piece: Piece<'a>, widest: f32) -> Piece<'a> {
        if piece.width <= widest {
            return piece;
        }
        Piece {
            text: piece.text.fit(widest),
            width: widest,
            is_stacked: true,
            ..piece
        }
    }

    /// Draws `pieces` side by side, centred under `top`.
    fn draw_line(&mut self, top: Pos2, pieces: Vec<Piece>) -> Option<Press> {
        let mut left = top.x - line_width(&pieces) / 2.0;
        let height = line_height(&pieces);
        let mut clicked = None;
        for piece in pieces {
            let place = Rect::from_min_size(pos2(left, top.y), vec2(piece.width, height));
            left = place.right() + GAP;
            clicked = clicked.or(self.draw_piece(place, piece));
        }
        clicked
    }

    fn draw_piece(&mut self, place: Rect, piece: Piece) -> Option<Press> {
        if !piece.is_stacked {
            piece.text.at(place.left_center(), Align2::LEFT_CENTER);
            return self.action_keys(place, piece.actions);
        }
        let (words, keys) = place.split_top_bottom_at_y(place.top() + WORDS_ABOVE);
        piece.text.at(words.center_bottom(), Align2::CENTER_BOTTOM);
        let labels = self.brush.keys.firsts(piece.actions);
        let size = vec2(self.brush.keycaps_width(&labels), LINE);
        self.action_keys(Rect::from_center_size(keys.center(), size), piece.actions)
    }
}

/// Puts as many pieces on each line as fit in `width`.
fn flow_into_lines<'a>(pieces: impl Iterator<Item = Piece<'a>>, width: f32) -> Vec<Vec<Piece<'a>>> {
    let mut lines = Vec::<Vec<Piece>>::new();
    for piece in pieces {
        match lines.last_mut() {
            Some(last) if line_width(last) + GAP + piece.width <= width => last.push(piece),
            _ => lines.push(vec![piece]),
        }
    }
    lines
}

fn line_height(pieces: &[Piece]) -> f32 {
    if pieces.iter().any(|piece| piece.is_stacked) {
        WORDS_ABOVE + LINE
    } else {
        LINE
    }
}

fn line_width(pieces: &[Piece]) -> f32 {
    pieces.iter().map(|piece| piece.width + GAP).sum::<f32>() - GAP
}
