//! Where the focus goes when the camp makes an offer. A second press must never take the wrong thing.

use super::offer::Offering;
use crate::game::expedition::{Choice, Offer};

/// What the focus is to be on.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    /// The card, the bead or the button of the option with this number.
    Option(u8),
    /// The gold button, or the menu's button if there is none.
    GoldButton,
}

/// What the camp remembers from one frame to the next.
#[derive(Default)]
pub(super) struct CampFocus {
    /// The option that the gold button names and takes.
    pub(super) marked: Option<u8>,
    /// The session and the step of the offer that was last shown.
    when: Option<(u64, u64)>,
    was_piloted: bool,
    answered: Option<(Offer, Choice)>,
}

impl CampFocus {
    pub(super) fn note_answer(&mut self, offering: Offering, number: u8) {
        let choice = offering.option(number).map(|it| it.choice);
        self.answered = choice.map(|it| (offering.camp.offer.clone(), it));
    }

    /// Returns where the focus must go, if the offer is new or the snake has changed hands.
    pub(super) fn follow(
        &mut self,
        offering: Offering,
        when: (u64, u64),
        is_piloted: bool,
    ) -> Option<Aim> {
        let is_new = self.when.replace(when) != Some(when);
        let has_changed_hands = std::mem::replace(&mut self.was_piloted, is_piloted) != is_piloted;
        let wanted = if is_new {
            self.option_to_start_on(offering)
        } else if has_changed_hands {
            None
        } else {
            return None;
        };
        // With nothing marked, the gold button does nothing.
        self.marked = wanted.and(offering.first_to_mark());
        Some(wanted.map_or(Aim::GoldButton, Aim::Option))
    }

    /// While an offer goes on, the focus stays on the same choice, or on none if that has gone.
    fn option_to_start_on(&mut self, offering: Offering) -> Option<u8> {
        match self.answered.take() {
            Some((Offer::Swap { charm, .. }, Choice::Back)) => {
                offering.number_of(Choice::Take(charm))
            }
            Some((_, Choice::Reroll)) => offering.number_of(Choice::Reroll),
            Some((Offer::Shop { .. } | Offer::Swap { .. }, choice)) if offering.is_shop() => {
                offering.number_of(choice)
            }
            _ => offering.first_to_mark(),
        }
    }
}
