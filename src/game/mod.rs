//! The rules of Snake, as entities and systems. Start reading at `step/mod.rs`.
//!
//! Nothing here knows of windows, files or the time of day. Each part uses only those above it:
//!
//! | Part | Holds |
//! | --- | --- |
//! | `cell`, `random` | places and directions; chance that can be repeated |
//! | `rules` | all that can differ between two games, as plain data |
//! | `board` | the snakes, food, walls and items, as components |
//! | `steering` | the controllers that choose each snake's moves |
//! | **`step`** | **the systems that play one step, in every game** |
//! | `extras` | the way to add systems to the step, for one run |
//! | `creatures` | the creatures, and the verbs against them: bite, block and coil |
//! | `bosses` | boss fights |
//! | `tally` | counts of what the player does on a level, for its feats |
//! | `twists`, `variants` | those systems: small changes to the rules, and other kinds of game |
//! | `lifecycle` | starting a run, and going back to an earlier step |

mod board;
pub(crate) mod bosses;
mod cell;
pub(crate) mod creatures;
mod extras;
mod lifecycle;
mod random;
mod rules;
mod steering;
mod step;
mod tally;
pub(crate) mod twists;
mod variants;

use bevy::prelude::*;

#[cfg(all(test, feature = "online"))]
pub(crate) use self::board::LastMove;
// Outside the crate, only the tests and the benchmark use these. Any release may change them.
#[doc(hidden)]
pub use self::{
    board::{Act, Body, Boss, Grid, Occupant, Opening, Run, Segment, Speed, Wall},
    step::Score,
    twists::Helmeted,
};
pub(crate) use self::{
    board::{
        Aim, Board, BoardChanged, BoardLaidOut, BossNews, ChoiceMade, ClosingWalls, Coiled,
        Contacts, Crash, CrashGuarded, Creature, CreatureNews, Deed, Doing, Egg, Expedition,
        Expiry, FULL_HEALTH, Guard, Happening, Heading, Heads, HeartLost, Hearts, Height, Hop,
        Interlude, Item, Lantern, Passage, PendingGrowth, PlaySound, PlayerOne, Prowess, Ripe,
        RunEnded, SafeArea, SnakeData, SnakeDataItem, SnapshotApp, SpeedChange, Steered, Stride,
        Strike, Struck, ToClear, UnconfirmedCrash, Verb, Wound, clear_messages, end_run,
    },
    extras::resting::Resting,
    lifecycle::{AfterRollback, BeforeRollback, Snapshot, StartRun},
    random::RandomStream,
    rules::{
        Battle, BossAttack, BossRules, BossShape, FruitRace, Gait, GameType, Goal, InvalidRules,
        LastSnake, LevelPlan, LevelRules, Map, Maze, MazeError, PartyKind, PartyRules, RaceCharm,
        Rank, Species, StartColours, Strength, Teams, Tempo, Tile, Together, WavePace, goal,
    },
    steering::{Steering, TurnQueue, snakes},
    step::{AfterInput, AfterStep, AllMovesAreIn, Ate, Awarded, Died, PickedUp, PlannedMove},
    tally::{Count, Streak, Tally},
    variants::{
        Arrival, CardExpedition, Eliminated, ROUND_COUNTDOWN, WaveCalled, Waves, card_expedition,
        expedition, party,
    },
};
pub use self::{
    board::{BoardView, Contact, Food},
    cell::{Cell, Direction, Edges, Size},
    rules::{Mode, Outcome, Pace, Rules, RulesError, Seat, TailRule, Twist},
    steering::{Controller, Move},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        board::plugin,
        steering::plugin,
        step::plugin,
        extras::plugin,
        creatures::plugin,
        twists::plugin,
        variants::plugin,
        lifecycle::plugin,
    ));
}

/// Plays one step at once, without the clock. Says whether it could: a controller may not be ready.
pub(crate) fn play_step(world: &mut World) -> bool {
    world.run_schedule(FixedUpdate);
    lifecycle::play_interlude(world);
    world.resource::<AllMovesAreIn>().0
}

/// Steps until `last_step`, the end of the run or a controller that is not ready.
pub(crate) fn play_until(world: &mut World, last_step: u64) {
    while world.resource::<Run>().steps < last_step && play_step(world) {}
}
