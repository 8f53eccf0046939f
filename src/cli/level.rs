//! `snake level`: describes a level with the editor's warnings about it, or solves a puzzle.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::{self, Write},
    path::Path,
};

use serde::Serialize;

use super::{failure::Failure, file_or_code::open_level};
use crate::{
    game::{Cell, Goal, Tempo, Tile, Twist},
    levels::{Draft, JourneyWorld, LevelWarning},
    puzzle,
    replay::Moves,
    text::terminal::{Escaped, print_error, to_json},
};

/// A sealed-off room has a warning for each of its cells.
const MOST_OF_A_KIND: usize = 10;

#[derive(Serialize)]
struct Description<'a> {
    name: &'a str,
    width: i32,
    height: i32,
    walls: usize,
    starts: usize,
    #[serde(rename = "portals")]
    tunnels: usize,
    goal: Option<Goal>,
    #[serde(skip_serializing_if = "Option::is_none")]
    world: Option<JourneyWorld>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    twists: &'a BTreeSet<Twist>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    #[serde(skip_serializing_if = "str::is_empty")]
    hint: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    length: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pace: Option<Tempo>,
    #[serde(skip_serializing_if = "Option::is_none")]
    boss: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hearts: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<u32>,
    /// How many there are of each species, by its name.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    creatures: BTreeMap<String, usize>,
    #[serde(skip_serializing_if = "is_zero")]
    foods: usize,
    #[serde(skip_serializing_if = "is_zero")]
    lanterns: usize,
    #[serde(skip_serializing_if = "is_zero")]
    ice: usize,
    #[serde(skip_serializing_if = "is_zero")]
    quicksand: usize,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

#[derive(Serialize)]
struct Solution {
    moves: String,
}

pub(super) fn solve(file: &Path) -> Result<(), Failure> {
    let rules = open_level(file)?.rules(1).map_err(|error| error.0)?;
    let moves = Moves::steering(&puzzle::solve(&rules)?).script();
    Ok(writeln!(io::stdout(), "{}", to_json(&Solution { moves })?)?)
}

pub(super) fn check(file: &Path) -> Result<(), Failure> {
    let draft = Draft::new(open_level(file)?);
    print_warnings(file, draft.warnings());
    let level = draft.level();
    let maze = &level.maze;
    let count = |wanted: Tile| maze.tiles().filter(|&(_, tile)| tile == wanted).count();
    let cast = level.cast().into_iter();
    let description = Description {
        name: &level.name,
        width: maze.size().width,
        height: maze.size().height,
        walls: count(Tile::Wall),
        starts: maze.starts().count(),
        tunnels: (0..=9)
            .filter(|&digit| !maze.tunnel_ends(digit).is_empty())
            .count(),
        goal: level.goal,
        world: level.world,
        twists: &level.twists,
        seed: level.seed,
        hint: &level.hint,
        length: level.length,
        hearts: level.hearts,
        step: level.step_ms,
        pace: (level.tempo == Tempo::Turns).then_some(level.tempo),
        boss: level.boss.as_ref().map(|boss| boss.name.as_str()),
        creatures: cast
            .map(|species| (species.name, count(Tile::Creature(species.mark))))
            .collect(),
        foods: count(Tile::Food),
        lanterns: count(Tile::Lantern),
        ice: count(Tile::Ice),
        quicksand: count(Tile::Quicksand),
    };
    Ok(writeln!(io::stdout(), "{}", to_json(&description)?)?)
}

fn print_warnings(file: &Path, warnings: &[LevelWarning]) {
    let mut cells_by_text = BTreeMap::<_, Vec<_>>::new();
    for (text, cell) in warnings.iter().filter_map(text_and_cell) {
        cells_by_text.entry(text).or_default().push(cell);
    }
    let file = Escaped(file.display());
    for (text, cells) in cells_by_text {
        for cell in cells.iter().take(MOST_OF_A_KIND) {
            let row = cell.y + 1;
            let column = cell.x + 1;
            print_error(format_args!(
                "warning: {file}: row {row}, column {column}: {text}"
            ));
        }
        if cells.len() > MOST_OF_A_KIND {
            let more = cells.len() - MOST_OF_A_KIND;
            print_error(format_args!("warning: {file}: and {more} more like it"));
        }
    }
}

/// The editor's own messages will not do here, since they speak of the rings that it draws.
fn text_and_cell(warning: &LevelWarning) -> Option<(&'static str, Cell)> {
    match *warning {
        LevelWarning::FacesWall(cell) => Some(("this start faces a wall", cell)),
        LevelWarning::DeadEnd(cell) => Some(("this is a dead end, and food there is a trap", cell)),
        LevelWarning::SealedOff(cell) => Some(("this floor is sealed off, and gets no food", cell)),
        LevelWarning::WrapsIntoWall(cell) => Some(("this gap wraps round into a wall", cell)),
        // A level with an error does not load.
        LevelWarning::Error(_) | LevelWarning::Unplayable(_) => None,
    }
}
