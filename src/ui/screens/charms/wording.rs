//! What charms, bonuses and starting snakes are called, and what they do.

use fluent_bundle::FluentArgs;

use crate::{
    game::{
        Expedition,
        expedition::{Breed, Charm, FamilyBonus, Requirement},
    },
    levels::JourneyWorld,
    ui::prelude::*,
};

impl Words {
    /// A charm with no message, as in a run from another release, goes by the name of its file.
    pub(in crate::ui::screens) fn charm(&self, charm: &Charm) -> String {
        self.find(&format!("charm-{}", charm.name))
            .unwrap_or_else(|| charm.name.clone())
    }

    pub(in crate::ui::screens) fn about_charm(&self, charm: &Charm, level: u8) -> String {
        let numbers = FluentArgs::from_iter(charm.variables(level));
        self.charm_with(charm, &numbers)
    }

    /// What `charm` does, with each number that the level after `level` changes shown both ways.
    pub(super) fn about_next_level(&self, charm: &Charm, level: u8) -> String {
        let mut numbers = FluentArgs::new();
        let pairs = charm
            .variables(level)
            .into_iter()
            .zip(charm.variables(level + 1));
        for ((name, now), (_, next)) in pairs {
            if now == next {
                numbers.set(name, now);
            } else {
                numbers.set(name, format!("{now}→{next}"));
            }
        }
        self.charm_with(charm, &numbers)
    }

    fn charm_with(&self, charm: &Charm, numbers: &FluentArgs) -> String {
        if self.find(&format!("charm-{}", charm.name)).is_none() {
            return String::new();
        }
        self.format(&format!("effect-of-{}", charm.name), numbers)
    }

    pub(in crate::ui::screens) fn about_bonus(&self, bonus: &FamilyBonus) -> String {
        let id = format!("about-{}-{}", <&str>::from(bonus.family), bonus.needs);
        self.format(&id, &FluentArgs::from_iter(bonus.variables()))
    }

    pub(in crate::ui::screens) fn breed(&self, breed: &Breed) -> String {
        self.find(&format!("snake-{}", breed.name))
            .unwrap_or_else(|| breed.name.clone())
    }

    pub(in crate::ui::screens) fn about_breed(&self, breed: &Breed) -> String {
        let numbers = FluentArgs::from_iter(breed.variables());
        self.format(&format!("about-snake-{}", breed.name), &numbers)
    }

    /// What opens a charm or a snake that has this `unlock`, and how near the player has come.
    pub(in crate::ui::screens) fn how_to_open(
        &self,
        unlock: Option<&Requirement>,
        progress: &Progress,
    ) -> String {
        let Some(unlock) = unlock else {
            return String::new();
        };
        let numbers = [
            ("count", unlock.at_least.into()),
            ("done", progress.total(unlock.of).into()),
        ];
        let mut how = self.with(&format!("open-by-{}", unlock.of.name()), numbers);
        if let Some(boss) = &unlock.or_boss {
            how = format!("{how} {}", self.named("open-by-journey", self.boss(boss)));
        }
        self.named("to-open-it", how)
    }

    /// The name of the world with this index.
    pub(in crate::ui::screens) fn nth_world(&self, index: usize) -> String {
        self.variant("world", JourneyWorld::nth(index))
    }

    /// How far an expedition has come.
    pub(in crate::ui::screens) fn place_on_route(&self, expedition: &Expedition) -> String {
        let route = &expedition.route;
        self.with(
            "place-on-route",
            [
                ("world", self.nth_world(expedition.world).into()),
                ("stop", route.taken.len().max(1).into()),
                ("all", route.rows.len().into()),
            ],
        )
    }
}
