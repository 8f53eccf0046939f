//! What the magnet, the frost and the spit do. The helmet is the twist's, and the lasso is in `stealing`.

use bevy::{ecs::query::QueryData, prelude::*};

use super::{orchard::spill, pick_ups::Worn, race::Race};
use crate::game::{
    board::{BoardCommands, Body, Crash, Food, Heading, Locks, Segment},
    cell::Cell,
    extras::resting::Resting,
    rules::{RaceCharm, Seat},
    step::Score,
    twists::way_to_head,
    variants::party::{Bubble, PartyEvent, PartyNews},
};

/// A magnet pulls in every step, but says so only this often.
const MAGNET_NEWS_MS: u32 = 1200;

/// A snake that the frost holds where it is, until this step.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct Frozen {
    pub(crate) until: u64,
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Wearer {
    seat: &'static Seat,
    body: &'static Body,
    heading: &'static Heading,
    worn: &'static mut Worn,
}

impl WearerItem<'_, '_> {
    fn is_ready_with(&self, charm: RaceCharm, race: &Race) -> bool {
        self.worn.charm == charm && self.worn.ready <= race.run.steps
    }

    /// Has the charm wait until the step `ready`, and returns the news that it struck `cell`.
    fn strike(&mut self, cell: Cell, ready: u64) -> PartyNews {
        self.worn.ready = ready;
        PartyNews {
            seat: *self.seat,
            cell,
            event: PartyEvent::CharmWorked(self.worn.charm),
        }
    }
}

/// The snakes that a charm can strike.
type Exposed = (Without<Crash>, Without<Bubble>);

pub(super) fn spit(
    mut board: BoardCommands,
    mut wearers: Query<Wearer, Without<Crash>>,
    mut targets: Query<(&Seat, &mut Score), Exposed>,
    segments: Query<(&Cell, &Segment)>,
    race: Race,
) -> Result {
    let charms = &race.numbers()?.charms;
    let mut spitters = Vec::from_iter(&mut wearers);
    spitters.retain(|it| it.is_ready_with(RaceCharm::Spit, &race));
    spitters.sort_by_key(|it| race.turn_of(*it.seat));
    for mut spitter in spitters {
        let (&head, _) = segments.get(spitter.body.head())?;
        let way = spitter.heading.0;
        let line = std::iter::successors(Some(head.towards(way)), |it| Some(it.towards(way)));
        let mut line = line.take(charms.spit.reach as usize);
        let hit = line.find(|&cell| !board.grid.is_open(cell));
        let hit = hit.and_then(|cell| segments.get(board.grid.entity_on(cell)?).ok());
        if let Some((&cell, segment)) = hit
            && segment.seat != *spitter.seat
            && let Some((_, mut score)) = targets.iter_mut().find(|(it, _)| **it == segment.seat)
            && spill(&mut score, charms.spit_fruit.into(), &[cell], &mut board) > 0
        {
            let news = spitter.strike(cell, race.step_after(charms.spit.gap_ms));
            board.commands.write_message(news);
        }
    }
    Ok(())
}

pub(super) fn freeze(
    mut commands: Commands,
    mut wearers: Query<Wearer, Without<Crash>>,
    targets: Query<(Entity, &Seat, &Body), Exposed>,
    cells: Query<&Cell>,
    race: Race,
) -> Result {
    let charms = &race.numbers()?.charms;
    for mut wearer in &mut wearers {
        if !wearer.is_ready_with(RaceCharm::Frost, &race) {
            continue;
        }
        let head = *cells.get(wearer.body.head())?;
        for (target, seat, body) in &targets {
            let cell = *cells.get(body.head())?;
            if seat != wearer.seat && cell.distance(head) <= charms.frost.reach {
                let rest = Resting::for_ms(charms.frozen_ms, &race.speed);
                let until = race.run.steps + u64::from(rest.0);
                commands.entity(target).insert((rest, Frozen { until }));
                commands.write_message(wearer.strike(cell, race.step_after(charms.frost.gap_ms)));
            }
        }
    }
    Ok(())
}

/// A fruit that two magnets could pull stays where it is.
pub(super) fn attract(
    mut board: BoardCommands,
    mut wearers: Query<Wearer, Without<Crash>>,
    food: Query<(&Cell, Locks), With<Food>>,
    cells: Query<&Cell>,
    race: Race,
) -> Result {
    let reach = race.numbers()?.charms.magnet_reach;
    let mut magnets = Vec::new();
    for wearer in &mut wearers {
        if wearer.worn.charm == RaceCharm::Magnet {
            magnets.push((*cells.get(wearer.body.head())?, wearer));
        }
    }
    if magnets.is_empty() {
        return Ok(());
    }
    let loose = food.iter().sort::<&Cell>();
    for (&cell, _) in loose.filter(|(_, locks)| !locks.has_any()) {
        let near = magnets.iter_mut();
        let mut near = near.filter(|(head, _)| head.distance(cell) <= reach);
        if let Some((head, magnet)) = near.next()
            && near.next().is_none()
            && let Some(way) = way_to_head(cell, *head, magnet.heading.0, &board.grid)
        {
            board.hop(cell, cell.towards(way), way, race.run.steps);
            if magnet.is_ready_with(RaceCharm::Magnet, &race) {
                let news = magnet.strike(*head, race.step_after(MAGNET_NEWS_MS));
                board.commands.write_message(news);
            }
        }
    }
    Ok(())
}
