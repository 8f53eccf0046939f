//! Beetles and team-mates.

use bevy::{ecs::system::RunSystemOnce, prelude::*};

use super::last_snake_on;
use crate::{
    game::{
        Body, Cell, Crash, Creature, Direction,
        Direction::*,
        Doing, Eliminated, Food, Grid, Heading, Occupant, Outcome, PendingGrowth, Run, Seat,
        Steered, Steering, Teams, TurnQueue,
        board::{BoardCommands, FoodSpawner},
        party::{Bubble, Rider},
        snakes,
    },
    replay::Simulation,
};

/// The snake that is out in each test of a beetle.
const OUT: usize = 2;

struct Round(Simulation);

impl Round {
    /// A round with no bubbles and no food, in which everyone is steered by keys.
    fn new(level: &str, count: usize, teams: Teams) -> Self {
        let rules = last_snake_on(&level.parse().expect("a level"), count, teams);
        let mut game = Simulation::new(rules, 1, []).expect("valid");
        let world = game.world_mut();
        for snake in snakes(world) {
            world.entity_mut(snake).remove::<Bubble>();
        }
        let clear = |mut board: BoardCommands, food: Query<(Entity, &Cell), With<Food>>| {
            board.despawn_all(food.iter().map(|(food, &cell)| (food, cell)));
        };
        world.run_system_once(clear).expect("a board");
        world.resource_mut::<FoodSpawner>().foods = 0;
        Self(game)
    }

    /// Two snakes go round and round a wrapping field, and the third has just got its beetle.
    fn with_beetle() -> Self {
        let lane = format!(
            ">{}\n{}",
            ".".repeat(29),
            format!("{}\n", ".".repeat(30)).repeat(7)
        );
        let mut round = Self::new(&lane.repeat(3), 3, Teams::None);
        let crash = Crash::new(Outcome::Wall, round.head(OUT));
        round.snake(OUT).insert(crash);
        round.steps(10);
        assert!(round.beetle().is_some());
        round
    }

    fn snake(&mut self, seat: usize) -> EntityWorldMut<'_> {
        let snake = snakes(self.0.world_mut())[seat];
        self.0.world_mut().entity_mut(snake)
    }

    fn head(&mut self, seat: usize) -> Cell {
        let head = self.snake(seat).get::<Body>().expect("a snake").head();
        *self.0.world_mut().get(head).expect("a segment")
    }

    fn is_alive(&mut self, seat: usize) -> bool {
        !self.snake(seat).contains::<Crash>()
    }

    fn beetle(&mut self) -> Option<(Cell, Creature)> {
        let world = self.0.world_mut();
        let mut beetles = world.query_filtered::<(&Cell, &Creature), With<Steered>>();
        beetles.iter(world).next().map(|(&cell, &it)| (cell, it))
    }

    /// It sits there for a few steps, since it has only just landed.
    fn put_beetle(&mut self, cell: Cell, facing: Direction) {
        let (from, _) = self.beetle().expect("a beetle");
        let world = self.0.world_mut();
        let shift = move |mut board: BoardCommands| board.shift(from, cell);
        world.run_system_once(shift).expect("a board");
        self.snake(OUT).insert(Heading(facing));
    }

    fn press(&mut self, seat: usize, way: Direction) {
        let mut snake = self.snake(seat);
        let heading = *snake.get::<Heading>().expect("a snake");
        let mut steering = snake.get_mut::<Steering>().expect("a snake");
        let turns = steering.get_mut::<TurnQueue>().expect("keys");
        assert!(turns.push_any_way(heading, way));
    }

    fn steps(&mut self, count: usize) {
        for _ in 0..count {
            assert!(self.0.step());
        }
    }
}

#[test]
fn a_beetle_takes_a_step_for_every_quick_key_and_shows_it_first() {
    let mut round = Round::with_beetle();
    round.put_beetle(Cell::new(20, 4), Right);
    round.steps(6);
    for way in [Left, Down, Up] {
        round.press(OUT, way);
    }
    let mut walked = Vec::new();
    for _ in 0..6 {
        let (from, before) = round.beetle().expect("a beetle");
        round.steps(1);
        let (to, _) = round.beetle().expect("a beetle");
        if to != from {
            assert_eq!(before.doing, Doing::Stepping(before.facing));
            assert_eq!(to, from.towards(before.facing));
            walked.push(before.facing);
        }
    }
    assert_eq!(walked, [Left, Down, Up]);
    let ghost = *round.snake(OUT).get::<Eliminated>().expect("it is out");
    assert_eq!(ghost.facing, Right);
}

#[test]
fn a_beetle_pinches_the_food_that_it_walks_onto() {
    let mut round = Round::with_beetle();
    round.put_beetle(Cell::new(20, 4), Left);
    let cell = Cell::new(19, 4);
    let spawn = move |mut board: BoardCommands| _ = board.spawn(cell, Occupant::Food, Food);
    round.0.world_mut().run_system_once(spawn).expect("a board");
    round.steps(8);
    assert!(!round.0.world_mut().resource::<Grid>().is_food(cell));
    assert_eq!(round.snake(OUT).get::<Rider>().expect("out").pinched, 1);
}

#[test]
fn a_horn_turns_a_snake_aside_alive() {
    let mut round = Round::with_beetle();
    let head = round.head(0);
    round.put_beetle(Cell::new(head.x + 2, head.y), Left);
    round.steps(3);
    assert!(round.is_alive(0));
    let now = round.head(0);
    assert_eq!((now.x - head.x, (now.y - head.y).abs().min(1)), (1, 1));
    assert_eq!(round.beetle().expect("a beetle").1.doing, Doing::Dazed);
}

#[test]
fn a_bitten_beetle_is_a_meal_and_comes_back_clear_of_the_heads() {
    let mut round = Round::with_beetle();
    let head = round.head(0);
    let length = round.snake(0).get::<Body>().expect("a snake").length();
    round.put_beetle(Cell::new(head.x + 2, head.y), Up);
    round.steps(2);
    assert!(round.beetle().is_none());
    assert_eq!(
        round.snake(0).get::<Body>().expect("a snake").length(),
        length + 1
    );
    round.steps(17);
    let (cell, _) = round.beetle().expect("it is back");
    assert!((0..2).all(|seat| round.head(seat).distance(cell) >= 5));
}

#[test]
fn a_coil_pops_a_beetle() {
    let mut round = Round::with_beetle();
    round.snake(0).insert(PendingGrowth(8));
    let head = round.head(0);
    for way in [Down, Left, Up] {
        round.steps(2);
        round.press(0, way);
        if way == Left {
            round.put_beetle(Cell::new(head.x + 1, head.y + 1), Up);
        }
    }
    assert!(round.beetle().is_some());
    round.steps(1);
    assert!(round.beetle().is_none());
}

/// The team-mates of each half face each other.
const FACE_TO_FACE: &str = "v.......v\n.........\n.........\n.........\n^.......^\n.........";

#[test]
fn team_mates_wait_for_each_other_but_not_for_ever() {
    let mut alone = Round::new(FACE_TO_FACE, 4, Teams::None);
    alone.steps(2);
    assert!((0..4).all(|seat| !alone.is_alive(seat)));

    let mut teams = Round::new(FACE_TO_FACE, 4, Teams::Two);
    teams.steps(100);
    assert!((0..4).all(|seat| teams.is_alive(seat)));
    assert_eq!(teams.head(0).distance(teams.head(2)), 1);
    teams.0.limit_steps(500);
    teams.0.finish();
    assert!(teams.0.world_mut().resource::<Run>().outcome.is_some());
}

#[test]
fn a_team_wins_while_one_of_its_snakes_is_left() {
    let mut round = Round::new(FACE_TO_FACE, 4, Teams::Two);
    for seat in [0, 1, 3] {
        assert_eq!(round.0.world_mut().resource::<Run>().outcome, None);
        let crash = Crash::into_snake(Outcome::Rival, round.head(seat), Seat((seat + 1) % 4));
        round.snake(seat).insert(crash);
        round.steps(1);
    }
    assert_eq!(
        round.0.world_mut().resource::<Run>().outcome,
        Some(Outcome::Won)
    );
}
