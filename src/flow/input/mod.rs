//! Gives the players' presses to their snakes, with whatever help the players have asked for.

mod assisting;
mod help;
mod long_presses;
mod presses;
mod puzzle_presses;
mod run_actions;
mod seats;
mod switches;

use bevy::prelude::*;

pub(crate) use self::{
    assisting::is_solo_and_live,
    help::{HelpWarning, ToggleHelp},
    long_presses::HeldSwitch,
    run_actions::{AcceptedPress, DescribePosition},
    seats::SeatFinder,
    switches::SwitchArrow,
};
use super::{session::if_puzzle, sets::FlowSet};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HeldSwitch>()
        .init_resource::<SwitchArrow>()
        .add_plugins((
            help::plugin,
            presses::plugin,
            run_actions::plugin,
            seats::plugin,
        ));
    app.add_systems(
        PreUpdate,
        (
            long_presses::find_long_presses,
            switches::steer_by_switches.run_if(is_solo_and_live),
            // A puzzle has no pace and no crash to help with, so it keeps one table of records.
            assisting::apply_assists.run_if(is_solo_and_live.and_then(not(if_puzzle))),
        )
            .chain()
            .in_set(FlowSet::PreparePresses),
    );
}
