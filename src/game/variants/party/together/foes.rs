//! The waves of a round, and the boss that follows the last.

use bevy::prelude::*;

use crate::game::{
    board::{Act, Body, Boss, Crash, Creature, Grid, Heads, PendingGrowth, Run, Speed, ToClear},
    bosses::take_up_cells,
    cell::Cell,
    extras::{Extras, resting::Resting},
    random::RandomStream,
    rules::{BossRules, Rules},
    variants::{
        party::Bubble,
        waves::{self, Arrival, Waves},
    },
};

/// The snakes stand still for this long while the boss makes its entrance.
const ENTRANCE_MS: u32 = 3000;
/// The boss then waits this many steps more, while they get going.
const HEAD_START: u8 = 8;

pub(super) fn build(extras: &mut Extras) {
    extras.add_set_up(plan_waves);
    waves::build::<()>(extras);
    let is_boss_to_come = not(any_with_component::<Boss>);
    let entrance = (bring_boss, take_up_cells).chain();
    extras.add_at_start_of_upkeep(entrance.run_if(is_boss_to_come.and_then(are_waves_done)));
}

fn plan_waves(mut commands: Commands, rules: Res<Rules>, run: Res<Run>) {
    if let Some(together) = rules.together() {
        commands.spawn(Waves::new(
            together.waves.iter().map(|&size| size.into()).collect(),
            together.troop.clone(),
            together.pace,
            RandomStream::new(run.seed, "waves"),
        ));
    }
}

/// The boss waits for the last wave no longer than another wave would.
fn are_waves_done(
    waves: Query<&Waves>,
    arrivals: Query<(), With<Arrival>>,
    foes: Query<(), (With<Creature>, With<ToClear>)>,
) -> bool {
    let is_done = |it: &Waves| it.are_over() && (foes.is_empty() || it.steps_to_next == 0);
    arrivals.is_empty() && waves.iter().all(is_done)
}

/// Every snake stops to watch, and sets off again in a bubble.
fn bring_boss(
    mut commands: Commands,
    mut snakes: Query<(Entity, &Body, &mut PendingGrowth), Without<Crash>>,
    heads: Heads,
    grid: Res<Grid>,
    rules: Res<Rules>,
    speed: Res<Speed>,
) -> Result {
    let kind = rules.boss().ok_or("the rules have no boss")?;
    let Some(corner) = place_for(kind, &grid, &heads, &rules) else {
        return Ok(());
    };
    let rest = Resting::for_ms(ENTRANCE_MS, &speed);
    let mut boss = Boss::new(kind, corner);
    boss.begin(Act::Entering, rest.0.saturating_add(HEAD_START));
    commands.spawn((boss, ToClear));

    let least_length = usize::from(kind.phases[kind.from_phase].least_length);
    for (snake, body, mut pending) in &mut snakes {
        pending.0 = pending.0.max(least_length.saturating_sub(body.length()));
        let mut bubble = Bubble::new(&speed);
        bubble.steps_left += u32::from(rest.0);
        commands.entity(snake).insert((rest, bubble));
    }
    Ok(())
}

/// The corner that is nearest to the boss's mark, of those where it is in nobody's way.
fn place_for(kind: &BossRules, grid: &Grid, heads: &Heads, rules: &Rules) -> Option<Cell> {
    let mark = rules.maze()?.boss_marks().next()?;
    let in_the_way = heads.surroundings(rules);
    let has_room = |&corner: &Cell| {
        let mut cells = kind.shape.cells_at(corner).into_iter();
        cells.all(|cell| grid.is_free(cell) && !in_the_way.contains(&cell))
    };
    let corners = rules.size.cells().filter(has_room);
    corners.min_by_key(|corner| corner.distance(mark))
}
