//! Gives a sprite to each food, each item and each wall that was not there at the start.

use bevy::prelude::*;

use super::{
    hops::Hops,
    pictures::{Picture, SMALLEST_POINTS},
};
use crate::{
    flow::Pending,
    game::{
        Ate, Cell, ClosingWalls, Contact, Expiry, Food, Grid, Hop, Item, Occupant, PickedUp, Rules,
        Run, Tile, Wall,
    },
    graphics::{
        DrawSet, IdleTime, Layout, centre,
        tools::layers::{BoardRoot, Layer},
    },
};

/// Sprites lie just above the marks on the floor.
const DEPTH: f32 = Layer::Snakes.depth() - 0.5;
/// More foods than this are easy to find, and keep to their cells.
pub(in crate::graphics) const MOST_ENLARGED: usize = 64;
/// An obstacle looks whole until it has this many steps left, and then wastes away to this share.
const WASTING_STEPS: f32 = 4.0;
const LAST_OF_AN_OBSTACLE: f32 = 0.65;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(keep_until_bitten);
    app.add_systems(
        Update,
        (add_sprites, despawn_bitten).in_set(DrawSet::Arrange),
    );
    app.add_systems(Update, animate_items.in_set(DrawSet::Paint));
}

/// How much larger than its cell each of `count` things to eat is drawn, so that it can be found.
pub(in crate::graphics) fn findable_scale(layout: &Layout, count: usize) -> f32 {
    if count <= MOST_ENLARGED && layout.floor.is_some() {
        (SMALLEST_POINTS / layout.cell).max(1.0)
    } else {
        1.0
    }
}

/// A copy of something that the game has taken already, but that the head is still gliding onto.
#[derive(Component)]
struct AboutToBeBitten;

fn add_sprites(
    mut commands: Commands,
    new: Query<
        (Entity, &Cell, Has<Food>, Option<&Item>),
        Or<(Added<Food>, Changed<Item>, Added<Wall>)>,
    >,
    root: Single<Entity, With<BoardRoot>>,
    rules: Res<Rules>,
    run: Res<Run>,
) {
    let closing = ClosingWalls::of(&rules, &run);
    let is_in_backdrop = |cell| {
        !rules.size.contains(cell)
            || closing.is_some_and(|it| it.steps_left(cell) == 0)
            || rules
                .maze()
                .is_some_and(|maze| maze.tile(cell) == Tile::Wall)
    };
    for (entity, &cell, is_food, item) in &new {
        let picture = match item {
            Some(item) => Picture::Item(item.picture),
            None if is_food => Picture::Food,
            None if is_in_backdrop(cell) => continue,
            None => Picture::Wall,
        };

        let place = Transform::from_translation(centre(cell).extend(DEPTH));
        commands
            .entity(entity)
            .insert((picture.sprite(), picture, place, ChildOf(*root)));
    }
}

fn animate_items(
    mut items: Query<
        (
            &Cell,
            &Contact,
            Option<&Expiry>,
            Option<&Hop>,
            &mut Sprite,
            &mut Transform,
        ),
        With<Item>,
    >,
    idle_time: Res<IdleTime>,
    hops: Hops,
    layout: Res<Layout>,
) {
    let is_edible = |contact: &Contact| *contact == Contact::Edible;
    let treats = items.iter().filter(|item| is_edible(item.1)).count();
    for (&cell, contact, expiry, hop, mut sprite, mut transform) in &mut items {
        // An obstacle stays plain to see for as long as it is fatal.
        let life = match expiry {
            Some(expiry) if contact.is_solid() => {
                (expiry.steps_left as f32 / WASTING_STEPS).min(1.0)
            }
            _ => 1.0,
        };
        let wholeness = LAST_OF_AN_OBSTACLE.lerp(1.0, life);
        sprite.color = Color::WHITE.with_alpha(wholeness);

        let middle = hops.place(cell, hop);
        *transform =
            Transform::from_translation(middle.extend(DEPTH)).with_scale(Vec3::splat(wholeness));
        // What can be eaten wiggles.
        if is_edible(contact) {
            transform.scale *= findable_scale(&layout, treats);
            transform.rotate_z(0.25 * (idle_time.0 * 7.0).sin());
        }
    }
}

fn keep_until_bitten(
    despawn: On<Despawn, Picture>,
    mut commands: Commands,
    things: Query<(&Cell, &Sprite, &Transform, &ChildOf)>,
    grid: Res<Grid>,
) {
    if let Ok((&cell, sprite, &place, parent)) = things.get(despawn.entity)
        && matches!(grid.get(cell), Some(Occupant::Segment(_)))
    {
        commands.spawn((AboutToBeBitten, sprite.clone(), place, parent.clone()));
    }
}

fn despawn_bitten(
    mut commands: Commands,
    copies: Query<Entity, With<AboutToBeBitten>>,
    meals: Res<Pending<Ate>>,
    pickups: Res<Pending<PickedUp>>,
) {
    if meals.is_empty() && pickups.is_empty() {
        for copy in &copies {
            commands.entity(copy).despawn();
        }
    }
}
