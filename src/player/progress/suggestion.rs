//! Finds the achievement or reward that the player could most easily earn next.

use strum::VariantArray;

use super::{Achievement, Progress, Reward, Unlock};
use crate::{
    game::{Gait, Species, Tile},
    levels::{JourneyLevel, PathKind, journey_levels, main_path},
};

// Effort is a guess at how much play something takes, in seconds.
const EFFORT_OF_A_STAR: u32 = 40;
const EFFORT_OF_A_PUZZLE: u32 = 120;
/// An achievement that teaches takes little more than meeting the thing that it is about.
const EFFORT_OF_A_LESSON: u32 = 30;
const EFFORT_OF_A_KNACK: u32 = 150;
const EFFORT_OF_A_STUNT: u32 = 600;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Suggestion {
    Achievement(Achievement),
    Reward(Reward),
}

impl Progress {
    /// An achievement that unlocks a reward is suggested as that reward.
    pub(crate) fn suggestion(&self) -> Option<Suggestion> {
        let all = journey_levels().iter().enumerate();
        let open = Vec::from_iter(
            all.filter(|&(index, _)| self.has_opened(index))
                .map(|(_, it)| it),
        );
        let mut efforts = Vec::new();
        for &achievement in Achievement::VARIANTS {
            if !self.has_earned(achievement)
                && let Some(effort) = self.effort(achievement, &open)
            {
                let reward = Reward::all().find(|it| it.unlock() == Unlock::Earn(achievement));
                let suggestion =
                    reward.map_or(Suggestion::Achievement(achievement), Suggestion::Reward);
                efforts.push((effort, suggestion));
            }
        }
        let stars = self.total_stars();
        for reward in Reward::all() {
            if let Unlock::Stars(needed) = reward.unlock()
                && needed > stars
            {
                efforts.push((
                    (needed - stars) * EFFORT_OF_A_STAR,
                    Suggestion::Reward(reward),
                ));
            }
        }
        let (_, easiest) = efforts.into_iter().min_by_key(|&(effort, _)| effort)?;
        Some(easiest)
    }

    /// `None` if it is out of sight: no `open` level has what it needs, or no run has come halfway.
    fn effort(&self, achievement: Achievement, open: &[&JourneyLevel]) -> Option<u32> {
        use Achievement::*;
        let needs = achievement.target();
        let missing = needs - self.best_count(achievement);
        let is_offered = || open.iter().any(|level| offers(level, achievement));
        let share_of = |effort: u32| effort * missing / needs;
        match achievement {
            FirstBite | FirstBlock | FirstCoil => is_offered().then_some(EFFORT_OF_A_LESSON),
            FirstPuzzle => is_offered().then_some(EFFORT_OF_A_PUZZLE / 2),
            Skater | Lamplighter => is_offered().then_some(share_of(EFFORT_OF_A_KNACK)),
            BoarKing | Scorpion | IceSerpent | Owl | JourneysEnd => {
                is_offered().then_some(EFFORT_OF_A_KNACK)
            }
            DoubleCoil | BigSqueeze | RipeFruit | HatTrick | BigBite | BrickWall => {
                let has_begun = missing < needs;
                (has_begun && is_offered())
                    .then_some(EFFORT_OF_A_LESSON + share_of(EFFORT_OF_A_KNACK))
            }
            ThreeStars | StarGazer => Some((missing + 1) * EFFORT_OF_A_STAR),
            Puzzler => self
                .has_earned(FirstPuzzle)
                .then_some(missing * EFFORT_OF_A_PUZZLE),
            _ => (missing * 2 <= needs).then_some(share_of(EFFORT_OF_A_STUNT)),
        }
    }
}

/// Whether `level` has what it takes to earn `achievement`.
fn offers(level: &JourneyLevel, achievement: Achievement) -> bool {
    use Achievement::*;
    let maze = &level.level.maze;
    let creatures = |test: fn(&Species) -> bool| {
        let species = maze
            .creatures()
            .filter_map(|(_, mark)| level.rules.species(mark));
        species.filter(|it| test(it)).count() as u32
    };
    match achievement {
        FirstBite | HatTrick | BigBite => {
            creatures(|it| !it.guards_all_round()) >= achievement.target()
        }
        FirstBlock | BrickWall => creatures(|it| matches!(it.gait, Gait::Charge { .. })) > 0,
        FirstCoil => creatures(Species::guards_all_round) > 0 || maze.has_lanterns(),
        DoubleCoil | BigSqueeze => creatures(|_| true) >= achievement.target(),
        RipeFruit => level.rules.has_verbs() && level.path == PathKind::Main,
        Skater => maze.has(Tile::Ice) && level.path == PathKind::Main,
        Lamplighter => {
            maze.tiles().filter(|it| it.1 == Tile::Lantern).count() as u32 >= achievement.target()
        }
        FirstPuzzle => level.path == PathKind::Puzzles,
        JourneysEnd => main_path().last().is_some_and(|last| last.id == level.id),
        _ => level.ends_world && Achievement::for_boss_of(level.world) == achievement,
    }
}
