//! A snake's moves, and the two ways of writing them down.

use std::{fmt::Write, iter, str::FromStr, sync::Arc};

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::game::{Direction, Move, Seat};

/// The longest run that a replay may hold: five days of play at the top speed of any mode.
pub(crate) const MAX_STEPS: usize = 10_000_000;

const SYMBOLS: [(char, Move); 10] = [
    ('U', Move::Steer(Direction::Up)),
    ('D', Move::Steer(Direction::Down)),
    ('L', Move::Steer(Direction::Left)),
    ('R', Move::Steer(Direction::Right)),
    ('.', Move::Straight),
    ('+', Move::Faster),
    ('-', Move::Slower),
    ('A', Move::Choose(0)),
    ('B', Move::Choose(1)),
    ('C', Move::Choose(2)),
];

/// A [`Move`] in one byte, its place in [`SYMBOLS`], since a run may hold millions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PackedMove(u8);

impl PackedMove {
    /// A card that does not exist is written down as going straight on.
    pub(crate) fn new(next: Move) -> Self {
        Self::find(|pair| pair.1 == next).unwrap_or_else(|| Self::new(Move::Straight))
    }

    pub(crate) fn unpack(self) -> Move {
        SYMBOLS[usize::from(self.0)].1
    }

    fn is_step(self) -> bool {
        !matches!(self.unpack(), Move::Faster | Move::Slower)
    }

    fn from_symbol(symbol: char) -> Option<Self> {
        Self::find(|pair| pair.0 == symbol.to_ascii_uppercase())
    }

    fn symbol(self) -> char {
        SYMBOLS[usize::from(self.0)].0
    }

    fn find(is_wanted: impl Fn(&(char, Move)) -> bool) -> Option<Self> {
        let index = SYMBOLS.iter().position(is_wanted)?;
        Some(Self(index as u8))
    }
}

/// A list of moves. It parses from a script such as `RRU.+L`, and is stored with repeats
/// counted, as in `R2U.+L`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Moves(pub(crate) Arc<[PackedMove]>);

/// Why some text is not a list of moves.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MovesError {
    /// A character that means nothing.
    #[error(
        "line {line}, column {column}: {found:?} is not a move; use U, D, L, R, '.', + or -, or A, B or C for a card"
    )]
    Symbol {
        /// Counted from 1.
        line: usize,
        /// Counted from 1, in characters.
        column: usize,
        /// The character.
        found: char,
    },
    /// More steps than a replay may hold.
    #[error("there are more than {MAX_STEPS} steps")]
    TooLong,
}

impl Moves {
    pub(crate) fn steps(&self) -> u64 {
        self.0.iter().filter(|next| next.is_step()).count() as u64
    }
}

/// Counts the lists before laying any out, since each may be ten million moves long.
pub(super) fn one_for_each_snake<'de, D: Deserializer<'de>>(
    stored: D,
) -> Result<Vec<Moves>, D::Error> {
    let texts = Vec::<String>::deserialize(stored)?;
    if texts.len() > Seat::MOST {
        return Err(de::Error::custom(format!(
            "there are moves for more than {} snakes",
            Seat::MOST
        )));
    }
    texts
        .into_iter()
        .map(|text| text.try_into().map_err(de::Error::custom))
        .collect()
}

impl FromStr for Moves {
    type Err = MovesError;

    fn from_str(script: &str) -> Result<Self, Self::Err> {
        let mut moves = Vec::new();
        for (line, text) in iter::zip(1.., script.lines()) {
            for (column, found) in iter::zip(1.., text.chars()) {
                if !found.is_whitespace() {
                    let error = MovesError::Symbol {
                        line,
                        column,
                        found,
                    };
                    moves.push(PackedMove::from_symbol(found).ok_or(error)?);
                }
            }
        }
        Ok(Self(moves.into()))
    }
}

impl From<Moves> for String {
    fn from(moves: Moves) -> Self {
        let mut text = Self::new();
        for repeats in moves.0.chunk_by(|one, next| one == next && one.is_step()) {
            text.push(repeats[0].symbol());
            if repeats.len() > 1 {
                let _ = write!(text, "{}", repeats.len());
            }
        }
        text
    }
}

impl TryFrom<String> for Moves {
    type Error = MovesError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let (mut moves, mut steps) = (Vec::new(), 0_usize);
        let mut symbols = iter::zip(1.., text.chars()).peekable();
        while let Some((column, found)) = symbols.next() {
            let next = PackedMove::from_symbol(found).ok_or(MovesError::Symbol {
                line: 1,
                column,
                found,
            })?;
            let mut count = None;
            if next.is_step() {
                while let Some(digit) = symbols.next_if_map(|s| s.1.to_digit(10).ok_or(s)) {
                    let tens = count.unwrap_or(0_usize).saturating_mul(10);
                    count = Some(tens.saturating_add(digit as usize));
                }
                steps = steps.saturating_add(count.unwrap_or(1));
            }
            // This is checked before the repeats are laid out, so that a tiny file cannot ask for gigabytes.
            if steps > MAX_STEPS {
                return Err(MovesError::TooLong);
            }
            moves.extend(iter::repeat_n(next, count.unwrap_or(1)));
        }
        Ok(Self(moves.into()))
    }
}
