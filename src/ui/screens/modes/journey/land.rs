//! The land under the stops: a picture of each world, or in a plain theme only dotted roads.

use bevy::{
    render::RenderApp,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use bevy_egui::egui::{Rect, TextureHandle, TextureOptions};

use super::{
    atlas::{Atlas, WORLD_SIZE, world_area},
    view::View,
};
use crate::{
    activity::Activity,
    levels::{JourneyWorld, PathKind, journey_levels},
    theme::{
        Theme,
        art::{self, Pixmap},
    },
    ui::{prelude::*, widgets::Brush},
};

/// A world's picture is at most this many pixels wide, and is stretched in a larger window.
const MOST_PIXELS_WIDE: usize = 3420;
/// A world is rendered when it is this many units from the window, and freed at twice that.
const NEAR: f32 = 600.0;
const FADE_SECONDS: f32 = 0.2;
/// A name has faded away when this many points of it are outside the window.
const NAME_FADE: f32 = 16.0;
// These sizes are in the map's units.
const DOT_SPACING: f32 = 17.0;
const NAME_SIZE: f32 = 62.0;
const NAME_ROOM: egui::Vec2 = vec2(380.0, 90.0);

pub(super) fn plugin(app: &mut App) {
    // An app with no renderer would render the pictures for nobody.
    if app.get_sub_app(RenderApp).is_some() {
        app.init_resource::<Land>();
        app.add_systems(
            Update,
            outdate
                .run_if(resource_changed::<Theme>)
                .in_set(UiSet::Screens),
        );
    }
}

/// The old pictures stay in view until the new ones have been rendered.
pub(super) fn outdate(mut land: ResMut<Land>) {
    for picture in &mut land.0 {
        picture.size = UVec2::ZERO;
    }
}

/// It outlasts a visit, so that the map is there at once after a level.
#[derive(Resource, Default)]
pub(super) struct Land([Picture; JourneyWorld::VARIANTS.len()]);

#[derive(Default)]
struct Picture {
    /// The size in pixels that was asked for last. One that could not be rendered is not tried again.
    size: UVec2,
    /// The old texture is stretched over the world until this is done.
    rendering: Option<Task<Result<Pixmap>>>,
    texture: Option<TextureHandle>,
    opacity: f32,
}

impl Land {
    /// Whether `world` is being rendered, and has no picture to show meanwhile.
    pub(super) fn is_awaited(&self, world: JourneyWorld) -> bool {
        let picture = &self.0[world as usize];
        picture.texture.is_none() && picture.rendering.is_some()
    }

    /// Renders the worlds that are near, on other threads, and frees those that are far.
    pub(super) fn prepare(
        &mut self,
        brush: &Brush,
        view: &View,
        seconds: f32,
        activity: &mut Activity,
    ) {
        for (picture, &world) in self.0.iter_mut().zip(JourneyWorld::VARIANTS) {
            let gap = view
                .rect(world_area(world))
                .distance_to_pos(view.free.center());
            let gap = (gap - view.window.width() / 2.0) / view.scale;
            if gap > 2.0 * NEAR || brush.theme.is_plain() {
                *picture = default();
            } else if gap < NEAR {
                picture.ask_for(world, size_in_pixels(brush, view), brush);
            }
            picture.receive(brush);
            if picture.texture.is_some() && picture.opacity < 1.0 {
                picture.opacity = (picture.opacity + seconds / FADE_SECONDS).min(1.0);
                activity.keep_animating();
            }
            if picture.rendering.is_some() {
                activity.keep_animating();
            }
        }
    }
}

impl Picture {
    fn ask_for(&mut self, world: JourneyWorld, size: UVec2, brush: &Brush) {
        if self.size == size || self.rendering.is_some() {
            return;
        }
        self.size = size;
        let theme = brush.theme.clone();
        self.rendering = Some(AsyncComputeTaskPool::get().spawn(async move {
            let mut picture = art::render(&format!("map/{}", world.name()), size, &theme)?;
            art::apply_monochrome(&mut picture, &theme);
            Ok(picture)
        }));
    }

    fn receive(&mut self, brush: &Brush) {
        let Some(rendered) = self.rendering.as_mut().and_then(check_ready) else {
            return;
        };
        self.rendering = None;
        match rendered {
            Ok(it) => self.texture = Some(brush.load_texture(&it, TextureOptions::LINEAR)),
            Err(error) => warn!("{error}"),
        }
    }
}

fn size_in_pixels(brush: &Brush, view: &View) -> UVec2 {
    let largest_texture = brush.painter.ctx().input(|it| it.max_texture_side);
    let most = MOST_PIXELS_WIDE.min(largest_texture) as f32 / WORLD_SIZE.x;
    let size = WORLD_SIZE * (view.scale * brush.painter.pixels_per_point()).min(most);
    // A height that is rounded down crops the picture there, and never where two worlds meet.
    UVec2::new(size.x.round() as u32, size.y as u32)
}

/// A world whose picture has not come yet looks as it does in a plain theme.
pub(super) fn paint_land(brush: &Brush, view: &View, atlas: &Atlas, land: Option<&Land>) {
    for (index, &world) in JourneyWorld::VARIANTS.iter().enumerate() {
        let area = world_area(world);
        let rect = Rect::from_min_max(view.point(area.min), view.point(area.max));
        if land.is_none_or(|land| land.0[index].opacity < 1.0) {
            let theme = brush.theme.in_world(world);
            let mut ground = theme.menus.ground;
            if theme.is_plain() && index % 2 == 1 {
                ground = ground.mix(theme.menus.panel, 0.5);
            }
            brush.painter.rect_filled(rect.expand(1.0), 0.0, ground);
        }
    }
    let mut worlds = JourneyWorld::VARIANTS.iter();
    if brush.theme.is_plain() || worlds.any(|&it| land.is_some_and(|land| land.is_awaited(it))) {
        paint_dotted_roads(brush, view, atlas);
    }
    for &world in JourneyWorld::VARIANTS {
        if let Some(picture) = land.map(|land| &land.0[world as usize])
            && let Some(texture) = &picture.texture
        {
            let area = world_area(world);
            let rect = Rect::from_min_max(view.point(area.min), view.point(area.max));
            brush.faded(picture.opacity).image(texture, rect);
        }
        write_name(brush, view, atlas, world);
    }
}

fn paint_dotted_roads(brush: &Brush, view: &View, atlas: &Atlas) {
    for (stop, level) in journey_levels().iter().enumerate() {
        if view.window.distance_to_pos(view.point(atlas.at(stop))) > NEAR * view.scale {
            continue;
        }
        let road = atlas.road(level.comes_after.unwrap_or(stop), stop);
        let radius = if level.path == PathKind::Main {
            4.5
        } else {
            2.5
        };
        for dot in 0..(road.length() / DOT_SPACING) as u16 {
            let point = view.point(road.after(f32::from(dot) * DOT_SPACING));
            if view.window.contains(point) {
                let painter = &brush.painter;
                painter.circle_filled(point, radius * view.scale, brush.look.muted);
            }
        }
    }
}

fn write_name(brush: &Brush, view: &View, atlas: &Atlas, world: JourneyWorld) {
    let room = Rect::from_center_size(atlas.name_at(world), NAME_ROOM);
    let room = view.rect(room);
    if !view.window.intersects(room) {
        return;
    }
    // Half a name would read as another word.
    let name = brush.words.variant("world", world);
    let size = NAME_SIZE * view.scale;
    let width = brush.headline(name.clone(), size).width().min(room.width());
    let off_centre = (room.center().x - view.window.center().x).abs();
    let outside = off_centre + (width - view.window.width()) / 2.0;
    if outside < NAME_FADE {
        let brush = brush.faded(1.0 - outside.max(0.0) / NAME_FADE);
        let name = brush.headline(name, size).or_plain(brush.look.muted);
        name.fit(room.width())
            .jaunty()
            .at(room.center(), Align2::CENTER_CENTER);
    }
}
