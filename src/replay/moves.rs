//! A snake's moves, and the two ways of writing them down.

use std::{
    fmt::{self, Write},
    iter::{self, Peekable},
    str::FromStr,
    sync::Arc,
};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::game::{Direction, Move, Seat};

/// The longest run that a replay may hold: five days of play at the top speed of any mode.
pub(crate) const MAX_STEPS: usize = 10_000_000;

/// Copies of a list share all but the last piece of this many moves, so saving a long run copies little.
const PIECE: usize = 16_384;

/// The choices are the letters from A on that do not steer.
const SYMBOLS: [(char, Move); 18] = [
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
    ('E', Move::Choose(3)),
    ('F', Move::Choose(4)),
    ('G', Move::Choose(5)),
    ('H', Move::Choose(6)),
    ('I', Move::Choose(7)),
    ('J', Move::Choose(8)),
    ('K', Move::Choose(9)),
    ('M', Move::Choose(10)),
];

/// A [`Move`] in one byte, its place in [`SYMBOLS`], since a run may hold millions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct PackedMove(u8);

impl PackedMove {
    /// A choice that does not exist is written down as going straight on.
    fn new(next: Move) -> Self {
        let index = SYMBOLS.iter().position(|&(_, known)| known == next);
        index.map_or_else(|| Self::new(Move::Straight), |index| Self(index as u8))
    }

    fn unpack(self) -> Move {
        SYMBOLS[usize::from(self.0)].1
    }

    fn is_step(self) -> bool {
        !matches!(self.unpack(), Move::Faster | Move::Slower)
    }

    fn from_symbol(symbol: char) -> Option<Self> {
        let symbol = symbol.to_ascii_uppercase();
        let index = SYMBOLS.iter().position(|&(known, _)| known == symbol)?;
        Some(Self(index as u8))
    }

    fn symbol(self) -> char {
        SYMBOLS[usize::from(self.0)].0
    }
}

/// A list of moves. It parses from a script such as `RRU.+L`, and is stored with repeats
/// counted, as in `R2U.+L`.
#[derive(Clone, Debug, PartialEq, Eq, Default, Deserialize)]
#[serde(try_from = "String")]
pub struct Moves(Vec<Arc<Vec<PackedMove>>>);

/// Why some text is not a list of moves.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MovesError {
    /// A character that means nothing.
    #[error(
        "line {line}, column {column}: {found:?} is not a move; use U, D, L, R, '.', + or -, or for a choice A, B, C, E to K or M"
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
        self.packed().filter(|next| next.is_step()).count() as u64
    }

    pub(crate) fn get(&self, index: usize) -> Option<Move> {
        let piece = self.0.get(index / PIECE)?;
        Some(piece.get(index % PIECE)?.unpack())
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = Move> {
        self.packed().map(PackedMove::unpack)
    }

    pub(crate) fn add(&mut self, moves: impl IntoIterator<Item = Move>) {
        for next in moves {
            self.push(PackedMove::new(next));
        }
    }

    pub(crate) fn of(moves: impl IntoIterator<Item = Move>) -> Self {
        let mut new = Self::default();
        new.add(moves);
        new
    }

    pub(crate) fn steering(ways: &[Direction]) -> Self {
        Self::of(ways.iter().copied().map(Move::Steer))
    }

    /// The moves as a script, with no repeats counted.
    pub(crate) fn script(&self) -> String {
        self.packed().map(PackedMove::symbol).collect()
    }

    fn packed(&self) -> impl Iterator<Item = PackedMove> {
        self.0.iter().flat_map(|piece| piece.iter().copied())
    }

    fn push(&mut self, next: PackedMove) {
        match self.0.last_mut().filter(|last| last.len() < PIECE) {
            Some(last) => Arc::make_mut(last).push(next),
            None => self.0.push(vec![next].into()),
        }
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
        let mut moves = Self::default();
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
        Ok(moves)
    }
}

/// Writes the stored form.
impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut moves = self.packed().peekable();
        while let Some(next) = moves.next() {
            let repeats = iter::from_fn(|| moves.next_if(|&it| it == next && it.is_step())).count();
            f.write_char(next.symbol())?;
            if repeats > 0 {
                write!(f, "{}", repeats + 1)?;
            }
        }
        Ok(())
    }
}

impl Serialize for Moves {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl From<Moves> for String {
    fn from(moves: Moves) -> Self {
        moves.to_string()
    }
}

impl TryFrom<String> for Moves {
    type Error = MovesError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let mut moves = Self::default();
        let mut steps: usize = 0;
        let mut symbols = iter::zip(1.., text.chars()).peekable();
        while let Some((column, found)) = symbols.next() {
            let next = PackedMove::from_symbol(found).ok_or(MovesError::Symbol {
                line: 1,
                column,
                found,
            })?;
            let mut count = 1;
            if next.is_step() {
                count = read_count(&mut symbols).unwrap_or(1);
                steps = steps.saturating_add(count);
            }
            // This is checked before the repeats are laid out, so that a tiny file cannot ask for gigabytes.
            if steps > MAX_STEPS {
                return Err(MovesError::TooLong);
            }
            for _ in 0..count {
                moves.push(next);
            }
        }
        Ok(moves)
    }
}

/// Reads the number that comes next, if one does. Each symbol comes with its column.
fn read_count(symbols: &mut Peekable<impl Iterator<Item = (usize, char)>>) -> Option<usize> {
    let mut count: Option<usize> = None;
    while let Some(digit) = symbols.peek().and_then(|(_, symbol)| symbol.to_digit(10)) {
        symbols.next();
        let tens = count.unwrap_or(0).saturating_mul(10);
        count = Some(tens.saturating_add(digit as usize));
    }
    count
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_of_several_pieces_reads_back_whole_and_its_copy_stays_as_it_was() {
        let text = format!("U2R{}++L", 2 * PIECE);
        let mut moves = Moves::try_from(text.clone()).expect("valid");
        let copy = moves.clone();
        moves.add([Move::Straight]);
        assert_eq!(moves.get(2 * PIECE + 2), Some(Move::Faster));
        assert_eq!([copy, moves].map(String::from), [text.clone(), text + "."]);
    }
}
