//! Charms lie about on the floor. A snake wears the last that it took, for a while.

use bevy::prelude::*;

use super::race::{Chance, Race};
use crate::game::{
    board::{BoardCommands, Body, Contact, Heads, Item},
    cell::Cell,
    rules::{RaceCharm, Seat},
    step::PickedUp,
    twists::Helmeted,
    variants::party::{PartyEvent, PartyNews},
};

/// The plate and the charm's own bead are drawn over this picture.
const ITEM: Item = Item {
    contact: Contact::Edible,
    picture: "star",
    sound: None,
};

/// A charm on the floor.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct PickUp(pub(crate) RaceCharm);

/// The charm that a snake wears. The numbers are those of steps.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct Worn {
    pub(crate) charm: RaceCharm,
    pub(crate) since: u64,
    pub(crate) until: u64,
    /// It does not strike again before this.
    pub(crate) ready: u64,
}

pub(super) fn lay_charms(
    mut board: BoardCommands,
    lying: Query<&Cell, With<PickUp>>,
    heads: Heads,
    mut chance: ResMut<Chance>,
    race: Race,
) -> Result {
    let charms = &race.numbers()?.charms;
    let is_due = race.run.steps.is_multiple_of(race.steps_in(charms.gap_ms));
    if !is_due || lying.count() >= charms.most_lying as usize || board.grid.is_crowded() {
        return Ok(());
    }
    let Chance { random, pile } = &mut *chance;
    if pile.is_empty() {
        pile.clone_from(&charms.kinds);
    }
    let busy = Vec::from_iter(heads.cells().chain(lying.iter().copied()));
    if let Some(charm) = random.draw(pile)
        && let Some(cell) = chance.quiet_cell(&busy, &board.grid, &race.rules)
    {
        board.spawn_item(cell, ITEM, PickUp(charm));
    }
    Ok(())
}

pub(super) fn put_on(
    mut commands: Commands,
    mut pickups: MessageReader<PickedUp>,
    charms: Query<&PickUp>,
    snakes: Query<(&Seat, Option<&Worn>)>,
    race: Race,
) -> Result {
    for &PickedUp { snake, item, cell } in pickups.read() {
        let Ok(&PickUp(charm)) = charms.get(item) else {
            continue;
        };
        let (&seat, before) = snakes.get(snake)?;
        let mut snake = commands.entity(snake);
        if charm == RaceCharm::Helmet {
            snake.insert(Helmeted);
        } else if before.is_some_and(|it| it.charm == RaceCharm::Helmet) {
            snake.remove::<Helmeted>();
        }
        snake.insert(Worn {
            charm,
            since: race.run.steps,
            until: race.step_after(race.numbers()?.charms.worn_ms),
            ready: 0,
        });
        let event = PartyEvent::TookCharm(charm);
        commands.write_message(PartyNews { seat, cell, event });
    }
    Ok(())
}

/// A charm goes when its time is up, and a helmet also once it has taken a crash.
pub(super) fn wear_out(
    mut commands: Commands,
    wearers: Query<(Entity, &Seat, &Body, &Worn, Has<Helmeted>)>,
    cells: Query<&Cell>,
    race: Race,
) -> Result {
    for (snake, &seat, body, worn, is_helmeted) in &wearers {
        let is_helmet = worn.charm == RaceCharm::Helmet;
        let event = if is_helmet && !is_helmeted {
            PartyEvent::CharmWorked(worn.charm)
        } else if worn.until <= race.run.steps {
            PartyEvent::CharmEnded
        } else {
            continue;
        };
        commands.entity(snake).remove::<Worn>();
        if is_helmet {
            commands.entity(snake).remove::<Helmeted>();
        }
        let cell = *cells.get(body.head())?;
        commands.write_message(PartyNews { seat, cell, event });
    }
    Ok(())
}
