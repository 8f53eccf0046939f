//! What earned a level's second and third star before there were feats, which still judges the runs of that time.

/// The limits for three stars, and for two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StarLimits {
    /// The most steps that a win may take.
    Steps([u64; 2]),
    /// The fewest foods that it must have, on a level that takes a set time.
    Foods([u32; 2]),
}

impl StarLimits {
    /// Three stars allow a quarter more steps than `par`, and two stars three quarters more.
    pub(super) fn of_steps(par: u64) -> Self {
        Self::Steps([par * 5 / 4, par * 7 / 4])
    }

    /// The same margins, for a level on which more is better.
    pub(super) fn of_foods(par: u32) -> Self {
        Self::Foods([par * 4 / 5, par * 4 / 7])
    }

    /// The stars for a win with these steps and meals.
    pub(crate) fn stars(self, steps: u64, meals: u32) -> u8 {
        let limits_met = match self {
            Self::Steps(limits) => limits.iter().filter(|&&most| steps <= most).count(),
            Self::Foods(limits) => limits.iter().filter(|&&fewest| meals >= fewest).count(),
        };
        1 + limits_met as u8
    }
}
