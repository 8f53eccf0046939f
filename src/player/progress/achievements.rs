//! The achievements. Each is a count that one run, or the Journey's stars, must bring to a target.
//!
//! The numbers here are the ones that each achievement's description in `assets/languages` gives.

use std::time::Duration;

use strum::VariantArray;

use super::{
    step_facts::{StepFacts, Turn},
    verbs::Verbs,
};
use crate::{
    game::{Direction, Edges, Mode, Rank, Rules, Twist},
    levels::JourneyLevel,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Achievement {
    FirstBite,
    FirstBlock,
    FirstCoil,
    DoubleCoil,
    BigSqueeze,
    HatTrick,
    BigBite,
    BrickWall,
    RipeFruit,
    Skater,
    Lamplighter,
    FirstPuzzle,
    Puzzler,
    ThreeStars,
    StarGazer,
    BoarKing,
    Scorpion,
    IceSerpent,
    Owl,
    Zigzag,
    LeftOnly,
    NeverUp,
    FewTurns,
    Beeline,
    CloseShave,
    Ouroboros,
    Lasso,
    FourCorners,
    Globetrotter,
    Fasting,
    Lawnmower,
    FullHouse,
    TopSpeed,
    RushHour,
    GreenFingers,
    BugCatcher,
    Vegetarian,
    IronStomach,
    NightOwl,
    PhotoFinish,
    Cocktail,
    TunnelRat,
    Homemade,
    LastOfSix,
    Pacifist,
    Roadblock,
    GoldDay,
    GhostBuster,
    JourneysEnd,
    GiantSlayer,
    Explorer,
    Unscathed,
    Summit,
}

/// What a step does to a count.
pub(super) enum Change {
    None,
    Add,
    /// The count starts again from 0.
    Reset,
    /// The run can count no further.
    Stop,
    Set(u32),
    /// This adds one, unless the same thing has been counted since the last reset.
    Collect(usize),
}

impl Achievement {
    /// The name in `progress.json`, which also names the picture and the messages.
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    /// Its file in `assets/art`.
    pub(crate) fn picture(self) -> String {
        format!("achievements/{}", self.name())
    }

    pub(crate) fn target(self) -> u32 {
        use Achievement::*;
        match self {
            FirstBite | FirstBlock | FirstCoil | FirstPuzzle => 1,
            BoarKing | Scorpion | IceSerpent | Owl => 1,
            DoubleCoil => 2,
            HatTrick | BrickWall | RipeFruit | ThreeStars => 3,
            BigSqueeze => 4,
            Lamplighter => 6,
            BigBite => 10,
            Puzzler => 24,
            Skater | StarGazer => 30,
            FullHouse | PhotoFinish | LastOfSix | Pacifist | GoldDay | GhostBuster
            | JourneysEnd | GiantSlayer | Explorer | Unscathed | Summit => 1,
            Roadblock => 2,
            TunnelRat => 3,
            FourCorners | Globetrotter | BugCatcher => 4,
            IronStomach => 5,
            LeftOnly | Beeline | Lasso => 8,
            NeverUp | FewTurns | CloseShave | TopSpeed | Homemade => 10,
            Zigzag | Ouroboros => 12,
            Cocktail => 15,
            NightOwl => 20,
            Vegetarian => 25,
            RushHour => 35,
            Lawnmower => 100,
            GreenFingers => 108,
            Fasting => 300,
        }
    }

    /// Whether a run by these rules can count towards the achievement.
    pub(super) fn applies(self, rules: &Rules) -> bool {
        if self.count_of(&Verbs::default()).is_some() {
            rules.may_have_verbs()
        } else if let Some(rank) = rules.rank() {
            self.applies_to_expedition(rank)
        } else if rules.has_several_snakes() {
            self.applies_among(rules.snakes())
        } else {
            self.applies_alone(rules)
        }
    }

    fn applies_to_expedition(self, rank: Rank) -> bool {
        use Achievement::*;
        match self {
            GiantSlayer | Explorer | Unscathed => true,
            Summit => rank == Rank::LAST,
            Zigzag | CloseShave | LeftOnly | NeverUp | FewTurns => true,
            // The others depend on the board or the twists, which change with each stage.
            _ => false,
        }
    }

    fn applies_among(self, snakes: usize) -> bool {
        match self {
            Self::LastOfSix => snakes == 6,
            Self::Pacifist | Self::Roadblock => snakes >= 3,
            _ => false,
        }
    }

    fn applies_alone(self, rules: &Rules) -> bool {
        use Achievement::*;
        let has = |twist| rules.twists.contains(&twist);
        // With food everywhere, any way of steering would find it.
        let is_sparse = rules.foods <= 3 && rules.size.area() >= 64;
        let is_open_field = rules.maze().is_none() && rules.size.area() >= 200;
        match self {
            Zigzag | CloseShave | Ouroboros | Globetrotter | TunnelRat | Fasting => true,
            LeftOnly | NeverUp | FewTurns | Lasso => is_sparse,
            Beeline => is_open_field && rules.foods == 1 && rules.edges == Edges::Walls,
            FourCorners => is_open_field && rules.edges == Edges::Walls,
            Lawnmower => is_open_field,
            FullHouse => is_sparse && rules.goal().is_none(),
            TopSpeed => *rules == Mode::Classic.rules(),
            RushHour => *rules == Mode::Rush.rules(),
            GreenFingers => *rules == Mode::Garden.rules(),
            BugCatcher | Vegetarian => has(Twist::Bonus) && is_sparse,
            IronStomach => has(Twist::Poison),
            NightOwl => has(Twist::Fog) && is_sparse,
            PhotoFinish => has(Twist::Blitz),
            Cocktail => rules.twists.len() >= 4 && is_sparse,
            Homemade => rules.maze().is_some() && JourneyLevel::find(rules).is_none(),
            // The others need rivals, an expedition, or more than the run itself.
            _ => false,
        }
    }

    /// Its count, if it is one of those for the verbs.
    fn count_of(self, verbs: &Verbs) -> Option<u32> {
        use Achievement::*;
        Some(match self {
            FirstBite => verbs.bites,
            BigBite => verbs.bitten,
            FirstBlock | BrickWall => verbs.blocks,
            FirstCoil | BigSqueeze => verbs.things_in_coil,
            DoubleCoil => verbs.creatures_in_coil,
            HatTrick => verbs.best_streak,
            RipeFruit => verbs.ripe_meals,
            Skater => verbs.steps_on_ice,
            Lamplighter => verbs.lanterns_lit,
            _ => return None,
        })
    }

    pub(super) fn change(self, step: &StepFacts, verbs: &Verbs) -> Change {
        use Achievement::*;
        let add_if = |happened| if happened { Change::Add } else { Change::None };
        let in_a_row = |happened| if happened { Change::Add } else { Change::Reset };
        let collect = |thing: Option<usize>| thing.map_or(Change::None, Change::Collect);
        match self {
            LeftOnly if step.turn == Some(Turn::Right) => Change::Stop,
            NeverUp if step.direction == Some(Direction::Up) => Change::Stop,
            FewTurns if step.turns > 12 => Change::Stop,
            Vegetarian if step.has_caught_critter => Change::Stop,
            LeftOnly | NeverUp | FewTurns | Vegetarian | RushHour | NightOwl | Cocktail => {
                Change::Set(step.meals)
            }
            Zigzag if step.turn.is_some() && step.turn == step.turn_before => Change::Set(1),
            Zigzag => in_a_row(step.turn.is_some()),
            Beeline if step.has_eaten => in_a_row(step.is_shortest_way),
            CloseShave => add_if(step.has_dodged_itself),
            Ouroboros => in_a_row(step.is_on_own_tail && step.length >= 8),
            Fasting => in_a_row(step.direction.is_some() && !step.has_eaten && step.length >= 30),
            Lasso => Change::Set(step.cells_round_food),
            FourCorners | Globetrotter | TunnelRat if step.has_eaten => Change::Reset,
            FourCorners if step.length < 15 => Change::None,
            FourCorners => collect(step.corner),
            Globetrotter => collect(step.crossed_edge.map(|edge| edge as usize)),
            TunnelRat => collect(step.tunnel),
            Lawnmower => Change::Set(step.percent_visited),
            TopSpeed => add_if(step.has_eaten && step.is_at_top_speed),
            GreenFingers => Change::Set(step.length),
            BugCatcher if step.has_missed_critter => Change::Reset,
            BugCatcher => add_if(step.has_caught_critter),
            IronStomach => add_if(step.has_eaten_toadstool),
            PhotoFinish => add_if(step.has_eaten && step.time_left <= Some(Duration::from_secs(2))),
            Homemade if step.has_won => Change::Set(step.meals),
            GiantSlayer => add_if(step.has_beaten_boss_unhurt),
            Unscathed => add_if(step.has_won && step.hearts_lost == 0),
            FullHouse | LastOfSix | Explorer | Summit => add_if(step.has_won),
            Pacifist => add_if(step.has_won && step.meals == 0),
            Roadblock => Change::Set(step.snakes_blocked),
            _ => self.count_of(verbs).map_or(Change::None, Change::Set),
        }
    }
}
