//! Gives each seat of a match an award of its own, for something that it really did best.

use std::cmp::Reverse;

use strum::VariantArray;

use crate::{
    game::{
        Seat,
        party::{Exploit, Exploits},
    },
    standings::Standings,
};

/// Any award is worth this, which is more than all that choosing better ones could gain.
const ANY_AWARD: usize = 10_000;
/// This is split between those who share the first place.
const FIRST_PLACE: usize = 300;
const SECOND_PLACE: usize = 60;

/// The awards, from the one that is most fun to get. The name is that of its rosette and its messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Award {
    GiantSlayer,
    Hatcher,
    Thief,
    Hunter,
    Glutton,
    Slayer,
    Pest,
    Coiler,
    Daredevil,
    Longest,
    Collector,
    Survivor,
    Comeback,
    Bonk,
    Twister,
    Explorer,
    StraightArrow,
    GoodSport,
}

impl Award {
    pub(crate) fn id(self) -> &'static str {
        self.into()
    }

    fn exploit(self) -> Option<Exploit> {
        Some(match self {
            Self::GiantSlayer => Exploit::BossHits,
            Self::Hatcher => Exploit::Hatched,
            Self::Thief => Exploit::Stolen,
            Self::Hunter => Exploit::KnockOuts,
            Self::Glutton => Exploit::Fruit,
            Self::Slayer => Exploit::Creatures,
            Self::Pest => Exploit::Pinched,
            Self::Coiler => Exploit::Coils,
            Self::Daredevil => Exploit::CloseShaves,
            Self::Longest => Exploit::Length,
            Self::Collector => Exploit::Charms,
            Self::Survivor => Exploit::Seconds,
            Self::Comeback => Exploit::Returns,
            Self::Bonk => Exploit::Crashes,
            Self::Twister | Self::StraightArrow => Exploit::Turns,
            Self::Explorer => Exploit::Cells,
            Self::GoodSport => return None,
        })
    }
}

/// An award as one seat gets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Honour {
    pub(crate) seat: Seat,
    pub(crate) award: Award,
    /// The count that earned it.
    pub(crate) number: u64,
    pub(crate) place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    /// So many seats have this same best count.
    First { holders: usize },
    /// One seat did better, and has another award.
    Second,
}

impl Honour {
    /// `None` unless `seat` came first or second in what `award` is for.
    fn claim(seat: Seat, award: Award, all: &[&Exploits]) -> Option<Self> {
        let exploit = award.exploit()?;
        let own = all[seat.0].get(exploit);
        let counts = || all.iter().map(|it| it.get(exploit));
        let (qualifies, better) = if award == Award::StraightArrow {
            let has_moved = all[seat.0].get(Exploit::Cells) > 0;
            (has_moved, counts().filter(|&it| it < own).count())
        } else {
            (own > 0, counts().filter(|&it| it > own).count())
        };
        let holders = counts().filter(|&it| it == own).count();
        let place = match better {
            0 => Place::First { holders },
            1 => Place::Second,
            _ => return None,
        };
        qualifies.then_some(Self {
            seat,
            award,
            number: own.into(),
            place,
        })
    }

    fn worth(&self) -> usize {
        let for_place = match self.place {
            Place::First { holders } => FIRST_PLACE / holders,
            Place::Second => SECOND_PLACE,
        };
        let for_fun = Award::VARIANTS.len() - self.award as usize;
        ANY_AWARD + for_place + for_fun
    }
}

/// An honour for each seat, in the order of the standings. Only Good sport is ever given twice.
pub(crate) fn honours<P>(standings: &Standings<P>) -> Vec<Honour> {
    let all = Vec::from_iter(standings.seats.iter().map(|seat| &seat.exploits));
    let ranking = standings.ranking();
    let claims_of = |&seat: &Seat| {
        let awards = Award::VARIANTS.iter();
        let mut claims = Vec::from_iter(awards.filter_map(|&it| Honour::claim(seat, it, &all)));
        // The other seats cannot take more than all but one of these.
        claims.sort_by_key(|claim| Reverse(claim.worth()));
        claims.truncate(all.len());
        claims
    };
    let claims = Vec::from_iter(ranking.iter().map(claims_of));
    let given = best_choice(&claims, Vec::new());
    let honour_of = |&seat: &Seat| {
        let own = given.iter().find(|it| it.seat == seat);
        own.copied().unwrap_or(Honour {
            seat,
            award: Award::GoodSport,
            number: standings.rounds_played(),
            place: Place::First { holders: 1 },
        })
    };
    ranking.iter().map(honour_of).collect()
}

/// Tries every way to add at most one of each seat's `claims` to those `given`, and returns the one that is worth most.
fn best_choice(claims: &[Vec<Honour>], given: Vec<Honour>) -> Vec<Honour> {
    let Some((own, others)) = claims.split_first() else {
        return given;
    };
    let worth = |choice: &[Honour]| choice.iter().map(Honour::worth).sum::<usize>();
    let mut best = best_choice(others, given.clone());
    for &claim in own {
        if given.iter().all(|it| it.award != claim.award) {
            let choice = best_choice(others, [&given[..], &[claim]].concat());
            if worth(&choice) > worth(&best) {
                best = choice;
            }
        }
    }
    best
}
