//! Every other segment is a gap that a head may cross.
//!
//! The gaps belong to the floor, like the dark squares of a chessboard. If they moved with the body,
//! a head would meet only gaps or only solid segments, because each step changes the colour of its square.

use bevy::prelude::*;

use super::{TwistInfo, sounds::sound_crossings};
use crate::game::{board::Grid, extras::Extras, rules::Rules, step::StepSet};

const CROSSED: &str = "weave";

pub(super) const INFO: TwistInfo = TwistInfo {
    sounds: &[CROSSED],
    ..TwistInfo::new(build)
};

fn build(extras: &mut Extras) {
    extras
        .add_set_up(open_gaps)
        .add_last(StepSet::Collision, sound_crossings(CROSSED));
}

fn open_gaps(mut grid: ResMut<Grid>, rules: Res<Rules>) {
    for cell in rules.size.cells().filter(|cell| (cell.x + cell.y) % 2 == 1) {
        grid.add_crossing(cell);
    }
}
