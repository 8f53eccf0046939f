//! The kinds of blow that a creature can take, and how hard each shakes the board.

use crate::{
    game::{Happening, Verb},
    graphics::tools::shake::Tremor,
    moment::Beat,
};

/// The shake is slight, since the player is still steering.
const BUMP: Tremor = Tremor {
    beat: Beat::lasting(0.18),
    points: 4.0,
};
/// A charge that is stopped lands harder.
const THUD: Tremor = Tremor {
    beat: Beat::lasting(0.26),
    points: 7.0,
};
/// Charms kill often, so theirs is slighter still.
const NUDGE: Tremor = Tremor {
    beat: Beat::lasting(0.14),
    points: 2.0,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum BlowKind {
    KnockedBack,
    Swallowed,
    Squeezed,
    Popped,
    Blocked,
    /// A charm hurt it. It is not held and keeps its pose, so that what it is about to do stays plain.
    Stung,
    /// A charm killed it.
    Felled,
}

impl BlowKind {
    pub(super) fn of(happening: Happening) -> Option<Self> {
        Some(match happening {
            Happening::Hurt(Verb::Bite) => Self::KnockedBack,
            Happening::Died(Verb::Bite) => Self::Swallowed,
            Happening::Hurt(Verb::Coil) => Self::Squeezed,
            Happening::Died(Verb::Coil) => Self::Popped,
            Happening::Hurt(Verb::Charm) => Self::Stung,
            Happening::Died(Verb::Charm) => Self::Felled,
            Happening::Blocked => Self::Blocked,
            _ => return None,
        })
    }

    pub(super) fn is_by_charm(self) -> bool {
        matches!(self, Self::Stung | Self::Felled)
    }

    /// Of a crowd that is felled, only the first shakes the board.
    pub(super) fn tremor(self, is_shaking: bool) -> Option<Tremor> {
        match self {
            Self::Blocked => Some(THUD),
            Self::Stung => None,
            Self::Felled => (!is_shaking).then_some(NUDGE),
            _ => Some(BUMP),
        }
    }
}
