//! The names in a kit become parts of the names of pictures, sounds and messages.

const LONGEST: usize = 24;

pub(super) fn is_plain(name: &str) -> bool {
    let is_plain = |letter: char| letter.is_ascii_lowercase() || letter == '-';
    (1..=LONGEST).contains(&name.len()) && name.chars().all(is_plain)
}
