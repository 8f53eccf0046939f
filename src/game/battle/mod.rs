//! Battlesnake's games, as rules and systems on top of ours. `docs/bots.md` lists what differs.

mod hazards;
mod health;
mod placement;

use std::ops::RangeInclusive;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

pub(crate) use self::{
    hazards::SafeArea,
    health::{FULL_HEALTH, Health},
};
use super::{
    Ate, BoardCommands, Cell, Crash, Edges, InvalidRules, Mode, Occupant, Outcome, PendingGrowth,
    Rules, Seat, Size, SnapshotApp, Step, party, twists::TwistBuilder,
};

/// A step in the window lasts this long, unless a bot takes longer.
const STEP_MS: u32 = 180;

/// The settings of a Battlesnake game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Battle {
    pub(crate) game_type: GameType,
    pub(crate) map: Map,
    pub(crate) snakes: usize,
    /// The chance of a new food in each step, in per cent.
    pub(crate) food_chance: u8,
    pub(crate) minimum_food: u16,
    pub(crate) hazard_damage: u8,
    pub(crate) steps_per_shrink: u32,
    #[serde(default)]
    pub(crate) start_colours: StartColours,
}

/// Where the snakes start, on the floor seen as a chessboard. Heads on different colours can never meet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum StartColours {
    /// The colours fall as they may. Replays that do not say otherwise were played so.
    #[default]
    Any,
    Same,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum GameType {
    /// The last snake alive wins
    Standard,
    /// The game lasts until every snake has died
    Solo,
    /// The edges wrap round
    Wrapped,
    /// Hazards close in from the sides
    Royale,
    /// There is no food, and snakes grow on every turn
    Constrictor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Map {
    /// An open floor
    Standard,
    /// Hazards close in from the sides, in any type of game
    Royale,
}

impl Battle {
    /// Every turn's request lists the whole board, so a battle's is smaller than other games' may be.
    const SIDES: RangeInclusive<i32> = 5..=64;

    pub(crate) fn rules(self, size: Size) -> Rules {
        let classic = Mode::Classic.rules();
        Rules {
            size,
            edges: match self.game_type {
                GameType::Wrapped => Edges::Wrap,
                _ => Edges::Walls,
            },
            // The seed decides where the snakes really start.
            snake: vec![Cell::new(1, 1)],
            pace: classic.pace.fixed_at(STEP_MS),
            battle: Some(self),
            ..classic
        }
    }

    pub(super) fn validate(self, rules: &Rules) -> Result<(), InvalidRules> {
        let Size { width, height } = rules.size;
        if !Self::SIDES.contains(&width) || !Self::SIDES.contains(&height) {
            return Err(InvalidRules::BattleSize(rules.size));
        }
        let is_valid = (1..=Seat::MOST).contains(&self.snakes)
            && self.food_chance <= 100
            && self.steps_per_shrink > 0
            && *rules == self.rules(rules.size);
        is_valid.then_some(()).ok_or(InvalidRules::Battle)
    }

    /// The game is over when no more than this many snakes are alive.
    pub(crate) fn survivors(self) -> usize {
        usize::from(self.game_type != GameType::Solo && self.snakes > 1)
    }

    pub(crate) fn is_constrictor(self) -> bool {
        self.game_type == GameType::Constrictor
    }
}

/// A battle is added as a twist is, so that other games pay nothing for it.
pub(super) fn build(twist: &mut TwistBuilder, battle: Battle) {
    // A snake that has starved or left the board is in nobody's way, even in that same step.
    twist
        .add(Step::Movement, health::spend_health)
        .add(Step::Movement, party::clear_crashed_snakes)
        .add(Step::Collision, party::clear_crashed_snakes)
        .add_set_up(health::give_health)
        .snapshot_component::<party::Eliminated>()
        .snapshot_component::<Health>();
    if battle.is_constrictor() {
        twist.add(Step::Growth, grow_for_ever);
    } else {
        twist.add(Step::Growth, (digest, remove_contested_food).chain());
        placement::build(twist);
    }
    if battle.game_type == GameType::Royale || battle.map == Map::Royale {
        hazards::build(twist);
    }
}

/// A meal holds the tail back in the step after it, and not in its own.
fn digest(mut meals: MessageReader<Ate>, mut snakes: Query<&mut PendingGrowth>) -> Result {
    for meal in meals.read() {
        snakes.get_mut(meal.snake)?.0 += 1;
    }
    Ok(())
}

/// Heads that meet on a food eat it, even if none of them survives.
fn remove_contested_food(mut board: BoardCommands, crashes: Query<(&Seat, &Crash)>) {
    for (_, crash) in crashes.iter().sort::<&Seat>() {
        if let Some(Occupant::Food(food)) = board.grid.get(crash.cell)
            && (crash.is_new && crash.cause == Outcome::HeadOn)
        {
            board.despawn(food, crash.cell);
        }
    }
}

fn grow_for_ever(mut snakes: Query<(&mut PendingGrowth, &mut Health), Without<Crash>>) {
    for (mut pending, mut health) in &mut snakes {
        (pending.0, health.0) = (pending.0.max(1), FULL_HEALTH);
    }
}
