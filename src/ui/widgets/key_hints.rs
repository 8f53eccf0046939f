//! Words with their keys after them, alone or in lines.

use bevy_egui::egui::{Align2, Pos2, Rect, Sense, WidgetInfo, WidgetType, pos2, vec2};

use super::{Menu, Text};
use crate::{controls::Press, player::bindings::Action};

const LINE: f32 = 32.0;
pub(super) const GAP: f32 = 22.0;
/// The gap between some words and their keys.
const KEYS_GAP: f32 = 8.0;
/// The height of some words that are above their keys.
const WORDS_ABOVE: f32 = 22.0;

/// The id of a message, and the actions whose keys are drawn after it.
pub(in crate::ui) type KeyHint<'a> = (&'a str, &'a [Action]);

/// Some words and their keys, which stay together.
pub(super) struct Piece<'a> {
    text: Text,
    actions: &'a [Action],
    width: f32,
    /// The words are above the keys, and not before them.
    is_stacked: bool,
}

impl Menu<'_> {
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
    pub(super) fn key_pieces<'a>(&self, hints: &[KeyHint<'a>], widest: f32) -> Vec<Piece<'a>> {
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

    pub(super) fn stacked_to_fit<'a>(&self, piece: Piece<'a>, widest: f32) -> Piece<'a> {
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
    pub(super) fn draw_line(&mut self, top: Pos2, pieces: Vec<Piece>) -> Option<Press> {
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
pub(super) fn flow_into_lines<'a>(
    pieces: impl Iterator<Item = Piece<'a>>,
    width: f32,
) -> Vec<Vec<Piece<'a>>> {
    let mut lines = Vec::<Vec<Piece>>::new();
    for piece in pieces {
        match lines.last_mut() {
            Some(last) if line_width(last) + GAP + piece.width <= width => last.push(piece),
            _ => lines.push(vec![piece]),
        }
    }
    lines
}

pub(super) fn line_height(pieces: &[Piece]) -> f32 {
    if pieces.iter().any(|piece| piece.is_stacked) {
        WORDS_ABOVE + LINE
    } else {
        LINE
    }
}

pub(super) fn line_width(pieces: &[Piece]) -> f32 {
    pieces.iter().map(|piece| piece.width + GAP).sum::<f32>() - GAP
}
