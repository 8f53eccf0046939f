//! All that moves on the map: the view that pans, and the layers that are painted in it.

use bevy::ecs::system::SystemParam;
use bevy_egui::egui::Pos2;

use super::{
    Visit,
    atlas::Atlas,
    boss::boss_at,
    conquest::Conquest,
    land::{Land, paint_land},
    standing::MapStanding,
    stops::Scene,
    trip::{Traveller, Trip},
    view::View,
};
use crate::{
    activity::Activity,
    moment::Moment,
    ui::{
        prelude::*,
        screens::staging::Postcard,
        widgets::{Brush, Mood},
    },
};

/// The view pans at this many times its remaining way in a second.
const PAN_SPEED: f32 = 8.0;
/// The view is centred this many units above a stop, where the snake or a boss stands.
const HEADROOM: f32 = 30.0;
const BOSS_HEADROOM: f32 = 70.0;
/// The map is painted this many points past each edge of the window.
const BEYOND_WINDOW: f32 = 32.0;

#[derive(SystemParam)]
pub(super) struct Layers<'w, 's> {
    atlas: Res<'w, Atlas>,
    land: Option<ResMut<'w, Land>>,
    activity: ResMut<'w, Activity>,
    settings: Res<'w, Settings>,
    time: Res<'w, Time>,
    trips: Query<'w, 's, (&'static Trip, &'static Moment)>,
    conquests: Query<'w, 's, (&'static Conquest, &'static Moment)>,
    postcards: Query<'w, 's, (&'static Postcard, &'static Moment)>,
}

impl Layers<'_, '_> {
    /// Moves the view by the `shove` of the mouse, or else towards what there is to see.
    pub(super) fn pan(&mut self, visit: &mut Visit, shove: egui::Vec2, view: &mut View) {
        visit.is_roaming |= shove != egui::Vec2::ZERO;
        let target = view.nearest_middle(self.interest(visit));
        let is_there = view.middle.distance(target) * view.scale < 0.5;
        if visit.is_roaming {
            view.look_at(view.middle - shove / view.scale);
        } else if is_there || visit.middle.is_none() || self.settings.reduced_motion {
            view.look_at(target);
        } else {
            let share = 1.0 - (-PAN_SPEED * self.time.delta_secs()).exp();
            view.look_at(view.middle.lerp(target, share));
            self.activity.keep_animating();
        }
        visit.middle = Some(view.middle);
    }

    fn interest(&self, visit: &Visit) -> Pos2 {
        let conquered = self.conquests.iter().next().map(|(it, _)| it.0);
        let mut trips = self.trips.iter();
        if conquered.is_none() && trips.any(|(trip, _)| trip.is_earned && trip.to == visit.chosen) {
            return self.traveller(visit).foot;
        }
        let stop = conquered.unwrap_or(visit.chosen);
        let headroom = boss_at(stop).map_or(HEADROOM, |_| BOSS_HEADROOM);
        self.atlas.at(stop) - vec2(0.0, headroom)
    }

    fn traveller(&self, visit: &Visit) -> Traveller {
        let mut traveller = match self.trips.iter().find(|(trip, _)| trip.to == visit.snake) {
            Some((trip, moment)) => trip.traveller(&self.atlas, moment),
            None => Traveller::resting(&self.atlas, visit.snake),
        };
        if !self.conquests.is_empty() {
            traveller.mood = Mood::Cheering;
        }
        traveller
    }

    pub(super) fn paint(
        &mut self,
        brush: &Brush,
        visit: &mut Visit,
        view: &View,
        standing: &MapStanding,
        has_focus: bool,
    ) {
        let seconds = self.time.delta_secs();
        if let Some(land) = &mut self.land {
            land.prepare(brush, view, seconds, &mut self.activity);
        }
        // The map goes on beyond the window, and its lettering slides out of sight with it.
        let mut on_map = brush.silent();
        on_map
            .painter
            .set_clip_rect(view.window.expand(BEYOND_WINDOW));
        let scene = Scene {
            brush: on_map,
            view,
            atlas: &self.atlas,
            standing,
            clock: visit.clock,
        };
        paint_land(&scene.brush, view, &self.atlas, self.land.as_deref());
        let stops: Vec<_> = scene.stops_in_view().collect();
        self.paint_stops(&scene, &stops, visit, has_focus);
        self.traveller(visit).paint(&scene);
        for (conquest, moment) in &self.conquests {
            conquest.paint(&scene, moment);
        }
        for (postcard, moment) in &self.postcards {
            if moment.seconds().is_some() {
                postcard.paint(brush, view.room_beside(self.atlas.at(visit.snake)), moment);
            }
        }

        let moves = |&stop: &usize| {
            standing.is_new_fork(stop) || (boss_at(stop).is_some() && !standing.has_won(stop))
        };
        let is_watched = self.activity.is_player_present() && !self.settings.reduced_motion;
        if is_watched && stops.iter().any(moves) {
            visit.clock += seconds;
            self.activity.keep_animating();
        }
    }

    fn paint_stops(&self, scene: &Scene, stops: &[usize], visit: &Visit, has_focus: bool) {
        for &stop in stops {
            if let Some(boss) = boss_at(stop) {
                let planting = self.conquests.iter().find(|(it, _)| it.0 == stop);
                let planting = planting.map_or_else(Moment::past, |(_, it)| it.clone());
                scene.paint_boss(stop, boss, &planting);
            }
        }
        scene.paint_ring(visit.chosen, has_focus);
        for &stop in stops {
            scene.paint_stop(stop);
            scene.paint_marks(stop);
            if scene.standing.is_new_fork(stop) && stop != visit.snake {
                scene.paint_new(stop);
            }
        }
        if has_focus {
            scene.paint_turnings(visit.chosen);
        }
    }
}
