//! Solves the puzzle that is being played or drawn, on another thread.

use bevy::{prelude::*, winit::EventLoopProxyWrapper};

use crate::{
    background::Calculation,
    flow::{modes::editing::EditedLevel, navigation::Screen},
    game::{Direction, Rules},
    puzzle::{NoSolution, solve_after},
};

/// This exists while a puzzle is played or edited.
#[derive(Resource)]
pub(crate) struct ShortestWin {
    rules: Rules,
    search: Calculation<Result<Vec<Direction>, NoSolution>>,
}

impl ShortestWin {
    /// `None` while the search goes on.
    pub(crate) fn answer(&self) -> Option<Result<&[Direction], NoSolution>> {
        let answer = self.search.result()?;
        Some(answer.as_deref().map_err(|&reason| reason))
    }
}

/// A search is cancelled as soon as its puzzle has changed or gone.
pub(super) fn solve_puzzle_on_show(
    mut commands: Commands,
    shortest: Option<ResMut<ShortestWin>>,
    screen: Res<State<Screen>>,
    on_board: Res<Rules>,
    edited: Option<Res<EditedLevel>>,
    event_loop: Option<Res<EventLoopProxyWrapper>>,
) {
    let wanted = match screen.get() {
        Screen::Play | Screen::Replay => on_board.is_puzzle().then_some(&*on_board),
        Screen::Editor => edited.as_ref().and_then(|it| it.draft.puzzle()),
        Screen::Title => None,
    };
    match (wanted, shortest) {
        (None, None) => {}
        (None, Some(_)) => commands.remove_resource::<ShortestWin>(),
        (Some(rules), Some(mut shortest)) if shortest.rules == *rules => shortest.search.poll(),
        (Some(rules), _) => {
            let own = rules.clone();
            commands.insert_resource(ShortestWin {
                rules: rules.clone(),
                search: Calculation::start(event_loop.as_deref(), move |is_cancelled| {
                    solve_after(&own, &[], is_cancelled)
                }),
            });
        }
    }
}
