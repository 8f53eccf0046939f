//! The things that twists put on the board.

use bevy::prelude::*;

use super::{Ate, BoardCommands, Cell, Contact, Direction, PickedUp, SnapshotApp};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<SoundCue>();
    app.snapshot_component::<Item>()
        .snapshot_component::<Expiry>()
        .snapshot_component::<Hop>();
}

/// A kind of thing that a twist puts on the board, with [`BoardCommands::spawn_item`].
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct Item {
    /// What it is to a snake when it appears.
    pub(super) contact: Contact,
    /// The name of its file in `assets/art/items`.
    pub(crate) picture: &'static str,
    /// The name of the file in `assets/sounds` that plays when a snake picks it up.
    pub(crate) sound: Option<&'static str>,
}

/// The latest move of a food or an item. It is only for drawing.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct Hop {
    pub(crate) direction: Direction,
    pub(crate) step: u64,
}

/// Asks for the sound with this name in `assets/sounds`.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct SoundCue(pub(crate) &'static str);

/// The time that an item has left. The screen shows it, and [`expire`] counts it down.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct Expiry {
    pub(crate) steps_left: u32,
    pub(crate) lifetime: u32,
}

impl Expiry {
    pub(super) fn after(lifetime: u32) -> Self {
        Self {
            steps_left: lifetime,
            lifetime,
        }
    }
}

/// Ages the items that have the component `Kind`, and despawns those whose time is up.
pub(super) fn expire<Kind: Component>(
    mut board: BoardCommands,
    mut items: Query<(Entity, &Cell, &mut Expiry), With<Kind>>,
) {
    board.despawn_all(items.iter_mut().filter_map(|(item, &cell, mut expiry)| {
        expiry.steps_left -= 1;
        (expiry.steps_left == 0).then_some((item, cell))
    }));
}

/// A system that plays `sound` with each meal.
pub(super) fn sound_meals(
    sound: &'static str,
) -> impl Fn(MessageReader<Ate>, MessageWriter<SoundCue>) {
    move |mut meals, mut sounds| _ = sounds.write_batch(meals.read().map(|_| SoundCue(sound)))
}

pub(super) fn despawn_picked_up(
    mut commands: Commands,
    mut pickups: MessageReader<PickedUp>,
    items: Query<&Item>,
) -> Result {
    for pickup in pickups.read() {
        if let Some(sound) = items.get(pickup.item)?.sound {
            commands.write_message(SoundCue(sound));
        }
        commands.entity(pickup.item).despawn();
    }
    Ok(())
}
