//! All that stands still behind the game, as one picture: a whole place, or a plain theme's floor and walls.
//!
//! It is baked on another thread. Until it is ready there is a sketch, over an earlier picture of the same board if there is one.

mod baker;
mod scene;
mod sketch;
mod stirring;

use bevy::{prelude::*, render::RenderApp, winit::EventLoopProxyWrapper};

use self::{baker::Baker, scene::Scene};
use super::{BoardPlan, DrawSet, Layout, tools::shake::Shake};
use crate::{
    activity::Activity,
    flow::{Page, Screen},
    theme::{Theme, ThemeColour},
};

/// Behind a menu the place is this much darker, so that the slabs stand out.
const DIMMING: f32 = 0.18;

pub(super) fn plugin(app: &mut App) {
    let look_changed = || resource_changed::<Layout>.or_eager(resource_changed::<Theme>);
    app.add_systems(
        Update,
        colour_ground.run_if(look_changed()).in_set(DrawSet::Paint),
    );
    // An app with no renderer would bake the pictures for nobody.
    if app.get_sub_app(RenderApp).is_none() {
        return;
    }
    app.init_resource::<Baker>();
    app.add_systems(Startup, spawn_backdrop);
    let scene_changed = look_changed()
        .or_eager(resource_changed::<BoardPlan>)
        .or_eager(state_changed::<Screen>)
        .or_eager(state_changed::<Page>);
    app.add_systems(
        Update,
        (order.run_if(scene_changed), bake, show)
            .chain()
            .in_set(ShowBackdrop)
            .in_set(DrawSet::Paint),
    );
    app.add_plugins((sketch::plugin, stirring::plugin));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct ShowBackdrop;

#[derive(Component)]
struct Backdrop;

fn spawn_backdrop(mut commands: Commands) {
    commands.spawn((Name::new("Backdrop"), Backdrop, Sprite::default()));
}

fn colour_ground(mut clear: ResMut<ClearColor>, layout: Res<Layout>, theme: Res<Theme>) {
    clear.0 = dimmed(theme.menus.ground, &layout, &theme);
}

fn dimmed(colour: ThemeColour, layout: &Layout, theme: &Theme) -> Color {
    if layout.is_dimmed && !theme.is_plain() {
        colour.mix(ThemeColour(LinearRgba::BLACK), DIMMING).0.into()
    } else {
        colour.0.into()
    }
}

/// Tells the baker what should be shown.
fn order(
    mut baker: ResMut<Baker>,
    layout: Res<Layout>,
    plan: Res<BoardPlan>,
    theme: Res<Theme>,
    screen: Res<State<Screen>>,
    page: Res<State<Page>>,
    mut last_theme: Local<Option<Theme>>,
) {
    // A theme that is touched, but is no different, means that a picture has been reloaded.
    if theme.is_changed() && last_theme.replace(theme.clone()).as_ref() == Some(&*theme) {
        baker.forget();
    }
    // The title and the Journey's map paint the whole window themselves.
    let is_covered = *page == Page::Journey || *screen == Screen::Title && *page == Page::Closed;
    let is_needed = layout.floor.is_some() || !(is_covered || theme.is_plain());
    let scene = is_needed.then(|| Scene::new(&layout, &plan, &theme));
    if baker.wanted() != scene.as_ref() {
        baker.order(scene);
    }
}

fn bake(
    mut baker: ResMut<Baker>,
    mut images: ResMut<Assets<Image>>,
    mut activity: ResMut<Activity>,
    event_loop: Option<Res<EventLoopProxyWrapper>>,
) {
    if baker
        .bypass_change_detection()
        .work(&mut images, event_loop.as_deref())
    {
        baker.set_changed();
        activity.keep_animating();
    }
}

fn show(
    backdrop: Single<(&mut Sprite, &mut Transform, &mut Visibility), With<Backdrop>>,
    baker: Res<Baker>,
    layout: Res<Layout>,
    theme: Res<Theme>,
    shake: Res<Shake>,
) {
    let (mut sprite, mut transform, mut visibility) = backdrop.into_inner();
    let Some((wanted, baked)) = baker.wanted().zip(baker.shown()) else {
        visibility.set_if_neq(Visibility::Hidden);
        return;
    };
    visibility.set_if_neq(Visibility::Visible);
    let area = baked.scene.area_as_part_of(wanted);
    if baker.is_changed() || layout.is_changed() {
        sprite.image = baked.image.clone();
        sprite.custom_size = Some(area.size() * layout.pixel * layout.zoom);
        sprite.color = dimmed(ThemeColour(LinearRgba::WHITE), &layout, &theme);
    }
    let place = layout.in_view(area.center() * layout.pixel + shake.offset());
    transform.set_if_neq(Transform::from_translation(place.extend(0.0)));
}
