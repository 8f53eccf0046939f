//! Renders the picture of each sprite on the board, and keeps it.

use std::collections::{BTreeMap, btree_map::Entry};

use bevy::prelude::*;

use crate::{
    autopilot::Character,
    graphics::{
        DrawSet, Layout,
        creature_art::{CREATURE_SIDE, CreaturePicture, Pose},
    },
    theme::{Theme, art},
};

/// In small cells food is drawn this many points wide, so no picture is rendered smaller.
pub(super) const SMALLEST_POINTS: f32 = 24.0;

/// The width of the rim that sets a picture off from what it lies on, in cells.
const RIM: f32 = 0.0375;
/// A creature's rim is dark, which parts an orange one from its red sign and from its neighbour.
const CREATURE_RIM: Vec3 = Vec3::new(0.09, 0.06, 0.12);
/// These items have a pale rim on a dark floor.
const DARK_HAZARDS: [&str; 4] = ["mine", "mine-lit", "pit", "rock"];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, set_images.in_set(DrawSet::Paint));
}

#[derive(Component, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::graphics) enum Picture {
    Food,
    RipeFood,
    Wall,
    Item(&'static str),
    /// Any picture, by its name, and how many cells wide it is.
    Large(String, u32),
    /// The same for a boss's picture, which has a rim on a dark floor.
    Boss(String, u32),
    /// A picture of about a creature's size, in the colour of the snake with this number.
    Owned(&'static str, usize),
    /// A hat as it is worn.
    Hat(String),
    /// A large picture in white.
    LargeFlash(String, u32),
    Creature(CreaturePicture),
    /// A creature in white, as it is for an instant when it is hit.
    Flash(CreaturePicture),
    /// A part of the rival who has this one of the theme's snakes.
    Rival(usize, RivalPart),
}

/// Each is a picture in a rival's folder.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(in crate::graphics) enum RivalPart {
    Head,
    HeadHappy,
    HeadDizzy,
    Tail,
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

    /// It, and the pictures that a hit will need. Rendering those at the hit would make it stutter.
    fn with_sequels(&self) -> Vec<Self> {
        let mut all = vec![self.clone()];
        match self {
            Self::Creature(it) => {
                let hurt = it.in_pose(Pose::Hurt);
                let dazed = it.in_pose(Pose::Dazed);
                all.extend([
                    Self::Flash(hurt.clone()),
                    Self::Creature(hurt),
                    Self::Creature(dazed),
                ]);
            }
            Self::Large(name, cells) => {
                let beaten = format!("{name}-beaten");
                if art::exists(&beaten) {
                    all.push(Self::LargeFlash(name.clone(), *cells));
                    all.push(Self::LargeFlash(beaten.clone(), *cells));
                    all.push(Self::Large(beaten, *cells));
                }
            }
            Self::Rival(colour, RivalPart::Head) => {
                let faces = [RivalPart::HeadHappy, RivalPart::HeadDizzy];
                all.extend(faces.map(|face| Self::Rival(*colour, face)));
            }
            _ => {}
        }
        all
    }

    fn render(&self, cell_pixels: f32, theme: &Theme) -> Result<Image> {
        let plain = |name: &str, cells: u32| {
            art::render(name, UVec2::splat(cells * cell_pixels as u32), theme)
        };
        let mut picture = match self {
            Self::Food | Self::RipeFood => plain(&theme.food_picture(), 1)?,
            Self::Wall => plain(&theme.block_picture(), 1)?,
            Self::Item(name) if DARK_HAZARDS.contains(name) => {
                render_rimmed(&format!("items/{name}"), 1, cell_pixels, theme)?
            }
            Self::Item(name) => plain(&format!("items/{name}"), 1)?,
            Self::Large(name, cells) | Self::LargeFlash(name, cells) => plain(name, *cells)?,
            Self::Boss(name, cells) => render_rimmed(name, *cells, cell_pixels, theme)?,
            Self::Owned(name, colour) => {
                let side = (cell_pixels * CREATURE_SIDE).round() as u32;
                art::render(name, UVec2::splat(side), &theme.for_snake(*colour))?
            }
            Self::Hat(name) => plain(&format!("hats/worn/{name}"), 3)?,
            Self::Creature(it) | Self::Flash(it) if theme.pictures.monochrome => {
                it.render(cell_pixels, theme)?
            }
            Self::Creature(it) | Self::Flash(it) => {
                with_rim(&it.render(cell_pixels, theme)?, CREATURE_RIM, cell_pixels)?
            }
            Self::Rival(colour, part) => {
                let rival = Character::of_colour(*colour).id();
                let name = format!("rivals/{rival}/{}", <&str>::from(part));
                let dressed = theme.with_snake(theme.snake.colours(*colour), Some(*colour));
                render_rimmed(&name, 3, cell_pixels, &dressed)?
            }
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

/// A dark outline would be lost on a dark floor, so there it gets a pale rim.
fn render_rimmed(name: &str, cells: u32, cell_pixels: f32, theme: &Theme) -> Result<art::Pixmap> {
    let side = cells as f32 * cell_pixels;
    let picture = art::render(name, UVec2::splat(side as u32), theme)?;
    if theme.has_dark_floor() {
        with_rim(&picture, Vec3::ONE, cell_pixels)
    } else {
        Ok(picture)
    }
}

fn with_rim(picture: &art::Pixmap, colour: Vec3, cell_pixels: f32) -> Result<art::Pixmap> {
    let size = UVec2::new(picture.width(), picture.height());
    let width = (RIM * cell_pixels).max(1.0);
    let mut rim = picture.clone();
    art::recolour(&mut rim, |_| colour);
    let mut rimmed = art::blank(size)?;
    let middle = size.as_vec2() / 2.0;
    for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        art::stamp(&mut rimmed, &rim, middle + way * width);
    }
    art::stamp(&mut rimmed, picture, middle);
    Ok(rimmed)
}

/// All but the darkest lines become white.
fn whitened(lightness: f32) -> Vec3 {
    Vec3::splat(((lightness - 0.12) * 8.0).clamp(0.15, 1.0))
}

/// The shade of gold for a lightness. An outline stays dark, and any fruit's own colour becomes bright.
fn gilded(lightness: f32) -> Vec3 {
    let [dark, gold, gleam] =
        [[0.25, 0.14, 0.03], [1.0, 0.72, 0.04], [1.0, 1.0, 0.85]].map(Vec3::from);
    let share = |from, to| f32::inverse_lerp(from, to, lightness).clamp(0.0, 1.0);
    dark.lerp(gold, share(0.18, 0.4))
        .lerp(gleam, share(0.82, 1.0))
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
        if !rendered.contains_key(&*picture) {
            for wanted in picture.with_sequels() {
                if let Entry::Vacant(new) = rendered.entry(wanted) {
                    let image = new.key().render(cell_pixels, &theme)?;
                    new.insert(images.add(image));
                }
            }
        }
        sprite.image = rendered[&*picture].clone();
    }
    Ok(())
}
