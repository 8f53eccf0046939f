//! The Journey's levels and the paths that join them, from `assets/journey.toml`.

use bevy::prelude::{Result, World};
use serde::Deserialize;

use super::{Feat, Feats, JourneyWorld, Level, StarLimits};
use crate::{
    assets,
    game::{Rules, Tally},
};

/// A level of the Journey.
#[derive(Debug)]
#[non_exhaustive]
pub struct JourneyLevel {
    /// The level itself.
    pub level: Level,
    /// What it is played by.
    pub rules: Rules,
    /// The number of its file. Unlike its place in the Journey, this never changes.
    pub id: usize,
    pub(crate) path: PathKind,
    /// The part of the map that it is in.
    pub(crate) world: JourneyWorld,
    /// The place in the Journey of the level that leads to it. Only the first has none.
    pub(crate) comes_after: Option<usize>,
    /// Whether it is the last of its world on the main path.
    pub(crate) is_boss: bool,
    /// These earn its second and third star.
    pub(crate) feats: [Feat; 2],
    pub(crate) released: Option<Released>,
}

impl JourneyLevel {
    /// Whether a run by `rules` can earn more than the star for a win.
    /// It must be of the whole level, so one that starts at a boss's later phase cannot.
    pub(crate) fn offers_feats(&self, rules: &Rules) -> bool {
        self.rules == *rules || self.had_random_food(rules)
    }

    /// The stars that the run in `world` would earn as a win of this level.
    pub fn stars_in(&self, world: &mut World) -> [bool; 3] {
        let mut tallies = world.query::<&Tally>();
        let tally = tallies.single(world);
        tally.map_or([false; 3], |it| self.feats_of_win(&self.rules, it).0)
    }

    /// What a win by `rules` with this `tally` earns.
    pub(crate) fn feats_of_win(&self, rules: &Rules, tally: &Tally) -> Feats {
        let is_earned = |feat: Feat| self.offers_feats(rules) && feat.is_met(tally);
        let [second, third] = self.feats.map(is_earned);
        Feats([true, second, third])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum PathKind {
    Main,
    Puzzles,
    /// These are levels of plain Snake, with no creatures.
    OldRoad,
}

/// How a level stood in the releases before there were feats, which still decides what their runs earn and open.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Released {
    /// Its place among that release's forty, counted from 0.
    pub(crate) place: usize,
    pub(crate) star_limits: StarLimits,
    /// These judge its runs with random food, from the first release.
    pub(crate) random_food_limits: Option<StarLimits>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct JourneyFile {
    released: Vec<ReleasedLevel>,
    path: Vec<ListedPath>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ListedPath {
    kind: PathKind,
    world: JourneyWorld,
    /// The number of the level that it sets off from.
    from: Option<usize>,
    levels: Vec<ListedLevel>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ListedLevel {
    level: usize,
    feats: [Feat; 2],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ReleasedLevel {
    level: usize,
    par: u64,
    /// The par in foods, for a level that takes a set time.
    foods: Option<u32>,
    random_food_par: Option<u64>,
}

/// The levels come path by path, the main path first.
pub(super) fn read_journey() -> Result<Vec<JourneyLevel>> {
    let file: JourneyFile = toml::from_str(assets::text("journey.toml")?)?;
    let mut levels: Vec<JourneyLevel> = Vec::new();
    for path in &file.path {
        let mut comes_after = None;
        if let Some(from) = path.from {
            let found = levels.iter().position(|it| it.id == from);
            comes_after = Some(found.ok_or_else(|| format!("no earlier path has level {from}"))?);
        }
        for (place, listed) in path.levels.iter().enumerate() {
            let text = assets::text(&format!("levels/{:02}.txt", listed.level))?;
            let level = Level::parse_draft(text)?;
            levels.push(JourneyLevel {
                rules: level.rules(1)?,
                level,
                id: listed.level,
                path: path.kind,
                world: path.world,
                comes_after,
                is_boss: path.kind == PathKind::Main && place + 1 == path.levels.len(),
                feats: listed.feats,
                released: file.released(listed.level),
            });
            comes_after = Some(levels.len() - 1);
        }
    }
    Ok(levels)
}

impl JourneyFile {
    fn released(&self, id: usize) -> Option<Released> {
        let place = self.released.iter().position(|it| it.level == id)?;
        let listed = &self.released[place];
        Some(Released {
            place,
            star_limits: match listed.foods {
                Some(foods) => StarLimits::of_foods(foods),
                None => StarLimits::of_steps(listed.par),
            },
            random_food_limits: listed.random_food_par.map(StarLimits::of_steps),
        })
    }
}
