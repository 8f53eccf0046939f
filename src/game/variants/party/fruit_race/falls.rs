//! A fallen snake drops a share of its fruit where it lay, and comes back on a cell that is marked beforehand.

use bevy::prelude::*;

use super::{
    orchard::spill,
    pick_ups::Worn,
    powers::Frozen,
    race::{Chance, Race},
};
use crate::game::{
    board::{BoardCommands, Body, Heads, Run, Speed},
    cell::Cell,
    extras::resting::Resting,
    rules::Seat,
    step::Score,
    twists::Helmeted,
    variants::{
        elimination::Eliminated,
        party::{PartyEvent, PartyNews, returning::Fallen},
    },
};

/// A snake that is back waits this long, so that its player sees which way it faces.
const REST_MS: u32 = 400;

/// A fallen snake comes back on `cell`, in the step `due`.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct Returning {
    pub(crate) cell: Cell,
    pub(crate) since: u64,
    pub(crate) due: u64,
}

impl Returning {
    /// The seconds until it is back, counting one that has begun.
    pub(crate) fn seconds_left(&self, run: &Run, speed: &Speed) -> u64 {
        let steps = self.due.saturating_sub(run.steps).max(1);
        (steps * u64::from(speed.step_ms())).div_ceil(1000)
    }
}

pub(super) fn drop_fruit(
    mut board: BoardCommands,
    mut fallen: Query<(Entity, &Seat, &Body, &mut Score), (With<Eliminated>, Without<Returning>)>,
    returning: Query<&Returning>,
    cells: Query<&Cell>,
    heads: Heads,
    mut chance: ResMut<Chance>,
    race: Race,
) -> Result {
    let fall = &race.numbers()?.fall;
    let mut fallen = Vec::from_iter(&mut fallen);
    if fallen.is_empty() {
        return Ok(());
    }
    fallen.sort_by_key(|(_, seat, ..)| race.turn_of(**seat));
    let mut busy = Vec::from_iter(heads.cells().chain(returning.iter().map(|it| it.cell)));
    for (snake, &seat, body, mut score) in fallen {
        let lay = Vec::from_iter(cells.iter_many(body.segments()).copied());
        let share = score.points * u64::from(fall.percent) / 100;
        let wanted = share.min(fall.most_fruit.into());
        let dropped = spill(&mut score, wanted, &lay, &mut board);
        board.commands.write_message(PartyNews {
            seat,
            cell: lay[0],
            event: PartyEvent::Dropped(dropped),
        });
        // It comes back far from its own fruit too, so that the others get there first.
        busy.push(lay[0]);
        let cell = chance.quiet_cell(&busy, &board.grid, &race.rules);
        let cell = cell.unwrap_or(lay[0]);
        busy.push(cell);
        let mut snake = board.commands.entity(snake);
        snake
            .remove::<(Worn, Helmeted, Frozen)>()
            .insert(Returning {
                cell,
                since: race.run.steps,
                due: race.step_after(fall.return_ms),
            });
    }
    Ok(())
}

/// If its cell is taken, or lies just before a head, it comes back on the nearest that is safe for everyone.
pub(super) fn come_back(
    mut board: BoardCommands,
    mut fallen: Fallen,
    returning: Query<(Entity, &Seat, &Returning)>,
    heads: Heads,
    race: Race,
) -> Result {
    let mut due = Vec::from_iter(returning.iter().filter(|(.., it)| it.due <= race.run.steps));
    due.sort_by_key(|(_, seat, _)| race.turn_of(**seat));
    let length = race.rules.level.as_ref().map_or(1, |it| it.start_length);
    for (snake, _, returning) in due {
        let too_near = heads.surroundings(&race.rules);
        let free = board.grid.free_cells().iter().copied();
        let nearest = free.min_by_key(|it| (too_near.contains(it), it.distance(returning.cell)));
        if let Some(cell) = nearest {
            fallen.bring_back(snake, cell, length, &mut board)?;
            let mut snake = board.commands.entity(snake);
            snake.remove::<Returning>();
            snake.insert(Resting::for_ms(REST_MS, &race.speed));
        }
    }
    Ok(())
}
