//! Where the stops and the roads are, from `assets/art/map/WORLD.toml`.
//!
//! Places are in the units of the worlds' pictures, which lie side by side. A stop is known by its level's index.

use std::iter;

use bevy_egui::egui::{Pos2, Rect};
use serde::Deserialize;

use crate::{
    assets,
    levels::{JourneyWorld, journey_levels},
    ui::prelude::*,
};

pub(super) const WORLD_SIZE: egui::Vec2 = vec2(1900.0, 1000.0);
pub(super) const MAP_SIZE: egui::Vec2 = vec2(
    WORLD_SIZE.x * JourneyWorld::VARIANTS.len() as f32,
    WORLD_SIZE.y,
);

#[derive(Resource)]
pub(super) struct Atlas {
    stops: Vec<Stop>,
    worlds: Vec<WorldFile>,
}

struct Stop {
    at: Pos2,
    /// The bends of the road that leads to it.
    via: Vec<Pos2>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WorldFile {
    name_at: [f32; 2],
    flag_at: [f32; 2],
    stops: Vec<ListedStop>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ListedStop {
    level: usize,
    at: [f32; 2],
    via: Vec<[f32; 2]>,
}

impl Atlas {
    pub(super) fn read() -> Result<Self> {
        let mut worlds: Vec<WorldFile> = Vec::new();
        for world in JourneyWorld::VARIANTS {
            let text = assets::text(&format!("art/map/{}.toml", world.name()))?;
            worlds.push(toml::from_str(text)?);
        }
        let mut stops = Vec::new();
        for level in journey_levels() {
            let listed = &worlds[level.world as usize].stops;
            let found = listed.iter().find(|it| it.level == level.id);
            let stop = found.ok_or_else(|| format!("level {} is not on the map", level.id))?;
            stops.push(Stop {
                at: on_map(level.world, stop.at),
                via: stop.via.iter().map(|&it| on_map(level.world, it)).collect(),
            });
        }
        Ok(Self { stops, worlds })
    }

    pub(super) fn at(&self, stop: usize) -> Pos2 {
        self.stops[stop].at
    }

    pub(super) fn name_at(&self, world: JourneyWorld) -> Pos2 {
        on_map(world, self.worlds[world as usize].name_at)
    }

    pub(super) fn flag_at(&self, world: JourneyWorld) -> Pos2 {
        on_map(world, self.worlds[world as usize].flag_at)
    }

    /// The way from one stop to another, with both its ends. It goes back to a fork if it must.
    pub(super) fn road(&self, from: usize, to: usize) -> Road {
        let mut back: Vec<_> = way_to_start(from).collect();
        let mut onwards: Vec<_> = way_to_start(to).collect();
        let mut points = Vec::new();
        let mut turning_point = from;
        while back.last() == onwards.last()
            && let Some(shared) = back.pop()
        {
            onwards.pop();
            turning_point = shared;
        }
        for stop in back {
            points.push(self.at(stop));
            points.extend(self.stops[stop].via.iter().rev());
        }
        points.push(self.at(turning_point));
        for stop in onwards.into_iter().rev() {
            points.extend(&self.stops[stop].via);
            points.push(self.at(stop));
        }
        Road(points)
    }
}

/// A line of at least one point.
pub(super) struct Road(pub(super) Vec<Pos2>);

impl Road {
    pub(super) fn length(&self) -> f32 {
        self.0.windows(2).map(|it| it[0].distance(it[1])).sum()
    }

    /// The place that is this far along it.
    pub(super) fn after(&self, mut distance: f32) -> Pos2 {
        for stretch in self.0.windows(2) {
            let length = stretch[0].distance(stretch[1]);
            if distance < length {
                return stretch[0].lerp(stretch[1], distance.max(0.0) / length);
            }
            distance -= length;
        }
        self.0[self.0.len() - 1]
    }
}

pub(super) fn world_area(world: JourneyWorld) -> Rect {
    let left = WORLD_SIZE.x * f32::from(world as u8);
    Rect::from_min_size(pos2(left, 0.0), WORLD_SIZE)
}

fn on_map(world: JourneyWorld, in_picture: [f32; 2]) -> Pos2 {
    world_area(world).min + in_picture.into()
}

/// This stop and all that lead to it, back to the first.
fn way_to_start(stop: usize) -> impl Iterator<Item = usize> {
    iter::successors(Some(stop), |&it| journey_levels()[it].comes_after)
}
