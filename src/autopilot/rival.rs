//! Computer rivals. They look only one step ahead, and differ in how much they notice.

use std::collections::VecDeque;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::stalemate::SinceGrowth;
use crate::game::{
    Body, Cell, Closing, Crash, Dice, Direction, Food, Grid, Heading, Occupant, Piloting, Rules,
    Run, Seat, TurnQueue, twists::Poison,
};

/// The most cells that one look covers, which bounds a rival's time on the largest level.
const HORIZON: usize = 1200;

pub(super) fn plugin(app: &mut App) {
    // A snake has one pilot, so the order of the pilots cannot matter.
    app.add_systems(
        FixedUpdate,
        steer_rivals
            .run_if(any_with_component::<Rival>)
            .in_set(Piloting)
            .ambiguous_with(Piloting),
    );
}

/// How well a computer rival plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Strength {
    /// Heads for food, and sees only the cell in front of it.
    Easy,
    /// Finds its way to food, keeps out of traps, and usually avoids a head-on clash.
    Normal,
    /// Also fights for room, and goes for the heads of shorter snakes.
    Hard,
}

/// Makes a snake a computer rival.
#[derive(Component)]
#[require(SinceGrowth)]
pub(crate) struct Rival {
    strength: Strength,
    /// Breaks ties, so that no direction, and so no seat, is favoured.
    dice: Dice,
}

impl Rival {
    pub(crate) fn new(strength: Strength, seed: u64, seat: Seat) -> Self {
        Self {
            strength,
            dice: Dice::new(seed, &format!("rival {}", seat.0)),
        }
    }
}

/// Another snake, as a rival sees it.
struct Foe {
    length: usize,
    /// The cells that its head can step to.
    reach: Vec<Cell>,
}

/// What lies beyond one step.
#[derive(Default)]
struct Prospect {
    /// The cells that the rival would get to first.
    room: i32,
    /// Those that its foes would.
    their_room: i32,
    steps_to_food: Option<i32>,
}

struct Arena<'a> {
    rules: &'a Rules,
    grid: &'a Grid,
    closing: Option<Closing>,
    food: Vec<Cell>,
}

fn steer_rivals(
    mut rivals: Query<(Entity, &mut Rival, &mut TurnQueue), Without<Crash>>,
    snakes: Query<(Entity, &Body, &Heading), Without<Crash>>,
    (cells, food, poison): (
        Query<&Cell>,
        Query<&Cell, With<Food>>,
        Query<(), With<Poison>>,
    ),
    (rules, grid, run): (Res<Rules>, Res<Grid>, Res<Run>),
) -> Result {
    if rivals.is_empty() {
        return Ok(());
    }
    let arena = Arena {
        rules: &rules,
        grid: &grid,
        closing: Closing::of(&rules, &run),
        food: food.iter().copied().collect(),
    };
    for (snake, mut rival, mut turns) in &mut rivals {
        let (_, body, &heading) = snakes.get(snake)?;
        let mut foes = Vec::new();
        for (_, body, &heading) in snakes.iter().filter(|&(other, ..)| other != snake) {
            let reach = arena
                .steps_from(*cells.get(body.head())?, heading)
                .map(|(_, cell)| cell)
                .collect();
            foes.push(Foe {
                length: body.length(),
                reach,
            });
        }
        let rival = &mut *rival;
        let is_careless = rival.strength == Strength::Normal && rival.dice.below(4) == 0;
        let best = arena
            .steps_from(*cells.get(body.head())?, turns.last_moved(heading))
            .max_by_key(|&(_, cell)| {
                let is_poisoned =
                    matches!(grid.get(cell), Some(Occupant::Item(item)) if poison.contains(item));
                let noticed = if is_careless { &[] } else { foes.as_slice() };
                let worth = arena.worth(cell, body.length(), noticed, rival.strength);
                (worth - 300 * i32::from(is_poisoned), rival.dice.below(1000))
            });
        if let Some((direction, _)) = best {
            turns.push(heading, direction);
        }
    }
    Ok(())
}

impl Arena<'_> {
    /// The steps that do not kill at once.
    fn steps_from(&self, head: Cell, heading: Heading) -> impl Iterator<Item = (Direction, Cell)> {
        let ways = Direction::ALL
            .into_iter()
            .filter(move |&way| way != heading.0.opposite());
        ways.map(move |way| (way, self.rules.neighbour(head, way)))
            .filter(|&(_, cell)| self.is_open(cell, 0))
    }

    /// Whether `cell` can be entered `steps` after the coming step.
    fn is_open(&self, cell: Cell, steps: i32) -> bool {
        matches!(
            self.grid.get(cell),
            None | Some(Occupant::Food(_) | Occupant::Item(_))
        ) && self
            .closing
            .is_none_or(|closing| closing.steps_left(cell) > steps as u64)
    }

    /// How good a step onto `cell` looks. A point is about a tenth of a step towards food.
    fn worth(&self, cell: Cell, length: usize, foes: &[Foe], strength: Strength) -> i32 {
        let as_the_crow_flies = || {
            self.food
                .iter()
                .map(|food| food.distance(cell) as i32)
                .min()
                .unwrap_or(0)
        };
        if strength == Strength::Easy {
            return -as_the_crow_flies();
        }
        let alone = self.look(cell, &[]);
        let cramped = (length as i32 * 3 / 2 + 4 - alone.room).max(0);
        let met = || foes.iter().filter(|foe| foe.reach.contains(&cell));
        let is_risky = met().any(|foe| foe.length >= length);
        let is_closing = self
            .closing
            .is_some_and(|closing| closing.steps_left(cell) < 6);
        let caution = -400 * cramped - 2000 * i32::from(is_risky) - 500 * i32::from(is_closing);
        if strength == Strength::Normal {
            return caution
                - 10 * alone
                    .steps_to_food
                    .unwrap_or_else(|| 50 + as_the_crow_flies());
        }
        let contested = self.look(cell, foes);
        let hemmed_in = (length as i32 * 2 + 8 - contested.room).max(0);
        let hunger = contested
            .steps_to_food
            .map_or(0, |steps| 30 * (20 - steps).max(0));
        caution - 60 * hemmed_in + contested.room - contested.their_room
            + hunger
            + 100 * met().count() as i32
    }

    /// Floods the board from `cell` and from the foes at once. Each cell goes to whoever is first.
    fn look(&self, cell: Cell, foes: &[Foe]) -> Prospect {
        let size = self.rules.size;
        let mut is_claimed = vec![false; size.area()];
        let theirs = foes
            .iter()
            .flat_map(|foe| &foe.reach)
            .map(|&cell| (cell, 0, false));
        let mut frontier: VecDeque<_> = [(cell, 0, true)].into_iter().chain(theirs).collect();
        let mut prospect = Prospect::default();
        while let Some((cell, steps, is_mine)) = frontier.pop_front()
            && ((prospect.room + prospect.their_room) as usize) < HORIZON
        {
            if std::mem::replace(&mut is_claimed[size.index(cell)], true) {
                continue;
            }
            *(if is_mine {
                &mut prospect.room
            } else {
                &mut prospect.their_room
            }) += 1;
            if is_mine && matches!(self.grid.get(cell), Some(Occupant::Food(_))) {
                prospect.steps_to_food.get_or_insert(steps);
            }
            let onward = Direction::ALL.map(|way| self.rules.neighbour(cell, way));
            let open = onward
                .into_iter()
                .filter(|&next| self.is_open(next, steps + 1) && !is_claimed[size.index(next)]);
            frontier.extend(open.map(|next| (next, steps + 1, is_mine)));
        }
        prospect
    }
}
