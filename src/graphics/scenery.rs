//! The ground, and the world's plants and stones that are scattered round the board.
//!
//! The pieces belong to the camera, so they fill the window wherever the board slides.

use bevy::{prelude::*, render::RenderApp};

use super::{DrawSet, Layout, Slide};
use crate::{
    game::RandomStream,
    theme::{
        Theme, ThemeColour,
        art::{self, Pixmap},
    },
};

/// The side of a piece of scenery, and the distance between two, in points.
const SIDE: f32 = 92.0;
const SPACING: f32 = 84.0;
/// Each kind of piece is the number of a picture, and a scale.
const KINDS: [(u8, f32); 9] = [
    (1, 1.0),
    (2, 1.1),
    (3, 0.9),
    (1, 0.7),
    (4, 1.0),
    (5, 1.0),
    (6, 1.0),
    (4, 0.8),
    (5, 0.8),
];
/// The pictures up to this number are bulky, and keep further from the board.
const LAST_BULKY_PICTURE: u8 = 3;
/// For each place, a kind is drawn from a bag that also holds this many blanks.
const BLANKS: usize = 2;
/// A piece lies anywhere in a square of this side round its place, in points.
const JITTER: usize = 64;
/// Behind a menu the scenery is this much darker, so that the slabs stand out.
const DIMMING: f32 = 0.235;

pub(super) fn plugin(app: &mut App) {
    let look_changed = || resource_changed::<Layout>.or_eager(resource_changed::<Theme>);
    app.add_systems(
        Update,
        colour_ground.run_if(look_changed()).in_set(DrawSet::Paint),
    );
    // An app with no renderer would draw the pictures for nobody.
    if app.get_sub_app(RenderApp).is_some() {
        app.init_resource::<Pieces>();
        app.add_systems(
            Update,
            (render_pieces.run_if(look_changed()), scatter)
                .chain()
                .in_set(DrawSet::Paint),
        );
    }
}

/// One of each kind of piece. It is empty in a theme that has no world.
#[derive(Resource, Default)]
struct Pieces(Vec<Piece>);

struct Piece {
    sprite: Sprite,
    /// Its side in pixels.
    side: f32,
    /// How near its middle may come to the board, in points.
    reach: f32,
}

#[derive(Component)]
struct Scenery;

fn colour_ground(mut clear: ResMut<ClearColor>, layout: Res<Layout>, theme: Res<Theme>) {
    clear.0 = ground(&layout, &theme).into();
}

/// The colour that lies behind the board and the scenery.
pub(super) fn ground(layout: &Layout, theme: &Theme) -> LinearRgba {
    let ground = theme.menus.ground;
    if layout.is_dimmed && theme.world.is_some() {
        ground.mix(ThemeColour(LinearRgba::BLACK), DIMMING).0
    } else {
        ground.0
    }
}

/// The pieces lie side by side on one sheet, so that they are all drawn together.
fn render_pieces(
    mut pieces: ResMut<Pieces>,
    mut images: ResMut<Assets<Image>>,
    layout: Res<Layout>,
    theme: Res<Theme>,
) -> Result {
    pieces.0.clear();
    let Some(world) = theme.world else {
        return Ok(());
    };
    let slot_side = (SIDE * 1.2 / layout.pixel) as u32;
    let size = UVec2::new(slot_side * KINDS.len() as u32, slot_side);
    let mut sheet = art::blank(size)?;
    let image = images.reserve_handle();
    for (index, (number, scale)) in (0..).zip(KINDS) {
        let name = format!("worlds/{}/scenery-{number}", world.name());
        let side = (SIDE * scale / layout.pixel).floor();
        let picture = art::render(&name, UVec2::splat(side as u32), &theme)?;
        let corner = Vec2::X * (index * slot_side) as f32;
        let place = Rect::from_corners(corner, corner + side);
        art::stamp(&mut sheet, &picture, place.center());
        let clearance = if number <= LAST_BULKY_PICTURE {
            0.3
        } else {
            0.2
        };
        pieces.0.push(Piece {
            sprite: Sprite {
                rect: Some(place),
                custom_size: Some(place.size() * layout.pixel * layout.zoom),
                ..Sprite::from_image(image.clone())
            },
            side,
            reach: SIDE * scale * clearance,
        });
    }
    if layout.is_dimmed {
        darken(&mut sheet);
    }
    images.insert(&image, art::to_image_on(sheet, ground(&layout, &theme)))?;
    Ok(())
}

fn darken(picture: &mut Pixmap) {
    for [colour @ .., _] in picture.data_mut().as_chunks_mut::<4>().0 {
        *colour = colour.map(|channel| (f32::from(channel) * (1.0 - DIMMING)) as u8);
    }
}

/// Scenery keeps clear of the board, so that none of it can be taken for part of the game.
fn scatter(
    mut commands: Commands,
    camera: Single<Entity, With<Camera>>,
    scattered: Query<Entity, With<Scenery>>,
    pieces: Res<Pieces>,
    layout: Res<Layout>,
    slide: Res<Slide>,
    mut last_board: Local<Option<Rect>>,
) {
    let board = slide.board(&layout);
    if board == *last_board && !pieces.is_changed() {
        return;
    }
    *last_board = board;
    for piece in &scattered {
        commands.entity(piece).despawn();
    }
    // The scenery is laid out from the middle of the board, and so slides with it.
    let origin = board.map_or(Vec2::ZERO, |board| board.center());
    let first = (-origin / SPACING).as_ivec2() - 1;
    let last = ((layout.window - origin) / SPACING).as_ivec2() + 1;
    let columns = |row| (first.x..=last.x).map(move |column| IVec2::new(column, row));
    for (index, place) in (first.y..=last.y).flat_map(columns).enumerate() {
        // Each place has its own stream, so that resizing the window does not shuffle the scenery.
        let mut random = RandomStream::new((place.y * 1000 + place.x) as u64, "scenery");
        let jitter = Vec2::new(random.below(JITTER) as f32, random.below(JITTER) as f32)
            - JITTER as f32 / 2.0;
        let at = origin + place.as_vec2() * SPACING + jitter;
        let Some(piece) = pieces.0.get(random.below(KINDS.len() + BLANKS)) else {
            continue;
        };
        if board.is_some_and(|board| board.inflate(piece.reach).contains(at)) {
            continue;
        }
        // A piece lies on whole pixels, behind the board, and in front of the pieces before it.
        let corner = (at / layout.pixel - piece.side / 2.0).round();
        let middle = layout.in_view((corner + piece.side / 2.0) * layout.pixel);
        let depth = -1.0 - 1.0 / (index + 1) as f32;
        commands.spawn((
            Scenery,
            ChildOf(*camera),
            piece.sprite.clone(),
            Transform::from_translation(middle.extend(depth)),
        ));
    }
}
