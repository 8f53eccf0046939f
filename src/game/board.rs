//! The walls, and the one way to put things on the board.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Body, Cell, Contact, Edges, Grid, Hop, Item, Maze, Occupant, Outcome, Rules, Size, SnapshotApp,
    SoundCue, Tile,
    run::{PartOfRun, SetUp, SetUpRun},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(SetUpRun, build_walls.in_set(SetUp::Walls));
    app.snapshot_component::<Cell>()
        .snapshot_component::<Name>()
        .snapshot_component::<Wall>();
}

/// A cell that kills the snake that enters it.
#[derive(Component, Reflect, Clone, Copy, Debug)]
#[require(Name::new("Wall"), Contact::Solid(Outcome::Wall))]
pub struct Wall;

/// Spawns entities on cells, keeping the [`Grid`] in step with them.
#[derive(SystemParam)]
pub(super) struct BoardCommands<'w, 's> {
    pub(super) grid: ResMut<'w, Grid>,
    pub(super) commands: Commands<'w, 's>,
}

impl BoardCommands<'_, '_> {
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

    /// Puts an item on a free cell, with the twist's own components in `bundle`.
    pub(super) fn spawn_item(&mut self, cell: Cell, item: Item, bundle: impl Bundle) {
        let kind = match item.contact {
            Contact::Solid(_) => Occupant::Obstacle,
            _ => Occupant::Item,
        };
        self.spawn(
            cell,
            kind,
            (Name::new(item.picture), item, item.contact, bundle),
        );
    }

    pub(super) fn despawn(&mut self, entity: Entity, cell: Cell) {
        self.commands.entity(entity).despawn();
        self.grid.remove(cell, entity);
    }

    /// Moves the food or item on `from` to the free cell `to`.
    pub(super) fn shift(&mut self, from: Cell, to: Cell) {
        if let Some(occupant) = self.grid.get(from) {
            self.grid.vacate(from);
            self.grid.occupy(to, occupant);
            self.commands.entity(occupant.entity()).insert(to);
        }
    }

    /// The same to a neighbouring cell, to which it is seen to glide.
    pub(super) fn hop(&mut self, from: Cell, to: Cell, hop: Hop) {
        if let Some(occupant) = self.grid.get(from) {
            self.commands.entity(occupant.entity()).insert(hop);
        }
        self.shift(from, to);
    }

    /// Despawns all but the first `kept` segments. Returns the cell of the first one lost.
    pub(super) fn cut_tail(
        &mut self,
        body: &mut Body,
        kept: usize,
        cells: &Query<&Cell>,
    ) -> Result<Cell> {
        let first = *cells.get(body.0[kept])?;
        for segment in body.0.drain(kept..) {
            self.despawn(segment, *cells.get(segment)?);
        }
        Ok(first)
    }

    pub(super) fn play(&mut self, sound: &'static str) {
        self.commands.write_message(SoundCue(sound));
    }

    /// Sorts the pieces first, because the order in which cells are freed decides where food goes.
    pub(super) fn despawn_all(&mut self, pieces: impl Iterator<Item = (Entity, Cell)>) {
        let mut pieces: Vec<_> = pieces.collect();
        pieces.sort_by_key(|&(_, cell)| cell);
        pieces
            .into_iter()
            .for_each(|(entity, cell)| self.despawn(entity, cell));
    }
}

fn build_walls(mut board: BoardCommands, rules: Res<Rules>) {
    for (cell, tile) in rules.maze().into_iter().flat_map(Maze::tiles) {
        if tile == Tile::Wall {
            board.spawn(cell, Occupant::Wall, Wall);
        }
    }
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
