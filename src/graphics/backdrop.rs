//! The floor and the walls, baked into one picture for each board.

use bevy::{prelude::*, render::RenderApp};

use super::{BoardPlan, DrawSet, Layout, scenery::ground, shake::Shake};
use crate::theme::{Theme, art};

/// The walls' tops and shadows reach no more than this many cells beyond the board.
const OVERHANG: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    // An app with no renderer would bake the pictures for nobody.
    if app.get_sub_app(RenderApp).is_some() {
        app.add_systems(Startup, spawn_backdrop);
        let look_changed = resource_changed::<Layout>
            .or_eager(resource_changed::<Theme>)
            .or_eager(resource_changed::<BoardPlan>);
        app.add_systems(
            Update,
            (bake.run_if(look_changed), place)
                .chain()
                .in_set(DrawSet::Paint),
        );
    }
}

#[derive(Component, Default)]
struct Backdrop {
    /// The middle of the picture, in the window.
    middle: Vec2,
}

fn spawn_backdrop(mut commands: Commands) {
    commands.spawn((
        Name::new("Backdrop"),
        Backdrop::default(),
        Sprite::default(),
    ));
}

fn bake(
    backdrop: Single<(&mut Backdrop, &mut Sprite, &mut Visibility)>,
    mut images: ResMut<Assets<Image>>,
    layout: Res<Layout>,
    plan: Res<BoardPlan>,
    theme: Res<Theme>,
) -> Result {
    let (mut backdrop, mut sprite, mut visibility) = backdrop.into_inner();
    let Some(floor) = layout.floor else {
        *visibility = Visibility::Hidden;
        return Ok(());
    };
    // The picture lies on whole pixels, so that it stays sharp.
    let area = floor.inflate(layout.wall + layout.cell * OVERHANG);
    let pixels = Rect {
        min: (area.min / layout.pixel).floor(),
        max: (area.max / layout.pixel).ceil(),
    };
    let mut picture = art::blank(pixels.size().as_uvec2())?;
    plan.paint(
        &mut picture,
        floor.min / layout.pixel - pixels.min,
        layout.cell / layout.pixel,
        layout.wall / layout.pixel,
        &theme,
    )?;
    sprite.image = images.add(art::to_image_on(picture, ground(&layout, &theme)));
    sprite.custom_size = Some(pixels.size() * layout.pixel * layout.zoom);
    backdrop.middle = pixels.center() * layout.pixel;
    *visibility = Visibility::Visible;
    Ok(())
}

fn place(backdrop: Single<(&Backdrop, &mut Transform)>, layout: Res<Layout>, shake: Res<Shake>) {
    let (Backdrop { middle }, mut transform) = backdrop.into_inner();
    let place = layout.in_view(*middle + shake.offset());
    transform.set_if_neq(Transform::from_translation(place.extend(0.0)));
}
