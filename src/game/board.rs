//! The walls, and the one way to put things on the board.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Cell, Edges, Grid, Occupant, Rules, Size, SnapshotApp,
    run::{PartOfRun, SetUp, SetUpRun},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(SetUpRun, build_walls.in_set(SetUp::Walls));
    app.snapshot_component::<Cell>()
        .snapshot_component::<Wall>();
}

/// A cell that kills the snake that enters it.
#[derive(Component, Clone, Copy, Debug)]
pub struct Wall;

/// Spawns entities on cells, keeping the [`Grid`] in step with them.
#[derive(SystemParam)]
pub(super) struct Board<'w, 's> {
    pub(super) grid: ResMut<'w, Grid>,
    pub(super) commands: Commands<'w, 's>,
}

impl Board<'_, '_> {
    pub(super) fn spawn(
        &mut self,
        cell: Cell,
        kind: fn(Entity) -> Occupant,
        bundle: impl Bundle,
    ) -> Entity {
        let entity = self.commands.spawn((PartOfRun, cell, bundle)).id();
        self.grid.occupy(cell, kind(entity));
        entity
    }
}

fn build_walls(mut board: Board, rules: Res<Rules>) {
    if rules.edges == Edges::Wrap {
        return;
    }
    let floor = rules.size;
    let ring = Size::new(floor.width + 2, floor.height + 2)
        .cells()
        .map(|cell| Cell::new(cell.x - 1, cell.y - 1))
        .filter(|&cell| !floor.contains(cell));
    for cell in ring {
        board.spawn(cell, Occupant::Wall, Wall);
    }
}
