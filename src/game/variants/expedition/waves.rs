//! Creatures come in waves. Each is announced on its cell first, well away from the head.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{charms::Ailments, percent_of};
use crate::game::{
    board::{
        BoardCommands, Creature, CreatureNews, Expedition, Happening, Heads, OnBoard, Run,
        SnapshotApp, StepMessageApp, ToClear,
    },
    cell::Cell,
    creatures::{first_state, spawn_creature},
    extras::Extras,
    random::RandomStream,
    rules::{Outcome, Rules, Species, expedition::StopKind},
    step::StepSet,
};

/// An arrival is announced at least this far from the head.
const ANNOUNCED_BEYOND: u32 = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_step_message::<WaveCalled>();
}

pub(super) fn build(extras: &mut Extras) {
    let goes_on = |run: Res<Run>| !run.is_board_over();
    extras
        .add_set_up((plan_waves, call_wave, announce).chain())
        .add_last(
            StepSet::Upkeep,
            (arrive, call_wave, announce).chain().run_if(goes_on),
        )
        .snapshot_component::<Waves>()
        .snapshot_component::<Arrival>();
}

/// The creatures that are still to come in this stage. One entity has this.
#[derive(Component, Reflect, Clone, Debug)]
#[reflect(opaque)]
#[require(Name::new("Waves"), OnBoard)]
pub(crate) struct Waves {
    /// The size of each wave that has not been called yet.
    sizes: VecDeque<u32>,
    /// The waves of the whole stage.
    pub(crate) in_all: usize,
    /// The steps until the next is called at the latest.
    pub(crate) steps_to_next: u8,
    /// The creatures that have been called, and wait for a cell.
    waiting: u32,
    announced: u16,
    troop: Vec<Species>,
    random: RandomStream,
}

impl Waves {
    /// The waves that have not been called yet.
    pub(crate) fn left(&self) -> usize {
        self.sizes.len()
    }

    pub(super) fn are_over(&self) -> bool {
        self.left() == 0 && self.waiting == 0
    }
}

/// A wave is on its way.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct WaveCalled;

/// A creature will appear on `cell`. This takes up no room there.
#[derive(Component, Reflect, Clone, Debug)]
#[reflect(opaque)]
#[require(Name::new("Arrival"), OnBoard)]
pub(crate) struct Arrival {
    pub(crate) cell: Cell,
    pub(crate) species: Species,
    /// This counts down from the kit's `warning`.
    pub(crate) steps_left: u8,
    number: u16,
}

fn plan_waves(mut commands: Commands, expedition: Res<Expedition>) {
    let land = expedition.land();
    let sizes: &[u8] = if expedition.route.is_at(StopKind::Boss) {
        &[]
    } else if expedition.route.is_at(StopKind::Hard) {
        &land.hard_waves
    } else {
        &land.waves
    };
    let crowds = expedition.kit.hardship.crowds;
    commands.spawn(Waves {
        sizes: sizes.iter().map(|&size| percent_of(size, crowds)).collect(),
        in_all: sizes.len(),
        steps_to_next: 0,
        waiting: 0,
        announced: 0,
        troop: expedition.troop(),
        random: expedition.random("waves"),
    });
}

/// A wave comes when its time is up, so a weak snake is overrun. It comes early for a strong one.
fn call_wave(
    mut waves: Single<&mut Waves>,
    mut called: MessageWriter<WaveCalled>,
    foes: Query<(), Or<(With<Arrival>, (With<Creature>, With<ToClear>))>>,
    expedition: Res<Expedition>,
) {
    let terms = expedition.kit.terms.waves;
    waves.steps_to_next = waves.steps_to_next.saturating_sub(1);
    let is_nearly_clear = waves.waiting == 0 && foes.count() <= terms.early_at.into();
    if (waves.steps_to_next == 0 || is_nearly_clear)
        && let Some(size) = waves.sizes.pop_front()
    {
        waves.waiting += size;
        waves.steps_to_next = terms.steps_apart;
        called.write(WaveCalled);
    }
}

fn announce(
    mut board: BoardCommands,
    mut waves: Single<&mut Waves>,
    arrivals: Query<&Arrival>,
    creatures: Query<(), With<Creature>>,
    heads: Heads,
    expedition: Res<Expedition>,
) {
    if waves.waiting == 0 {
        return;
    }
    let terms = expedition.kit.terms.waves;
    let mut taken = Vec::from_iter(arrivals.iter().map(|arrival| arrival.cell));
    let room = usize::from(terms.most_creatures).saturating_sub(creatures.count());
    while waves.waiting > 0 && taken.len() < room {
        let suits =
            |cell: &Cell| heads.distance(*cell) >= ANNOUNCED_BEYOND && !taken.contains(cell);
        let Some(cell) = waves.random.pick_where(board.grid.free_cells(), suits) else {
            return;
        };
        let number = waves.announced;
        board.commands.spawn(Arrival {
            cell,
            species: waves.troop[usize::from(number) % waves.troop.len()].clone(),
            steps_left: terms.warning,
            number,
        });
        taken.push(cell);
        waves.announced = number.wrapping_add(1);
        waves.waiting -= 1;
    }
}

/// One whose cell is taken, or too near the head by now, is announced again somewhere else.
fn arrive(
    mut board: BoardCommands,
    mut arrivals: Query<(Entity, &mut Arrival)>,
    mut waves: Single<&mut Waves>,
    heads: Heads,
    rules: Res<Rules>,
) {
    let mut due = Vec::new();
    for (entity, mut arrival) in &mut arrivals {
        arrival.steps_left -= 1;
        if arrival.steps_left == 0 {
            board.commands.entity(entity).despawn();
            due.push(arrival.clone());
        }
    }
    due.sort_by_key(|arrival| arrival.number);
    for arrival in due {
        let cell = arrival.cell;
        if board.grid.is_free(cell) && !heads.surroundings(&rules).contains(&cell) {
            spawn_foe(&mut board, arrival.number, cell, arrival.species, &rules);
        } else {
            waves.waiting += 1;
        }
    }
}

/// A stage does not wait for a harmless creature, since chasing the last rabbit is no fight.
pub(super) fn spawn_foe(
    board: &mut BoardCommands,
    number: u16,
    cell: Cell,
    species: Species,
    rules: &Rules,
) {
    let Some(maze) = rules.maze() else {
        return;
    };
    let state = first_state(number, cell, &species, maze);
    let is_dangerous = species.is_dangerous();
    let name = species.name.clone();
    let creature = spawn_creature(board, cell, state, species, Outcome::Creature);
    let mut entity = board.commands.entity(creature);
    entity.insert(Ailments::default());
    entity.insert_if(ToClear, || is_dangerous);
    board.commands.write_message(CreatureNews {
        creature,
        species: name,
        cell,
        happening: Happening::Arrived,
    });
}
