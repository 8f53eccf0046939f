//! A boss announces a blow, lets it fall, and announces the next.

use bevy::prelude::*;

use super::{BOARD_SIZE, CardExpedition};
use crate::game::{
    board::{Body, Grid, OnBoard, PlaySound, PlayerOne, Run, SnapshotApp, Strike, Struck},
    cell::Cell,
    extras::{Extras, strikes},
    rules::{Outcome, Rank},
    step::StepSet,
};

pub(super) const STRUCK: &str = "strike";
/// From the rank [`Rank::QUICK_BOSSES`] on, a blow falls this many steps sooner.
const QUICKER_BY: u64 = 2;

pub(super) fn build(extras: &mut Extras) {
    extras
        .require(strikes::build)
        .add_last(StepSet::Upkeep, attack)
        .snapshot_component::<Attack>();
}

/// The boss's blow with this number. It has a [`Strike`].
#[derive(Component, Reflect, Clone, Copy, Debug)]
#[require(Name::new("Attack"), OnBoard)]
struct Attack(i32);

fn attack(
    mut commands: Commands,
    attacks: Query<(Entity, &Attack, &Strike)>,
    snake: Single<&Body, With<PlayerOne>>,
    cells: Query<&Cell>,
    expedition: Res<CardExpedition>,
    grid: Res<Grid>,
    run: Res<Run>,
) -> Result {
    let Some(boss) = expedition.boss() else {
        return Ok(());
    };
    let mut number = 0;
    if let Ok((last, attack, strike)) = attacks.single() {
        if strike.step > run.steps {
            return Ok(());
        }
        commands.write_message(Struck(strike.cells.clone()));
        commands.write_message(PlaySound(STRUCK));
        commands.entity(last).despawn();
        number = attack.0 + 1;
    }
    if run.is_board_over() {
        return Ok(());
    }
    let head = *cells.get(snake.head())?;
    let covered = BOARD_SIZE
        .cells()
        .filter(|&cell| grid.is_floor(cell) && boss.covers(number, cell, head))
        .collect();
    let mut warning = boss.warning();
    if expedition.rank >= Rank::QUICK_BOSSES {
        warning -= QUICKER_BY;
    }
    let strike = Strike::after(warning, &run, covered, Outcome::Boss);
    commands.spawn((Attack(number), strike));
    Ok(())
}
