//! A loop squeezes whatever is inside it, and ripens food to double points.
//!
//! The rule is in `game/creatures`, since a level with a creature or a lantern has it without this twist.

use super::TwistInfo;

pub(super) const INFO: TwistInfo = TwistInfo::new(|_| {});
