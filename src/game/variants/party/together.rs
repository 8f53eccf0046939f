//! Together.

use crate::game::extras::Extras;

pub(super) fn build(extras: &mut Extras) {
    super::last_snake::build(extras);
}
