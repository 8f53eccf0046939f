//! Coil: all that is inside a loop is squeezed. Creatures are hurt, food ripens and lanterns light.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    coil::squeezed_by_wider_loops, earnings::Earners, placing::LIT_LANTERN, turns::ActingCreature,
    wounds::squeeze,
};
use crate::game::{
    board::{
        BoardCommands, Boss, Coiled, Egg, Food, Grid, Happening, Lantern, Looped, PlaySound,
        Prowess, Ripe, Segment, Steered, Strike, ToClear, Verb, Wound,
    },
    cell::Cell,
    extras::Extras,
    rules::{Rules, Seat, Species},
    step::{Awarded, PlannedMove, StepSet},
};

pub(super) fn build(extras: &mut Extras) {
    extras
        .add_last(StepSet::Collision, reward_ripe_food)
        .add_last(StepSet::Growth, squeeze_loops);
}

/// This runs just before the meal, while the food's entity is still there to ask.
fn reward_ripe_food(
    snakes: Query<(Entity, &PlannedMove)>,
    ripe: Query<(), With<Ripe>>,
    grid: Res<Grid>,
    earners: Earners,
    mut awards: MessageWriter<Awarded>,
    mut commands: Commands,
) {
    for (snake, planned) in &snakes {
        if let Some(cell) = planned.target
            && grid.entity_on(cell).is_some_and(|it| ripe.contains(it))
        {
            awards.write(earners.award(snake, cell, 1));
            commands.write_message(PlaySound("ripe"));
        }
    }
}

fn squeeze_loops(
    mut board: BoardCommands,
    snakes: Query<(Entity, &Seat, &PlannedMove, Option<&Prowess>)>,
    mut things: Squeezable,
    friends: Friends,
    earners: Earners,
    rules: Res<Rules>,
) {
    let mut loops = Vec::new();
    for (snake, &seat, planned, prowess) in &snakes {
        let Some(head) = planned.target else {
            continue;
        };
        let wider = prowess.map_or(0, |it| it.wider_loops);
        let floor = squeezed_by_wider_loops(head, wider, &rules, |cell| board.grid.is_open(cell));
        if !floor.is_empty() {
            loops.push((seat, snake, floor, prowess));
        }
    }
    loops.sort_by_key(|&(seat, ..)| seat);
    let mut coils: Vec<Coiled> = Vec::new();
    for (seat, snake, floor, prowess) in loops {
        // Two friends may close one loop from both ends in the same step.
        let is_same = |it: &Coiled| it.helpers.contains(&snake) && it.floor.contains(&floor[0]);
        if coils.iter().any(is_same) {
            continue;
        }
        if prowess.is_some() {
            board.commands.write_message(Looped(floor.clone()));
        }
        let mut coil = Coiled {
            snake,
            helpers: friends.round(&floor, seat, &board.grid, &rules),
            floor,
            squeezed: Vec::new(),
        };
        let added = prowess.map_or(0, |it| it.squeeze);
        things.squeeze_all(&mut coil, added, &earners, &mut board);
        if !coil.squeezed.is_empty() {
            board.commands.write_message(coil.clone());
            coils.push(coil);
        }
    }
}

#[derive(SystemParam)]
struct Friends<'w, 's> {
    snakes: Query<'w, 's, (Entity, &'static Seat)>,
    segments: Query<'w, 's, &'static Segment>,
}

impl Friends<'_, '_> {
    /// The other snakes on the side of `own` that have a segment beside `floor`.
    fn round(&self, floor: &[Cell], own: Seat, grid: &Grid, rules: &Rules) -> Vec<Entity> {
        let mut friends = Vec::new();
        for (snake, &seat) in self.snakes.iter().sort::<&Seat>() {
            let rim = floor.iter().flat_map(|&cell| rules.neighbours(cell));
            let things = rim.filter_map(|cell| grid.entity_on(cell));
            let is_friend = seat != own && rules.side_of(seat) == rules.side_of(own);
            if is_friend && self.segments.iter_many(things).any(|it| it.seat == seat) {
                friends.push(snake);
            }
        }
        friends
    }
}

enum Effect {
    Changed,
    Killed(Species),
}

/// All that a coil does something to.
#[derive(SystemParam)]
struct Squeezable<'w, 's> {
    creatures: Query<'w, 's, ActingCreature>,
    steered: Query<'w, 's, (), With<Steered>>,
    unripe_food: Query<'w, 's, (), (With<Food>, Without<Ripe>)>,
    lanterns: Query<'w, 's, &'static mut Lantern>,
    bosses: Query<'w, 's, &'static Boss>,
    eggs: Query<'w, 's, (), With<Egg>>,
    rules: Res<'w, Rules>,
}

impl Squeezable<'_, '_> {
    /// Squeezes what is on the floor of `coil`, and lists it there.
    fn squeeze_all(
        &mut self,
        coil: &mut Coiled,
        added: u8,
        earners: &Earners,
        board: &mut BoardCommands,
    ) {
        for &cell in &coil.floor {
            // Without the verbs, a coil catches only a player's beetle.
            if !self.rules.has_verbs() && !self.is_steered(cell, &board.grid) {
                continue;
            }
            let Some(effect) = self.squeeze(cell, added, board) else {
                continue;
            };
            if let Effect::Killed(species) = effect {
                for snake in coil.makers() {
                    if let Some(award) = earners.award_kill(snake, cell, &species, Verb::Coil) {
                        board.commands.write_message(award);
                    }
                }
            }
            coil.squeezed.push(cell);
        }
    }

    fn squeeze(&mut self, cell: Cell, added: u8, board: &mut BoardCommands) -> Option<Effect> {
        let entity = board.grid.entity_on(cell)?;
        if let Ok(mut it) = self.creatures.get_mut(entity) {
            let (wound, has_died) =
                Wound::inflict(Verb::Coil, added, (entity, cell), &mut it.creature, squeeze);
            board.commands.write_message(wound);
            if has_died {
                board
                    .commands
                    .write_message(it.news(Happening::Died(Verb::Coil)));
                board.despawn(entity, cell);
                return Some(Effect::Killed(it.species.clone()));
            }
            board
                .commands
                .write_message(it.news(Happening::Hurt(Verb::Coil)));
            board.commands.entity(entity).remove::<Strike>();
        } else if self.unripe_food.contains(entity) {
            board.commands.entity(entity).insert(Ripe);
        } else if let Ok(mut lantern) = self.lanterns.get_mut(entity)
            && !lantern.is_lit
        {
            lantern.is_lit = true;
            let mut lantern = board.commands.entity(entity);
            lantern.insert(LIT_LANTERN).remove::<ToClear>();
        } else if !self.is_boss_to_coil(cell) && !self.eggs.contains(entity) {
            return None;
        }
        Some(Effect::Changed)
    }

    fn is_steered(&self, cell: Cell, grid: &Grid) -> bool {
        grid.entity_on(cell)
            .is_some_and(|it| self.steered.contains(it))
    }

    /// A boss counts once, by its first cell. `game/bosses` then deals the damage.
    fn is_boss_to_coil(&self, cell: Cell) -> bool {
        let mut bosses = self.bosses.iter();
        bosses.any(|boss| boss.can_be_coiled && boss.cells[0] == cell)
    }
}
