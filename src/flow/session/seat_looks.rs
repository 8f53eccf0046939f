//! How the snake in each seat looks: its colour, and an outfit or a rival's character.

use bevy::prelude::*;

use super::{board::LoadBoard, current_match::Participant};
use crate::{
    autopilot::Character,
    game::{Rules, Seat},
    player::progress::{Hat, Outfit, Skin},
    standings::{MatchSeat, Standings},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SeatLooks>()
        .add_observer(dress_new_board);
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct SeatLook {
    /// Which of the theme's snakes it is.
    pub(crate) colour: usize,
    costume: Costume,
}

#[derive(Clone, Copy, PartialEq)]
enum Costume {
    /// Whatever the player at this machine has chosen in the wardrobe.
    Wardrobe,
    Brought(Skin, Hat),
    /// The rival who has the seat's colour.
    Character,
}

impl Costume {
    const PLAIN: Self = Self::Brought(Skin::Plain, Hat::None);
}

impl SeatLook {
    /// A person's snake keeps its outfit while a rival stands in for them.
    pub(crate) fn of(seat: &MatchSeat<Participant>) -> Self {
        let costume = match seat.participant {
            Participant::Rival(_) => Costume::Character,
            Participant::OnlyPerson => Costume::Wardrobe,
            _ => Costume::Brought(seat.skin, seat.hat),
        };
        Self {
            colour: seat.colour,
            costume,
        }
    }

    pub(crate) fn character(self) -> Option<Character> {
        matches!(self.costume, Costume::Character).then(|| Character::of_colour(self.colour))
    }

    /// What it wears, if the player at this machine has chosen `wardrobe`.
    pub(crate) fn outfit(self, wardrobe: Outfit) -> Outfit {
        match self.costume {
            Costume::Wardrobe => wardrobe,
            Costume::Brought(skin, hat) => Outfit {
                skin,
                hat,
                ..wardrobe
            },
            Costume::Character => Outfit::default(),
        }
    }
}

/// The looks of the snakes on the board. They are apart from the match, since a round's replay keeps them.
#[derive(Resource, Clone, Default, PartialEq)]
pub(crate) struct SeatLooks(Vec<SeatLook>);

impl SeatLooks {
    pub(crate) fn of_match(standings: &Standings<Participant>) -> Self {
        Self(standings.seats.iter().map(SeatLook::of).collect())
    }

    /// The seats of a lobby, in which everyone but a `rival` has brought an outfit.
    pub(crate) fn of_lobby<P: PartialEq>(seats: &[MatchSeat<P>], rival: &P) -> Self {
        let look = |seat: &MatchSeat<P>| SeatLook {
            colour: seat.colour,
            costume: if seat.participant == *rival {
                Costume::Character
            } else {
                Costume::Brought(seat.skin, seat.hat)
            },
        };
        Self(seats.iter().map(look).collect())
    }

    /// A board on which only rivals play.
    pub(crate) fn of_rivals(snakes: usize) -> Self {
        Self::in_seat_colours(snakes, |_| Costume::Character)
    }

    /// A party's rules do not say who played, so nobody is dressed until its match does.
    fn of_rules(rules: &Rules) -> Self {
        Self::in_seat_colours(rules.snakes(), |seat| match seat {
            _ if rules.is_party() => Costume::PLAIN,
            Seat(0) => Costume::Wardrobe,
            _ => Costume::Character,
        })
    }

    fn in_seat_colours(snakes: usize, costume: impl Fn(Seat) -> Costume) -> Self {
        let look = |colour| SeatLook {
            colour,
            costume: costume(Seat(colour)),
        };
        Self((0..snakes).map(look).collect())
    }

    /// The twin of the twist `mirror` has no seat in the rules, and is plain.
    pub(crate) fn get(&self, Seat(seat): Seat) -> SeatLook {
        self.0.get(seat).copied().unwrap_or(SeatLook {
            colour: seat,
            costume: Costume::PLAIN,
        })
    }

    pub(crate) fn colour(&self, seat: Seat) -> usize {
        self.get(seat).colour
    }
}

fn dress_new_board(load: On<LoadBoard>, mut looks: ResMut<SeatLooks>) {
    *looks = SeatLooks::of_rules(&load.game.rules);
}
