//! The snake's length and hearts during a stage, and the stage's end.

use bevy::prelude::*;

use super::charms::Coin;
use crate::game::{
    board::{
        BoardCommands, Body, Expedition, Guard, HeartLost, Hearts, Interlude, Lantern,
        PendingGrowth, PlaySound, PlayerOne, Run, RunEnded, ToClear,
    },
    cell::Cell,
    creatures::take_back_meal,
    extras::Extras,
    rules::{Outcome, expedition::StopKind},
    step::{Ate, PlannedMove, Score, StepSet},
    variants::waves::{Arrival, Waves},
};

pub(super) const CLEARED: &str = "stage-clear";

pub(super) fn build(extras: &mut Extras) {
    extras
        .add_set_up(bring_hearts)
        .add(StepSet::Growth, limit_growth)
        .add_last(StepSet::Upkeep, (keep_track, end_stage).chain());
}

fn bring_hearts(
    mut commands: Commands,
    snake: Single<Entity, With<PlayerOne>>,
    expedition: Res<Expedition>,
) {
    let mut snake = commands.entity(*snake);
    snake.insert(expedition.hearts);
    snake.insert_if(Guard, || expedition.is_guarded);
}

/// A snake keeps its length for the whole run, so once it can coil, only some meals add to it.
fn limit_growth(
    mut board: BoardCommands,
    mut meals: MessageReader<Ate>,
    mut snakes: Query<(&mut Body, &mut PendingGrowth, &mut PlannedMove, &Score)>,
    cells: Query<&Cell>,
    expedition: Res<Expedition>,
) -> Result {
    let kit = &expedition.kit;
    for meal in meals.read() {
        let (mut body, mut pending, mut planned, score) = snakes.get_mut(meal.eater)?;
        let length = body.length() + pending.0;
        let is_due = length <= kit.terms.grows_freely_to.into()
            || score
                .meals
                .is_multiple_of(kit.breed.meals_per_segment.into());
        if !is_due || length > kit.breed.longest.into() {
            take_back_meal(&mut body, &mut pending, &mut planned, &mut board, &cells)?;
        }
    }
    Ok(())
}

/// Copies what the snake will take to its next board.
fn keep_track(
    snake: Single<(&Body, &PendingGrowth, &Hearts, Has<Guard>), With<PlayerOne>>,
    mut losses: MessageReader<HeartLost>,
    mut expedition: ResMut<Expedition>,
) {
    let (body, pending, &hearts, is_guarded) = *snake;
    expedition.length = body.length() + pending.0;
    expedition.hearts = hearts;
    expedition.is_guarded = is_guarded;
    let stage = expedition.stage;
    let record = &mut expedition.record;
    for _loss in losses.read() {
        record.hearts_lost += 1;
        record.hurt_in_stage = Some(stage);
    }
    if let Some(world) = record.worlds.last_mut() {
        world.steps += 1;
    }
}

fn end_stage(
    mut commands: Commands,
    waves: Single<&Waves>,
    foes: Query<(), Or<(With<Arrival>, (With<ToClear>, Without<Lantern>))>>,
    coins: Query<Entity, With<Coin>>,
    mut expedition: ResMut<Expedition>,
    mut run: ResMut<Run>,
    mut endings: MessageWriter<RunEnded>,
) {
    if run.is_board_over() || !waves.are_over() || !foes.is_empty() {
        return;
    }
    for coin in &coins {
        expedition.earn(1);
        commands.entity(coin).despawn();
    }
    let is_boss = expedition.route.is_at(StopKind::Boss);
    if is_boss {
        // A boss lengthens a short snake, which may not keep more than it can grow to.
        expedition.length = expedition.length.min(expedition.kit.breed.longest.into());
    }
    if is_boss && expedition.record.hurt_in_stage != Some(expedition.stage) {
        expedition.record.has_beaten_boss_unhurt = true;
    }
    if is_boss && expedition.world + 1 == expedition.kit.lands.len() {
        endings.write_batch(run.end(Outcome::Won));
    } else {
        expedition.make_camp();
        run.interlude = Some(Interlude::Camp);
        commands.write_message(PlaySound(CLEARED));
    }
}
