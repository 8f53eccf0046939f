//! Together: the snakes share their hearts, and fight a world's waves and then its boss.
//!
//! | File | Holds |
//! | --- | --- |
//! | `team` | the shared hearts, and the end of the round |
//! | `eggs` | what becomes of a fallen snake, and how it comes back |
//! | `bumps` | a head that runs into a friend waits, and does not crash |
//! | `foes` | the waves, and the boss's entrance |
//!
//! A loop of two bodies needs no rule here: the coil rule never asks whose a segment is.

mod bumps;
mod eggs;
mod foes;
mod team;

pub(crate) use self::team::Team;
use crate::game::extras::Extras;

pub(super) fn build(extras: &mut Extras) {
    bumps::build(extras);
    eggs::build(extras);
    foes::build(extras);
    team::build(extras);
}
