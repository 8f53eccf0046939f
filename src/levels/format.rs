//! A level as text that anyone can type: `key: value` lines, and then the grid.

use std::{
    cell::LazyCell, collections::BTreeSet, error::Error, fmt, iter, ops::RangeInclusive,
    str::FromStr,
};

use bevy::log::debug;
use clap::ValueEnum;
use strum::VariantArray;

use super::{Level, boss_names, cast::all_species, read_boss};
use crate::{
    game::{Cell, InvalidRules, LevelRules, Maze, MazeError, Species, Tempo, Twist},
    levels::JourneyWorld,
    text::cause::Cause,
};

const QUOTES: [char; 10] = ['"', '\'', '“', '”', '„', '‘', '’', '‚', '«', '»'];

/// What is wrong with a level's text, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelError {
    line: usize,
    column: usize,
    cause: Cause,
}

impl From<LevelError> for Cause {
    fn from(error: LevelError) -> Self {
        let place = Self::new("cause-at").with("line", error.line);
        place.with("column", error.column).because(error.cause)
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Cause::from(self.clone()).fmt(f)
    }
}

impl Error for LevelError {}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        let (level, grid_lines) = parse(text)?;
        if let Some(error) = level.maze.errors().next() {
            return Err(locate(error, &grid_lines));
        }
        // The keys are sound one by one, so a fault lies in how they go with each other or the grid.
        level.rules(1).map_err(|error| match error.0 {
            InvalidRules::Maze(error) => locate(error, &grid_lines),
            _ => LevelError {
                line: grid_lines[0],
                column: 1,
                cause: error.into(),
            },
        })?;
        Ok(level)
    }
}

impl Level {
    /// Reads a level that may not be playable yet, for the editor.
    pub(crate) fn parse_draft(text: &str) -> Result<Self, LevelError> {
        parse(text).map(|(level, _)| level)
    }
}

/// Floor is written as dots, which no editor strips from the end of a line.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for comment in &self.comments {
            writeln!(f, ";{comment}")?;
        }
        writeln!(f, "name: {}", self.name)?;
        let twists: Vec<_> = self.twists.iter().map(|twist| twist.name()).collect();
        for (key, value) in [
            ("goal", self.goal.map(|goal| goal.to_string())),
            ("boss", self.boss.as_ref().map(|boss| boss.name.clone())),
            ("length", self.length.map(|length| length.to_string())),
            ("pace", (self.tempo == Tempo::Turns).then(|| "turns".into())),
            ("step", self.step_ms.map(|step_ms| step_ms.to_string())),
            ("hearts", self.hearts.map(|hearts| hearts.to_string())),
            ("world", self.world.map(|world| world.name().into())),
            ("twists", Some(twists.join(", "))),
            ("seed", self.seed.map(|seed| seed.to_string())),
            ("hint", Some(self.hint.clone())),
        ] {
            if let Some(value) = value.filter(|value| !value.is_empty()) {
                writeln!(f, "{key}: {value}")?;
            }
        }
        writeln!(f, "\n{}", self.maze.rows().join("\n"))
    }
}

/// Returns the level with the number of the line that each row came from.
fn parse(text: &str) -> Result<(Level, Vec<usize>), LevelError> {
    let mut level = Level::blank(String::new());
    level.goal = None;
    let mut keys_seen = BTreeSet::new();
    let mut rows = Vec::new();
    let mut grid_lines = Vec::new();
    // A line ends with LF, CR LF or CR alone.
    let lines = text.lines().flat_map(|line| line.trim_end().split('\r'));
    for (line, text) in iter::zip(1.., lines.map(str::trim_end)) {
        if let Some(comment) = text.trim_start().strip_prefix(';') {
            level.comments.push(comment.to_owned());
        } else if let Some((key, value)) = split_key(text) {
            let error_at = |rest: &str, cause: Cause| LevelError {
                line,
                column: column_of(rest, text),
                cause,
            };
            if !rows.is_empty() {
                return Err(error_at(text, Cause::new("cause-key-after-grid")));
            }
            let key = key.trim().to_lowercase();
            match read_key(&mut level, &key, value.trim()) {
                Ok(()) => {}
                Err(KeyError::Unknown) => {
                    return Err(error_at(text, Cause::new("cause-no-such-key")));
                }
                Err(KeyError::Value(cause)) => return Err(error_at(value, cause)),
            }
            if !keys_seen.insert(key.clone()) {
                return Err(error_at(
                    text,
                    Cause::new("cause-key-twice").with("key", key),
                ));
            }
        } else if !text.is_empty() || !rows.is_empty() {
            // A blank line inside the grid is a row of floor whose spaces were stripped.
            rows.push(text);
            grid_lines.push(line);
        }
    }
    while rows.last().is_some_and(|row| row.is_empty()) {
        rows.pop();
    }
    let maze = check_creatures(&rows).and_then(|()| Maze::from_rows(&rows));
    level.maze = maze.map_err(|error| locate(error, &grid_lines))?;
    Ok((level, grid_lines))
}

/// A grid takes any small letter for a creature, so this finds one that no species has.
fn check_creatures(rows: &[&str]) -> Result<(), MazeError> {
    // Most levels have no creature, and need no file read.
    let cast = LazyCell::new(all_species);
    for (y, row) in iter::zip(0.., rows) {
        for (x, mark) in iter::zip(0.., row.chars()) {
            if Species::is_mark(mark) && !cast.iter().any(|species| species.mark == mark) {
                return Err(MazeError::Symbol(Cell::new(x, y), mark));
            }
        }
    }
    Ok(())
}

/// The column, counted from 1, of the first word of `rest`, which is the end of `line`.
fn column_of(rest: &str, line: &str) -> usize {
    line.chars().count() - rest.trim_start().chars().count() + 1
}

/// Splits a `key: value` line. A Chinese or Japanese keyboard types a full-width colon, and other formats teach `=`.
fn split_key(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once([':', '：', '=', '＝'])?;
    // In a row of the grid, such a character is reported as what it is: no part of a level.
    let is_word =
        key.contains(|symbol: char| symbol.is_alphabetic() && symbol != 'v') && !key.contains('#');
    is_word.then_some((key, value))
}

enum KeyError {
    Unknown,
    Value(Cause),
}

impl From<Cause> for KeyError {
    fn from(cause: Cause) -> Self {
        Self::Value(cause)
    }
}

fn read_key(level: &mut Level, key: &str, written: &str) -> Result<(), KeyError> {
    // Other formats teach quotes. In a name or a hint they are part of the text.
    let value = &written.replace(QUOTES, "");
    match key {
        "name" => level.name = read_line(key, written, Level::LONGEST_NAME)?,
        "hint" => level.hint = read_line(key, written, Level::LONGEST_HINT)?,
        "goal" => level.goal = Some(value.parse().map_err(|()| Cause::new("cause-goal"))?),
        "seed" => level.seed = Some(value.parse().map_err(|_| Cause::new("cause-seed"))?),
        "length" => {
            let length = value.parse().ok().filter(|&length| length > 0);
            level.length = Some(length.ok_or(Cause::new("cause-length"))?);
        }
        "pace" if value.eq_ignore_ascii_case("turns") => level.tempo = Tempo::Turns,
        "pace" => return Err(Cause::new("cause-tempo").into()),
        "step" => level.step_ms = Some(read_number(key, value, Level::STEP_MS)?),
        "hearts" => level.hearts = Some(read_number(key, value, LevelRules::HEARTS)?),
        "boss" => {
            let boss = read_boss(&value.to_lowercase().replace(' ', "-"));
            let unknown = |error| {
                debug!("the boss {value} cannot be read: {error}");
                Cause::new("cause-boss").with("names", boss_names().join(", "))
            };
            level.boss = Some(boss.map_err(unknown)?);
        }
        "world" => {
            let world = JourneyWorld::VARIANTS
                .iter()
                .find(|it| it.name().eq_ignore_ascii_case(value));
            level.world = Some(*world.ok_or(Cause::new("cause-world"))?);
        }
        "twists" => {
            let names = value
                .split([',', '，', '、', '+', ' ', '\t'])
                .filter(|name| !name.is_empty());
            let twist = |name| Twist::from_str(name, true).map_err(|_| Cause::new("cause-twist"));
            level.twists = names.map(twist).collect::<Result<_, _>>()?;
        }
        _ => return Err(KeyError::Unknown),
    }
    Ok(())
}

fn read_number<T>(key: &str, value: &str, range: RangeInclusive<T>) -> Result<T, Cause>
where
    T: FromStr + PartialOrd + fmt::Display,
{
    let number = value.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| {
        Cause::new("cause-number-range")
            .with("key", key)
            .with("least", range.start())
            .with("most", range.end())
    })
}

fn read_line(key: &str, value: &str, longest: usize) -> Result<String, Cause> {
    let line = value.replace(char::is_control, " ");
    if line.chars().count() > longest {
        return Err(Cause::new("cause-long-line")
            .with("key", key)
            .with("longest", longest));
    }
    Ok(line.trim().to_owned())
}

/// An error of the whole grid is reported at the grid's first character.
fn locate(error: MazeError, grid_lines: &[usize]) -> LevelError {
    let cell = error.cell().unwrap_or(Cell::new(0, 0));
    LevelError {
        line: grid_lines.get(cell.y as usize).copied().unwrap_or(1),
        column: cell.x as usize + 1,
        cause: error.into(),
    }
}
