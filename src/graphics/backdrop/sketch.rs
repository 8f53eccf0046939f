//! While the backdrop is being baked, covers each cell that the last picture has wrong with a flat square.

use bevy::{image::ImageSampler, prelude::*};

use super::{ShowBackdrop, baker::Baker};
use crate::{
    game::{Cell, Tile},
    graphics::{BoardPlan, DrawSet, Layout, board::pixmap_shapes::pixel_of, tools::shake::Shake},
    theme::{Theme, ThemeColour, art},
};

/// The sketch lies over the backdrop and its plants, and under the board's layers.
const DEPTH: f32 = 0.9;
const ICE: ThemeColour = ThemeColour(LinearRgba::rgb(0.04, 0.33, 0.68));
const QUICKSAND: ThemeColour = ThemeColour(LinearRgba::rgb(0.62, 0.38, 0.12));

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_sketch);
    app.add_systems(
        Update,
        (draw_sketch.run_if(resource_changed::<Baker>), place_sketch)
            .chain()
            .after(ShowBackdrop)
            .in_set(DrawSet::Paint),
    );
}

#[derive(Component)]
struct Sketch;

fn spawn_sketch(mut commands: Commands) {
    let sprite = Sprite::sized(Vec2::ONE);
    commands.spawn((Name::new("Sketch"), Sketch, sprite, Visibility::Hidden));
}

fn draw_sketch(
    sketch: Single<(&mut Sprite, &mut Visibility), With<Sketch>>,
    mut images: ResMut<Assets<Image>>,
    baker: Res<Baker>,
) -> Result {
    let (mut sprite, mut visibility) = sketch.into_inner();
    *visibility = Visibility::Hidden;
    let Some(wanted) = baker.wanted() else {
        return Ok(());
    };
    let Some(board) = &wanted.board else {
        return Ok(());
    };
    let shown = baker
        .shown()
        .and_then(|baked| Some(&baked.scene.board.as_ref()?.plan));
    if shown != Some(&board.plan) {
        sprite.image = images.add(sketch_of(&board.plan, shown, &wanted.theme)?);
        *visibility = Visibility::Visible;
    }
    Ok(())
}

/// A pixel for each cell, which is clear where the `shown` plan is right.
fn sketch_of(plan: &BoardPlan, shown: Option<&BoardPlan>, theme: &Theme) -> Result<Image> {
    let mut picture = art::blank(plan.cells().as_uvec2())?;
    let wall = pixel_of(theme.board.wall);
    let tiles = theme.board.tiles.map(pixel_of);
    let is_wrong = |&cell: &Cell| shown.is_none_or(|it| it.has_wall(cell) != plan.has_wall(cell));
    for cell in plan.size.cells().filter(is_wrong) {
        picture.pixels_mut()[plan.size.index(cell)] = match plan.tile(cell) {
            _ if plan.has_wall(cell) => wall,
            Some(Tile::Ice) => pixel_of(ICE),
            Some(Tile::Quicksand) => pixel_of(QUICKSAND),
            Some(Tile::Tunnel(_)) => pixel_of(theme.board.portal),
            _ => tiles[(cell.x + cell.y) as usize % 2],
        };
    }
    let mut image = art::to_image(picture);
    image.sampler = ImageSampler::nearest();
    Ok(image)
}

fn place_sketch(
    mut transform: Single<&mut Transform, With<Sketch>>,
    layout: Res<Layout>,
    shake: Res<Shake>,
) {
    if let Some(floor) = layout.floor {
        let middle = layout.in_view(floor.center() + shake.offset());
        let place = Transform::from_translation(middle.extend(DEPTH));
        transform.set_if_neq(place.with_scale((floor.size() * layout.zoom).extend(1.0)));
    }
}
