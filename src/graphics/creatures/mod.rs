//! Draws the creatures.
//!
//! Seeking, undoing and rollback all respawn a creature, so its entity holds nothing of its look.
//! Each frame works out a figure for it afresh (`figures`), changes that for any blow that it has
//! just taken (`blows`), and draws it (`painting`) on its mark (`footing`).
//! `arrivals` marks those that are about to come.

mod arrivals;
mod blow_kinds;
mod blows;
mod condition;
mod figures;
mod footing;
mod painting;
mod riders;
mod sparkle;

use bevy::prelude::*;

pub(crate) use self::riders::BeetlePlaces;
use super::{
    DrawSet,
    pieces::decals::AddDecals,
    tools::{heads::PlaceHeads, moments::MomentSet},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<figures::Figures>()
        .init_resource::<BeetlePlaces>();
    app.add_systems(
        Update,
        (
            blows::begin_blows.in_set(MomentSet::Begin),
            (
                figures::pose_figures,
                blows::show_blows,
                riders::note_places,
            )
                .chain()
                .in_set(MomentSet::Show),
            (painting::add_figures, arrivals::add_ghosts)
                .chain()
                .in_set(AddDecals),
            (
                painting::paint_shadows,
                painting::paint_overhead,
                arrivals::paint_arrivals,
            )
                .after(PlaceHeads)
                .in_set(DrawSet::Paint),
        ),
    );
}
