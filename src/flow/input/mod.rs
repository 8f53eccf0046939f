//! Gives the players' presses to their snakes, with whatever help the players have asked for.

mod assisting;
mod help;
mod long_presses;
mod presses;
mod run_actions;
mod seats;
mod switches;

use bevy::prelude::*;

pub(crate) use self::{
    assisting::is_solo_and_live,
    help::HelpWarning,
    long_presses::HeldSwitch,
    run_actions::{AcceptedPress, DescribePosition},
    seats::SeatFinder,
    switches::SwitchArrow,
};
use super::sets::FlowSet;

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
            assisting::apply_assists.run_if(is_solo_and_live),
        )
            .chain()
            .in_set(FlowSet::PreparePresses),
    );
}
