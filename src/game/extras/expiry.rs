//! Items that go when their time is up.

use bevy::prelude::*;

use crate::game::{
    board::{BoardCommands, Expiry},
    cell::Cell,
};

/// Ages the items that have the component `Kind`, and despawns those whose time is up.
pub(crate) fn expire<Kind: Component>(
    mut board: BoardCommands,
    mut items: Query<(Entity, &Cell, &mut Expiry), With<Kind>>,
) {
    let mut expired = Vec::new();
    for (item, &cell, mut expiry) in &mut items {
        expiry.steps_left -= 1;
        if expiry.steps_left == 0 {
            expired.push((item, cell));
        }
    }
    board.despawn_all(expired);
}
