//! Checks rules that came from a player or a file. The systems rely on all of this.

use std::{collections::BTreeSet, ops::RangeInclusive};

use super::{InvalidRules, Pace, Rules, Twist};

impl Rules {
    pub(crate) const STEP_MS: RangeInclusive<u32> = 1..=10_000;
    pub(crate) const POINTS: RangeInclusive<u32> = 1..=10_000;

    /// Returns the first reason why these rules cannot be played.
    pub(crate) fn validate(&self) -> Result<(), InvalidRules> {
        self.validate_without_kit()?;
        if self.expedition.is_some() && self.kit().is_none() {
            return Err(InvalidRules::Kit);
        }
        Ok(())
    }

    /// The same for rules that only name a game, in which an expedition needs no kit.
    pub(crate) fn validate_without_kit(&self) -> Result<(), InvalidRules> {
        if let Some(party) = &self.party {
            party.validate(self)?;
        }
        if let Some(battle) = self.battle {
            return battle.validate(self);
        }
        if !Self::allows(self.size) {
            return Err(InvalidRules::Size(self.size));
        }
        self.validate_expedition()?;
        if !Self::FOODS.contains(&self.foods) {
            return Err(InvalidRules::Foods(self.foods));
        }
        if !Self::POINTS.contains(&self.points) {
            return Err(InvalidRules::Points(self.points));
        }
        if !is_valid_pace(self.pace) {
            return Err(InvalidRules::Pace);
        }
        if let Some(level) = &self.level {
            level.validate(self)?;
        } else if !self.snake_is_whole() {
            return Err(InvalidRules::Snake);
        }
        self.twists.iter().try_for_each(|&twist| self.admits(twist))
    }

    /// Whether `twist` can be played with these rules and their other twists.
    pub(crate) fn admits(&self, twist: Twist) -> Result<(), InvalidRules> {
        if (self.has_several_snakes() || self.party.is_some()) && twist.is_solo_only() {
            return Err(InvalidRules::SoloOnly(twist));
        }
        if twist == Twist::Mirror && self.hearts() > 1 {
            return Err(InvalidRules::MirrorWithHearts);
        }
        if twist == Twist::Mirror && !self.has_mirror_image() {
            return Err(InvalidRules::NoMirrorImage);
        }
        for &other in &self.twists {
            if twist.clashes_with(other) {
                return Err(InvalidRules::Clash { twist, other });
            }
        }
        Ok(())
    }

    fn snake_is_whole(&self) -> bool {
        let snake = &self.snake;
        (1..self.size.area()).contains(&snake.len())
            && snake.iter().all(|&cell| self.size.contains(cell))
            && snake.iter().collect::<BTreeSet<_>>().len() == snake.len()
            && snake
                .windows(2)
                .all(|pair| self.direction_between(pair[1], pair[0]).is_some())
    }
}

fn is_valid_pace(pace: Pace) -> bool {
    Rules::STEP_MS.contains(&pace.notch_ms)
        && Rules::STEP_MS.contains(&pace.fastest_ms)
        && Rules::STEP_MS.contains(&pace.slowest_ms)
        && (pace.fastest_ms..=pace.slowest_ms).contains(&pace.start_ms)
}
