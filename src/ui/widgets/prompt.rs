//! What the player can press just now. It goes beside the board or under it, never over it.

use bevy_egui::egui::{Align2, Pos2, Rect, Sense, Vec2, WidgetInfo, WidgetType, pos2, vec2};

use super::{Menu, Text};
use crate::{controls::Press, player::bindings::Action};

const LINE: f32 = 30.0;
const LINE_IN_COLUMN: f32 = 36.0;
const GAP: f32 = 18.0;
/// The gap between some words and their keys.
const KEYS_GAP: f32 = 7.0;

/// The id of a message, and the actions whose keys are drawn after it.
pub(in crate::ui) type KeyHint<'a> = (&'a str, &'a [Action]);

#[derive(Default)]
pub(in crate::ui) struct Prompt<'a> {
    pub(in crate::ui) headline: String,
    /// The keys that are drawn with the headline.
    pub(in crate::ui) actions: &'a [Action],
    pub(in crate::ui) note: String,
    /// As many are shown as there is room for, so the most needed come first.
    pub(in crate::ui) keys: Vec<KeyHint<'a>>,
}

/// Some words and their keys, which stay together on one line.
struct Piece<'a> {
    text: Option<Text>,
    actions: &'a [Action],
    width: f32,
}

impl Menu<'_> {
    /// Draws `prompt` on a slab at the top of `area`. Returns the key that was clicked.
    pub(in crate::ui) fn prompt(&mut self, area: Rect, prompt: Prompt) -> Option<Press> {
        let is_column = area.height() > area.width() / 2.0;
        let padding = vec2(16.0, if is_column { 14.0 } else { 5.0 });
        let line_height = if is_column { LINE_IN_COLUMN } else { LINE };
        let width = area.width() - 2.0 * padding.x;
        let note = self
            .brush
            .text(prompt.note)
            .size(15.0)
            .wrapped_centred(width);
        let note_size = if note.is_empty() {
            Vec2::ZERO
        } else {
            note.size() + vec2(0.0, padding.y / 2.0)
        };

        let mut pieces = self.headline_pieces(prompt.headline, prompt.actions, width);
        let headline_count = pieces.len();
        pieces.extend(self.key_pieces(&prompt.keys, width));
        let mut lines = if is_column {
            pieces.into_iter().map(|piece| vec![piece]).collect()
        } else {
            flow_into_lines(pieces, width)
        };
        let room = area.height() - 2.0 * padding.y - note_size.y;
        lines.truncate((room / line_height).max(1.0) as usize);
        if lines.is_empty() && note.is_empty() {
            return None;
        }

        let widest = lines
            .iter()
            .map(|line| line_width(line))
            .fold(note_size.x, f32::max);
        let size = vec2(
            if is_column { width } else { widest },
            lines.len() as f32 * line_height + note_size.y,
        );
        let slab =
            Align2::CENTER_TOP.align_size_within_rect(size + 2.0 * padding + vec2(0.0, 4.0), area);
        self.brush.slab(slab, self.brush.look.panel);

        // In a column the note comes after the headline, and in a strip it comes first.
        let lines_above_note = if is_column {
            headline_count.min(lines.len())
        } else {
            0
        };
        let top_of =
            |line: usize| slab.center_top() + vec2(0.0, padding.y + line as f32 * line_height);
        if !note.is_empty() {
            note.at(top_of(lines_above_note) + vec2(0.0, 2.0));
        }
        let mut clicked = None;
        for (index, mut pieces) in lines.into_iter().enumerate() {
            let mut top = top_of(index);
            if index >= lines_above_note {
                top.y += note_size.y;
                // In a column, a hint's words go to one side and its keys to the other.
                if is_column {
                    pieces[0].width = width;
                }
            }
            clicked = clicked.or(self.draw_line(top, line_height, pieces));
        }
        clicked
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

    /// Draws the keys of `actions` at the right of `area`, for the mouse to press.
    pub(in crate::ui) fn action_keys(&mut self, area: Rect, actions: &[Action]) -> Option<Press> {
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

    fn headline_pieces<'a>(
        &self,
        headline: String,
        actions: &'a [Action],
        widest: f32,
    ) -> Vec<Piece<'a>> {
        if headline.is_empty() {
            return Vec::new();
        }
        let text = self.brush.text(headline).size(22.0).bold();
        let mut pieces = vec![self.piece(Some(text), &[], widest)];
        if !actions.is_empty() {
            pieces.push(self.piece(None, actions, widest));
        }
        pieces
    }

    /// A hint with no key on this device is left out.
    fn key_pieces<'a>(&self, hints: &[KeyHint<'a>], widest: f32) -> Vec<Piece<'a>> {
        let is_bound = |&action: &Action| !self.brush.keys.all(action).is_empty();
        let mut pieces = Vec::new();
        for &(id, actions) in hints {
            if actions.iter().any(is_bound) {
                let text = self.faint(self.brush.words.get(id)).size(15.0);
                pieces.push(self.piece(Some(text), actions, widest));
            }
        }
        pieces
    }

    fn piece<'a>(&self, text: Option<Text>, actions: &'a [Action], widest: f32) -> Piece<'a> {
        let mut caps = 0.0;
        if !actions.is_empty() {
            caps = self.brush.keycaps_width(&self.brush.keys.firsts(actions));
            if text.is_some() {
                caps += KEYS_GAP;
            }
        }
        let text = text.map(|text| text.fit(widest - caps));
        let width = text.as_ref().map_or(0.0, Text::width) + caps;
        Piece {
            text,
            actions,
            width,
        }
    }

    /// Draws `pieces` side by side, centred under `top`.
    fn draw_line(&mut self, top: Pos2, height: f32, pieces: Vec<Piece>) -> Option<Press> {
        let mut left = top.x - line_width(&pieces) / 2.0;
        let mut clicked = None;
        for piece in pieces {
            let place = Rect::from_min_size(pos2(left, top.y), vec2(piece.width, height));
            left = place.right() + GAP;
            clicked = clicked.or(self.draw_piece(place, piece));
        }
        clicked
    }

    fn draw_piece(&mut self, place: Rect, piece: Piece) -> Option<Press> {
        if let Some(text) = piece.text {
            text.at(place.left_center(), Align2::LEFT_CENTER);
        }
        self.action_keys(place, piece.actions)
    }
}

/// Puts as many pieces on each line as fit in `width`.
fn flow_into_lines(pieces: Vec<Piece>, width: f32) -> Vec<Vec<Piece>> {
    let mut lines = Vec::<Vec<Piece>>::new();
    for piece in pieces {
        match lines.last_mut() {
            Some(last) if line_width(last) + GAP + piece.width <= width => last.push(piece),
            _ => lines.push(vec![piece]),
        }
    }
    lines
}

fn line_width(pieces: &[Piece]) -> f32 {
    pieces.iter().map(|piece| piece.width + GAP).sum::<f32>() - GAP
}
