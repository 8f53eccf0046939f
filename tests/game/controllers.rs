//! Controllers: what they see, when they are asked, and how the game waits for them.

use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use serde_json::{Value, json};
use snake::{
    Pilot, Simulation,
    game::{BoardView, Controller, Direction, Mode, Move, Rules, Seat, Twist},
    levels::arenas,
};

use crate::support::*;

/// Hands in the moves that the test gives it, and keeps each board that it is shown.
#[derive(Clone, Default)]
struct Remote {
    moves: Arc<Mutex<Vec<Move>>>,
    seen: Arc<Mutex<Vec<Value>>>,
}

impl Remote {
    fn seated(game: &mut Simulation, seat: usize) -> Self {
        let remote = Self::default();
        game.set_controller(Seat(seat), remote.clone());
        remote
    }

    fn give(&self, next: Move) {
        self.moves.lock().unwrap().insert(0, next);
    }

    fn steps_asked_for(&self) -> Vec<Value> {
        let seen = self.seen.lock().unwrap();
        seen.iter().map(|board| board["step"].clone()).collect()
    }
}

impl Controller for Remote {
    fn next_move(&mut self, board: &BoardView) -> Option<Move> {
        self.seen.lock().unwrap().push(json!(board));
        self.moves.lock().unwrap().pop()
    }
}

fn first_view(rules: Rules) -> (Value, BoardState) {
    let mut game = Simulation::new(rules, 7, []).unwrap();
    let remote = Remote::seated(&mut game, 0);
    assert!(!game.step());
    let view = remote.seen.lock().unwrap().remove(0);
    (view, BoardState::of(game.world_mut()))
}

fn thing_on(view: &Value, cell: snake::game::Cell) -> &Value {
    let mut things = view["things"].as_array().unwrap().iter();
    things.find(|thing| thing["cell"] == json!(cell)).unwrap()
}

#[test]
fn a_step_waits_for_the_slowest_seat_and_asks_the_others_only_once() {
    let mut game = Simulation::new(arenas()[0].rules(2).unwrap(), 1, []).unwrap();
    let [quick, slow] = [0, 1].map(|seat| Remote::seated(&mut game, seat));
    let start = BoardState::of(game.world_mut());
    quick.give(Move::Straight);
    quick.give(Move::Straight);
    assert!(!game.step() && !game.step());
    assert_eq!(BoardState::of(game.world_mut()), start);

    slow.give(Move::Straight);
    assert!(game.step() && !game.step());
    assert_eq!(game.summary().steps, 1);
    assert_eq!(quick.steps_asked_for(), [1, 2]);
    assert_eq!(slow.steps_asked_for(), [1, 1, 1, 2]);
}

#[test]
fn a_controller_of_ones_own_plays_and_is_recorded_as_a_script_is() {
    use Direction::{Down, Up};
    let rules = Mode::Classic.rules();
    let mut game = Simulation::new(rules.clone(), 7, []).unwrap();
    game.record();
    let remote = Remote::seated(&mut game, 0);
    for next in [
        Move::Steer(Down),
        Move::Faster,
        Move::Steer(Up),
        Move::Straight,
    ] {
        remote.give(next);
    }
    assert_eq!(game.finish().steps, 3);
    assert_eq!(BoardState::of(game.world_mut()), after(&rules, 7, "D+U.").1);
    assert_eq!(json!(game.replay())["moves"], json!(["D+D2"]));
}

#[test]
fn the_view_says_what_each_thing_is_to_a_snake() {
    let mut rules = Mode::Classic.rules();
    rules.twists = [Twist::Portal, Twist::Poison].into();
    let (view, board) = first_view(rules.clone());
    assert_eq!((&view["you"], &view["rules"]), (&json!(0), &json!(rules)));
    assert_eq!(view["snakes"][0]["body"], json!(board.snake));
    assert_eq!(view["food"], json!(board.food));
    assert_eq!(
        thing_on(&view, board.head())["contact"],
        json!({"solid": "self"})
    );
    assert_eq!(thing_on(&view, board.items[0])["contact"], "harmful");
    let entrance = thing_on(&view, board.food[0]);
    assert_eq!(
        (&entrance["contact"], &entrance["exit"]),
        (&json!("edible"), &json!(board.food[1]))
    );

    let (view, board) = first_view(arenas()[0].rules(2).unwrap());
    assert_eq!(view["snakes"][1]["body"], json!(board.others[0]));
    assert_eq!(
        thing_on(&view, board.walls[0])["contact"],
        json!({"solid": "wall"})
    );
}

fn systems_in_a_step(world: &World) -> usize {
    world
        .resource::<Schedules>()
        .get(FixedUpdate)
        .unwrap()
        .systems_len()
}

#[test]
fn a_twist_has_systems_in_the_schedule_only_while_it_is_on() {
    let systems_with = |twists: &[Twist]| {
        let mut rules = Mode::Classic.rules();
        rules.twists.extend(twists);
        let mut game = Simulation::new(rules, 1, [Pilot::Autopilot]).unwrap();
        game.step();
        systems_in_a_step(game.world_mut())
    };
    for &twist in Twist::all() {
        assert!(systems_with(&[twist]) > systems_with(&[]), "{twist:?}");
    }

    // Arcade has a twist, and the board that the title keeps has none.
    let mut player = Player::at_menu();
    let count_in_arcade_and_on_title = |player: &mut Player| {
        player.choose(&["Quick play", "Arcade"]);
        player.wait_ms(200);
        player.play("U");
        player.quit_run();
        let in_arcade = systems_in_a_step(player.app.world());
        player.press(&[KeyCode::Escape]);
        player.wait_ms(200);
        (in_arcade, systems_in_a_step(player.app.world()))
    };
    let (arcade, classic) = count_in_arcade_and_on_title(&mut player);
    assert!(arcade > classic);
    assert_eq!(count_in_arcade_and_on_title(&mut player), (arcade, classic));
}
