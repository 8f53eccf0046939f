//! All that lies round the floor: ground, paths, the stream and landmarks, with the thicket between them.

use bevy::prelude::*;

use super::{
    collage::Collage,
    edges::EdgeRun,
    gap,
    pieces::Turn,
    recipe::{Side, Spot},
    site::{Plot, Site},
    thicket::{self, Standing},
};
use crate::{game::Direction, graphics::unit};

// These are in spans.
const GROUND_SPACING: f32 = 2.6;
/// A patch of ground reaches about this far from its middle.
const GROUND_REACH: f32 = 1.9;
/// The bare ground beyond an open edge.
const APRON: f32 = 1.0;
const PATH_SPACING: f32 = 0.55;
const PATH_HALF_WIDTH: f32 = 0.8;
/// Gaps that are nearer together than this share one trail.
const TRAIL_SPACING: f32 = 4.0;
const PATH_SWAY: f32 = 0.2;
const STREAM_REPEAT: f32 = 8.0;
const STREAM_HALF_WIDTH: f32 = 1.3;
const BRIDGE_REACH: Vec2 = Vec2::new(2.2, 0.6);
const CLEARING_SPACING: f32 = 1.3;
const CLEARING_REACH: f32 = 1.1;
const CLEARING_PATCH_SPACING: f32 = 4.0;
/// Patches keep this far inside the clearing.
const CLEARING_VERGE: f32 = 1.5;
/// The foliage in a corner reaches this far, and is cut for a span of between these sizes.
const CORNER_REACH: f32 = 5.0;
const SMALLEST_CORNER: f32 = 0.35;
const LARGEST_CORNER: f32 = 1.15;

/// A path sways through this many radians from one of its pieces to the next.
const PATH_WINDING: f32 = 0.45;
/// With no path to meet, the bridge is this share of the way down.
const LONE_BRIDGE: f32 = 0.54;
/// Other things may come within this share of a landmark's radius, except in front of it.
const LANDMARK_CORE: f32 = 0.8;

pub(super) struct Surround<'a, 's> {
    site: &'s Site<'a>,
    collage: Collage<'a>,
    /// The areas that the thicket keeps out of.
    clear: Vec<Rect>,
    standing: Vec<Standing<'a>>,
}

impl<'a, 's> Surround<'a, 's> {
    pub(super) fn round_board(site: &'s Site<'a>, plot: &Plot, runs: &[EdgeRun]) -> Collage<'a> {
        let mut surround = Self::new(site);
        // Tiny cells are taken several at a time, or a huge maze would take long to measure.
        let floor = plot.stretches((site.span / plot.cell / 2.0).max(1.0) as usize);
        let is_solid = floor.iter().all(|it| it.width() >= site.open.width() - 1.0);
        surround.add_ground(is_solid.then_some(site.open));
        let open_runs = Vec::from_iter(runs.iter().copied().filter(|run| run.is_open));
        let mut trailheads = open_runs.clone();
        trailheads.dedup_by(|next, kept| {
            let apart = next.middle().distance(kept.middle());
            next.side == kept.side && apart < TRAIL_SPACING * site.span
        });
        surround.add_paths(&open_runs, &trailheads);
        let on_left = trailheads.iter().filter(|run| run.side == Direction::Left);
        let crossings = Vec::from_iter(on_left.map(|run| run.middle().y));
        let verge = if crossings.is_empty() { 0.0 } else { APRON };
        surround.add_stream(verge, crossings);
        surround.finish(&floor)
    }

    pub(super) fn round_clearing(site: &'s Site<'a>) -> Collage<'a> {
        let mut surround = Self::new(site);
        surround.add_ground(None);
        let clearing = surround.add_clearing();
        surround.add_stream(APRON, Vec::new());
        surround.finish(&clearing)
    }

    fn new(site: &'s Site<'a>) -> Self {
        Self {
            site,
            collage: site.collage(),
            clear: Vec::new(),
            standing: Vec::new(),
        }
    }

    /// Adds all that stands, from the back to the front.
    fn finish(mut self, floor: &[Rect]) -> Collage<'a> {
        self.add_landmarks();
        let mut standing = thicket::grow(self.site, floor, &self.clear);
        standing.append(&mut self.standing);
        standing.sort_by(|one, other| one.depth.total_cmp(&other.depth));
        for it in standing {
            self.collage.add(it.piece, it.at, it.size);
        }
        self.collage
    }

    /// No time is spent on ground that is wholly `covered`.
    fn add_ground(&mut self, covered: Option<Rect>) {
        let site = self.site;
        let hidden = covered.map(|area| area.inflate(-GROUND_REACH * site.span));
        for (at, _) in site.scatter("ground", GROUND_SPACING) {
            if !hidden.is_some_and(|area| area.contains(at)) {
                let pieces = &site.recipe.surround.ground;
                self.collage.add_any(pieces, at, site.span);
            }
        }
    }

    /// An apron along each open run, and a trail from the middle of each of the `trailheads` out of the picture.
    fn add_paths(&mut self, open_runs: &[EdgeRun], trailheads: &[EdgeRun]) {
        let site = self.site;
        let mut points = Vec::new();
        for run in open_runs {
            points.extend(run.points(PATH_SPACING * site.span));
            let edge = Rect::from_corners(run.from, run.to);
            self.clear.push(edge.inflate(APRON * site.span));
        }
        for run in trailheads {
            let out = unit(run.side) * site.span;
            let trail = (0..u16::MAX).map(f32::from).map(|index| {
                let sway = (index * PATH_WINDING).sin() * PATH_SWAY;
                run.middle() + out * index * PATH_SPACING + out.yx() * sway
            });
            for at in trail.take_while(|&at| gap(site.whole, at) <= site.span) {
                points.push(at);
                let reach = Vec2::splat(PATH_HALF_WIDTH);
                self.clear.push(site.round_point(at, reach));
            }
        }
        let pieces = &site.recipe.open;
        for &at in &points {
            self.collage.add(&pieces.path_under, at, site.span);
        }
        for &at in &points {
            self.collage.add_any(&pieces.path, at, site.span);
        }
    }

    /// The stream keeps a further `verge` from the floor, and has a bridge at each height in `crossings`.
    fn add_stream(&mut self, verge: f32, mut crossings: Vec<f32>) {
        let site = self.site;
        let Some(stream) = &site.recipe.stream else {
            return;
        };
        let x = site.locate(Spot(Side::Left, 0.0, stream.out + verge)).x;
        if x < 0.0 {
            return;
        }
        let height = site.whole.height();
        for y in (0..height as u32).step_by((STREAM_REPEAT * site.span) as usize) {
            let at = Vec2::new(x, y as f32);
            self.collage.add(&stream.piece, at, site.span);
        }
        let course = Rect::new(x, -height, x, 2.0 * height);
        self.clear
            .push(course.inflate(STREAM_HALF_WIDTH * site.span));
        if crossings.is_empty() {
            crossings.push(height * LONE_BRIDGE);
        }
        for y in crossings {
            let at = Vec2::new(x, y);
            self.collage.add(&stream.bridge, at, site.span);
            self.clear.push(site.round_point(at, BRIDGE_REACH));
        }
    }

    /// Each landmark takes the first of its spots that is free and in view.
    fn add_landmarks(&mut self) {
        let site = self.site;
        let in_view = site.whole.inflate(-site.span * 0.75);
        for landmark in &site.recipe.landmarks {
            let radius = landmark.radius * site.span;
            let core = radius * LANDMARK_CORE;
            let is_free = |&at: &Vec2| {
                in_view.contains(at) && self.clear.iter().all(|&area| gap(area, at) >= core)
            };
            let mut spots = landmark.spots.iter().map(|&spot| site.locate(spot));
            let Some(at) = spots.find(is_free) else {
                continue;
            };
            self.standing.push(Standing {
                depth: at.y + radius,
                piece: &landmark.piece,
                at,
                size: site.span,
            });
            let front = at + Vec2::new(core, radius);
            self.clear.push(Rect::from_corners(at - core, front));
        }
    }

    /// Returns the ground that the clearing covers.
    fn add_clearing(&mut self) -> Vec<Rect> {
        let site = self.site;
        // Cubes give a shape between an oval and a box.
        let is_inside = |&at: &Vec2| {
            let from_middle = (at - site.open.center()) / site.open.half_size();
            from_middle.abs().powf(3.0).element_sum() < 1.0
        };
        let scattered = site.scatter("clearing", CLEARING_SPACING).into_iter();
        let points = Vec::from_iter(scattered.map(|(at, _)| at).filter(is_inside));
        for layer in &site.recipe.clearing {
            for &at in &points {
                self.collage.add(layer, at, site.span);
            }
        }
        let pieces = &site.recipe.floor;
        for &at in points.iter().step_by(3) {
            self.collage.add_any(&pieces.decals, at, site.span);
        }
        for (at, _) in site.scatter("patch", CLEARING_PATCH_SPACING) {
            if site.open.inflate(-CLEARING_VERGE * site.span).contains(at) {
                self.collage.add_any(&pieces.patches, at, site.span);
            }
        }
        let covered = |&at| site.round_point(at, Vec2::splat(CLEARING_REACH));
        points.iter().map(covered).collect()
    }
}

/// Large leaves in front, as big as there is room for beside the floor.
pub(super) fn add_corners<'a>(collage: &mut Collage<'a>, site: &Site<'a>) {
    let Rect { min, max } = site.whole;
    let pieces = &site.recipe.corners;
    for (y, piece) in [(min.y, &pieces.top), (max.y, &pieces.bottom)] {
        for (x, turn) in [(min.x, Turn::NONE), (max.x, Turn::Mirrored)] {
            let at = Vec2::new(x, y);
            let size = (gap(site.open, at) / CORNER_REACH).min(LARGEST_CORNER * site.span);
            if size > SMALLEST_CORNER * site.span {
                collage.add_turned(piece, at, size, turn);
            }
        }
    }
}
