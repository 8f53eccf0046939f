//! A snake that is new to the lobby, or newly dressed, hops. A rival gives its call.

use std::f32::consts::PI;

use bevy::ecs::system::SystemParam;

use super::cards::{Card, Looks, Readiness};
use crate::{
    autopilot::Character,
    moment::{Beat, Moment},
    ui::prelude::*,
};

const HOP: Beat = Beat::lasting(0.32).eased(EaseFunction::Linear);
const HOP_HEIGHT: f32 = 14.0;

/// The moment in which the snake with these looks hops.
#[derive(Component)]
pub(in crate::ui) struct Hop(Looks);

/// How high each hopping snake is.
pub(in crate::ui) struct Hops(Vec<(Looks, f32)>);

impl Hops {
    pub(super) fn height_of(&self, card: &Card) -> f32 {
        let hop = self.0.iter().find(|(looks, _)| *looks == card.looks);
        hop.map_or(0.0, |&(_, height)| height)
    }
}

/// The cards as they were last shown.
pub(in crate::ui) struct Shown {
    looks: Vec<Looks>,
    people: usize,
    ready: usize,
}

impl Shown {
    fn of(cards: &[Card]) -> Self {
        let is_ready = |card: &&Card| card.readiness == Some(Readiness::Ready);
        Self {
            looks: cards.iter().map(|card| card.looks).collect(),
            people: cards.iter().filter(|card| !card.looks.is_rival).count(),
            ready: cards.iter().filter(is_ready).count(),
        }
    }
}

#[derive(SystemParam)]
pub(in crate::ui) struct Greeter<'w, 's> {
    commands: Commands<'w, 's>,
    hops: Query<'w, 's, (Entity, &'static Hop, &'static Moment)>,
    shown: Local<'s, Option<Shown>>,
}

impl Greeter<'_, '_> {
    /// Greets whoever has come since the `cards` were last shown.
    pub(in crate::ui) fn greet(&mut self, menu: &mut Menu, cards: &[Card]) -> Hops {
        let now = Shown::of(cards);
        if let Some(before) = self.shown.take() {
            for &looks in now.looks.iter().filter(|it| !before.looks.contains(it)) {
                let moment = Moment::lasting(HOP.end());
                self.commands.spawn((Name::new("Hop"), Hop(looks), moment));
                let call = Character::of_colour(looks.colour).id();
                menu.sound_if(looks.is_rival, Sound::Party(call));
            }
            menu.sound_if(now.ready > before.ready, Sound::Party("ready"));
            menu.sound_if(now.people > before.people, Sound::Party("join"));
        }
        *self.shown = Some(now);
        let mut heights = Vec::new();
        for (entity, hop, moment) in &self.hops {
            if moment.is_over() {
                self.commands.entity(entity).despawn();
            } else {
                heights.push((hop.0, HOP_HEIGHT * (moment.movement(HOP) * PI).sin()));
            }
        }
        Hops(heights)
    }
}
