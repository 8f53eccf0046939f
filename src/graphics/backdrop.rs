//! The ground, the scenery, the floor and the walls, baked into one picture for each board.

use bevy::{
    asset::embedded_asset,
    diagnostic::FrameCount,
    mesh::MeshVertexBufferLayoutRef,
    prelude::*,
    render::{
        RenderApp,
        render_resource::{AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError},
    },
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin},
};

use super::{
    BoardPlan, DrawSet, Layout, Slide,
    backdrop_copy::{self, BackdropCopy},
    board_picture::to_skia,
    effects::Shake,
    shape_material::draw_in_order,
};
use crate::{
    art::{self, Pixmap},
    biome::Biome,
    game::RandomStream,
    theme::{Theme, ThemeColour},
};

const LAUNCH_FRAMES: u32 = 30;
const FRAMES_TO_TRY_COPYING: u32 = 3;
const SHADER: &str = "embedded://snake/graphics/../../assets/shaders/backdrop.wgsl";
/// The side of a piece of scenery, and the distance between two, in points.
const SCENERY_SIDE: f32 = 92.0;
const SCENERY_SPACING: f32 = 84.0;
/// Behind a menu the scenery is this much darker, so that the slabs stand out.
const DIMMING: f32 = 0.235;

pub(super) fn plugin(app: &mut App) {
    embedded_asset!(app, "../../assets/shaders/backdrop.wgsl");
    app.add_plugins(Material2dPlugin::<Backdrop>::default());
    // An app with no renderer would bake the pictures for nobody.
    if app.get_sub_app(RenderApp).is_some() {
        app.add_plugins(backdrop_copy::plugin);
        app.add_systems(Startup, spawn_backdrop);
        app.add_systems(Update, (bake, place).chain().in_set(DrawSet::Paint));
    }
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
struct Backdrop {
    #[texture(0)]
    picture: Handle<Image>,
}

impl Material2d for Backdrop {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    /// The backdrop is opaque, but this lets it share the layers' render pass.
    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    fn specialize(
        pipeline: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        _: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        draw_in_order(pipeline, None);
        Ok(())
    }
}

fn spawn_backdrop(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<Backdrop>>,
) {
    commands.spawn((
        Name::new("Backdrop"),
        Mesh2d(meshes.add(Rectangle::default())),
        MeshMaterial2d(materials.add(Backdrop::default())),
    ));
}

fn bake(
    backdrop: Single<&MeshMaterial2d<Backdrop>>,
    mut materials: ResMut<Assets<Backdrop>>,
    mut images: ResMut<Assets<Image>>,
    layout: Res<Layout>,
    plan: Res<BoardPlan>,
    theme: Res<Theme>,
) -> Result {
    if !(layout.is_changed() || theme.is_changed() || plan.is_changed() && layout.floor.is_some()) {
        return Ok(());
    }
    let size = (layout.window / layout.pixel).round().as_uvec2();
    let mut picture = art::blank(size)?;
    let is_dimmed = layout.is_dimmed && theme.biome.is_some();
    let ground = theme.menus.ground.mix(
        ThemeColour(LinearRgba::BLACK),
        DIMMING * f32::from(is_dimmed),
    );
    picture.fill(to_skia(ground));
    if let Some(biome) = theme.biome {
        scatter_scenery(&mut picture, biome, &layout, &theme)?;
    }
    if let Some(floor) = layout.floor {
        let (cell, ring) = (layout.cell / layout.pixel, layout.wall / layout.pixel);
        plan.paint(&mut picture, floor.min / layout.pixel, cell, ring, &theme)?;
    }
    if let Some(mut material) = materials.get_mut(*backdrop) {
        material.picture = images.add(art::to_image(size, picture.take()));
    }
    Ok(())
}

/// Scenery keeps clear of the board, so that none of it can be taken for part of the game.
fn scatter_scenery(picture: &mut Pixmap, biome: Biome, layout: &Layout, theme: &Theme) -> Result {
    let mut pieces = Vec::new();
    for (number, scale) in [
        (1, 1.0),
        (2, 1.1),
        (3, 0.9),
        (1, 0.7),
        (4, 1.0),
        (5, 1.0),
        (6, 1.0),
        (4, 0.8),
        (5, 0.8),
    ] {
        let (name, side) = (
            format!("worlds/{}/scenery-{number}", biome.name()),
            SCENERY_SIDE * scale,
        );
        let reach = side * if number <= 3 { 0.3 } else { 0.2 };
        pieces.push((
            art::render(&name, UVec2::splat((side / layout.pixel) as u32), theme)?,
            reach,
        ));
    }
    // Darkening the few pieces is quicker than darkening the whole window.
    for (piece, _) in pieces.iter_mut().filter(|_| layout.is_dimmed) {
        for [colour @ .., _] in piece.data_mut().as_chunks_mut::<4>().0 {
            *colour = colour.map(|channel| (f32::from(channel) * (1.0 - DIMMING)) as u8);
        }
    }
    let board = layout.framed();
    // The scenery is laid out from the middle of the board, and so slides with it.
    let origin = board.map_or(Vec2::ZERO, |board| board.center());
    let [first, last] =
        [Vec2::ZERO, layout.window].map(|it| ((it - origin) / SCENERY_SPACING).as_ivec2());
    let columns = |row| (first.x - 1..=last.x + 1).map(move |column| IVec2::new(column, row));
    for place in (first.y - 1..=last.y + 1).flat_map(columns) {
        // Each place has its own stream, so that resizing the window does not shuffle the scenery.
        let mut random = RandomStream::new((place.y * 1000 + place.x) as u64, "scenery");
        let jitter = Vec2::new(random.below(64) as f32, random.below(64) as f32) - 32.0;
        let at = origin + place.as_vec2() * SCENERY_SPACING + jitter;
        if let Some((piece, reach)) = pieces.get(random.below(pieces.len() + 2))
            && board.is_none_or(|board| !board.inflate(*reach).contains(at))
        {
            art::stamp(picture, piece, at / layout.pixel);
        }
    }
    Ok(())
}

fn place(
    backdrop: Single<(&mut Transform, &mut Visibility, &MeshMaterial2d<Backdrop>)>,
    materials: Res<Assets<Backdrop>>,
    mut copy: ResMut<BackdropCopy>,
    layout: Res<Layout>,
    shake: Res<Shake>,
    slide: Res<Slide>,
    frames: Res<FrameCount>,
) {
    let (mut transform, mut visibility, material) = backdrop.into_inner();
    let offset = shake.offset() * Vec2::new(layout.zoom, -layout.zoom);
    let is_still = offset == Vec2::ZERO && Slide::is_over(slide);
    let picture = materials.get(material).map(|it| it.picture.clone());
    let is_copied = copy.request(picture.filter(|_| is_still));
    // A hidden mesh has no shader compiled. That speeds the launch, but the first crash must find it ready.
    let is_launching = frames.0
        < if is_copied {
            LAUNCH_FRAMES
        } else {
            FRAMES_TO_TRY_COPYING
        };
    visibility.set_if_neq(if is_launching {
        Visibility::Hidden
    } else {
        Visibility::Visible
    });
    let size = match is_copied {
        true => Vec2::ZERO,
        false => layout.window * layout.zoom,
    };
    transform
        .set_if_neq(Transform::from_translation(offset.extend(0.0)).with_scale(size.extend(1.0)));
}
