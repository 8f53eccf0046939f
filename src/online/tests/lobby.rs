//! New names, looks and ready marks between matches, and the limits on them.

use super::{
    bad_peers::reliable,
    network::{End, Party, SLOW, person},
};
use crate::{
    game::{PartyKind, Teams, Twist},
    levels::{PartyPlan, arenas},
    online::{
        MemberId, Peer, Reason,
        protocol::{ToGuest, ToHost},
    },
    player::progress::{Hat, Skin},
    seating::Person,
};

fn choose(party: &mut Party, snakes: usize, twists: &[Twist]) {
    let plan = PartyPlan {
        kind: PartyKind::LastSnake,
        teams: Teams::None,
        level: &arenas()[0],
        twists: &twists.iter().copied().collect(),
        snakes,
    };
    party.set_up_on(plan.first_round().expect("playable").0);
}

#[test]
fn a_change_reaches_the_other_guest_with_a_name_and_a_colour_of_its_own() {
    let mut party = Party::new(1, SLOW, 2);
    let mut people = person("Host");
    people[0].hat = Hat::Crown;
    party.guests[0].guest.change_people(people);
    let mut people = person(" ");
    people[0].skin = Skin::Mint;
    party.guests[1].guest.change_people(people);
    party.run_ms(500);
    let members = party.guests[1].guest.members();
    let people = members.iter().map(|member| &member.people[0]);
    let seen = Vec::from_iter(people.map(|it| (&*it.name, it.colour, it.skin, it.hat)));
    let expected = [
        ("Host", 0, Skin::Plain, Hat::None),
        ("Host 2", 1, Skin::Plain, Hat::Crown),
        ("Guest 1", 4, Skin::Mint, Hat::None),
    ];
    assert_eq!(seen, expected);
}

#[test]
fn a_ready_mark_outlasts_a_new_rival_but_not_a_new_twist_or_a_round() {
    let mut party = Party::new(1, SLOW, 1);
    choose(&mut party, 2, &[]);
    let changes: [(fn(&mut Party), bool); 3] = [
        (|party| choose(party, 3, &[]), true),
        (|party| choose(party, 3, &[Twist::Bonus]), false),
        (Party::start_round, false),
    ];
    for (change, stays) in changes {
        party.guests[0].guest.set_ready(true);
        party.run_ms(300);
        assert!(party.host.members()[1].is_ready);
        change(&mut party);
        party.run_ms(300);
        assert_eq!(party.guests[0].guest.members()[1].is_ready, stays);
    }
}

#[test]
fn a_guest_who_sends_people_that_will_not_do_is_dropped() {
    let seventh_colour = Person {
        colour: 6,
        ..Person::default()
    };
    for people in [
        Vec::new(),
        [person("Ann"), person("Stowaway")].concat(),
        person("Thirteenchars"),
        person("\u{1b}[2J"),
        vec![seventh_colour],
    ] {
        let mut party = Party::new(1, SLOW, 1);
        party.forge(0, End::Host, reliable(ToHost::People(people)));
        party.run_ms(500);
        assert_eq!(party.guests[0].guest.ending(), Some(&Reason::BadMessage));
    }
}

#[test]
fn a_guest_leaves_a_host_that_names_a_seventh_rival() {
    let mut party = Party::new(1, SLOW, 1);
    let message = ToGuest::Members {
        you: MemberId(1),
        members: party.host.members().to_vec(),
        rival_colours: [usize::MAX; 6],
    };
    party.forge(0, End::Guest(0), reliable(message));
    party.run_ms(100);
    assert_eq!(party.guests[0].guest.ending(), Some(&Reason::BadMessage));
}
