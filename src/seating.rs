//! Gives a party's people and rivals their seats, and snakes that can be told apart. The couch and a host both use it.

use serde::{Deserialize, Serialize};

use crate::{
    game::{PartyRules, Rules, Seat, Teams},
    player::{
        progress::{Hat, Skin, free_colour},
        settings::{PartySetUp, RivalColours},
    },
    standings::MatchSeat,
    text::terminal::is_line,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Team {
    #[default]
    Sun,
    Moon,
}

impl Team {
    /// Sun has the even seats, and Moon the odd ones.
    pub(crate) fn of_seat(Seat(seat): Seat) -> Self {
        [Self::Sun, Self::Moon][seat % 2]
    }

    /// The number of its side in a match's standings.
    pub(crate) fn side(self) -> usize {
        match self {
            Self::Sun => 0,
            Self::Moon => 1,
        }
    }

    pub(crate) fn other(self) -> Self {
        match self {
            Self::Sun => Self::Moon,
            Self::Moon => Self::Sun,
        }
    }

    pub(crate) fn count_in(self, teams: &[Self]) -> usize {
        teams.iter().filter(|&&team| team == self).count()
    }

    /// The one that fewer of `teams` are on.
    pub(crate) fn smaller(teams: &[Self]) -> Self {
        if Self::Moon.count_in(teams) < Self::Sun.count_in(teams) {
            Self::Moon
        } else {
            Self::Sun
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Person {
    /// The name is only a label. A host replaces one that is empty or taken.
    pub(crate) name: String,
    /// Which of the theme's six snakes they have.
    pub(crate) colour: usize,
    pub(crate) skin: Skin,
    pub(crate) hat: Hat,
    /// It counts only in a match of teams.
    pub(crate) team: Team,
}

impl Person {
    pub(crate) fn is_valid(&self) -> bool {
        is_line(&self.name, PartySetUp::LONGEST_NAME) && self.colour < Seat::MOST
    }

    /// A skin takes the place of the colour that it could be mistaken for, so that nobody else has that.
    fn wanted_colour(&self) -> usize {
        self.skin.nearest_colour().unwrap_or(self.colour)
    }

    /// Takes the colour that they want. If that is `taken`, they get a plain snake of another.
    pub(crate) fn dress_apart_from(&mut self, taken: &[usize]) {
        if taken.contains(&self.wanted_colour()) {
            self.skin = Skin::Plain;
        }
        self.colour = free_colour(self.wanted_colour(), |colour| taken.contains(&colour));
    }

    pub(crate) fn into_seat<P>(self, seat: Seat, participant: P) -> MatchSeat<P> {
        MatchSeat {
            colour: self.colour,
            skin: self.skin,
            hat: self.hat,
            ..MatchSeat::new(seat, participant, self.name)
        }
    }
}

/// Gives each of `people` a colour of their own. Those with a skin choose first, since they have earned it.
pub(crate) fn dress_apart<'a>(people: impl IntoIterator<Item = &'a mut Person>) {
    let mut people = Vec::from_iter(people);
    people.sort_by_key(|person| person.skin == Skin::Plain);
    let mut taken = Vec::new();
    // These wait until last, so that they push nobody else out.
    let mut crowded_out = Vec::new();
    for person in people {
        if taken.contains(&person.wanted_colour()) {
            crowded_out.push(person);
        } else {
            person.colour = person.wanted_colour();
            taken.push(person.colour);
        }
    }
    for person in crowded_out {
        person.dress_apart_from(&taken);
        taken.push(person.colour);
    }
}

/// The seats that a match has.
#[derive(Clone, Copy)]
pub(crate) struct Seating {
    pub(crate) snakes: usize,
    pub(crate) teams: Teams,
}

impl Seating {
    pub(crate) fn of(rules: &Rules) -> Self {
        let teams = match rules.party.as_deref() {
            Some(PartyRules::LastSnake(way)) => way.teams,
            _ => Teams::None,
        };
        Self {
            snakes: rules.snakes(),
            teams,
        }
    }

    pub(crate) fn team_of(self, seat: Seat) -> Option<Team> {
        (self.teams == Teams::Two).then(|| Team::of_seat(seat))
    }

    /// Seats as many `people` as there is room for, who must be dressed apart. Rivals, with no names yet, take the rest.
    pub(crate) fn fill<P: Copy>(
        self,
        people: impl IntoIterator<Item = (P, Person)>,
        rival: P,
        rival_colours: RivalColours,
    ) -> Vec<MatchSeat<P>> {
        let mut free = Vec::from_iter((0..self.snakes).map(Seat));
        let mut seated = Vec::new();
        let mut taken = Vec::new();
        for (participant, person) in people.into_iter().take(self.snakes) {
            // Someone whose team is full plays for the other.
            let suits = |&seat: &Seat| self.team_of(seat) == Some(person.team);
            let seat = free.remove(free.iter().position(suits).unwrap_or(0));
            taken.push(person.colour);
            seated.push(person.into_seat(seat, participant));
        }
        for (seat, wanted) in free.into_iter().zip(rival_colours) {
            let colour = free_colour(wanted, |colour| taken.contains(&colour));
            taken.push(colour);
            seated.push(MatchSeat {
                colour,
                ..MatchSeat::new(seat, rival, String::new())
            });
        }
        // Each is still on a side of its own, which has the number of its seat.
        seated.sort_by_key(|seat| seat.side.0);
        seated
    }
}
