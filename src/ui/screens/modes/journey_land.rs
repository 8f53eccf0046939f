//! The land under the Journey's path: four worlds that blend into each other, with trees and landmarks.

use bevy_egui::egui::{Mesh, Rect};

use super::journey_map::{Map, PITCH};
use crate::{
    game::RandomStream,
    levels::JourneyWorld,
    ui::{prelude::*, widgets::Brush},
};

/// One world's ground turns into the next over this many stops.
const BLEND_STOPS: f32 = 2.4;
const SCENERY_SIDE: f32 = 168.0;
const SCENERY_SPACING: f32 = 62.0;
/// Each world shows this many pictures of scenery.
const SCENERY_PICTURES: usize = 12;
/// Scenery keeps this far from the path, and from the middle of a landmark.
const VERGE: f32 = 130.0;
/// Each world's two landmarks stand at these of its stops.
const LANDMARK_STOPS: [f32; 2] = [3.6, 7.8];
const LANDMARK_SIDE: f32 = 180.0;
/// Landmarks are smaller beside a path that has less room than this.
const ROOMY_HEIGHT: f32 = 440.0;

/// Each is a picture in the world's folder, with its width over its height.
fn landmarks(world: JourneyWorld) -> [(&'static str, f32); 2] {
    match world {
        JourneyWorld::Meadow => [("pond", 1.46), ("cottage", 1.0)],
        JourneyWorld::Dunes => [("oasis", 1.3), ("tent", 1.075)],
        JourneyWorld::Frost => [("igloo", 1.24), ("cabin", 0.81)],
        JourneyWorld::Night => [("toadstool-house", 1.0), ("tower", 0.63)],
    }
}

pub(super) fn paint_land(brush: &Brush, map: Map) {
    paint_ground(brush, map);
    if brush.theme.is_plain() {
        return;
    }
    let landmarks = place_landmarks(map);
    paint_scenery(brush, map, &landmarks);
    for (picture, place) in landmarks {
        brush.picture(place, &picture, 0.0);
    }
}

/// The ground is one strip of triangles, whose colours blend between the worlds.
fn paint_ground(brush: &Brush, map: Map) {
    let window = brush.painter.clip_rect();
    let border = |index: usize, side: f32| {
        if index == 0 {
            return window.left().min(map.place(-1.0).x);
        }
        let between_stops = (index * Map::stops_per_world()) as f32 - 0.5;
        let x = map.place(between_stops + side * BLEND_STOPS / 2.0).x;
        if index == JourneyWorld::VARIANTS.len() {
            window.right().max(x)
        } else {
            x
        }
    };
    let mut strip = Mesh::default();
    for (index, &world) in JourneyWorld::VARIANTS.iter().enumerate() {
        let theme = brush.theme.in_world(world);
        let ground = match theme.world {
            Some(_) => theme.menus.ground,
            None => [theme.menus.ground, theme.menus.panel][index % 2],
        };
        for x in [border(index, 1.0), border(index + 1, -1.0)] {
            strip.colored_vertex(pos2(x, window.top()), ground.into());
            strip.colored_vertex(pos2(x, window.bottom()), ground.into());
        }
    }
    for corner in 2..strip.vertices.len() as u32 {
        strip.add_triangle(corner - 2, corner - 1, corner);
    }
    brush.painter.add(strip);
}

/// Each stands on the side of the path that has more room.
fn place_landmarks(map: Map) -> Vec<(String, Rect)> {
    let side = LANDMARK_SIDE * (map.area.height() / ROOMY_HEIGHT).clamp(0.5, 1.0);
    let mut placed = Vec::new();
    for (index, &world) in JourneyWorld::VARIANTS.iter().enumerate() {
        for ((name, shape), stop) in landmarks(world).into_iter().zip(LANDMARK_STOPS) {
            let path = map.place((index * Map::stops_per_world()) as f32 + stop);
            let size = vec2(shape.sqrt(), 1.0 / shape.sqrt()) * side;
            let way = (map.area.center().y - path.y).signum();
            let middle = path + vec2(0.0, way * (size.y + VERGE) / 2.0);
            let picture = format!("worlds/{}/{name}", world.name());
            placed.push((picture, Rect::from_center_size(middle, size)));
        }
    }
    placed
}

fn paint_scenery(brush: &Brush, map: Map, landmarks: &[(String, Rect)]) {
    let window = brush.painter.clip_rect();
    let first = map.stop_at(window.left()).saturating_sub(1);
    let last = map.stop_at(window.right() + PITCH);
    for row in 0..=(window.height() / SCENERY_SPACING) as usize + 1 {
        for column in first..=last {
            let mut random = RandomStream::new((row * 100 + column) as u64, "map");
            let path = map.place(column as f32 + (random.below(50) as f32 - 25.0) / 100.0);
            let y = row as f32 * SCENERY_SPACING + random.below(50) as f32 - 25.0;
            let middle = pos2(path.x, y);
            let is_clear = |(_, place): &(String, Rect)| place.center().distance(middle) > VERGE;
            // A number with no picture leaves a gap.
            let number = random.below(SCENERY_PICTURES + 2);
            if number < SCENERY_PICTURES
                && (path.y - y).abs() > VERGE
                && landmarks.iter().all(is_clear)
            {
                let world = JourneyWorld::nth(column / Map::stops_per_world());
                let place = Rect::from_center_size(middle, egui::Vec2::splat(SCENERY_SIDE));
                brush.scenery(place, world, number);
            }
        }
    }
}
