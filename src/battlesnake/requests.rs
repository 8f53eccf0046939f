//! Describes a game of ours in the protocol's terms.

use std::{iter, time::Duration};

use serde_variant::to_variant_name;

use super::{
    answers::Answer,
    entrant::{Entrant, Player},
    protocol::{
        Board, Customizations, GameDetails, GameResult, Point, Request, Royale, Ruleset, Settings,
        Snake, SnakeDetails,
    },
};
use crate::game::{BoardView, Rules, SnakeDataItem};

/// Each game gets a new id, because bots keep their notes on a game under it.
pub(super) fn describe_game(rules: &Rules, timeout: Duration) -> GameDetails {
    let battle = rules.battle.expect("the referee plays only battles");
    GameDetails {
        id: format!("{:032x}", rand::random::<u128>()),
        ruleset: Ruleset {
            name: to_variant_name(&battle.game_type)
                .unwrap_or_default()
                .into(),
            version: "cli".into(),
            settings: Settings {
                food_spawn_chance: battle.food_chance.into(),
                minimum_food: battle.minimum_food.into(),
                hazard_damage_per_turn: battle.hazard_damage.into(),
                royale: Royale {
                    shrink_every_n_turns: battle.steps_per_shrink,
                },
                ..Settings::default()
            },
        },
        map: to_variant_name(&battle.map).unwrap_or_default().into(),
        timeout: timeout.as_millis() as u32,
        source: "custom".into(),
    }
}

/// The request for each seat. A dead snake is its own `you`, as it lay before its last move.
pub(super) fn describe_board(
    view: &BoardView,
    game: &GameDetails,
    entrants: &[Entrant],
    answers: &[Answer],
) -> Vec<Request> {
    let size = view.rules().size;
    let point = |cell| Point::of(cell, size);
    let describe = |snake: &SnakeDataItem| {
        let seat = snake.seat.0;
        describe_snake(view, snake, game, &entrants[seat], &answers[seat])
    };
    let is_hazard = |&cell: &_| view.safe_area().is_some_and(|area| area.is_hazard(cell));
    let snakes = view.snakes();
    let board = Board {
        height: size.height,
        width: size.width,
        snakes: snakes
            .iter()
            .filter(|snake| !snake.has_crashed)
            .map(describe)
            .collect(),
        food: view.food().iter().copied().map(point).collect(),
        hazards: size.cells().filter(is_hazard).map(point).collect(),
    };
    let request = |snake| Request {
        game: game.clone(),
        turn: view.step() - 1,
        board: board.clone(),
        you: describe(snake),
    };
    snakes.iter().map(request).collect()
}

fn describe_snake(
    view: &BoardView,
    snake: &SnakeDataItem,
    game: &GameDetails,
    entrant: &Entrant,
    last_answer: &Answer,
) -> Snake {
    let point = |cell| Point::of(cell, view.rules().size);
    let mut body: Vec<_> = view.cells_of(snake).into_iter().map(point).collect();
    let tail = body[body.len() - 1];
    body.extend(iter::repeat_n(tail, snake.pending.0));
    Snake {
        id: format!("{}-{}", game.id, snake.seat.0 + 1),
        health: snake.health.map_or(0, |health| health.0),
        details: SnakeDetails {
            name: entrant.name.clone(),
            head: body[0],
            length: body.len(),
            latency: last_answer.latency.as_millis().to_string(),
            shout: last_answer.shout.clone(),
            squad: String::new(),
            customizations: match &entrant.player {
                Player::Bot(bot) => bot.looks.clone(),
                Player::Rival(_) | Player::Human => Customizations::default(),
            },
        },
        body,
    }
}

/// A snake that plays alone neither wins nor draws.
pub(super) fn describe_result(last_requests: &[Request]) -> GameResult {
    match &last_requests[0].board.snakes[..] {
        [winner] => GameResult {
            winner_id: winner.id.clone(),
            winner_name: winner.details.name.clone(),
            is_draw: false,
        },
        _ => GameResult {
            is_draw: last_requests.len() > 1,
            ..GameResult::default()
        },
    }
}
