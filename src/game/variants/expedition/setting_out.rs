//! Begins an expedition, and makes the rules of each of its stages.

use std::{collections::BTreeMap, sync::Arc};

use super::{boards, capped, charms::Loadout, percent_of, routes};
use crate::game::{
    board::{
        Expedition, Hearts,
        expedition::{Record, Route, WorldRecord},
    },
    random::RandomStream,
    rules::{
        LevelPlan, Rank, Rules, Species, Twist,
        expedition::{ExpeditionRules, Kit, Land, Prize, Stat, StopKind},
    },
};

impl Expedition {
    /// The run begins at its first fight, with no choice before it.
    pub(crate) fn new(rank: Rank, kit: Arc<Kit>, seed: u64) -> Self {
        let mut new = Self {
            rank,
            kit: kit.clone(),
            seed,
            world: 0,
            route: Route::default(),
            stage: 1,
            twist: None,
            camp: None,
            prize: Prize::default(),
            deck: RandomStream::new(seed, "deck"),
            hearts: Hearts::full(kit.breed.hearts - kit.hardship.fewer_hearts),
            is_guarded: false,
            length: kit.breed.length.into(),
            coins: 0,
            worn: Vec::new(),
            polishes: 0,
            charges: BTreeMap::new(),
            record: Record::default(),
        };
        for charm in kit.breed.charms.iter().filter_map(|it| kit.charm_named(it)) {
            new.wear(charm);
        }
        new.enter_world(0);
        new.route.taken.push(0);
        new
    }

    pub(super) fn enter_world(&mut self, world: usize) {
        self.world = world;
        // The stream for the new route must not depend on the way that was taken through the old one.
        self.route = Route::default();
        self.route = routes::draw(self.land(), &self.kit.terms, &mut self.random("route"));
        self.record.worlds.push(WorldRecord::default());
    }

    pub(super) fn land(&self) -> &Land {
        &self.kit.lands[self.world]
    }

    /// Each stop has its own streams, so that no choice changes what lies at another.
    pub(super) fn random(&self, purpose: &str) -> RandomStream {
        let taken = &self.route.taken;
        let place = taken.last().copied().unwrap_or(0);
        // The world, the row and the place each have bits of their own, above those of a typed seed.
        let stop = (self.world << 8 | taken.len() << 4 | place) as u64;
        RandomStream::new(self.seed.wrapping_add(stop << 48), purpose)
    }

    /// The rules of this stage's board.
    pub(crate) fn stage_rules(&self) -> Rules {
        let kit = &self.kit;
        let loadout = Loadout::of(self);
        let mut rules = self.rank.rules();
        let step_ms = percent_of(kit.hardship.step_ms, kit.breed.step);
        rules.pace = rules.pace.fixed_at(step_ms);
        let foods = u32::from(kit.terms.foods) + loadout.total(Stat::Foods);
        rules.foods = capped(foods).into();
        rules.twists.extend(self.twist);
        if loadout.total(Stat::Weave) > 0 {
            rules.twists.insert(Twist::Weave);
        }
        let plan = LevelPlan {
            hearts: Some(self.hearts.most),
            ..self.board()
        };
        // Validation allows an expedition no rules of its own, so the stage is checked as a level.
        rules.expedition = None;
        let mut rules = rules
            .on_level(plan, 1, Some(self.length))
            .expect("every board has a start, and room for the longest snake");
        // A level's cast is only what its grid has marks for, and these come in waves.
        if let Some(level) = &mut rules.level {
            level.cast = self.cast();
        }
        rules.expedition = Some(ExpeditionRules {
            rank: self.rank,
            snake: kit.breed.name.clone(),
            kit: Some(kit.clone()),
        });
        rules
    }

    fn board(&self) -> LevelPlan {
        let land = self.land();
        match self.kit.lair_of(land) {
            Some(lair) if self.route.is_at(StopKind::Boss) => {
                lair.plan(percent_of(land.boss_health, self.kit.hardship.health))
            }
            _ => boards::draw(land.ground, &mut self.random("board")).into(),
        }
    }

    /// The species of this stage, in the order in which they arrive. A boss calls its own.
    pub(super) fn troop(&self) -> Vec<Species> {
        if self.route.is_at(StopKind::Boss) {
            return Vec::new();
        }
        let troop = self.random("troop").pick(&self.land().troops);
        let names = troop.into_iter().flatten();
        names.filter_map(|name| self.species(name)).collect()
    }

    fn cast(&self) -> Vec<Species> {
        let mut cast = self.troop();
        cast.sort_by(|one, other| one.name.cmp(&other.name));
        cast.dedup();
        cast
    }

    /// The species with this `name`, as tough as it is in this stage.
    fn species(&self, name: &str) -> Option<Species> {
        let terms = self.kit.terms.waves;
        let earlier_stops = self.route.taken.len().saturating_sub(1) as u32;
        let mut percent = u32::from(self.kit.hardship.health);
        percent += earlier_stops * u32::from(terms.health_per_stop);
        if self.route.is_at(StopKind::Hard) {
            percent += u32::from(terms.hard_health);
        }
        let health = percent_of(*self.land().health.get(name)?, percent);
        Some(Species {
            health: capped(health).max(1),
            ..self.kit.species_named(name)?.clone()
        })
    }
}
