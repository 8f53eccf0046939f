//! Puts Hebrew, Arabic and other right-to-left text in the order in which it is drawn.
//!
//! egui joins and reverses the letters of one such word, but sets words and signs from left to right.

use std::ops::Range;

use unicode_bidi::{BidiClass, Direction, Level, ParagraphBidiInfo, bidi_class};

/// The game puts this between things that have nothing to do with each other, such as a name and a score.
const SEPARATOR: &str = " · ";
/// The unseen marks that [`isolate`] puts before and after a text.
pub(crate) const ISOLATING_MARKS: [char; 2] = ['\u{2068}', '\u{2069}'];
/// Each of these signs faces the other way in right-to-left text.
const MIRRORED: [[char; 2]; 5] = [['(', ')'], ['[', ']'], ['{', '}'], ['<', '>'], ['«', '»']];

/// Whether `text` has any right-to-left letters or digits.
pub(crate) fn is_in(text: &str) -> bool {
    let is_right_to_left = |character| {
        // The classes are Hebrew and its kin, Arabic letters, and Arabic digits.
        matches!(
            bidi_class(character),
            BidiClass::R | BidiClass::AL | BidiClass::AN
        )
    };
    !text.is_ascii() && text.contains(is_right_to_left)
}

/// Whether `text` as a whole is read from the right.
pub(crate) fn leads(text: &str) -> bool {
    unicode_bidi::get_base_direction(text) == Direction::Rtl
}

/// Wraps `text` in unseen marks, so that it has its own direction and does not move its neighbours.
pub(crate) fn isolate(text: &str) -> String {
    let [before, after] = ISOLATING_MARKS;
    format!("{before}{text}{after}")
}

/// Breaks a paragraph at spaces into lines that `fit`, and cuts each into pieces, the leftmost first.
/// Each piece must be shaped by itself.
pub(crate) fn lines(paragraph: &str, fits: impl Fn(&str) -> bool) -> Vec<Vec<String>> {
    let parts: Vec<_> = paragraph.split(SEPARATOR).map(isolate).collect();
    let text = parts.join(SEPARATOR);
    let order = ParagraphBidiInfo::new(&text, Some(Level::ltr()));
    let mut lines = Vec::new();
    let mut line = 0..0;
    for word in text.split_inclusive(' ') {
        let with_word = &text[line.start..line.end + word.len()];
        if !line.is_empty() && !fits(with_word.trim_end()) {
            // The space at the break is not drawn.
            lines.push(pieces(&order, line.start..line.end - 1));
            line.start = line.end;
        }
        line.end += word.len();
    }
    lines.push(pieces(&order, line));
    lines
}

fn pieces(order: &ParagraphBidiInfo, line: Range<usize>) -> Vec<String> {
    if line.is_empty() {
        return Vec::new();
    }
    let (levels, runs) = order.visual_runs(line);
    let mut all = Vec::new();
    for run in runs {
        let is_reversed = levels[run.start].is_rtl();
        let mut pieces = words_and_signs(&order.text[run], is_reversed);
        if is_reversed {
            pieces.reverse();
        }
        all.extend(pieces);
    }
    all
}

/// Cuts a run of one direction into words and single signs.
/// A digit is a piece by itself too, since egui would reverse a number in Arabic digits.
fn words_and_signs(run: &str, is_reversed: bool) -> Vec<String> {
    let mut pieces = Vec::<String>::new();
    for character in run.chars().filter(|&it| !is_direction_mark(it)) {
        if let Some(piece) = pieces.last_mut()
            && continues(piece, character)
        {
            piece.push(character);
        } else if is_reversed {
            pieces.push(mirrored(character).into());
        } else {
            pieces.push(character.into());
        }
    }
    pieces
}

/// Whether `character` is one of the unseen marks that isolate, embed or override a direction.
fn is_direction_mark(character: char) -> bool {
    use BidiClass::*;
    matches!(
        bidi_class(character),
        FSI | LRI | RLI | PDI | LRE | RLE | LRO | RLO | PDF
    )
}

fn continues(piece: &str, character: char) -> bool {
    let class = bidi_class(character);
    match class {
        // Accents and joiners stay with their letter.
        BidiClass::NSM | BidiClass::BN => true,
        // A letter continues a word of letters that run the same way.
        BidiClass::L | BidiClass::R | BidiClass::AL => {
            piece.starts_with(|first| bidi_class(first) == class)
        }
        _ => false,
    }
}

fn mirrored(sign: char) -> char {
    match MIRRORED.into_iter().find(|pair| pair.contains(&sign)) {
        Some([opening, closing]) if sign == opening => closing,
        Some([opening, _]) => opening,
        None => sign,
    }
}
