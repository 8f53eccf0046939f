//! Holds every turn of many games against the published rules, written out again as plainly as possible.

use std::collections::BTreeSet;

use bevy::math::{I64Vec2 as Point, i64vec2 as point};
use serde_json::Value;

use super::{Written, arena, bots::Bot};

const MOVES: [(&str, Point); 4] = [
    ("up", Point::Y),
    ("down", Point::NEG_Y),
    ("left", Point::NEG_X),
    ("right", Point::X),
];

#[derive(Clone, Debug, PartialEq)]
struct Snake {
    name: String,
    health: i64,
    body: Vec<Point>,
}

struct Board {
    game_type: String,
    turn: u64,
    size: Point,
    snakes: Vec<Snake>,
    food: Vec<Point>,
    hazards: Vec<Point>,
}

/// The rules that have applied so far, which shows that the games were varied enough.
type Seen = BTreeSet<&'static str>;

impl Board {
    fn of(request: &Value) -> Self {
        let (board, number) = (&request["board"], |it: &Value| it.as_i64().unwrap());
        let points = |list: &Value| {
            list.as_array()
                .unwrap()
                .iter()
                .map(|it| point(number(&it["x"]), number(&it["y"])))
                .collect()
        };
        let snake = |it: &Value| Snake {
            name: it["name"].as_str().unwrap().into(),
            health: number(&it["health"]),
            body: points(&it["body"]),
        };
        Self {
            game_type: request["game"]["ruleset"]["name"].as_str().unwrap().into(),
            turn: request["turn"].as_u64().unwrap(),
            size: point(number(&board["width"]), number(&board["height"])),
            snakes: board["snakes"]
                .as_array()
                .unwrap()
                .iter()
                .map(snake)
                .collect(),
            food: points(&board["food"]),
            hazards: points(&board["hazards"]),
        }
    }

    fn contains(&self, cell: Point) -> bool {
        cell.rem_euclid(self.size) == cell
    }

    fn ahead(&self, snake: &Snake, step: Point) -> Point {
        match self.game_type == "wrapped" {
            true => (snake.body[0] + step).rem_euclid(self.size),
            false => snake.body[0] + step,
        }
    }

    /// A bot that mostly keeps clear of things. It is a function of the board, so a test knows its move.
    fn choose(&self, snake: &Snake) -> (&'static str, Point) {
        let dice = |salt: &str| {
            let facts = snake.body[0].to_array().map(i64::cast_unsigned).into_iter();
            let facts = facts.chain([self.turn]).chain(salt.bytes().map(u64::from));
            let mix = |hash: u64, fact: u64| {
                (hash ^ fact)
                    .wrapping_mul(0x9E37_79B9_7F4A_7C15)
                    .rotate_left(29)
            };
            facts.fold(1, mix) % 100
        };
        let cost = |&(name, step): &(&str, Point)| {
            let cell = self.ahead(snake, step);
            let is_taken = self
                .snakes
                .iter()
                .any(|it| it.body[..it.body.len() - 1].contains(&cell));
            let is_fatal = (is_taken || !self.contains(cell)) && dice("care") > 1;
            let distance = self.food.iter().map(|it| it.manhattan_distance(cell)).min();
            // The first snake avoids food, so that it sometimes starves.
            let appetite = match snake.name == "bot 1" {
                true => u64::from(distance == Some(0)),
                false => distance.unwrap_or(0),
            };
            let attacks = self.snakes.iter().any(|it| it.body[0] == cell) && dice("dare") < 40;
            (!attacks, is_fatal, appetite, dice(name))
        };
        MOVES.into_iter().min_by_key(cost).unwrap()
    }

    /// The snakes that are alive after a turn, and the food that they leave.
    fn play(&self, seen: &mut Seen) -> (Vec<Snake>, Vec<Point>) {
        let mut note = |rule, applies: bool| {
            seen.extend(applies.then_some(rule));
            applies
        };
        let mut snakes = self.snakes.clone();
        for snake in &mut snakes {
            let (step, tail) = (self.choose(snake).1, snake.body[snake.body.len() - 1]);
            let head = self.ahead(snake, step);
            note("wrap", head != snake.body[0] + step);
            note("follow tail", head == tail);
            snake.body.insert(0, head);
            snake.body.pop();
            let (is_food, is_hazard) = (self.food.contains(&head), self.hazards.contains(&head));
            note("food on hazard", is_hazard && is_food);
            snake.health -= 1 + 14 * i64::from(note("hazard", is_hazard && !is_food));
            if note("eat", is_food) {
                snake.health = 100;
                snake.body.push(snake.body[snake.body.len() - 1]);
            }
        }
        let mut food = self.food.clone();
        food.retain(|cell| snakes.iter().all(|it| it.body[0] != *cell));
        snakes.retain(|it| {
            !note("starve", it.health <= 0) && !note("wall", !self.contains(it.body[0]))
        });
        let moved = snakes.clone();
        snakes.retain(|snake| {
            let (head, mut dies) = (snake.body[0], false);
            dies |= note("self", snake.body[1..].contains(&head));
            for other in moved.iter().filter(|it| it.name != snake.name) {
                let meets = other.body[0] == head;
                note("share food", meets && self.food.contains(&head));
                note(
                    "swap",
                    other.body[1] == head && snake.body[1] == other.body[0],
                );
                dies |= note("body", other.body[1..].contains(&head));
                dies |= note("equal heads", meets && other.body.len() == snake.body.len());
                dies |= note("longer head", meets && other.body.len() > snake.body.len());
            }
            !dies
        });
        for snake in snakes
            .iter_mut()
            .filter(|_| self.game_type == "constrictor")
        {
            snake.health = 100;
            if let [.., before, tail] = snake.body[..]
                && note("grow", before != tail)
            {
                snake.body.push(tail);
            }
        }
        (snakes, food)
    }
}

/// Plays a series, checks every turn, and expects each of `rules` to have applied.
#[track_caller]
fn check_series(snakes: usize, options: &str, rules: &[&str]) -> Vec<Vec<Board>> {
    let bot = Bot::moving(|request| {
        let board = Board::of(request);
        let you = board
            .snakes
            .iter()
            .find(|it| request["you"]["name"] == it.name);
        board.choose(you.unwrap()).0
    });
    let urls = format!("-u {} ", bot.url).repeat(snakes);
    let (_, games) = arena(&format!("{urls} -r 1 {options}"));
    let mut seen = Seen::new();
    let games = games
        .iter()
        .map(|game| check_game(game, &mut seen))
        .collect();
    assert!(
        rules.iter().all(|rule| seen.contains(rule)),
        "only {seen:?}"
    );
    games
}

fn check_game(game: &Written, seen: &mut Seen) -> Vec<Board> {
    let boards: Vec<_> = game.turns.iter().map(Board::of).collect();
    let minimum = game.game["ruleset"]["settings"]["minimumFood"]
        .as_u64()
        .unwrap() as usize;
    let survivors = usize::from(boards[0].game_type != "solo" && boards[0].snakes.len() > 1);
    for (before, after) in boards.iter().zip(&boards[1..]) {
        assert!(before.snakes.len() > survivors);
        let (snakes, food) = before.play(seen);
        assert_eq!(
            (after.turn, &after.snakes),
            (before.turn + 1, &snakes),
            "from {:?}",
            before.snakes
        );
        assert!(food.iter().all(|cell| after.food.contains(cell)));
        assert!(
            after
                .food
                .iter()
                .all(|cell| snakes.iter().all(|it| !it.body.contains(cell)))
        );
        let allowed = match after.game_type.as_str() {
            "constrictor" => 0..=0,
            _ if snakes.len() <= survivors => 0..=minimum.max(food.len() + 1),
            _ if food.len() < minimum => minimum..=minimum,
            _ => food.len()..=food.len() + 1,
        };
        assert!(
            allowed.contains(&after.food.len()),
            "{:?} from {food:?}",
            after.food
        );
    }
    let last = &boards[boards.len() - 1].snakes;
    assert!(last.len() <= survivors);
    assert_eq!(
        game.result["winnerName"],
        last.first().map_or("", |it| &it.name)
    );
    boards
}

#[test]
fn standard_games_keep_to_each_rule() {
    let rules = [
        "eat",
        "share food",
        "follow tail",
        "wall",
        "self",
        "body",
        "equal heads",
        "longer head",
    ];
    check_series(6, "-W 7 -H 8 --games 60", &rules);
}

#[test]
fn snakes_start_stacked_on_one_cell_with_a_food_two_moves_away() {
    let mut starts = BTreeSet::new();
    for game in check_series(4, "--games 8 --minimumFood 3", &["eat"]) {
        let Board { snakes, food, .. } = &game[0];
        assert!(food.len() == 5 && food.contains(&point(5, 5)));
        for snake in snakes {
            let head = snake.body[0];
            assert_eq!((snake.health, &snake.body[..]), (100, &[head; 3][..]));
            assert!(food.iter().any(|it| it.manhattan_distance(head) == 2));
            starts.insert(head.to_array());
        }
    }
    let expected = [
        [1, 1],
        [1, 5],
        [1, 9],
        [5, 1],
        [5, 9],
        [9, 1],
        [9, 5],
        [9, 9],
    ];
    assert_eq!(starts, expected.into());
}

#[test]
fn food_appears_with_the_spawn_chance() {
    for (chance, shares) in [(0, 0..=0), (30, 24..=36), (100, 100..=100)] {
        let games = check_series(
            1,
            &format!("-W 25 -H 25 --games 8 --foodSpawnChance {chance}"),
            &[],
        );
        // The one snake keeps off food, and each game's last turn places none.
        let (mut turns, mut foods) = (0, 0);
        for game in &games {
            for pair in game[..game.len() - 1].windows(2) {
                turns += 1;
                foods += usize::from(pair[1].food.iter().any(|it| !pair[0].food.contains(it)));
            }
        }
        assert!(
            shares.contains(&(100 * foods / turns)),
            "{foods} in {turns}"
        );
    }
}

#[test]
fn a_solo_game_lasts_until_every_snake_has_died() {
    check_series(1, "-g solo --games 12", &["starve"]);
    check_series(2, "-g solo --games 3", &["eat"]);
}

#[test]
fn a_wrapped_game_has_no_walls() {
    // Two heads can be neighbours only after one has crossed a board of odd width.
    check_series(
        6,
        "-g wrapped -W 7 -H 7 --games 60",
        &["wrap", "eat", "swap"],
    );
}

#[test]
fn royale_turns_one_side_into_hazard_at_a_time() {
    for options in ["-g royale", "-g wrapped -m royale"] {
        let options = format!("{options} --shrinkEveryNTurns 4 --games 10");
        for board in check_series(3, &options, &["hazard", "food on hazard", "starve"])
            .iter()
            .flatten()
        {
            let cells = (0..11).flat_map(|x| (0..11).map(move |y| point(x, y)));
            let safe: Vec<_> = cells.filter(|cell| !board.hazards.contains(cell)).collect();
            if let [first, .., last] = safe[..]
                && !board.snakes.is_empty()
            {
                let sides = last - first + 1;
                assert_eq!(
                    sides.element_product(),
                    safe.len() as i64,
                    "it is a rectangle"
                );
                assert_eq!(22 - sides.element_sum(), board.turn as i64 / 4);
            }
        }
    }
}

#[test]
fn constrictors_grow_on_every_turn_with_no_food() {
    check_series(
        6,
        "-g constrictor -W 7 -H 7 --games 20",
        &["grow", "body", "self"],
    );
}
