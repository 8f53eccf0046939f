//! Something that a run can unlock: a thing to wear, or a charm or a snake for the Expedition.

use bevy_egui::egui::Rect;

use crate::{
    game::expedition::{Breed, Charm},
    levels::catalogue,
    player::progress::Reward,
    ui::{
        prelude::*,
        screens::charms::Face,
        widgets::{Brush, Pose},
    },
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Prize {
    Reward(Reward),
    Charm(&'static Charm),
    Snake(&'static Breed),
}

impl Prize {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let rewards = Reward::all().map(Self::Reward);
        rewards
            .chain(catalogue().breeds.iter().map(Self::Snake))
            .chain(catalogue().charms.iter().map(Self::Charm))
    }

    pub(super) fn is_unlocked(self, progress: &Progress) -> bool {
        match self {
            Self::Reward(reward) => progress.has_unlocked(reward),
            Self::Charm(charm) => progress.meets_unlock(&charm.name, charm.unlock.as_ref()),
            Self::Snake(breed) => progress.meets_unlock(&breed.name, breed.unlock.as_ref()),
        }
    }

    pub(super) fn news(self, words: &Words) -> String {
        match self {
            Self::Reward(reward) => words.named("unlocked", words.reward(reward)),
            Self::Charm(charm) => words.named("new-charm", words.charm(charm)),
            Self::Snake(breed) => words.named("new-snake", words.breed(breed)),
        }
    }

    /// Paints what cannot be worn, where the player's snake would stand.
    pub(super) fn paint(self, brush: &Brush, area: Rect) {
        match self {
            Self::Reward(_) => {}
            Self::Snake(breed) => {
                let side = area.size().min_elem().round();
                let place = square(area.center_bottom() - vec2(0.0, side / 2.0), side);
                brush.picture(place, &format!("camp/snake-{}", breed.name), 0.0);
            }
            Self::Charm(charm) => {
                let place = Rect::from_center_size(area.center(), Face::SIZE);
                let scale = (area.height() * 0.82 / place.height()).min(1.3);
                let pose = Pose::default().scaled(scale, place.center());
                brush.as_one_piece(pose, |brush| {
                    Face::of_charm(brush, charm, 1).paint(brush, place)
                });
            }
        }
    }
}
