//! Makes the rules of Together.

use crate::game::{PartyRules, Rules, Together};

pub(super) fn add_to(rules: &mut Rules) {
    rules.party = Some(Box::new(PartyRules::Together(Together {})));
}
