//! How the pilots choose in an expedition's camp, and how their charms change the way that they hunt.

use std::cmp::Reverse;

use strum::VariantArray;

use crate::game::{
    BoardView, Expedition, RandomStream,
    expedition::{CharmId, Choice, Family, Offer, StopKind, Trigger},
};

/// With fewer coins, a shop is not worth the visit.
const SHOPPING_MONEY: u32 = 45;
/// A pilot would rather shed than gain a heart when it is this long.
const UNWIELDY: usize = 30;
/// A pilot turns aside for a food that is this near,
const TEMPTING_FOOD: u32 = 2;
/// and this much further for each charm that answers a meal.
const FURTHER_PER_CHARM: u32 = 4;

/// Which of an expedition's charms a pilot takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Taste {
    /// Any of those on offer
    #[default]
    Random,
    /// None at all
    None,
    /// Only the fang family
    Fang,
    /// Only the scale family
    Scale,
    /// Only the coil family
    Coil,
    /// Only the feast family
    Feast,
}

impl Taste {
    /// The autopilot's taste, which is for the family that it wears the most of.
    pub(super) fn loyal(expedition: &Expedition) -> Self {
        let families = Family::VARIANTS.iter().copied();
        match families.max_by_key(|&family| expedition.count_of(family)) {
            _ if expedition.worn.is_empty() => Self::Random,
            Some(Family::Fang) => Self::Fang,
            Some(Family::Scale) => Self::Scale,
            Some(Family::Coil) => Self::Coil,
            Some(Family::Feast) | None => Self::Feast,
        }
    }

    fn family(self) -> Option<Family> {
        match self {
            Self::Random | Self::None => None,
            Self::Fang => Some(Family::Fang),
            Self::Scale => Some(Family::Scale),
            Self::Coil => Some(Family::Coil),
            Self::Feast => Some(Family::Feast),
        }
    }

    /// The number of the option that it likes best. Chance decides between equals.
    pub(super) fn choose(self, expedition: &Expedition, random: &mut RandomStream) -> u8 {
        let Some(camp) = &expedition.camp else {
            return 0;
        };
        let options = (0..).zip(&camp.options);
        // The pilots measure the charms alone, so they never look at polish.
        let considered = options.filter(|(_, option)| {
            option.price <= expedition.coins && option.choice != Choice::Polish
        });
        let rated = considered.map(|(number, option)| {
            let liking = self.liking(option.choice, &camp.offer, expedition);
            (liking, random.below(usize::from(u16::MAX)), Reverse(number))
        });
        rated.max().map_or(0, |(.., Reverse(number))| number)
    }

    /// Leaving and skipping count as 0.
    fn liking(self, choice: Choice, offer: &Offer, expedition: &Expedition) -> i32 {
        let hearts = expedition.hearts;
        match choice {
            Choice::Go(place) => {
                liking_of_stop(expedition.route.next_row()[place].kind, expedition)
            }
            Choice::Take(charm) => self.liking_of_charm(charm, offer, expedition),
            Choice::Upgrade(_) if self != Self::None => 2,
            Choice::Reroll if self.family().is_some() => 1,
            Choice::GiveUp(charm) => 4 - i32::from(expedition.level_of(charm)),
            Choice::Heal { .. } if hearts.left <= 2 => 5,
            Choice::Heal { .. } | Choice::NewHeart => 1,
            Choice::Shed { .. } if expedition.length >= UNWIELDY => 2,
            Choice::Dare if hearts.left > 2 => 1,
            Choice::Skip { .. } | Choice::Leave | Choice::Decline => 0,
            _ => -1,
        }
    }

    fn liking_of_charm(self, charm: CharmId, offer: &Offer, expedition: &Expedition) -> i32 {
        let has_room = expedition.has_room_for(charm);
        match self.family() {
            // It pays for nothing that would cost it another charm.
            None if self == Self::Random && (has_room || !matches!(offer, Offer::Shop { .. })) => 2,
            Some(family) if has_room && expedition.kit.charm(charm).family == family => {
                // A new one brings the family's bonus nearer.
                let is_new = expedition.level_of(charm) == 0;
                3 + i32::from(is_new)
            }
            _ => -1,
        }
    }
}

fn liking_of_stop(kind: StopKind, expedition: &Expedition) -> i32 {
    let hearts = expedition.hearts;
    let is_well = hearts.left > 2;
    match kind {
        StopKind::Rest if !is_well => 5,
        StopKind::Shop if expedition.coins >= SHOPPING_MONEY => 4,
        StopKind::Odd if is_well => 3,
        StopKind::Hard if is_well && hearts.left == hearts.most => 2,
        StopKind::Fight | StopKind::Odd | StopKind::Boss => 2,
        StopKind::Rest => 1,
        StopKind::Shop | StopKind::Hard => 0,
    }
}

/// How many of the worn charms answer any of these triggers.
fn charms_on(triggers: &[Trigger], board: &BoardView) -> usize {
    let Some(expedition) = board.expedition() else {
        return 0;
    };
    let charms = expedition
        .worn
        .iter()
        .map(|it| expedition.kit.charm(it.charm));
    let answering = charms.filter(|it| it.powers.iter().any(|power| triggers.contains(&power.on)));
    answering.count()
}

/// Whether a food is worth leaving the hunt for, on an expedition.
pub(super) fn is_tempted_by_food(board: &BoardView) -> bool {
    let charms = charms_on(&[Trigger::Meal, Trigger::Fed], board) as u32;
    let is_near =
        |food: &_| board.head().distance(*food) <= TEMPTING_FOOD + FURTHER_PER_CHARM * charms;
    board.expedition().is_some() && board.food().iter().any(is_near)
}

/// Whether its charms make a loop better than a bite.
pub(super) fn prefers_loops(board: &BoardView) -> bool {
    charms_on(&[Trigger::Coil], board) > charms_on(&[Trigger::Bite], board)
}
