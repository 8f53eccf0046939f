//! Draws a boss's fight, from its `Boss` and its `BossNews` alone.
//!
//! As with a creature, each frame works out a figure afresh (`figure`), changes that for what has just
//! happened (`moments`), and draws it (`painting`). What it threatens is in `pieces/threats.rs`.

mod debris;
mod figure;
mod moments;
mod openings;
mod painting;
mod poses;
mod serpent;

use bevy::prelude::*;

pub(crate) use self::moments::Rebuff;
use super::{
    DrawSet,
    pieces::decals::AddDecals,
    tools::{
        heads::PlaceHeads,
        moments::{MomentSet, allows_motion},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<figure::BossFigure>();
    // The death must be there by `Update`, which would otherwise show the result.
    app.add_systems(
        RunFixedMainLoop,
        moments::begin_death.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
    );
    app.add_systems(
        Update,
        (
            (moments::begin_jolts, debris::scatter.run_if(allows_motion)).in_set(MomentSet::Begin),
            (figure::pose_boss, moments::show_jolts)
                .chain()
                .in_set(MomentSet::Show),
            (painting::add_boss, debris::add_rocks_and_ice).in_set(AddDecals),
            (painting::paint_under, openings::paint_marks)
                .after(PlaceHeads)
                .in_set(DrawSet::Paint),
        ),
    );
}
