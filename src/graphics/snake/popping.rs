//! A snake that is out of a party shrivels up and pops, since it is in nobody's way.

use bevy::prelude::*;

use super::skins::skin_of;
use crate::{
    flow::SeatLooks,
    game::{Body, Cell, Eliminated, Seat, UnconfirmedCrash},
    graphics::{
        centre,
        effects::crash::{Crashing, SHRIVEL},
        tools::{moments::MomentSet, sparks::burst},
    },
    moment::Moment,
    theme::Theme,
};

/// The bursts along one body are at most this many, and at least this many cells apart.
const MOST_BURSTS: usize = 10;
const LEAST_SPACING: usize = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, throw_scales.in_set(MomentSet::Show));
}

fn throw_scales(
    mut commands: Commands,
    crashes: Query<(&Crashing, &Moment)>,
    snakes: Query<(&Seat, &Body), (With<Eliminated>, Without<UnconfirmedCrash>)>,
    cells: Query<&Cell>,
    looks: Res<SeatLooks>,
    theme: Res<Theme>,
) {
    for (&seat, body) in &snakes {
        let pops_now = |(crash, moment): (&Crashing, &Moment)| {
            crash.seat() == seat && moment.has_just_reached(SHRIVEL.start())
        };
        if !crashes.iter().any(pops_now) {
            continue;
        }
        let ([skin, _], _) = skin_of(seat, &looks, &theme);
        let segments = body.segments();
        let spacing = segments.len().div_ceil(MOST_BURSTS).max(LEAST_SPACING);
        for &cell in cells.iter_many(segments.iter().step_by(spacing)) {
            commands.spawn(burst(centre(cell), [skin.0, theme.pale().0]));
        }
    }
}
