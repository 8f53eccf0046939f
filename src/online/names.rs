//! Gives everyone in a party a name that nobody else there has.

use icu_normalizer::ComposingNormalizer;

use crate::{player::settings::PartySetUp, seating::Person};

/// The names are the same in every language, so that players can call each other by them.
const MADE_UP: [&str; 16] = [
    "Bamboo", "Bingo", "Comet", "Cosmo", "Domino", "Jumbo", "Mochi", "Noodle", "Pixel", "Polka",
    "Pretzel", "Taco", "Tofu", "Waffle", "Yoyo", "Ziggy",
];

/// Makes up a name for those who have none, and adds a number to one that is taken.
pub(super) fn give_names(people: &mut [Person], mut taken: Vec<String>) {
    for person in people {
        if is_blank(&person.name) {
            person.name = make_up(&taken).into();
        }
        person.name = distinct_name(person.name.trim(), &taken);
        taken.push(person.name.clone());
    }
}

/// Returns `wanted`, with a number after it if it could be mistaken for a name that is `taken`.
pub(crate) fn distinct_name(wanted: &str, taken: &[String]) -> String {
    let mut name = wanted.to_owned();
    let mut number = 1;
    while is_taken(&name, taken) {
        number += 1;
        let ending = format!(" {number}");
        let room = PartySetUp::LONGEST_NAME - ending.len();
        let start: String = wanted.chars().take(room).collect();
        name = format!("{}{ending}", start.trim_end());
    }
    name
}

pub(super) fn is_blank(name: &str) -> bool {
    appearance(name).is_empty()
}

fn make_up(taken: &[String]) -> &'static str {
    let first = rand::random_range(0..MADE_UP.len());
    let mut names = MADE_UP[first..].iter().chain(&MADE_UP[..first]);
    let free = names.find(|name| !is_taken(name, taken));
    free.unwrap_or(&MADE_UP[first])
}

fn is_taken(name: &str, taken: &[String]) -> bool {
    let own = appearance(name);
    taken.iter().any(|other| appearance(other) == own)
}

/// Case, spacing and the way that an accent is stored do not tell two names apart.
fn appearance(name: &str) -> String {
    let mut letters = ComposingNormalizer::new_nfkc()
        .normalize(name)
        .to_lowercase();
    letters.retain(|letter| !letter.is_whitespace() && !is_invisible(letter));
    letters
}

/// Soft hyphens, fillers, joiners, marks of direction and variation selectors.
fn is_invisible(letter: char) -> bool {
    matches!(
        letter,
        '\u{ad}'
            | '\u{34f}'
            | '\u{115f}'..='\u{1160}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{2800}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}'
    )
}
