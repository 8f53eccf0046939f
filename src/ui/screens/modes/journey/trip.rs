//! The player's snake, and its way along the road from one stop to another.

use std::f32::consts::PI;

use bevy_egui::egui::Pos2;

use super::{
    atlas::{Atlas, Road},
    stops::{Scene, radius_of},
};
use crate::{
    audio::Soundtrack,
    levels::journey_levels,
    moment::{Beat, Moment},
    ui::{
        prelude::*,
        show::Show,
        widgets::{Mood, Portrait, Pose},
    },
};

/// The player is only looking through the levels.
const HOP: Beat = Beat::lasting(0.35).eased(EaseFunction::QuadraticOut);
/// The player has won their way to the next level.
const TRAVEL: Beat = Beat::lasting(0.9).eased(EaseFunction::SineInOut);
const CROSSING: Beat = Beat::lasting(1.8).eased(EaseFunction::SineInOut);
/// The sound of travel has its hit this many seconds in.
const TRAVEL_HIT: f32 = 0.9;
// These sizes are in the map's units.
const SNAKE_HEIGHT: f32 = 112.0;
const BOUND: egui::Vec2 = vec2(85.0, 16.0);
/// The snake faces a boss from here, so as not to hide it.
const BEFORE_BOSS: egui::Vec2 = vec2(-104.0, 30.0);

#[derive(Component)]
#[require(Show, DespawnOnExit::<Page>(Page::Journey))]
pub(super) struct Trip {
    from: usize,
    pub(super) to: usize,
    beat: Beat,
    /// The view follows the snake on a trip that a win has earned. On a hop it goes ahead.
    pub(super) is_earned: bool,
}

/// Where the snake is on the map, and how it looks there.
pub(super) struct Traveller {
    pub(super) foot: Pos2,
    /// How far it has bounded off the road.
    height: f32,
    faces_left: bool,
    pub(super) mood: Mood,
    opacity: f32,
}

impl Trip {
    pub(super) fn hop(commands: &mut Commands, from: usize, to: usize) {
        let trip = Self {
            from,
            to,
            beat: HOP,
            is_earned: false,
        };
        commands.spawn((trip, Moment::lasting(HOP.end())));
    }

    pub(super) fn travel(commands: &mut Commands, from: usize, to: usize) {
        commands.spawn(Self::earned(from, to, TRAVEL, 0.0));
    }

    /// Sets out after `delay` seconds. Returns the second at which the snake arrives.
    pub(super) fn cross_border(commands: &mut Commands, from: usize, to: usize, delay: f32) -> f32 {
        commands.spawn(Self::earned(from, to, CROSSING, delay));
        delay + CROSSING.end()
    }

    fn earned(from: usize, to: usize, beat: Beat, delay: f32) -> impl Bundle {
        let trip = Self {
            from,
            to,
            beat,
            is_earned: true,
        };
        let sounds = Soundtrack(vec![(beat.end() - TRAVEL_HIT, Sound::Moment("travel"))]);
        (trip, Moment::lasting(beat.end()).delayed(delay), sounds)
    }

    pub(super) fn traveller(&self, atlas: &Atlas, moment: &Moment) -> Traveller {
        if !moment.has_begun(self.beat) {
            return Traveller::resting(atlas, self.from);
        }
        let Road(mut points) = atlas.road(self.from, self.to);
        let last = points.len() - 1;
        points[0] = perch(atlas, self.from);
        points[last] = perch(atlas, self.to);
        let road = Road(points);
        let share = moment.movement(self.beat);
        let distance = road.length() * share;
        let bounds = (road.length() / BOUND.x).round().max(1.0);
        let ahead = road.after(distance + BOUND.x) - road.after(distance - BOUND.x);
        Traveller {
            foot: road.after(distance),
            height: (share * bounds * PI).sin().abs() * BOUND.y,
            faces_left: ahead.x < 0.0 && share < 1.0,
            mood: Mood::Happy,
            opacity: moment.presence(self.beat),
        }
    }
}

impl Traveller {
    pub(super) fn resting(atlas: &Atlas, stop: usize) -> Self {
        Self {
            foot: perch(atlas, stop),
            height: 0.0,
            faces_left: false,
            mood: Mood::Happy,
            opacity: 1.0,
        }
    }

    pub(super) fn paint(&self, Scene { brush, view, .. }: &Scene) {
        let area = Align2::CENTER_BOTTOM.anchor_size(self.foot, egui::Vec2::splat(SNAKE_HEIGHT));
        let mut portrait = Portrait::new(brush.theme.outfit, self.mood);
        portrait.faces_left = self.faces_left;
        let bound = Pose::default().moved(vec2(0.0, -self.height * view.scale));
        let brush = brush.faded(self.opacity).posed(bound);
        brush.portrait(view.rect(area), portrait);
    }
}

/// Where the snake rests at `stop`: on its far rim, which leaves its face in view.
fn perch(atlas: &Atlas, stop: usize) -> Pos2 {
    if journey_levels()[stop].ends_world {
        return atlas.at(stop) + BEFORE_BOSS;
    }
    atlas.at(stop) - vec2(0.0, radius_of(stop) * 0.6)
}
