//! Every machine plays the same round, whatever the network does and whoever leaves.

use proptest::{prelude::*, test_runner::RngSeed};
use strum::VariantArray;

use super::network::{Conditions, LAST_SNAKE, Party, SLOW, rules_of};
use crate::{
    game::{
        Body, Cell, Crash, Creature, Died, Direction, Heading, LastMove, Outcome, PartyKind,
        PartyRules, Rules, Run, Seat, Steered, Steering, Teams, TurnQueue, Twist, UnconfirmedCrash,
        snakes,
    },
    levels::{Level, arenas, together_rules},
    online::{Driver, MemberId, Peer, Reason},
    replay::Simulation,
};

/// Each way to play gets this many random networks, twists and absences.
const CASES: u32 = 3;

#[test]
fn every_machine_ends_with_the_same_replay_and_it_verifies() {
    let alone = PartyKind::VARIANTS.iter().map(|&kind| (kind, Teams::None));
    for (seed, way) in (7..).zip(alone.chain([(PartyKind::LastSnake, Teams::Two)])) {
        let config = ProptestConfig {
            cases: CASES,
            rng_seed: RngSeed::Fixed(seed),
            failure_persistence: None,
            max_shrink_iters: 0,
            ..ProptestConfig::default()
        };
        proptest!(config, |(
            seed in any::<u32>(),
            conditions in (0..200_u64, 0..80_u64, 0..25_usize),
            twist in proptest::sample::select(Twist::all()),
            (leaves_ms, away_ms, restarts) in (0..9000_u64, 0..6000_u64, any::<bool>()),
            watches_from_ms in 0..4500_u64,
        )| {
            let (one_way_ms, jitter_ms, loss_percent) = conditions;
            let conditions = Conditions { one_way_ms, jitter_ms, loss_percent };
            let mut party = Party::new(seed.into(), conditions, 2);
            let arena = &arenas()[seed as usize % arenas().len()];
            party.set_up_on(rules_of(way, arena, 4, Some(twist)));
            party.start_round();
            party.run_ms(watches_from_ms);
            party.join("Watcher", true);
            party.run_ms(leaves_ms);
            party.break_link(0);
            party.run_ms(away_ms);
            party.reconnect(0, restarts);
            party.finish_round();

            assert_all_agree(&party);
            let seats = &party.host.round().expect("played").standings.seats;
            let is_back = |id| seats.iter().any(|it| it.participant == Driver::Person(id, 0));
            prop_assert!(party.guests[0].guest.id.is_some_and(is_back));
        });
    }
}

/// The round is over, and each guest has the host's replay of it, which verifies.
fn assert_all_agree(party: &Party) {
    let replay = party.host.round().and_then(|it| it.replay());
    let replay = replay.expect("recorded");
    let way = replay.rules.party_kind();
    assert!(replay.end.steps > 20, "{way:?}: {:?}", replay.end);
    assert_eq!(
        Simulation::of_replay(&replay).finish(),
        replay.end,
        "{way:?}"
    );
    for guest in &party.guests {
        // A guest whose board differed from the host's would have left with a reason.
        assert_eq!(guest.guest.ending(), None, "{way:?}");
        let own = guest.guest.round().and_then(|it| it.replay());
        assert_eq!(own.as_ref(), Some(&replay));
        assert_eq!(guest.shown_steps(), replay.end.steps, "{way:?}");
    }
}

/// With this much delay and loss a guest often guesses wrongly, and plays steps again.
#[test]
fn every_creature_comes_through_a_rollback_the_same_on_every_machine() {
    const ROOM: &str = "length: 8

#################
#>......L......v#
#...b.......r...#
#.......h.......#
#..~~~.....%%...#
#...p...z...c...#
#...............#
#...m...f...w...#
#^.............<#
#################";
    let level: Level = ROOM.parse().expect("a level");
    for seed in 1..=4 {
        let conditions = Conditions {
            loss_percent: 20,
            ..SLOW
        };
        let mut party = Party::new(seed, conditions, 2);
        party.set_up_on(rules_of(LAST_SNAKE, &level, 4, None));
        party.start_round();
        party.finish_round();
        assert_all_agree(&party);
    }
}

#[test]
fn together_comes_through_rollbacks_and_a_won_world_leads_to_the_next() {
    // One small wave, and a boss that two bites finish, keep the round short.
    let mut rules = together_rules(0, 3).expect("valid");
    if let Some(PartyRules::Together(together)) = rules.party.as_deref_mut() {
        together.waves = vec![3];
    }
    if let Some(boss) = rules.level.as_mut().and_then(|it| it.boss.as_mut()) {
        boss.phases[2] = boss.phases[0].clone();
        boss.from_phase = 2;
        boss.health_percent = 50;
    }
    let conditions = Conditions {
        loss_percent: 20,
        ..SLOW
    };
    let mut party = Party::new(1, conditions, 2);
    // Nobody presses this guest's keys, so there are eggs to hatch.
    party.guests[1].has_keys = true;
    party.set_up_on(rules);
    party.start_round();
    party.run_ms(5000);
    party.break_link(0);
    party.run_ms(2000);
    party.reconnect(0, true);
    party.finish_round();

    let replay = party.host.round().and_then(|it| it.replay());
    let replay = replay.expect("recorded");
    assert!(replay.end.is_win(), "{:?}", replay.end);
    assert_eq!(Simulation::of_replay(&replay).finish(), replay.end);
    assert!(!party.guests[1].deaths.is_empty());

    party.start_round();
    party.run_ms(2000);
    let dunes = together_rules(1, 3).expect("valid");
    for guest in &party.guests {
        assert_eq!(guest.guest.ending(), None);
        assert_eq!(*guest.board.resource::<Rules>(), dunes);
    }
}

#[test]
fn a_guest_who_is_out_steers_their_beetle_on_every_machine() {
    let mut party = Party::new(1, SLOW, 1);
    party.guests[0].has_keys = true;
    party.set_up(3);
    party.start_round();
    party.run_until(|it| beetle_facing(&mut it.guests[0].board).is_some());
    let board = &mut party.guests[0].board;
    let back = beetle_facing(board).expect("it has come").opposite();
    let snake = snakes(board)[1];
    let mut steering = board.get_mut::<Steering>(snake).expect("a snake");
    let turns = steering.get_mut::<TurnQueue>().expect("keys");
    assert!(turns.push_any_way(Heading(back.opposite()), back));
    party.run_ms(600);
    assert_eq!(beetle_facing(&mut party.board), Some(back));
    assert_eq!(party.guests[0].guest.ending(), None);
}

/// The way that the beetle of seat 1 faces.
fn beetle_facing(board: &mut bevy::prelude::World) -> Option<Direction> {
    let mut beetles = board.query::<(&Steered, &Creature)>();
    let own = beetles.iter(board).find(|(by, _)| by.seat == Seat(1));
    own.map(|(_, beetle)| beetle.facing)
}

/// A duel in which the guest is steered by keys.
fn duel_by_keys(conditions: Conditions) -> Party {
    let mut party = Party::new(1, conditions, 1);
    party.guests[0].has_keys = true;
    party.set_up(2);
    party.start_round();
    party.run_until(|it| it.guests[0].shown_steps() == 2);
    party
}

fn head(board: &mut bevy::prelude::World, seat: usize) -> Cell {
    let snake = snakes(board)[seat];
    let head = board.get::<Body>(snake).expect("a snake").head();
    *board.get(head).expect("a segment")
}

fn turn_right(board: &mut bevy::prelude::World, seat: usize) -> Direction {
    let snake = snakes(board)[seat];
    let mut snake = board.entity_mut(snake);
    let (&heading, &last_move) = snake.components::<(&Heading, &LastMove)>();
    let mut steering = snake.get_mut::<Steering>().expect("a snake");
    let turns = steering.get_mut::<TurnQueue>().expect("keys");
    assert!(turns.push(heading, last_move, heading.0.right()));
    heading.0.right()
}

#[test]
fn a_turn_lands_on_the_cell_where_it_was_pressed_at_a_round_trip_of_200_ms() {
    let mut party = duel_by_keys(Conditions {
        loss_percent: 10,
        ..SLOW
    });
    let pressed_on = head(&mut party.guests[0].board, 1);
    let way = turn_right(&mut party.guests[0].board, 1);
    party.run_until(|it| it.guests[0].shown_steps() == 3);
    let turned_to = pressed_on.towards(way);
    assert_eq!(head(&mut party.guests[0].board, 1), turned_to);

    party.finish_round();
    let replay = party.host.round().and_then(|it| it.replay());
    let mut game = Simulation::of_replay(&replay.expect("recorded"));
    game.limit_steps(3);
    game.finish();
    assert_eq!(head(game.world_mut(), 1), turned_to);
}

#[test]
fn a_crash_is_announced_only_once_the_host_has_confirmed_it() {
    let mut party = duel_by_keys(SLOW);
    let has_crashed = |party: &mut Party| {
        let board = &mut party.guests[0].board;
        board.query::<&Crash>().iter(board).count() > 0
    };
    party.run_until(has_crashed);
    let board = &mut party.guests[0].board;
    assert_eq!(board.query::<&UnconfirmedCrash>().iter(board).count(), 1);
    assert_eq!(board.resource::<Run>().outcome, None);
    assert_eq!(party.guests[0].deaths.len(), 0);

    party.finish_round();
    let guest = &party.guests[0];
    assert!(matches!(guest.deaths[..], [Died { .. }]));
    assert!(guest.board.resource::<Run>().outcome.is_some());
}

#[test]
fn a_rival_steers_for_a_guest_who_has_dropped_out() {
    let mut left_alone = duel_by_keys(SLOW);
    left_alone.finish_round();
    let steps_to_crash = left_alone.guests[0].shown_steps();

    let mut party = duel_by_keys(SLOW);
    party.break_link(0);
    party.run_until(|it| it.host.round().is_some_and(|it| it.is_over()));
    let round = party.host.round().expect("played");
    assert!(round.standings.seats[1].steps_alive > 2 * steps_to_crash);
    assert_eq!(party.host.members()[1].ping_ms, None);
}

#[test]
fn when_the_host_leaves_the_round_so_far_is_a_replay_that_verifies() {
    let mut party = Party::new(1, SLOW, 1);
    party.set_up(2);
    party.start_round();
    party.run_until(|it| it.guests[0].shown_steps() == 20);
    party.host.end(Reason::HostLeft);
    party.run_ms(500);
    let guest = &party.guests[0];
    assert_eq!(guest.guest.ending(), Some(&Reason::HostLeft));
    assert_eq!(guest.board.resource::<Run>().outcome, Some(Outcome::Quit));
    let replay = guest.guest.round().and_then(|it| it.replay());
    let replay = replay.expect("recorded");
    assert!((18..=21).contains(&replay.end.steps), "{:?}", replay.end);
    assert_eq!(
        Simulation::of_replay(&replay).finish_as(&replay),
        replay.end
    );
}

#[test]
fn six_play_and_eight_watch_and_the_next_is_told_that_it_is_full() {
    let party = Party::new(1, SLOW, 14);
    let members = party.host.members();
    let watching = members.iter().filter(|it| it.is_watching).count();
    assert_eq!((party.host.players(), watching), (6, 8));
    assert_eq!(party.guests[13].guest.ending(), Some(&Reason::Full));
}

#[test]
fn a_member_who_is_removed_is_told_and_the_round_goes_on() {
    let mut party = Party::new(1, SLOW, 2);
    party.set_up(3);
    party.start_round();
    party.run_ms(4000);
    party.host.remove(MemberId(1));
    party.finish_round();
    assert_eq!(party.guests[0].guest.ending(), Some(&Reason::Removed));
    let checksum = |machine: &dyn Peer| machine.round().map(|it| it.checksum());
    assert_eq!(checksum(&party.guests[1].guest), checksum(&party.host));
}

#[test]
fn a_guest_who_found_no_snake_gets_the_next_that_is_free() {
    let mut party = Party::new(1, SLOW, 6);
    assert!(party.host.members()[6].is_watching);
    party.break_link(0);
    party.run_ms(500);
    assert!(party.host.members().iter().all(|it| !it.is_watching));
    assert_eq!(party.host.players(), 6);
}
