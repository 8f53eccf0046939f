//! The four bosses, and the hearts that a fight gives.

use serde_json::{Value, json};
use snake::{
    Ending, Pilot, Replay, Simulation,
    game::{Act, Boss, Cell, Grid, Opening, Outcome, Rules},
    levels::{Level, journey_levels},
};

use crate::{levels::level, replays::indexed, support::*};

const WON: Ending = Ending::Finished(Outcome::Won);
const BOAR_KING: usize = 49;
const SCORPION: usize = 59;
const ICE_SERPENT: usize = 69;
const OWL: usize = 79;
const ARENAS: [usize; 4] = [BOAR_KING, SCORPION, ICE_SERPENT, OWL];
/// A fair warning is 0.6 s.
const WARNING_MS: u32 = 600;

fn arena(id: usize) -> Rules {
    let found = journey_levels().iter().find(|it| it.id == id);
    found.unwrap().rules.clone()
}

fn boss_of(game: &mut Simulation) -> Boss {
    let world = game.world_mut();
    world.query::<&Boss>().single(world).unwrap().clone()
}

struct Frame {
    boss: Boss,
    board: BoardState,
    ice: usize,
}

/// Every step of the autopilot's fight through one phase, which it must win.
fn phase_of(id: usize, phase: usize) -> Vec<Frame> {
    let mut game = piloted(&arena(id).at_boss_phase(phase), 1);
    let mut frames = Vec::new();
    loop {
        assert!(game.step(), "{:?}", game.summary());
        let boss = boss_of(&mut game);
        let is_over = boss.phase > phase || boss.act == Act::Dead;
        let board = BoardState::of(game.world_mut());
        let ice = game.world_mut().resource::<Grid>().frost().len();
        frames.push(Frame { boss, board, ice });
        if is_over {
            assert_is_fair(&frames);
            return frames;
        }
    }
}

/// Every blow is announced, only an open boss is hurt, a phase takes several hits, and its end clears the threats.
fn assert_is_fair(frames: &[Frame]) {
    for act in frames.chunk_by(|one, next| one.boss.act == next.boss.act) {
        let after = frames.get(act[act.len() - 1].board.steps as usize);
        // A lost heart calls an attack off, and so do the lanterns.
        let was_called_off = after.is_some_and(|it| {
            it.board.snake.len() == 1 || it.boss.act == Act::Open(Opening::Dazed)
        });
        if act[0].boss.act == Act::WindingUp && !was_called_off {
            assert!(act.len() as u32 * act[0].board.step_ms >= WARNING_MS);
        }
    }
    let hits = hits(frames);
    assert!((2..=4).contains(&hits.len()), "{} hits", hits.len());
    assert!(hits.iter().all(|it| matches!(it.boss.act, Act::Open(_))));
    let last = &frames[frames.len() - 1];
    assert_eq!((last.boss.marked.len(), last.ice), (0, 0));
    if last.boss.act == Act::Dead {
        assert!(
            last.boss
                .cells
                .iter()
                .all(|it| !last.board.obstacles.contains(it))
        );
    }
}

/// The frame just before each hit.
fn hits(frames: &[Frame]) -> Vec<&Frame> {
    let is_hit = |pair: &&[Frame]| pair[0].boss.health != pair[1].boss.health;
    frames.windows(2).filter(is_hit).map(|it| &it[0]).collect()
}

fn assert_falls_to_bites(frames: &[Frame]) {
    for Frame { boss, board, .. } in hits(frames) {
        assert!(boss.soft.iter().any(|&it| are_beside(it, board.head())));
    }
}

fn assert_falls_to_coils(frames: &[Frame], opening: Opening) {
    assert!(frames.iter().all(|it| it.boss.soft.is_empty()));
    let hits = hits(frames);
    assert!(hits.iter().all(|it| it.boss.act == Act::Open(opening)));
}

fn are_beside(one: Cell, other: Cell) -> bool {
    one.x.abs_diff(other.x) + one.y.abs_diff(other.y) == 1
}

#[test]
fn the_boar_king_is_bitten_on_the_tail_then_shakes_rocks_and_at_last_needs_a_body_and_a_coil() {
    let first = phase_of(BOAR_KING, 0);
    assert_falls_to_bites(&first);
    assert!(hits(&first).iter().all(|it| it.boss.soft.len() == 2));
    assert!(first.iter().all(|it| it.board.obstacles.len() == 4));

    let second = phase_of(BOAR_KING, 1);
    assert!(second.iter().any(|it| it.board.obstacles.len() >= 4 + 4));
    assert_eq!(second[second.len() - 1].board.obstacles.len(), 4);

    let last = phase_of(BOAR_KING, 2);
    assert_falls_to_coils(&last, Opening::Dazed);
    for act in last.chunk_by(|one, next| one.boss.act == next.boss.act) {
        let Frame { boss, board, .. } = &act[0];
        let touches = |&cell: &Cell| board.snake.iter().any(|&it| are_beside(it, cell));
        assert!(boss.act != Act::Open(Opening::Dazed) || boss.cells.iter().any(touches));
    }
}

#[test]
fn the_scorpion_is_bitten_on_the_sting_then_snips_and_at_last_is_coiled_as_a_mound() {
    let first = phase_of(SCORPION, 0);
    assert_falls_to_bites(&first);
    let is_sting = |it: &&Frame| it.boss.soft == Vec::from_iter(it.boss.sting);
    assert!(hits(&first).iter().all(is_sting));
    let second = phase_of(SCORPION, 1);
    assert_falls_to_bites(&second);
    // A crash leaves one segment, and a snip at least three.
    let is_snip =
        |pair: &[Frame]| (3..pair[0].board.snake.len()).contains(&pair[1].board.snake.len());
    assert!(!first.windows(2).any(is_snip));
    assert!(second.windows(2).any(is_snip));
    assert_falls_to_coils(&phase_of(SCORPION, 2), Opening::Mound);
}

#[test]
fn the_ice_serpent_is_shortened_then_leaves_ice_and_at_last_runs_rings() {
    let first = phase_of(ICE_SERPENT, 0);
    assert_falls_to_bites(&first);
    let lengths = Vec::from_iter(first.iter().map(|it| it.boss.cells.len()));
    let bitten_off = lengths.windows(2).filter(|pair| pair[1] < pair[0]);
    assert!(bitten_off.count() >= 3, "{lengths:?}");
    assert!(first.iter().all(|it| it.ice == 0));

    let second = phase_of(ICE_SERPENT, 1);
    assert!(
        second
            .windows(2)
            .any(|pair| 0 < pair[1].ice && pair[1].ice < pair[0].ice)
    );
    assert!(second.iter().all(|it| it.boss.marked.is_empty()));

    let is_in_ring = |it: &Frame| it.boss.marked.contains(&it.board.head());
    assert!(phase_of(ICE_SERPENT, 2).iter().any(is_in_ring));
}

#[test]
fn a_head_cannot_turn_on_the_serpents_ice() {
    let rules = arena(ICE_SERPENT).at_boss_phase(1);
    let mut game = Simulation::new(rules.clone(), 1, [Pilot::Forager]).unwrap();
    game.record();
    let is_on_ice = |game: &mut Simulation| {
        let head = BoardState::of(game.world_mut()).head();
        game.world_mut()
            .resource::<Grid>()
            .frost()
            .contains_key(&head)
    };
    while !is_on_ice(&mut game) {
        assert!(game.step());
    }
    let so_far = script_of(&mut game);
    let heads =
        ["U", "D", "L", "R"].map(|way| after(&rules, 1, &format!("{so_far}{way}")).1.head());
    assert_eq!(heads, [heads[0]; 4]);
}

#[test]
fn the_owl_is_dazzled_down_and_at_last_lands_and_is_coiled() {
    for phase in [0, 1] {
        let frames = phase_of(OWL, phase);
        let is_dazzled =
            |it: &&Frame| it.boss.act == Act::Open(Opening::Dazed) && it.boss.soft.len() == 4;
        assert!(hits(&frames).iter().all(is_dazzled));
    }
    assert_falls_to_coils(&phase_of(OWL, 2), Opening::Landed);
}

#[test]
fn a_head_that_runs_into_a_harmless_boss_bounces_off() {
    let text = "boss: boar-king\nlength: 3\nhearts: 1\n\n########\n#......#\n#......#\n#>..B..#\n#......#\n#*.....#\n########";
    let rules = level(text).rules(1).unwrap();
    let (ending, bumped) = after(&rules, 1, "RRR");
    assert_eq!(
        (ending, bumped.head()),
        (Ending::Unfinished, Cell::new(3, 3))
    );
    // With no key pressed, it sets off along the boss.
    let (ending, later) = after(&rules, 1, "RRR....");
    assert_eq!((ending, later.head().x), (Ending::Unfinished, 3));
    assert_ne!(later.head(), bumped.head());
}

fn wins(rules: &Rules, pilot: &Pilot, runs: u64, steps: u64) -> u64 {
    let is_won = |&seed: &u64| {
        let mut game = Simulation::new(rules.clone(), seed, [pilot.clone()]).unwrap();
        game.limit_steps(steps);
        game.finish().outcome == WON
    };
    (1001..1001 + runs).filter(is_won).count() as u64
}

#[test]
fn waiting_and_eating_beat_no_boss() {
    let runs = runs_to_measure(1);
    // A measurement lets them go on until they crash or give up.
    let steps = if runs > 1 { u64::MAX } else { 500 };
    for id in ARENAS {
        for pilot in [Pilot::Forager, Pilot::Survivor] {
            assert_eq!(wins(&arena(id), &pilot, runs, steps), 0, "{id} {pilot:?}");
        }
    }
}

#[test]
fn the_clumsy_pilot_can_beat_the_first_boss() {
    assert!(wins(&arena(ARENAS[0]), &Pilot::Clumsy, 2, u64::MAX) > 0);
}

fn recorded(rules: &Rules, steps: u64) -> (Simulation, Replay) {
    let mut game = piloted(rules, 1);
    game.record();
    game.limit_steps(steps);
    game.finish();
    let replay = game.replay().unwrap();
    (game, replay)
}

#[test]
fn a_fight_goes_on_from_a_snapshot_as_it_did_the_first_time() {
    // A timeline keeps a snapshot of step 500.
    const SEEK_TO: u64 = 540;
    let (mut game, replay) = recorded(&arena(ICE_SERPENT), SEEK_TO);
    assert_eq!(game.summary().steps, SEEK_TO);
    let mut again = Simulation::of_replay(&replay);
    indexed(&replay).seek(again.world_mut(), SEEK_TO);
    assert_eq!(boss_of(&mut again), boss_of(&mut game));
    assert_eq!(
        BoardState::of(again.world_mut()),
        BoardState::of(game.world_mut())
    );
}

#[test]
fn a_replay_with_a_hostile_boss_is_refused() {
    let (_, replay) = recorded(&arena(BOAR_KING), 3);
    let folder = Folder::new();
    replay.save(&folder.join("sound")).unwrap();
    assert!(Replay::load(&folder.join("sound")).is_ok());
    let sound = read_json(folder.join("sound"));
    for (place, value) in [
        ("/name", json!("../secret")),
        ("/shape", json!({"square": 0})),
        ("/shape", json!({"square": 200})),
        ("/shape", json!({"snake": 10})),
        ("/from_phase", json!(3)),
        ("/health_percent", json!(0)),
        ("/minions", json!([])),
        ("/phases/0/hits", json!(0)),
        ("/phases/0/steps_per_move", json!(0)),
        ("/phases/0/attack/charge/walks", json!(255)),
        ("/phases/1/tricks/0/shake_rocks/lasts", json!(0)),
        ("/phases/1/tricks/1/summon/every", json!(0)),
    ] {
        let mut hostile: Value = sound.clone();
        *hostile
            .pointer_mut(&format!("/rules/level/boss{place}"))
            .unwrap() = value;
        let folder = Folder::new().with("hostile", hostile.to_string());
        assert!(Replay::load(&folder.join("hostile")).is_err(), "{place}");
    }
}

#[test]
fn every_boss_can_be_played_on_a_tiny_board_with_no_walls_and_two_snakes() {
    for name in ["boar-king", "scorpion", "ice-serpent", "owl"] {
        let text =
            format!("boss: {name}\ngoal: outlast easy\nhearts: 9\n\n>...1\n..B..\n.....\n1...<");
        let rules = level(&text).rules(1).unwrap();
        for phase in 0..3 {
            let mut game = piloted(&rules.at_boss_phase(phase), 1);
            game.limit_steps(80);
            assert!(game.finish().steps > 12, "{name} {phase}");
        }
    }
}

#[test]
fn a_boss_needs_its_key_and_one_mark_with_room_and_keeps_both_as_text() {
    let grid = "\n\n#######\n#>....#\n#..B..#\n#.....#\n#######";
    let owl = level(&format!("boss: owl{grid}"));
    assert_eq!(level(&owl.to_string()), owl);
    let folder = Folder::new().with("owl.txt", owl.to_string());
    assert_eq!(
        snake_in(&folder, "level check owl.txt").lines()[0]["boss"],
        "owl"
    );
    for wrong in [
        grid.to_owned(),
        format!("boss: dragon{grid}"),
        format!("boss: owl\npace: turns{grid}"),
        format!("boss: owl{}", grid.replace('B', ".")),
        format!("boss: owl{}", grid.replace("B..", "..B")),
        format!("boss: owl{}", grid.replace("..B", "B.B")),
    ] {
        assert!(wrong.parse::<Level>().is_err(), "{wrong}");
    }
}
