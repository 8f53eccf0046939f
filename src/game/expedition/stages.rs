//! What happens during a stage: the goal, the hearts and the perks.

use bevy::prelude::*;

use super::{Expedition, Interlude, Perk};
use crate::game::{
    Ate, Awarded, BoardCommands, Body, Cell, Crash, Expiry, Outcome, PickedUp, PlannedMove,
    PlayerOne, Run, RunEnded, Score, SoundCue, Speed, Step, twists::TwistBuilder,
};

pub(super) const CLEARED: &str = "stage-clear";
pub(super) const HEALED: &str = "heart";
const FLAWLESS_POINTS: i64 = 100;

pub(super) fn build(twist: &mut TwistBuilder) {
    twist
        .add_last(Step::Growth, keep_to_diet)
        .add_last(Step::Scoring, (count_meals, reward_flawless).chain())
        .add_before_food((restore_hearts, end_stage).chain());
}

/// With the diet, every second meal adds no length.
fn keep_to_diet(
    mut board: BoardCommands,
    mut meals: MessageReader<Ate>,
    mut snakes: Query<(&mut Body, &mut PlannedMove, &Score)>,
    cells: Query<&Cell>,
    expedition: Res<Expedition>,
) -> Result {
    for meal in meals.read().filter(|_| expedition.has(Perk::Diet)) {
        let (mut body, mut planned, score) = snakes.get_mut(meal.snake)?;
        if score.meals % 2 == 1 {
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
    mut expedition: ResMut<Expedition>,
    speed: Res<Speed>,
) {
    let meals = meals.read().count() as u32;
    let multiplied = awards
        .read()
        .filter(|it| it.points > speed.food_points().into())
        .count() as u32;
    let caught = pickups
        .read()
        .filter(|it| critters.contains(it.item))
        .count() as u32;
    let rhythm = meals * multiplied * u32::from(expedition.has(Perk::Rhythm));
    let snacks = 2 * caught * u32::from(expedition.has(Perk::Snack));
    expedition.eaten = (expedition.eaten + meals + rhythm + snacks).min(expedition.goal());
}

fn reward_flawless(
    snake: Single<Entity, With<PlayerOne>>,
    expedition: Res<Expedition>,
    mut awards: MessageWriter<Awarded>,
) {
    if expedition.is_cleared() && expedition.has(Perk::Flawless) && expedition.is_unhurt() {
        awards.write(Awarded {
            snake: *snake,
            cell: super::Boss::PLACE,
            points: FLAWLESS_POINTS,
        });
    }
}

fn restore_hearts(
    score: Single<&Score, With<PlayerOne>>,
    mut expedition: ResMut<Expedition>,
    mut sounds: MessageWriter<SoundCue>,
) {
    if score.points >= expedition.next_heart {
        expedition.next_heart += Expedition::POINTS_PER_HEART;
        if expedition.hearts < expedition.most_hearts() {
            expedition.hearts += 1;
            sounds.write(SoundCue(HEALED));
        }
    }
}

/// A crash with the last heart is left to end the run as any crash does.
fn end_stage(
    has_crashed: Single<Has<Crash>, With<PlayerOne>>,
    mut expedition: ResMut<Expedition>,
    mut run: ResMut<Run>,
    mut endings: MessageWriter<RunEnded>,
    mut sounds: MessageWriter<SoundCue>,
) {
    let stage = expedition.stage;
    if *has_crashed {
        expedition.hearts -= 1;
        expedition.crashes.push(stage);
        run.interlude = (expedition.hearts > 0).then_some(Interlude::Retry);
    } else if expedition.is_cleared() && stage == Expedition::STAGES {
        endings.write_batch(run.end(Outcome::Won));
    } else if expedition.is_cleared() {
        run.interlude = Some(Interlude::Cards(expedition.deal()));
        sounds.write(SoundCue(CLEARED));
    }
}
