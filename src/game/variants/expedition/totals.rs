//! What a run adds to the totals that open charms and starting snakes.

use bevy::prelude::*;

use crate::game::{
    board::{Expedition, PlayerOne, Run, expedition::PowerSource},
    rules::{
        Outcome,
        expedition::{StopKind, Total},
    },
    step::Score,
};

/// The totals of the run so far. Any run but an expedition with charms has none.
pub(crate) fn totals(
    expedition: Option<Res<Expedition>>,
    score: Single<&Score, With<PlayerOne>>,
    run: Res<Run>,
) -> Vec<(Total, u32)> {
    let Some(expedition) = expedition else {
        return Vec::new();
    };
    let record = &expedition.record;
    let is_cleared = expedition.camp.is_some() || run.outcome == Some(Outcome::Won);
    let is_at_beaten_boss = is_cleared && expedition.route.is_at(StopKind::Boss);
    vec![
        (Total::Fights, expedition.stage - u32::from(!is_cleared)),
        (
            Total::Bosses,
            expedition.world as u32 + u32::from(is_at_beaten_boss),
        ),
        (Total::Kills, record.kills as u32),
        (Total::Bites, record.of(PowerSource::Bite).fired as u32),
        (Total::Squeezes, record.of(PowerSource::Coil).fired as u32),
        (Total::Meals, score.meals),
    ]
}
