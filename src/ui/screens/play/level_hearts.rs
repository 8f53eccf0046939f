//! The plates for a level's other hearts: those of its rivals, and the only one of a snake that has none to spare.

use super::{
    gauges::{Gauge, Meter, Under},
    pops::Readout,
    run_status::RunStatus,
};
use crate::{game::Outcome, ui::prelude::*};

/// A number for each rival, which shows why one that crashes is not out yet.
pub(super) fn of_rivals(status: &RunStatus, words: &Words) -> Option<Gauge> {
    let mut rivals = Vec::from_iter(&status.rival_hearts);
    if rivals.is_empty() {
        return None;
    }
    rivals.sort_by_key(|&(&seat, _)| seat);
    let left = rivals.iter().map(|(_, hearts)| i64::from(hearts.left));
    let numbers = Vec::from_iter(left.clone().map(|it| it.to_string()));
    Some(Gauge::Meter(Meter {
        figure: Readout::RivalHearts,
        value: left.sum(),
        picture: "icons/heart".into(),
        text: numbers.join(" · "),
        under: Under::Line(words.get("meter-rival-hearts")),
    }))
}

/// Hearts differ between the Journey's levels, so one that ends at the first crash shows that too.
pub(super) fn only_one(status: &RunStatus) -> Option<Gauge> {
    status.journey_level()?;
    let is_unhurt = matches!(
        status.run.outcome,
        None | Some(Outcome::Won | Outcome::Quit | Outcome::Time)
    );
    Some(Gauge::Hearts {
        left: is_unhurt.into(),
        most: 1,
    })
}
