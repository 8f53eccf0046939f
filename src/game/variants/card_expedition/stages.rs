//! What happens during a stage: the goal, the hearts and the perks.

use bevy::prelude::*;

use super::{Boss, CardExpedition};
use crate::game::{
    board::{
        BoardCommands, Body, Crash, Expiry, Interlude, PlaySound, PlayerOne, Run, RunEnded, Speed,
    },
    cell::Cell,
    extras::Extras,
    rules::{Outcome, Perk},
    step::{Ate, Awarded, PickedUp, PlannedMove, Score, StepSet},
};

pub(super) const CLEARED: &str = "stage-clear";
pub(super) const HEALED: &str = "heart";
const FLAWLESS_POINTS: i64 = 100;
/// With the snack, a critter counts as this many foods towards the goal.
const FOODS_PER_SNACK: usize = 2;

pub(super) fn build(extras: &mut Extras) {
    extras
        .add_last(StepSet::Growth, keep_to_diet)
        .add_last(StepSet::Scoring, (count_meals, reward_flawless).chain())
        .add_at_start_of_upkeep((restore_hearts, end_stage).chain());
}

/// With the diet, every second meal adds no length.
fn keep_to_diet(
    mut board: BoardCommands,
    mut meals: MessageReader<Ate>,
    mut snakes: Query<(&mut Body, &mut PlannedMove, &Score)>,
    cells: Query<&Cell>,
    expedition: Res<CardExpedition>,
) -> Result {
    for meal in meals.read() {
        let (mut body, mut planned, score) = snakes.get_mut(meal.snake)?;
        if expedition.has(Perk::Diet) && score.meals % 2 == 1 {
            let kept = body.length() - 1;
            planned.vacated = Some(board.cut_tail(&mut body, kept, &cells)?);
        }
    }
    Ok(())
}

fn count_meals(
    mut meals: MessageReader<Ate>,
    mut awards: MessageReader<Awarded>,
    mut pickups: MessageReader<PickedUp>,
    critters: Query<(), With<Expiry>>,
    mut expedition: ResMut<CardExpedition>,
    speed: Res<Speed>,
) {
    let meals = meals.read().count();
    let is_multiplied = |award: &&Awarded| award.points > speed.food_points().into();
    let multiplied = awards.read().filter(is_multiplied).count();
    let is_critter = |pickup: &&PickedUp| critters.contains(pickup.item);
    let caught = pickups.read().filter(is_critter).count();

    let mut foods = meals;
    // With the rhythm, a meal that a combo has multiplied counts twice.
    if expedition.has(Perk::Rhythm) {
        foods += meals * multiplied;
    }
    if expedition.has(Perk::Snack) {
        foods += FOODS_PER_SNACK * caught;
    }
    expedition.eaten = (expedition.eaten + foods as u32).min(expedition.goal());
}

fn reward_flawless(
    snake: Single<Entity, With<PlayerOne>>,
    expedition: Res<CardExpedition>,
    mut awards: MessageWriter<Awarded>,
) {
    if expedition.is_cleared() && expedition.has(Perk::Flawless) && expedition.is_unhurt() {
        awards.write(Awarded {
            snake: *snake,
            cell: Boss::PLACE,
            points: FLAWLESS_POINTS,
        });
    }
}

fn restore_hearts(
    score: Single<&Score, With<PlayerOne>>,
    mut expedition: ResMut<CardExpedition>,
    mut sounds: MessageWriter<PlaySound>,
) {
    if score.points >= expedition.next_heart {
        expedition.next_heart += CardExpedition::POINTS_PER_HEART;
        if expedition.hearts < expedition.most_hearts() {
            expedition.hearts += 1;
            sounds.write(PlaySound(HEALED));
        }
    }
}

/// A crash with the last heart is left to end the run as any crash does.
fn end_stage(
    has_crashed: Single<Has<Crash>, With<PlayerOne>>,
    mut expedition: ResMut<CardExpedition>,
    mut run: ResMut<Run>,
    mut endings: MessageWriter<RunEnded>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let stage = expedition.stage;
    if *has_crashed {
        expedition.hearts -= 1;
        expedition.crashes.push(stage);
        run.interlude = (expedition.hearts > 0).then_some(Interlude::Retry);
    } else if expedition.is_cleared() && stage == CardExpedition::STAGES {
        endings.write_batch(run.end(Outcome::Won));
    } else if expedition.is_cleared() {
        run.interlude = Some(Interlude::Cards(expedition.deal()));
        sounds.write(PlaySound(CLEARED));
    }
}
