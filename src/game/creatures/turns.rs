//! Gives each creature its turn, once the snakes have moved.

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};

use super::{
    acting::{act, threat},
    scene::{Lying, Scene},
};
use crate::game::{
    board::{
        BoardCommands, Body, Contact, Crash, Creature, CreatureNews, Doing, Food, Grid, Happening,
        LastMove, Occupant, Prowess, Run, Segment, Speed, Steered, Stride, Strike,
    },
    cell::{Cell, Direction},
    extras::{Extras, strikes},
    rules::{Outcome, Rules, Seat, Species},
    step::StepSet,
};

/// A snip leaves a snake at least this long, so that it can still play.
pub(crate) const SHORTEST_SNIPPED: usize = 3;

pub(crate) fn build(extras: &mut Extras) {
    extras
        .require(strikes::build)
        .add(StepSet::Upkeep, take_turns);
}

/// The outcome for a snake that a creature stops. Its [`Contact`] says the same, unless it is away.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(super) struct Blame(pub(super) Outcome);

#[derive(QueryData)]
#[query_data(mutable)]
pub(crate) struct ActingCreature {
    pub(super) entity: Entity,
    pub(super) cell: &'static mut Cell,
    pub(super) creature: &'static mut Creature,
    pub(super) species: &'static Species,
    pub(super) stride: &'static mut Stride,
    contact: &'static mut Contact,
    blame: &'static Blame,
    has_strike: Has<Strike>,
}

impl ActingCreatureItem<'_, '_> {
    pub(super) fn news(&self, happening: Happening) -> CreatureNews {
        CreatureNews {
            creature: self.entity,
            species: self.species.name.clone(),
            cell: *self.cell,
            happening,
        }
    }

    /// Moves it to `to` on the grid too. `was_away` says that it had no place there.
    pub(super) fn move_to(&mut self, to: Cell, was_away: bool, grid: &mut Grid, step: u64) {
        let from = *self.cell;
        let is_away = self.creature.is_away();
        if from == to && was_away == is_away {
            return;
        }
        if !was_away {
            grid.vacate(from);
        }
        if is_away {
            *self.contact = Contact::Clear;
        } else {
            *self.contact = Contact::Solid(self.blame.0);
            grid.occupy(to, Occupant::Obstacle(self.entity));
        }
        if from != to {
            *self.cell = to;
            *self.stride = Stride {
                from: Some(from),
                step,
            };
        }
    }
}

/// All that a [`Scene`] needs besides the grid and the heads.
#[derive(SystemParam)]
pub(crate) struct Setting<'w, 's> {
    rules: Res<'w, Rules>,
    pub(super) run: Res<'w, Run>,
    speed: Res<'w, Speed>,
    foods: Query<'w, 's, &'static Cell, (With<Food>, Without<Creature>)>,
}

impl Setting<'_, '_> {
    /// Calls `look` with the scene as it stands.
    pub(super) fn with_scene<T>(
        &self,
        grid: &Grid,
        heads: &[(Cell, Direction)],
        look: impl FnOnce(&Scene) -> T,
    ) -> T {
        let foods = || {
            // A food that has been eaten in this very system still has its entity.
            let cells = self.foods.iter().copied();
            let mut cells: Vec<_> = cells.filter(|&cell| grid.is_food(cell)).collect();
            cells.sort_unstable();
            cells
        };
        look(&Scene {
            rules: &self.rules,
            lying_on: &|cell| Lying::on(cell, grid),
            heads,
            foods: &foods,
            seed: self.run.board_seed(),
            least_warning: Scene::least_warning(&self.rules, self.speed.step_ms()),
        })
    }
}

pub(crate) type Segments<'w, 's> =
    Query<'w, 's, (&'static Cell, &'static Segment), Without<Creature>>;

fn take_turns(
    mut board: BoardCommands,
    mut creatures: Query<ActingCreature, Without<Steered>>,
    mut snakes: Query<(&Seat, &mut Body, &LastMove, Option<&Prowess>), Without<Crash>>,
    segments: Segments,
    setting: Setting,
) -> Result {
    let mut living: Vec<_> = snakes.iter_mut().collect();
    living.sort_by_key(|(seat, ..)| **seat);
    let mut heads = Vec::new();
    for (_, body, last_move, _) in &living {
        heads.push((*segments.get(body.head())?.0, last_move.0));
    }
    let mut creatures: Vec<_> = creatures.iter_mut().collect();
    creatures.sort_by_key(|it| it.creature.number);

    for it in &mut creatures {
        let before = *it.creature;
        let done = setting.with_scene(&board.grid, &heads, |scene| {
            act(*it.cell, &mut it.creature, it.species, scene)
        });
        it.move_to(
            done.cell,
            before.is_away(),
            &mut board.grid,
            setting.run.steps,
        );
        match done.happening {
            Some(Happening::Stole(cell)) => {
                if let Some(food) = board.grid.entity_on(cell) {
                    board.despawn(food, cell);
                }
            }
            Some(Happening::Snipped(cell)) => {
                for (_, body, _, prowess) in &mut living {
                    snip(cell, *prowess, body, &mut board, &segments)?;
                }
            }
            _ => {}
        }
        if let Some(happening) = done.happening {
            board.commands.write_message(it.news(happening));
        }
    }
    // A charge may run into a creature that has moved after it, so all move before any threat is known.
    for it in &creatures {
        mark_threat(it, &heads, &mut board, &setting);
    }
    Ok(())
}

/// Cuts `body` at `cell`, if it lies there.
pub(crate) fn snip(
    cell: Cell,
    prowess: Option<&Prowess>,
    body: &mut Body,
    board: &mut BoardCommands,
    segments: &Segments,
) -> Result {
    let cut = board.grid.entity_on(cell);
    let Some(index) = body.segments().iter().position(|&it| Some(it) == cut) else {
        return Ok(());
    };
    let shortest = prowess.map_or(SHORTEST_SNIPPED, |it| it.snipped_to);
    let kept = index.max(shortest).min(body.length());
    for segment in body.0.drain(kept..) {
        board.despawn(segment, *segments.get(segment)?.0);
    }
    Ok(())
}

/// Gives the creature a [`Strike`] for as long as an attack of its own is on the way.
fn mark_threat(
    it: &ActingCreatureItem,
    heads: &[(Cell, Direction)],
    board: &mut BoardCommands,
    setting: &Setting,
) {
    let creature = &*it.creature;
    // A charge is aimed afresh in each step, as things move into its lane and out of it.
    let is_charge = matches!(creature.doing, Doing::WindingUp { .. });
    if creature.wait != creature.duration && !is_charge {
        return;
    }
    let cells = setting.with_scene(&board.grid, heads, |scene| {
        threat(*it.cell, creature, it.species, scene)
    });
    if !cells.is_empty() {
        let warning = creature.duration.into();
        let mut strike = Strike::after(warning, &setting.run, cells, it.blame.0);
        strike.step = setting.run.steps + u64::from(creature.wait);
        board.commands.entity(it.entity).insert(strike);
    } else if it.has_strike {
        board.commands.entity(it.entity).remove::<Strike>();
    }
}
