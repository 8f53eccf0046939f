//! What is on the board, as components and resources, and the ways to read and change it.
//!
//! A wall, a food, a segment and an item are each an entity with a [`Cell`] and a [`Contact`].
//! The [`Grid`] indexes them by cell.

mod commands;
mod contact;
mod copying;
mod crash;
pub(crate) mod expedition;
mod food;
mod grid;
mod heads;
mod hearts;
mod item;
mod messages;
mod run;
mod set_up;
mod snake;
mod speed;
mod things;
mod view;
mod view_data;
mod wall;

use bevy::prelude::*;

pub(crate) use self::{
    commands::BoardCommands,
    contact::{Contacts, Passage},
    copying::{RunCopy, SnapshotApp},
    crash::{Crash, UnconfirmedCrash},
    expedition::Expedition,
    food::{FoodSpawner, spawn_food},
    grid::ROOM_KEPT,
    heads::Heads,
    hearts::{CrashGuarded, Guard, HeartLost, Hearts},
    item::{Expiry, Hop, Item, PlaySound},
    messages::{StepMessageApp, clear_messages},
    run::{BoardChanged, BoardLaidOut, ChoiceMade, Interlude, RunEnded, end_run},
    set_up::{OnBoard, SetUp, SetUpBoard, board_entities},
    snake::{
        Bubble, FULL_HEALTH, Heading, Health, LastMove, PendingGrowth, PlayerOne, Shedding,
        SnakeData, SnakeDataItem,
    },
    speed::SpeedChange,
    things::{
        Arrow, BossNews, BossPart, BossStride, Cage, Claws, ClosingWalls, Coiled, Crate, Creature,
        CreatureNews, Deed, Doing, Egg, Happening, Height, Lantern, Locks, Looped, OutOfTurn,
        Padlock, Prowess, Ripe, SafeArea, Shell, Steered, Stride, Strike, Struck, ToClear, Verb,
        Wound,
    },
    view::{Aim, Board},
};
pub use self::{
    contact::Contact,
    food::Food,
    grid::{Grid, Occupant},
    run::Run,
    snake::{Body, Score, Segment},
    speed::Speed,
    things::{Act, Boss, Opening},
    view::BoardView,
    wall::Wall,
};
use crate::game::cell::Cell;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        set_up::plugin,
        run::plugin,
        wall::plugin,
        snake::plugin,
        hearts::plugin,
        food::plugin,
        contact::plugin,
        item::plugin,
        things::plugin,
    ));
    app.snapshot_component::<Cell>()
        .snapshot_component::<Name>()
        .snapshot_resource::<Expedition>()
        .snapshot_resource::<Speed>();
}
