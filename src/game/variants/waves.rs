//! Creatures come in waves. Each is announced on its cell first, well away from the heads.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::game::{
    board::{
        BoardCommands, Creature, CreatureNews, Happening, Heads, OnBoard, Run, SnapshotApp,
        StepMessageApp, ToClear,
    },
    cell::Cell,
    creatures::{first_state, spawn_creature},
    extras::Extras,
    random::RandomStream,
    rules::{Outcome, Rules, Species, WavePace},
    step::StepSet,
};

/// An arrival is announced at least this far from every head.
const ANNOUNCED_BEYOND: u32 = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_step_message::<WaveCalled>();
}

/// Some earlier part of the set-up must spawn the [`Waves`]. Each creature that arrives gets an `Extra`.
pub(super) fn build<Extra: Bundle + Default>(extras: &mut Extras) {
    let goes_on = |run: Res<Run>| !run.is_board_over();
    extras
        .add_set_up((call_wave, announce).chain())
        .add_last(
            StepSet::Upkeep,
            (arrive::<Extra>, call_wave, announce)
                .chain()
                .run_if(goes_on),
        )
        .snapshot_component::<Waves>()
        .snapshot_component::<Arrival>();
}

/// The creatures that are still to come on this board. One entity has this.
#[derive(Component, Reflect, Clone, Debug)]
#[reflect(opaque)]
#[require(Name::new("Waves"), OnBoard)]
pub(crate) struct Waves {
    /// The size of each wave that has not been called yet.
    sizes: VecDeque<u32>,
    /// The waves of the whole board.
    pub(crate) in_all: usize,
    /// The steps until the next is called at the latest.
    pub(crate) steps_to_next: u8,
    /// The creatures that have been called, and wait for a cell.
    waiting: u32,
    announced: u16,
    /// Creatures arrive in this order, round and round.
    troop: Vec<Species>,
    pace: WavePace,
    random: RandomStream,
}

impl Waves {
    pub(super) fn new(
        sizes: VecDeque<u32>,
        troop: Vec<Species>,
        pace: WavePace,
        random: RandomStream,
    ) -> Self {
        Self {
            in_all: sizes.len(),
            sizes,
            steps_to_next: 0,
            waiting: 0,
            announced: 0,
            troop,
            pace,
            random,
        }
    }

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
    /// This counts down from `warning`.
    pub(crate) steps_left: u8,
    pub(crate) warning: u8,
    number: u16,
}

/// A wave comes when its time is up, so a weak snake is overrun. It comes early for a strong one.
fn call_wave(
    mut waves: Single<&mut Waves>,
    mut called: MessageWriter<WaveCalled>,
    foes: Query<(), Or<(With<Arrival>, (With<Creature>, With<ToClear>))>>,
) {
    let pace = waves.pace;
    waves.steps_to_next = waves.steps_to_next.saturating_sub(1);
    let is_nearly_clear = waves.waiting == 0 && foes.count() <= pace.early_at.into();
    if (waves.steps_to_next == 0 || is_nearly_clear)
        && let Some(size) = waves.sizes.pop_front()
    {
        waves.waiting += size;
        waves.steps_to_next = pace.steps_apart;
        called.write(WaveCalled);
    }
}

fn announce(
    mut board: BoardCommands,
    mut waves: Single<&mut Waves>,
    arrivals: Query<&Arrival>,
    creatures: Query<(), With<Creature>>,
    heads: Heads,
) {
    if waves.waiting == 0 {
        return;
    }
    let pace = waves.pace;
    let mut taken = Vec::from_iter(arrivals.iter().map(|arrival| arrival.cell));
    let room = usize::from(pace.most_creatures).saturating_sub(creatures.count());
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
            steps_left: pace.warning,
            warning: pace.warning,
            number,
        });
        taken.push(cell);
        waves.announced = number.wrapping_add(1);
        waves.waiting -= 1;
    }
}

/// One whose cell is taken, or too near the head by now, is announced again somewhere else.
fn arrive<Extra: Bundle + Default>(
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
            spawn_foe::<Extra>(&mut board, arrival.number, cell, arrival.species, &rules);
        } else {
            waves.waiting += 1;
        }
    }
}

/// Nothing waits for a harmless creature, since chasing the last rabbit is no fight.
pub(super) fn spawn_foe<Extra: Bundle + Default>(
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
    entity.insert(Extra::default());
    entity.insert_if(ToClear, || is_dangerous);
    board.commands.write_message(CreatureNews {
        creature,
        species: name,
        cell,
        happening: Happening::Arrived,
    });
}
