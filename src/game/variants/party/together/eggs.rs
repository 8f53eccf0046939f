//! A fallen snake becomes an egg, which its player can roll. A coil hatches it, and so does time.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::team::Team;
use crate::game::{
    board::{
        BoardCommands, Body, Boss, Coiled, Crash, Egg, Grid, Heading, Heads, LastMove, Occupant,
        PendingGrowth, Run, Speed,
    },
    cell::Cell,
    extras::{Extras, resting::Resting},
    rules::{Rules, Seat},
    steering::Steering,
    variants::party::{PartyEvent, PartyNews, returning::Fallen},
};

/// A friend who is shorter grows to this, which goes round an egg with some to spare.
const LENGTH_TO_HATCH: usize = 10;
/// With nobody left to coil it, an egg waits no longer than this.
const LONELY_MS: u32 = 1500;
/// A snake that has hatched stays for this long, while the loop opens and its player picks a way.
const WAKING_MS: u32 = 800;

pub(super) fn build(extras: &mut Extras) {
    extras.add_at_start_of_upkeep((hatch_eggs, lay_eggs, roll_eggs, warm_eggs).chain());
}

/// What decides the length of a snake that hatches.
#[derive(SystemParam)]
struct Lengths<'w, 's> {
    snakes: Query<'w, 's, (Entity, &'static Seat, &'static Body, &'static PendingGrowth)>,
    bosses: Query<'w, 's, &'static Boss>,
    rules: Res<'w, Rules>,
}

impl Lengths<'_, '_> {
    /// The snake in `seat`. It keeps its length, and gains any that the fight calls for.
    fn hatchling(&self, seat: Seat) -> Option<(Entity, usize)> {
        let (snake, _, body, pending) = self.snakes.iter().find(|it| *it.1 == seat)?;
        let fight = self.bosses.iter().next().zip(self.rules.boss());
        let for_boss = fight.map_or(0, |(boss, kind)| kind.phases[boss.phase].least_length);
        let least = LENGTH_TO_HATCH.max(for_boss.into());
        Some((snake, least.max(body.length() + pending.0)))
    }
}

fn hatch_eggs(
    mut board: BoardCommands,
    mut team: Single<&mut Team>,
    mut coils: MessageReader<Coiled>,
    mut fallen: Fallen,
    eggs: Query<(Entity, &Cell, &Egg)>,
    seats: Query<&Seat>,
    lengths: Lengths,
    speed: Res<Speed>,
) -> Result {
    let coils = Vec::from_iter(coils.read());
    // Nobody sits out the celebration.
    let is_won = lengths.bosses.iter().any(Boss::is_beaten);
    for (entity, &cell, egg) in eggs.iter().sort::<&Cell>() {
        if let Some(coil) = coils.iter().find(|it| it.squeezed.contains(&cell)) {
            team.hearts += 1;
            for &seat in seats.iter_many(coil.makers()) {
                let event = PartyEvent::Hatched;
                let news = PartyNews { seat, cell, event };
                board.commands.write_message(news);
            }
        } else if !is_won && (egg.steps_left > 0 || team.is_on_last_chance()) {
            continue;
        }
        let (snake, length) = lengths.hatchling(egg.seat).ok_or("the egg is empty")?;
        board.despawn(entity, cell);
        fallen.bring_back(snake, cell, length, &mut board)?;
        let rest = Resting::for_ms(WAKING_MS, &speed);
        board.commands.entity(snake).insert(rest);
    }
    Ok(())
}

fn lay_eggs(
    mut board: BoardCommands,
    mut team: Single<&mut Team>,
    mut fallen: Query<(&Seat, &Crash, &Body, &Heading, &mut Steering)>,
    mut living: Query<(&Body, &mut PendingGrowth), Without<Crash>>,
    eggs: Query<&Egg>,
    cells: Query<&Cell>,
    heads: Heads,
    rules: Res<Rules>,
) -> Result {
    for (&seat, crash, body, heading, mut steering) in fallen.iter_mut().sort::<&Seat>() {
        if eggs.iter().any(|egg| egg.seat == seat) {
            continue;
        }
        if crash.is_new {
            team.hearts -= 1;
        }
        let Some(nest) = nest_near(*cells.get(body.head())?, &board.grid, &heads, &rules) else {
            continue;
        };
        // A turn that came too late for the snake is not meant for the egg.
        steering.clear_turns();
        let egg = Egg {
            seat,
            steps_left: rules.together().map_or(0, |it| it.egg_steps),
            rolled: heading.0.opposite(),
        };
        board.spawn(nest, Occupant::Obstacle, egg);
        for (body, mut pending) in &mut living {
            pending.0 = pending.0.max(LENGTH_TO_HATCH.saturating_sub(body.length()));
        }
    }
    Ok(())
}

/// The nearest free cell that a loop fits round, out of the way of the heads.
fn nest_near(fall: Cell, grid: &Grid, heads: &Heads, rules: &Rules) -> Option<Cell> {
    let in_the_way = heads.surroundings(rules);
    let has_room = |cell| grid.is_floor(cell) && grid.obstacle_on(cell).is_none();
    grid.free_cells().iter().copied().min_by_key(|&cell| {
        let is_cramped = !cell.square(1).all(has_room) || rules.is_ice(cell);
        let is_in_the_way = in_the_way.contains(&cell);
        (is_cramped, is_in_the_way, cell.distance(fall), cell)
    })
}

/// Each key rolls the egg one cell. A move can only be a way, so "no key" is told by the one way
/// that no key can choose: between two presses, the snake inside faces straight back.
fn roll_eggs(
    mut board: BoardCommands,
    mut eggs: Query<(&Cell, &mut Egg)>,
    mut snakes: Query<(&Seat, &mut Heading, &mut LastMove)>,
    rules: Res<Rules>,
    run: Res<Run>,
) {
    for (&seat, mut heading, mut last_move) in snakes.iter_mut().sort::<&Seat>() {
        let Some((&cell, mut egg)) = eggs.iter_mut().find(|(_, egg)| egg.seat == seat) else {
            continue;
        };
        let way = heading.0;
        let next = rules.neighbour(cell, way);
        if way != egg.rolled.opposite() && board.grid.is_free(next) {
            egg.rolled = way;
            board.hop(cell, next, way, run.steps + 1);
        }
        last_move.0 = egg.rolled;
        heading.0 = egg.rolled.opposite();
    }
}

fn warm_eggs(
    mut eggs: Query<&mut Egg>,
    living: Query<(), (With<Body>, Without<Crash>)>,
    speed: Res<Speed>,
) {
    let lonely_steps = u8::try_from(LONELY_MS / speed.step_ms()).unwrap_or(u8::MAX);
    for mut egg in &mut eggs {
        egg.steps_left = egg.steps_left.saturating_sub(1);
        if living.is_empty() {
            egg.steps_left = egg.steps_left.min(lonely_steps);
        }
    }
}
