//! What the player can press just now. It goes beside the board or under it, never over it.

use bevy_egui::egui::{Align2, Rect, Sense, WidgetInfo, WidgetType, pos2, vec2};

use super::{Menu, Text};
use crate::{controls::Press, player::bindings::Action};

const LINE: f32 = 30.0;
const GAP: f32 = 18.0;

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
        let (width, line) = (
            area.width() - 2.0 * padding.x,
            LINE + 6.0 * f32::from(is_column),
        );
        let note = self.brush.text(prompt.note).size(15.0);
        let note = note.wrapped_centred(width);
        let note = (!note.is_empty()).then_some(note);
        let gap = padding.y / 2.0;
        let note_height = note.as_ref().map_or(0.0, |note| note.size().y + gap);

        let mut pieces = Vec::new();
        if !prompt.headline.is_empty() {
            let headline = self.brush.text(prompt.headline).size(22.0).bold();
            pieces.push(self.piece(Some(headline), &[], width));
            pieces.extend(
                (!prompt.actions.is_empty()).then(|| self.piece(None, prompt.actions, width)),
            );
        }
        let leading = pieces.len();
        pieces.extend(self.key_pieces(&prompt.keys, width));
        let mut lines = Vec::<Vec<Piece>>::new();
        for piece in pieces {
            match lines.last_mut() {
                Some(last) if !is_column && line_width(last) + GAP + piece.width <= width => {
                    last.push(piece)
                }
                _ => lines.push(vec![piece]),
            }
        }
        lines.truncate(((area.height() - 2.0 * padding.y - note_height) / line).max(1.0) as usize);
        let height = lines.len() as f32 * line + note_height;
        if height == 0.0 {
            return None;
        }
        let widest = lines
            .iter()
            .map(|it| line_width(it))
            .chain(note.iter().map(|note| note.size().x))
            .fold(0.0, f32::max);
        let size = vec2(if is_column { width } else { widest }, height);
        let slab =
            Align2::CENTER_TOP.align_size_within_rect(size + 2.0 * padding + vec2(0.0, 4.0), area);
        self.brush.slab(slab, self.brush.look.panel);

        let (mut top, mut clicked) = (slab.top() + padding.y, None);
        let note_after = if is_column { leading } else { 0 }.min(lines.len());
        if let Some(note) = note {
            let at = pos2(slab.center().x, top + note_after as f32 * line + 2.0);
            note.at(at);
        }
        for (index, pieces) in lines.into_iter().enumerate() {
            top += note_height * f32::from(index == note_after);
            let is_spread = is_column && index >= leading;
            let mut left = slab.center().x
                - if is_spread {
                    width
                } else {
                    line_width(&pieces)
                } / 2.0;
            for piece in pieces {
                let size = vec2(if is_spread { width } else { piece.width }, line);
                clicked =
                    clicked.or(self.draw_piece(Rect::from_min_size(pos2(left, top), size), piece));
                left += size.x + GAP;
            }
            top += line;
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
            clicked = clicked.or(response.clicked().then(|| Press::click(action)));
        }
        clicked
    }

    fn key_pieces<'a>(&self, hints: &[KeyHint<'a>], widest: f32) -> Vec<Piece<'a>> {
        let (words, keys) = (self.brush.words, self.brush.keys);
        let has_key = |(_, actions): &&KeyHint| actions.iter().any(|&it| !keys.all(it).is_empty());
        let piece = |&(id, actions): &KeyHint<'a>| {
            self.piece(Some(self.faint(words.get(id)).size(15.0)), actions, widest)
        };
        hints.iter().filter(has_key).map(piece).collect()
    }

    fn piece<'a>(&self, text: Option<Text>, actions: &'a [Action], widest: f32) -> Piece<'a> {
        let caps = match actions {
            [] => 0.0,
            _ => {
                self.brush.keycaps_width(&self.brush.keys.firsts(actions))
                    + 7.0 * f32::from(text.is_some())
            }
        };
        let text = text.map(|text| text.fit(widest - caps));
        let width = text.as_ref().map_or(0.0, Text::width) + caps;
        Piece {
            text,
            actions,
            width,
        }
    }

    fn draw_piece(&mut self, place: Rect, piece: Piece) -> Option<Press> {
        if let Some(text) = piece.text {
            text.at(place.left_center(), Align2::LEFT_CENTER);
        }
        self.action_keys(place, piece.actions)
    }
}

fn line_width(pieces: &[Piece]) -> f32 {
    pieces.iter().map(|piece| piece.width + GAP).sum::<f32>() - GAP
}
