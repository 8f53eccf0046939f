//! For each achievement that a replay can earn, a run that earns it and one that narrowly does not.

use Achievement::*;
use strum::VariantArray;

use super::{Achievement, Progress};
use crate::{
    game::{
        BoardView, CardExpedition, Cell, Contact, Controller, Direction, Edges, Mode, Move, Rank,
        Rules, Seat, Size, Strength, Twist,
    },
    levels::{Level, arenas},
    replay::{Moves, Pilot, Replay, Simulation},
};

/// Steers by a function of the board.
#[derive(Clone)]
struct Steer(fn(&BoardView) -> Direction);

impl Controller for Steer {
    fn next_move(&mut self, board: &BoardView) -> Option<Move> {
        Some(Move::Steer(self.0(board)))
    }
}

/// On a wrapping board, this reaches `target` by going only right and down.
fn right_and_down(board: &BoardView, target: Cell) -> Direction {
    if board.head().x == target.x {
        Direction::Down
    } else if board.head().y == target.y {
        Direction::Right
    } else {
        board.last_move()
    }
}

const RIGHT_AND_DOWN: Steer = Steer(|board| right_and_down(board, board.food()[0]));

const LEFT_TURNS: Steer = Steer(|board| {
    let head = board.head();
    let food = board.food()[0];
    match board.last_move() {
        Direction::Right if head.x == food.x => Direction::Up,
        Direction::Up if head.y == food.y => Direction::Left,
        Direction::Left if head.x == food.x => Direction::Down,
        Direction::Down if head.y == food.y => Direction::Right,
        ahead => ahead,
    }
});

const TOADSTOOLS_FIRST: Steer = Steer(|board| {
    let toadstool = board
        .rules()
        .size
        .cells()
        .find(|&cell| board.contact(cell) == Contact::Harmful);
    right_and_down(board, toadstool.unwrap_or(board.food()[0]))
});

/// Goes straight on, and makes for the food only from step `START`.
fn waiting<const START: u64>() -> Steer {
    Steer(|board| {
        if board.step() < START {
            board.last_move()
        } else {
            RIGHT_AND_DOWN.0(board)
        }
    })
}

fn field(width: i32, height: i32, length: usize, edges: Edges, twists: &[Twist]) -> Rules {
    let rules = Mode::Classic
        .rules()
        .centred(Size::new(width, height), Some(length))
        .expect("valid");
    let twists = twists.iter().copied().collect();
    Rules {
        edges,
        twists,
        ..rules
    }
}

fn level(text: &str, snakes: usize) -> Rules {
    text.parse::<Level>()
        .expect("valid")
        .rules(snakes)
        .expect("valid")
}

type Play = Box<dyn Fn(u64) -> Replay>;

fn play(rules: &Rules, pilots: Vec<Pilot>, steer: Option<Steer>, meals: u32) -> Play {
    let rules = rules.clone();
    Box::new(move |seed| {
        let mut game = Simulation::new(rules.clone(), seed, pilots.clone()).expect("valid");
        if let Some(steer) = &steer {
            game.set_controller(Seat(0), steer.clone());
        }
        game.record();
        game.limit_steps(20_000);
        while game.score().meals < meals && game.step() {}
        Replay {
            used_autopilot: false,
            ..game.replay().expect("recorded")
        }
    })
}

fn script(rules: &Rules, moves: &str) -> Play {
    play(
        rules,
        vec![Pilot::Script(moves.parse().expect("valid"))],
        None,
        u32::MAX,
    )
}

fn piloted(rules: &Rules, pilot: Pilot, meals: u32) -> Play {
    play(rules, vec![pilot], None, meals)
}

fn steered(rules: &Rules, steer: Steer, meals: u32) -> Play {
    play(rules, Vec::new(), Some(steer), meals)
}

/// The autopilot's first ten meals in Classic, after `notches` presses of the faster key.
fn at_speed(notches: usize) -> Play {
    Box::new(move |seed| {
        let mut replay = piloted(&Mode::Classic.rules(), Pilot::Autopilot, 10)(seed);
        let presses = std::iter::repeat_n(Move::Faster, notches);
        replay.moves[0] = Moves::of(presses.chain(replay.moves[0].iter()));
        replay
    })
}

/// The autopilot's card expedition, to the end of `stage` or of the run, and the same a step short.
fn expedition(rank: Rank, stage: Option<u32>) -> [Play; 2] {
    [0, 1].map(|short| -> Play {
        Box::new(move |seed| {
            let mut game = Simulation::of_valid_rules(rank.card_rules(), seed, [Pilot::Autopilot]);
            game.record();
            let has_arrived = |it: &CardExpedition| Some(it.stage) == stage && it.is_cleared();
            while !has_arrived(game.world_mut().resource()) && game.step() {}
            let mut replay = Replay {
                used_autopilot: false,
                ..game.replay().expect("recorded")
            };
            let moves = replay.moves[0].clone();
            replay.moves[0] = Moves::of(moves.iter().take(moves.iter().count() - short));
            replay
        })
    })
}

/// A run that earns it on some seed, and the same run a step, a meal or a rule short.
fn runs(achievement: Achievement) -> Option<[Play; 2]> {
    let walls = Edges::Walls;
    let wrap = Edges::Wrap;
    let cut_short =
        |rules: Rules, moves: &str| [moves, &moves[..moves.len() - 1]].map(|it| script(&rules, it));
    let meals = |rules: Rules, pilot: Pilot, meals: u32| {
        [meals, meals - 1].map(|it| piloted(&rules, pilot.clone(), it))
    };
    let steer = |rules: Rules, steer: Steer, meals: u32| {
        [meals, meals - 1].map(|it| steered(&rules, steer.clone(), it))
    };
    let straight = |moves: [(&str, usize); 4]| moves.map(|(way, count)| way.repeat(count)).concat();
    Some(match achievement {
        Zigzag => ["DRDRDRDRDRDR", "DRDRDRRDRDRD"].map(|it| script(&Mode::Classic.rules(), it)),
        LeftOnly => steer(Mode::Wrap.rules(), LEFT_TURNS, 8),
        NeverUp | FewTurns => steer(Mode::Wrap.rules(), RIGHT_AND_DOWN, 10),
        Beeline => meals(Mode::Classic.rules(), Pilot::Rival(Strength::Easy), 8),
        CloseShave => {
            [10, 9].map(|it| script(&field(64, 64, 8, walls, &[]), &"DDLULDDRRRR".repeat(it)))
        }
        Ouroboros => cut_short(field(20, 20, 8, walls, &[]), "DDLLUURRDDLLUURRD"),
        Lasso => [8, 7].map(|length| {
            let ring = [
                [1, 3],
                [2, 3],
                [3, 3],
                [3, 2],
                [3, 1],
                [2, 1],
                [1, 1],
                [0, 1],
            ]
            .map(Cell::from);
            script(
                &Rules {
                    snake: ring[..length].into(),
                    heading: Direction::Left,
                    ..field(8, 8, 1, walls, &[])
                },
                "U",
            )
        }),
        FourCorners => cut_short(
            field(30, 8, 15, walls, &[]),
            &("R".repeat(14) + "DDD" + &straight([("L", 29), ("U", 7), ("R", 29), ("", 0)])),
        ),
        Globetrotter => cut_short(
            field(8, 8, 2, wrap, &[]),
            &straight([("R", 8), ("D", 8), ("L", 8), ("U", 5)]),
        ),
        Fasting => cut_short(
            field(60, 40, 30, walls, &[]),
            &straight([("D", 9), ("L", 9), ("U", 9), ("R", 9)]).repeat(9)[..300],
        ),
        Lawnmower => cut_short(
            field(20, 10, 3, wrap, &[]),
            &("R".repeat(19) + "D").repeat(10)[..199],
        ),
        FullHouse => meals(field(8, 8, 4, walls, &[]), Pilot::Autopilot, 60),
        TopSpeed => [5, 4].map(at_speed),
        RushHour => meals(Mode::Rush.rules(), Pilot::Autopilot, 35),
        GreenFingers => meals(Mode::Garden.rules(), Pilot::Autopilot, 102),
        BugCatcher => meals(Mode::Arcade.rules(), Pilot::Clumsy, 21),
        Vegetarian => meals(Mode::Arcade.rules(), Pilot::Autopilot, 25),
        IronStomach => steer(
            field(40, 40, 20, wrap, &[Twist::Poison]),
            TOADSTOOLS_FIRST,
            5,
        ),
        NightOwl => meals(field(17, 15, 4, walls, &[Twist::Fog]), Pilot::Autopilot, 20),
        PhotoFinish => [waiting::<288>(), waiting::<274>()]
            .map(|it| steered(&field(8, 8, 2, wrap, &[Twist::Blitz]), it, 1)),
        Cocktail => [4, 3].map(|count| {
            let twists = [Twist::Fog, Twist::Bonus, Twist::Zen, Twist::Builder];
            piloted(
                &field(17, 15, 4, walls, &twists[..count]),
                Pilot::Autopilot,
                15,
            )
        }),
        TunnelRat => cut_short(level(">.1#1.2#2.3#3...\n.\n.\n.", 1), "RRRR"),
        Homemade => [10, 9].map(|goal| {
            piloted(
                &level(&format!("goal: {goal}\n>.......\n.\n.\n.\n.\n."), 1),
                Pilot::Autopilot,
                99,
            )
        }),
        LastOfSix => [6, 5].map(|snakes| {
            piloted(
                &arenas()[0].rules(snakes).expect("valid"),
                Pilot::Rival(Strength::Hard),
                99,
            )
        }),
        Pacifist => [3, 2].map(|snakes| script(&level(">.......\n>.#\n>.#\n.", snakes), "RR")),
        Roadblock => ["...^^", "...^...^"].map(|rivals| {
            script(
                &level(&format!("..........\n.>\n.\n.\n.\n{rivals}\n."), 3),
                "RRRR",
            )
        }),
        GiantSlayer => expedition(Rank::FIRST, Some(5)),
        Explorer | Unscathed => expedition(Rank::FIRST, None),
        Summit => expedition(Rank::LAST, None),
        // The tests of the whole game earn these.
        GoldDay | GhostBuster | JourneysEnd | FirstBite | FirstBlock | FirstCoil | DoubleCoil
        | BigSqueeze | HatTrick | BigBite | BrickWall | RipeFruit | Skater | Lamplighter
        | FirstPuzzle | Puzzler | ThreeStars | StarGazer | BoarKing | Scorpion | IceSerpent
        | Owl => return None,
    })
}

fn earns(achievement: Achievement, replay: &Replay) -> bool {
    let mut progress = Progress::default();
    progress.add_run(replay);
    progress.has_earned(achievement)
}

#[test]
fn each_is_earned_by_one_run_and_not_by_its_near_miss_or_with_help() {
    assert_eq!(Achievement::VARIANTS.len(), 53);
    for &achievement in Achievement::VARIANTS {
        let Some([success, near_miss]) = runs(achievement) else {
            continue;
        };
        let seed = (1..300).find(|&seed| earns(achievement, &success(seed)));
        let seed = seed.unwrap_or_else(|| panic!("{achievement:?} is never earned"));
        assert!(!earns(achievement, &near_miss(seed)), "{achievement:?}");
        let with_autopilot = Replay {
            used_autopilot: true,
            ..success(seed)
        };
        assert!(!earns(achievement, &with_autopilot), "{achievement:?}");
    }
}

#[test]
fn breaking_the_rule_once_spoils_the_run() {
    let wrap = Mode::Wrap.rules();
    let turning_right = Steer(|board| {
        if board.step() == 1 {
            Direction::Down
        } else {
            LEFT_TURNS.0(board)
        }
    });
    let weaving = Steer(|board| match board.step() {
        step @ ..14 => [Direction::Right, Direction::Up][step as usize % 2],
        14 => Direction::Right,
        _ => RIGHT_AND_DOWN.0(board),
    });
    for (achievement, run, length) in [
        (LeftOnly, steered(&wrap, turning_right, 8), 11),
        (NeverUp, steered(&wrap, weaving.clone(), 10), 13),
        (FewTurns, steered(&wrap, weaving, 10), 13),
        (
            Vegetarian,
            piloted(&Mode::Arcade.rules(), Pilot::Clumsy, 25),
            29,
        ),
    ] {
        let replay = (1..50)
            .map(run)
            .find(|it| it.end.length == length)
            .expect("some run eats enough");
        assert!(!earns(achievement, &replay), "{achievement:?}");
    }
}

#[test]
fn a_cut_by_the_shears_is_no_toadstool() {
    let rules = field(80, 40, 30, Edges::Wrap, &[Twist::Poison, Twist::Shears]);
    // Each square is smaller than the one before, so each ends in a cut.
    let square = |side| "R".repeat(10) + &["D", "L", "U"].map(|way| way.repeat(side)).concat();
    let five_cuts = [6, 5, 4, 3, 2].map(square).concat();
    let replay = script(&rules, &five_cuts)(1);
    assert!(replay.end.length < 10, "{:?}", replay.end);
    assert!(!earns(IronStomach, &replay));
}
