//! Finds the lines that keep a text from being TOML, so that the others can still be read.
//!
//! toml's own `parse_recoverable` will not do. It drops everything after a line with no `=`, or
//! after a `[` that is left open.

use std::{collections::BTreeMap, mem};

use toml_edit::DocumentMut;

use crate::text::cause::Cause;

/// A file with more wrong lines than this is damaged, not mistyped.
const MOST_WRONG_LINES: usize = 20;
/// How far above the parser's complaint its cause may lie, such as a `[` that is left open.
const LONGEST_VALUE_LINES: usize = 20;
/// In the parsed document, this comment and the line's number keep the place of a wrong line.
const PLACEHOLDER: &str = "#\u{fffc}";

/// The text of each wrong line, by its number from 1.
pub(super) type WrongLines = BTreeMap<usize, String>;

/// Parses `text` without its wrong lines. It fails only if the text is no list of settings at all.
pub(super) fn parse_around_them(text: &str) -> Result<(DocumentMut, WrongLines), Cause> {
    let mut lines: Vec<_> = text.split_inclusive('\n').map(str::to_owned).collect();
    let mut wrong_lines = WrongLines::new();
    loop {
        let remaining = lines.concat();
        let error = match remaining.parse::<DocumentMut>() {
            Ok(document) => return Ok((document, wrong_lines)),
            Err(error) => error,
        };
        let complaint = line_number(&remaining, error.span().unwrap_or_default().start);
        let damage = || Cause::technical(format!("line {complaint}: {}", error.message()));
        if wrong_lines.len() == MOST_WRONG_LINES || !text.contains('=') {
            return Err(damage());
        }
        let number = line_to_blame(&lines, complaint).ok_or_else(damage)?;
        let line = mem::replace(&mut lines[number - 1], format!("{PLACEHOLDER}{number}\n"));
        wrong_lines.insert(number, line.trim_end().to_owned());
    }
}

/// Writes the wrong lines back in their places. The place of one that is no longer listed goes.
pub(super) fn put_back(document: &DocumentMut, wrong_lines: &WrongLines) -> String {
    let mut text = String::new();
    for line in document.to_string().lines() {
        let restored = match line.strip_prefix(PLACEHOLDER).map(str::parse) {
            Some(Ok(number)) => wrong_lines.get(&number).map(String::as_str),
            _ => Some(line),
        };
        if let Some(line) = restored {
            text.push_str(line);
            text.push('\n');
        }
    }
    text
}

fn line_number(text: &str, offset: usize) -> usize {
    let before = text.get(..offset).unwrap_or_default();
    before.matches('\n').count() + 1
}

/// The number of the last line, up to the parser's complaint, above which everything is valid.
fn line_to_blame(lines: &[String], complaint: usize) -> Option<usize> {
    let is_valid_above =
        |number: usize| lines[..number - 1].concat().parse::<DocumentMut>().is_ok();
    (1..=complaint.min(lines.len()))
        .rev()
        .take(LONGEST_VALUE_LINES)
        .find(|&number| is_valid_above(number))
}
