//! Comparing and checking what someone has typed as a setting.

use std::{fmt::Display, ops::RangeInclusive};

use crate::text::cause::Cause;

/// Case, `_` and `-` make no difference.
pub(crate) fn is_same_word(one: &str, other: &str) -> bool {
    let plain = |word: &str| word.to_lowercase().replace(['_', '-'], "");
    plain(one) == plain(other)
}

pub(super) fn within<T: PartialOrd + Display>(
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), Cause> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(Cause::new("cause-not-between")
        .with("value", value)
        .with("low", range.start())
        .with("high", range.end()))
}
