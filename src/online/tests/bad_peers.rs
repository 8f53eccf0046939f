//! A peer that breaks the rules is dropped with a reason, and the others play on.

use serde_json::json;

use super::network::{End, Party, SLOW, person};
use crate::{
    game::{Direction, Mode, Score, Strength},
    levels::arenas,
    online::{
        Hello, MatchLevel, MatchOptions, Peer, Reason,
        link::LinkEvent,
        protocol::{GuestMoves, SeatMoves, ToGuest, VERSION},
    },
};

fn moves_for(seat: usize) -> LinkEvent {
    let news = GuestMoves {
        round: 1,
        received: [usize::MAX; 6],
        moves: vec![SeatMoves {
            seat,
            after: 0,
            ways: vec![Direction::Up],
        }],
    };
    LinkEvent::Datagram(postcard::to_stdvec(&news).expect("plain data"))
}

pub(super) fn reliable(message: impl serde::Serialize) -> LinkEvent {
    LinkEvent::Reliable(json!(message).to_string().into())
}

#[test]
fn a_bad_guest_is_dropped_and_the_round_goes_on() {
    for (events, reason) in [
        (vec![moves_for(0)], Reason::ForeignSnake),
        (vec![moves_for(usize::MAX)], Reason::ForeignSnake),
        (vec![moves_for(1); 500], Reason::TooFast),
        (vec![LinkEvent::Datagram(vec![255; 40])], Reason::BadMessage),
        (vec![reliable("rubbish")], Reason::BadMessage),
        (vec![LinkEvent::Oversized], Reason::TooLarge),
    ] {
        let mut party = Party::new(1, SLOW, 2);
        party.set_up(3, None);
        party.start_round();
        party.run_ms(3500);
        for event in events {
            party.forge(0, End::Host, event);
        }
        party.run_ms(2000);
        assert_eq!(party.guests[0].guest.ending(), Some(&reason));
        let dropped = party
            .host
            .dropped
            .iter()
            .map(|(people, why)| (&*people[0].name, why));
        assert_eq!(Vec::from_iter(dropped), [("Guest 0", &reason)]);
        assert_eq!(party.guests[1].guest.ending(), None);
        assert!(party.guests[1].shown_steps() > 15);
    }
}

#[test]
fn a_hello_that_will_not_do_is_refused_by_name() {
    let version = Reason::Version {
        host: VERSION.into(),
        guest: "9.9.9".into(),
    };
    let changes: [(fn(&mut Hello), _); 5] = [
        (|it| it.version = "9.9.9".into(), version),
        (|it| it.secret = None, Reason::Uninvited),
        (|it| it.people = person("\u{1b}[2J"), Reason::BadMessage),
        (|it| it.people[0].colour = 6, Reason::BadMessage),
        (|it| it.people.clear(), Reason::BadMessage),
    ];
    for (change, reason) in changes {
        let mut party = Party::new(1, SLOW, 0);
        let mut hello = Hello::new(None, person("Guest"), false);
        hello.secret = Some(party.host.secret);
        change(&mut hello);
        party.join_with(hello);
        party.run_ms(500);
        assert_eq!(party.guests[0].guest.ending(), Some(&reason));
        assert_eq!(party.host.members().len(), 1);
    }
}

#[test]
fn a_guest_leaves_a_host_whose_rules_cannot_be_played() {
    let mut no_food = arenas()[0].rules(2).expect("valid");
    no_food.foods = 0;
    let cause = no_food.validate().expect_err("no food").to_string();
    for (rules, reason) in [
        (no_food, Reason::BadRules(cause)),
        (Mode::Classic.rules(), Reason::BadMessage),
    ] {
        let mut party = Party::new(1, SLOW, 1);
        let set_up = MatchOptions {
            level: MatchLevel::new(rules, None, None),
            strength: Strength::Easy,
            wins_needed: 1,
        };
        party.forge(
            0,
            End::Guest(0),
            reliable(ToGuest::MatchOptions(set_up.into())),
        );
        party.run_ms(100);
        assert_eq!(party.guests[0].guest.ending(), Some(&reason));
    }
}

#[test]
fn a_board_that_differs_is_caught_by_its_checksum() {
    let mut party = Party::new(1, SLOW, 1);
    party.set_up(2, None);
    party.start_round();
    party.run_ms(4000);
    let board = &mut party.guests[0]
        .guest
        .latest_round()
        .expect("begun")
        .confirmed
        .world;
    for mut score in board.query::<&mut Score>().iter_mut(board) {
        score.points += 1;
    }
    party.run_ms(1000);
    assert_eq!(party.guests[0].guest.ending(), Some(&Reason::Disagreement));
    assert_eq!(party.host.dropped[0].1, Reason::Disagreement);
}
