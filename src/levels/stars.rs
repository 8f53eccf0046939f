//! What earns a level's second and third star. Any win earns the first.

/// The limits for three stars, and for two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StarLimits {
    /// These are the most steps.
    Steps([u64; 2]),
    /// These are the fewest foods, for a level that takes a set time.
    Foods([u32; 2]),
}

impl StarLimits {
    pub(super) fn of_steps(par: u64) -> Self {
        Self::Steps([par * 5 / 4, par * 7 / 4])
    }

    pub(super) fn of_foods(par: u32) -> Self {
        Self::Foods([par * 4 / 5, par * 4 / 7])
    }

    /// The stars for a win with these steps and meals.
    pub(crate) fn stars(self, steps: u64, meals: u32) -> u8 {
        let met = match self {
            Self::Steps(limits) => limits.map(|most| steps <= most),
            Self::Foods(limits) => limits.map(|fewest| meals >= fewest),
        };
        1 + met.map(u8::from).iter().sum::<u8>()
    }
}
