//! Upkeep: all that happens between two moves and is no snake's doing.

use bevy::prelude::*;

use super::{
    Body, Cell, Crash, Goal, Grid, Outcome, PlayerOne, Rules, Run, RunEnded, Score, Seat, Segment,
    Speed, Step, TwistSystems, Wall, food::spawn_food, item::despawn_picked_up,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Died>();
    app.add_systems(
        FixedUpdate,
        (
            count_step,
            announce_deaths,
            end_finished_run,
            despawn_picked_up,
            spawn_food,
        )
            // None of these needs the commands of the one before it.
            .chain_ignore_deferred()
            .in_set(Step::Upkeep)
            .after(TwistSystems::BeforeFood)
            .before(TwistSystems::In(Step::Upkeep)),
    );
}

/// A snake died on `cell`, and no twist saved it.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Died {
    pub(crate) cell: Cell,
    pub(crate) seat: Seat,
}

fn count_step(mut run: ResMut<Run>, speed: Res<Speed>) {
    run.steps += 1;
    run.time += speed.step();
}

fn announce_deaths(mut crashes: Query<(&mut Crash, &Seat)>, mut deaths: MessageWriter<Died>) {
    for (mut crash, &seat) in &mut crashes {
        if std::mem::take(&mut crash.is_new) {
            let cell = crash.cell;
            deaths.write(Died { cell, seat });
        }
    }
}

fn end_finished_run(
    player_one: Single<(&Score, &Body, Option<&Crash>), With<PlayerOne>>,
    living: Query<(), (With<Body>, Without<Crash>)>,
    food_and_items: Query<(), (With<Cell>, Without<Segment>, Without<Wall>)>,
    grid: Res<Grid>,
    rules: Res<Rules>,
    mut run: ResMut<Run>,
    mut endings: MessageWriter<RunEnded>,
) {
    let (score, body, crash) = *player_one;
    let is_over = if let Some(battle) = rules.battle {
        living.count() <= battle.survivors()
    } else if rules.has_several_snakes() {
        living.count() <= 1 || (crash.is_some() && !rules.is_party())
    } else {
        let is_full = grid.free_cells().is_empty() && food_and_items.is_empty();
        let is_met = |goal: Goal| goal.reached(score, body, &run, 0) >= goal.amount(&rules);
        crash.is_some() || is_full || rules.goal().is_some_and(is_met)
    };
    if is_over && run.interlude.is_none() {
        endings.write_batch(run.end(crash.map_or(Outcome::Won, |crash| crash.cause)));
    }
}
