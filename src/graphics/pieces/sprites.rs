//! Gives a sprite to each food, each item and each wall that was not there at the start.

use std::collections::{BTreeMap, btree_map::Entry};

use bevy::prelude::*;

use crate::{
    flow::{Pending, StepProgress},
    game::{
        Ate, Cell, ClosingWalls, Contact, Expiry, Food, Grid, Hop, Item, Occupant, PickedUp, Rules,
        Run, Tile, Wall,
    },
    graphics::{
        DrawSet, IdleTime, Layout, centre,
        creature_art::CreaturePicture,
        tools::layers::{BoardRoot, Layer},
        unit,
    },
    theme::{SnakeStyle, Theme, art},
};

/// Sprites lie just above the marks on the floor.
const DEPTH: f32 = Layer::Snakes.depth() - 0.5;
/// In small cells food is drawn this many points wide, so no picture is rendered smaller.
const SMALLEST_POINTS: f32 = 24.0;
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
    app.add_systems(Update, (set_images, animate_items).in_set(DrawSet::Paint));
}

#[derive(Component, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::graphics) enum Picture {
    Food,
    RipeFood,
    Wall,
    Item(&'static str),
    /// Any picture, by its name, and how many cells wide it is.
    Large(String, u32),
    /// A hat as it is worn.
    Hat(String),
    /// A large picture in white.
    LargeFlash(String, u32),
    Creature(CreaturePicture),
    /// A creature in white, as it is for an instant when it is hit.
    Flash(CreaturePicture),
}

impl Picture {
    /// A sprite of one cell, which gets its image later.
    pub(in crate::graphics) fn sprite(&self) -> Sprite {
        Sprite {
            custom_size: Some(Vec2::ONE),
            // The board's y grows downwards.
            flip_y: true,
            ..default()
        }
    }

    fn render(&self, cell_pixels: f32, theme: &Theme) -> Result<Image> {
        let plain = |name: &str, cells: u32| {
            art::render(name, UVec2::splat(cells * cell_pixels as u32), theme)
        };
        let mut picture = match self {
            Self::Food | Self::RipeFood => plain(&theme.food_picture(), 1)?,
            Self::Wall => plain(&theme.block_picture(), 1)?,
            Self::Item(name) => plain(&format!("items/{name}"), 1)?,
            Self::Large(name, cells) | Self::LargeFlash(name, cells) => plain(name, *cells)?,
            Self::Hat(name) => plain(&format!("hats/worn/{name}"), 3)?,
            Self::Creature(it) | Self::Flash(it) => it.render(cell_pixels, theme)?,
        };
        match self {
            Self::RipeFood if !theme.pictures.monochrome => art::recolour(&mut picture, gilded),
            Self::Flash(_) | Self::LargeFlash(..) => art::recolour(&mut picture, whitened),
            _ => {}
        }
        art::apply_monochrome(&mut picture, theme);
        Ok(art::to_image(picture))
    }
}

/// How much larger than its cell each of `count` things to eat is drawn, so that it can be found.
pub(in crate::graphics) fn findable_scale(layout: &Layout, count: usize) -> f32 {
    if count <= MOST_ENLARGED && layout.floor.is_some() {
        (SMALLEST_POINTS / layout.cell).max(1.0)
    } else {
        1.0
    }
}

/// All but the darkest lines become white.
fn whitened(lightness: f32) -> Vec3 {
    Vec3::splat(((lightness - 0.12) * 8.0).clamp(0.15, 1.0))
}

/// The shade of gold for a lightness. An outline stays dark, and any fruit's own colour becomes bright.
fn gilded(lightness: f32) -> Vec3 {
    let [dark, gold, gleam] =
        [[0.25, 0.14, 0.03], [1.0, 0.76, 0.1], [1.0, 1.0, 0.85]].map(Vec3::from);
    let share = |from, to| f32::inverse_lerp(from, to, lightness).clamp(0.0, 1.0);
    dark.lerp(gold, share(0.18, 0.4))
        .lerp(gleam, share(0.45, 1.0))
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

/// Each picture is rendered once for a theme and a size of cell.
pub(in crate::graphics) fn set_images(
    mut sprites: Query<(Ref<Picture>, &mut Sprite)>,
    mut images: ResMut<Assets<Image>>,
    layout: Res<Layout>,
    theme: Res<Theme>,
    mut rendered: Local<BTreeMap<Picture, Handle<Image>>>,
    mut rendered_for: Local<f32>,
) -> Result {
    let cell_pixels = (layout.cell.max(SMALLEST_POINTS) / layout.pixel).round();
    let are_stale = cell_pixels != *rendered_for || theme.is_changed();
    *rendered_for = cell_pixels;
    if are_stale {
        rendered.clear();
    }
    for (picture, mut sprite) in &mut sprites {
        if !are_stale && !picture.is_changed() {
            continue;
        }
        sprite.image = match rendered.entry(Picture::clone(&picture)) {
            Entry::Occupied(known) => known.get().clone(),
            Entry::Vacant(new) => new
                .insert(images.add(picture.render(cell_pixels, &theme)?))
                .clone(),
        };
    }
    Ok(())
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
    progress: Res<StepProgress>,
    run: Res<Run>,
    theme: Res<Theme>,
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

        let mut middle = centre(cell);
        if let Some(hop) = hop
            && hop.step == run.steps
            && theme.snake.style == SnakeStyle::Smooth
        {
            middle -= unit(hop.direction) * (1.0 - progress.fraction);
        }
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
