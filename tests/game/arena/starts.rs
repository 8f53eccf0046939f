//! Two heads can only ever meet if they start on one colour of the chessboard.

use std::collections::BTreeSet;

use serde_json::json;

use super::arena;
use crate::{golden::golden, support::*};

#[test]
fn all_heads_start_on_one_colour_on_every_kind_of_board() {
    let sizes = [[12, 12], [9, 9], [5, 5], [5, 6], [6, 6], [8, 11], [11, 9]];
    for ([width, height], snakes) in sizes.into_iter().flat_map(|it| [(it, 2), (it, 6)]) {
        let rivals = "-u rival:easy ".repeat(snakes);
        // The hazards end each game soon.
        let (_, games) = arena(&format!(
            "{rivals} -W {width} -H {height} -r 1 --games 6 -g royale --shrinkEveryNTurns 1 \
             --hazardDamagePerTurn 100"
        ));
        for game in games {
            let board = &game.turns[0]["board"];
            let heads: BTreeSet<_> = (0..snakes)
                .map(|seat| ["x", "y"].map(|axis| board["snakes"][seat]["head"][axis].as_i64()))
                .map(|head| head.map(Option::unwrap))
                .collect();
            let colours: BTreeSet<_> = heads.iter().map(|[x, y]| (x + y) % 2).collect();
            assert_eq!((heads.len(), colours.len()), (snakes, 1), "{board}");
            let has_food = |&[x, y]: &[i64; 2]| {
                let food = board["food"].as_array().unwrap();
                food.contains(&json!({"x": x, "y": y}))
            };
            assert!(!heads.iter().any(has_food), "{board}");
        }
    }
}

#[test]
fn a_stored_game_with_heads_on_both_colours_ends_as_it_did() {
    let verified = snake_in(&golden(".."), "replay arena-12x12.replay --verify").lines();
    let stored = read_json(golden("../arena-12x12.replay"));
    assert_eq!(verified[0]["steps"], stored["end"]["steps"]);
}
