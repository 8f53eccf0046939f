//! The line under the level's name: what is wrong with it, and whether a puzzle can be solved.

use crate::{
    flow::ShortestWin,
    game::{InvalidRules, LevelRules, MazeError},
    levels::{Draft, LevelWarning},
    ui::{prelude::*, widgets::Brush},
};

pub(super) fn status(draft: &Draft, shortest_win: Option<&ShortestWin>, brush: &Brush) -> String {
    let words = brush.words;
    let warning = draft.warnings().first().map(|&it| warning(it, words));
    if draft.puzzle().is_some() {
        let verdict = match shortest_win.and_then(ShortestWin::answer) {
            None => words.get("puzzle-solving"),
            Some(Ok(moves)) => words.counted("puzzle-solvable", moves.len()),
            Some(Err(reason)) => words.no_solution(reason),
        };
        return Vec::from_iter([verdict].into_iter().chain(warning)).join("\n");
    }
    let key = brush.keys.first(Action::Confirm).to_owned();
    warning.unwrap_or_else(|| words.with("warning-none", [("key", key.into())]))
}

fn warning(warning: LevelWarning, words: &Words) -> String {
    match warning {
        LevelWarning::Error(MazeError::LoneTunnel(_, digit) | MazeError::ExtraTunnel(_, digit)) => {
            words.with("warning-portal", [("digit", digit.into())])
        }
        LevelWarning::Error(MazeError::WalledIn(_)) => words.get("warning-walled-in"),
        LevelWarning::Error(_) => words.get("warning-no-start"),
        LevelWarning::Unplayable(error) => match error {
            InvalidRules::NothingToClear => words.get("warning-nothing-to-clear"),
            InvalidRules::Maze(MazeError::OutOfReach(_)) => words.get("warning-out-of-reach"),
            InvalidRules::Puzzle => words.get("warning-puzzle"),
            InvalidRules::TooManyCreatures => {
                words.counted("warning-too-many-creatures", LevelRules::MOST_CREATURES)
            }
            InvalidRules::StartLength { longest, .. } => words.counted("warning-too-long", longest),
            _ => words.get("warning-unplayable"),
        },
        LevelWarning::FacesWall(_) => words.get("warning-faces-wall"),
        LevelWarning::WrapsIntoWall(_) => words.get("warning-wraps-into-wall"),
        LevelWarning::DeadEnd(_) => words.get("warning-dead-end"),
        LevelWarning::SealedOff(_) => words.get("warning-sealed-off"),
    }
}
