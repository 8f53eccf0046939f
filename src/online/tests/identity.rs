//! Who gets which snake and which name, as people come and go.

use super::network::{Party, SLOW, person};
use crate::{
    autopilot::Rival,
    game::{Steering, snakes},
    online::{Driver, Hello, MemberId, Peer, Reason},
    player::progress::Skin,
};

fn names(party: &Party) -> Vec<&str> {
    let people = party.host.members().iter().flat_map(|it| &it.people);
    people.map(|it| it.name.as_str()).collect()
}

fn driver(party: &Party, seat: usize) -> Driver {
    party.host.round().expect("begun").standings.seats[seat].participant
}

fn join(party: &mut Party, name: &str) {
    party.join(name, false);
    party.run_ms(500);
}

fn match_under_way(guests: usize) -> Party {
    let mut party = Party::new(1, SLOW, guests);
    party.wins_needed = 1;
    party.set_up(guests + 1);
    party.start_round();
    party.run_ms(500);
    party
}

#[test]
fn names_that_look_the_same_are_told_apart() {
    let mut party = Party::new(1, SLOW, 0);
    let twelve = "Abcdefghijkl";
    for name in [
        " host",
        "Ho\u{200b}st",
        "Zoë",
        "Zoe\u{308}",
        twelve,
        twelve,
        "Host 2",
    ] {
        join(&mut party, name);
    }
    let given = [
        "Host",
        "host 2",
        "Ho\u{200b}st 3",
        "Zoë",
        "Zoe\u{308} 2",
        twelve,
        "Abcdefghij 2",
        "Host 2 2",
    ];
    assert_eq!(names(&party), given);
}

#[test]
fn a_made_up_name_lasts_when_its_guest_comes_back() {
    let mut party = Party::new(1, SLOW, 0);
    join(&mut party, " \u{3164}");
    let name = names(&party)[1].to_owned();
    assert!(name.is_ascii() && name.len() >= 4, "{name:?}");
    for _ in 0..3 {
        party.reconnect(0, true);
        party.run_ms(500);
        assert_eq!(names(&party), ["Host", &name]);
    }
}

#[test]
fn no_two_snakes_wear_the_same_skin() {
    let mut party = Party::new(1, SLOW, 0);
    for _ in 0..2 {
        let mut hello = Hello::new(None, person("Tiger"), false);
        hello.secret = Some(party.host.secret);
        hello.people[0].skin = Skin::Tiger;
        party.join_with(hello);
        party.run_ms(500);
    }
    let skins = Vec::from_iter(party.host.members().iter().map(|it| it.people[0].skin));
    assert_eq!(skins, [Skin::Plain, Skin::Tiger, Skin::Plain]);
}

#[test]
fn those_who_have_left_take_no_room_and_can_still_come_back() {
    let mut party = match_under_way(5);
    for guest in 0..5 {
        party.break_link(guest);
    }
    for _ in 0..13 {
        party.join("New", false);
    }
    party.run_ms(500);
    party.reconnect(4, true);
    party.run_ms(500);
    assert!(party.guests.iter().all(|it| it.guest.ending().is_none()));
    assert!(party.guests[4].guest.round().is_some_and(|it| it.is_own(5)));
}

#[test]
fn a_rematch_gives_a_newcomer_the_snake_of_one_who_has_left() {
    let mut party = match_under_way(2);
    party.host.remove(MemberId(2));
    party.break_link(0);
    join(&mut party, "Guest 0");
    assert_eq!(names(&party), ["Host", "Guest 0", "Guest 0 2"]);
    assert_eq!(driver(&party, 1), Driver::Person(MemberId(1), 0));
    party.run_until(|it| it.host.round().is_some_and(|it| it.is_over()));
    party.start_round();
    assert_eq!(driver(&party, 1), Driver::Person(MemberId(3), 0));
    assert_eq!(names(&party), ["Host", "Guest 0 2"]);
}

#[test]
fn of_two_games_with_one_key_the_first_is_told_and_the_next_round_has_the_new_name() {
    let mut party = Party::new(1, SLOW, 1);
    party.set_up(2);
    party.start_round();
    let mut hello = party.guests[0].hello.clone();
    hello.people = person("Renamed");
    party.join_with(hello);
    party.finish_round();
    assert_eq!(party.guests[0].guest.ending(), Some(&Reason::Replaced));
    party.start_round();
    let seat = &party.host.round().expect("begun").standings.seats[1];
    assert_eq!(seat.participant, Driver::Person(MemberId(1), 0));
    assert_eq!(seat.name, "Renamed");
}

#[test]
fn a_snake_is_not_left_to_a_guest_who_has_missed_part_of_the_round() {
    for (leaves_ms, away_ms, restarts) in [(0, 2000, true), (0, 9000, true), (2500, 4000, false)] {
        let mut party = Party::new(1, SLOW, 1);
        party.guests[0].has_keys = true;
        party.set_up(2);
        party.start_round();
        party.run_ms(300 + leaves_ms);
        let has_stand_in = |party: &mut Party| {
            let board = &mut party.guests[0].board;
            let snake = snakes(board)[1];
            board
                .get::<Steering>(snake)
                .is_some_and(Steering::is::<Rival>)
        };
        assert!(!has_stand_in(&mut party));
        party.break_link(0);
        party.run_ms(away_ms);
        party.reconnect(0, restarts);
        party.run_ms(5000);
        assert!(has_stand_in(&mut party), "after {away_ms} ms");
        assert!(party.guests[0].deaths.is_empty(), "after {away_ms} ms");
    }
}
