//! Finds a way on from the board as it stands, for a hint or for the autopilot.

use bevy::{prelude::*, winit::EventLoopProxyWrapper};

use super::{history::History, shortest_win::ShortestWin};
use crate::{
    autopilot::{Autopilot, Hint},
    background::Calculation,
    flow::session::{PhaseRequest, SessionStarted},
    game::{Board, Direction, PlayerOne, Rules, Steering},
    puzzle::{Advice, NoSolution, advise},
};

#[derive(Event)]
pub(crate) struct AskForHint;

/// A hint is for one position, and goes with the next move or undo.
#[derive(Resource, Default)]
pub(crate) struct PuzzleHint {
    stage: Stage,
    /// The last win that a search has found, so that a player who follows it waits for no other.
    route: Route,
}

#[derive(Default)]
enum Stage {
    #[default]
    NotAskedFor,
    /// The puzzle's own search comes first. It often has the answer, and two at once would need twice the memory.
    Waiting,
    Searching(Calculation<Advice>),
    Given(Advice),
}

#[derive(Default)]
struct Route {
    /// All of its moves, from the start.
    moves: Vec<Direction>,
    /// After this many moves, it is a shortest way on.
    searched_from: usize,
}

impl PuzzleHint {
    pub(crate) fn is_thinking(&self) -> bool {
        matches!(self.stage, Stage::Waiting | Stage::Searching(_))
    }

    pub(crate) fn advice(&self) -> Option<&Advice> {
        match &self.stage {
            Stage::Given(advice) => Some(advice),
            _ => None,
        }
    }

    fn ask(&mut self) {
        if matches!(self.stage, Stage::NotAskedFor) {
            self.stage = Stage::Waiting;
        }
    }

    /// The advice after `played`, if that needs no search.
    fn known_advice(
        &self,
        played: &[Direction],
        shortest: Result<&[Direction], NoSolution>,
    ) -> Option<Advice> {
        let rest_of = |moves: &[Direction]| {
            let rest = moves.strip_prefix(played).filter(|rest| !rest.is_empty())?;
            Some(Advice::Play(rest.to_vec()))
        };
        match shortest {
            Ok(moves) if moves.starts_with(played) => rest_of(moves),
            Err(reason) if reason == NoSolution::Impossible || played.is_empty() => {
                Some(Advice::None(reason))
            }
            _ if played.len() >= self.route.searched_from => rest_of(&self.route.moves),
            _ => None,
        }
    }
}

pub(super) fn forget_hint(_: On<SessionStarted>, mut hint: ResMut<PuzzleHint>) {
    *hint = PuzzleHint::default();
}

pub(super) fn ask_for_hint(_: On<AskForHint>, mut hint: ResMut<PuzzleHint>) {
    hint.ask();
}

/// This also cancels the search for it.
pub(super) fn withdraw_hint(
    mut commands: Commands,
    mut hint: ResMut<PuzzleHint>,
    snake: Query<Entity, With<PlayerOne>>,
) {
    if let Stage::Given(_) = std::mem::take(&mut hint.stage)
        && let Ok(snake) = snake.single()
    {
        commands.entity(snake).try_remove::<Hint>();
    }
}

pub(super) fn find_advice(
    mut commands: Commands,
    mut hint: ResMut<PuzzleHint>,
    shortest: If<Res<ShortestWin>>,
    history: Res<History>,
    board: Board,
    rules: Res<Rules>,
    event_loop: Option<Res<EventLoopProxyWrapper>>,
) {
    let advice = match (&mut hint.stage, shortest.answer()) {
        (Stage::Waiting, Some(shortest)) => {
            let played = history.moves();
            let Some(advice) = hint.known_advice(&played, shortest) else {
                let rules = rules.clone();
                let search = Calculation::start(event_loop.as_deref(), move |is_cancelled| {
                    advise(&rules, &played, is_cancelled)
                });
                hint.stage = Stage::Searching(search);
                return;
            };
            advice
        }
        (Stage::Searching(search), _) => {
            search.poll();
            let Some(advice) = search.result().cloned() else {
                return;
            };
            if let Advice::Play(rest) = &advice {
                let mut moves = history.moves();
                let searched_from = moves.len();
                moves.extend(rest);
                hint.route = Route {
                    moves,
                    searched_from,
                };
            }
            advice
        }
        _ => return,
    };
    if let Advice::Play(moves) = &advice
        && let Some(&way) = moves.first()
        && let Some(view) = board.seen_by_player_one()
    {
        let mut dot = Hint::default();
        dot.cells.push(rules.neighbour(view.head(), way));
        commands.entity(view.you.entity).insert(dot);
    }
    hint.stage = Stage::Given(advice);
}

/// The autopilot plays the hint's moves. If there are none it gives the snake back, and the hint says why.
pub(super) fn guide_autopilot(
    mut commands: Commands,
    mut hint: ResMut<PuzzleHint>,
    mut steering: Single<&mut Steering, With<PlayerOne>>,
    history: Res<History>,
) {
    if !steering.get().is_some_and(Autopilot::lacks_route) {
        return;
    }
    hint.ask();
    match hint.advice() {
        None => {}
        Some(Advice::Play(rest)) => {
            let route = [history.moves().as_slice(), rest].concat();
            **steering = Steering::new(Autopilot::on_route(route));
        }
        Some(Advice::Undo(_) | Advice::None(_)) => {
            **steering = Steering::default();
            commands.trigger(PhaseRequest::Play);
        }
    }
}
