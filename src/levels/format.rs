//! A level as text that anyone can type: `key: value` lines, and then the grid.

use std::{fmt, iter, str::FromStr};

use super::Level;
use crate::game::{Maze, MazeError};

/// What is wrong with a level's text, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
pub struct LevelError {
    line: usize,
    column: usize,
    cause: String,
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        let (level, grid_lines) = parse(text)?;
        let error = level.maze.errors().next();
        error.map_or(Ok(level), |error| Err(locate(error, &grid_lines)))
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
        self.comments
            .iter()
            .try_for_each(|comment| writeln!(f, ";{comment}"))?;
        writeln!(f, "name: {}", self.name)?;
        self.goal
            .iter()
            .try_for_each(|goal| writeln!(f, "goal: {goal}"))?;
        writeln!(f, "\n{}", self.maze.rows().join("\n"))
    }
}

/// Returns the level with the number of the line that each row came from.
fn parse(text: &str) -> Result<(Level, Vec<usize>), LevelError> {
    let (mut name, mut goal) = (None, None);
    let (mut comments, mut rows, mut grid_lines) = (Vec::new(), Vec::new(), Vec::new());
    // A line ends with LF, CR LF or CR alone.
    let lines = text.lines().flat_map(|line| line.trim_end().split('\r'));
    for (line, text) in iter::zip(1.., lines.map(str::trim_end)) {
        if let Some(comment) = text.trim_start().strip_prefix(';') {
            comments.push(comment.to_owned());
        } else if let Some((key, value)) = split_key(text) {
            let error = |at: &str, cause: String| {
                let column = text.chars().count() - at.trim_start().chars().count() + 1;
                LevelError {
                    line,
                    column,
                    cause,
                }
            };
            let is_repeated = match key.trim().to_lowercase().as_str() {
                _ if !rows.is_empty() => {
                    return Err(error(
                        text,
                        "`key: value` lines come before the grid".into(),
                    ));
                }
                "name" => name
                    .replace(read_name(value).map_err(|cause| error(value, cause))?)
                    .is_some(),
                "goal" => goal
                    .replace(read_goal(value).map_err(|cause| error(value, cause))?)
                    .is_some(),
                _ => return Err(error(text, "the only keys are `name` and `goal`".into())),
            };
            if is_repeated {
                return Err(error(text, format!("`{}` is given twice", key.trim())));
            }
        } else if !text.is_empty() || !rows.is_empty() {
            // A blank line inside the grid is a row of floor whose spaces were stripped.
            rows.push(text);
            grid_lines.push(line);
        }
    }
    while rows.pop_if(|row| row.is_empty()).is_some() {}
    let maze = Maze::from_rows(&rows).map_err(|error| locate(error, &grid_lines))?;
    Ok((
        Level {
            name: name.unwrap_or_default(),
            goal,
            maze,
            comments,
        },
        grid_lines,
    ))
}

/// A Chinese or Japanese keyboard types a full-width colon, and other formats teach `=`.
fn split_key(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once([':', '：', '=', '＝'])?;
    // In a row of the grid, such a character is reported as what it is: no part of a level.
    let is_word = key.contains(|symbol: char| symbol.is_alphabetic() && symbol != 'v');
    is_word.then_some((key, value))
}

fn read_name(value: &str) -> Result<String, String> {
    let name = value.trim().replace(char::is_control, " ");
    let fits = name.chars().count() <= Level::LONGEST_NAME;
    fits.then(|| name.trim().to_owned())
        .ok_or_else(|| format!("a name has at most {} characters", Level::LONGEST_NAME))
}

fn read_goal(value: &str) -> Result<u32, String> {
    let goal = value.trim().parse().ok().filter(|&goal| goal > 0);
    goal.ok_or_else(|| "the goal is a whole number of foods, 1 or more".into())
}

/// An error of the whole grid is reported at the grid's first character.
fn locate(error: MazeError, grid_lines: &[usize]) -> LevelError {
    let (row, column) = error
        .cell()
        .map_or((0, 0), |cell| (cell.y as usize, cell.x as usize));
    LevelError {
        line: grid_lines.get(row).copied().unwrap_or(1),
        column: column + 1,
        cause: error.to_string(),
    }
}
