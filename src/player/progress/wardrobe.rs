//! Skins, hats and fruits, and what unlocks each. They change only how the game looks.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Achievement, Progress};
use crate::game::Seat;

/// The plain skin is the theme's own.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Skin {
    #[default]
    Plain,
    Mint,
    Tiger,
    Coral,
    Sky,
    Candy,
    Gold,
    Lime,
    Ladybird,
    Ember,
    Midnight,
    Ghost,
    Aurora,
}

/// A hat has a picture of its name in `assets/art/hats`.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Hat {
    #[default]
    None,
    Cap,
    Straw,
    Beanie,
    Pirate,
    Top,
    Flower,
    Party,
    Chef,
    Wizard,
    Crown,
}

/// The local fruit is the world's or the theme's own. The others are in `assets/art/fruits`.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Fruit {
    #[default]
    Local,
    Orange,
    Strawberry,
    Melon,
    Banana,
    Grapes,
    Peach,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Outfit {
    pub(crate) skin: Skin,
    pub(crate) hat: Hat,
    pub(crate) fruit: Fruit,
}

/// Anything in the wardrobe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reward {
    Skin(Skin),
    Hat(Hat),
    Fruit(Fruit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unlock {
    Free,
    Stars(u32),
    Earn(Achievement),
}

impl Skin {
    /// The colours at the head and at the tail, and which of the six markings the skin has.
    /// A skin with no marking has gold diamonds.
    pub(crate) fn look(self) -> Option<([u32; 2], Option<usize>)> {
        Some(match self {
            Self::Plain => return None,
            Self::Mint => ([0x7fe0b0, 0x3fbf8f], Some(4)),
            Self::Tiger => ([0xffb347, 0xf0803a], Some(1)),
            Self::Coral => ([0xff8f80, 0xf2604f], Some(1)),
            Self::Sky => ([0x8fd8ff, 0x4fb0f0], Some(5)),
            Self::Candy => ([0xffb3dc, 0xff7fc0], Some(3)),
            Self::Gold => ([0xffd95a, 0xf0ae1f], Some(0)),
            Self::Lime => ([0xc6f05a, 0x86cf3a], Some(2)),
            Self::Ladybird => ([0xff6b5e, 0xf04e45], Some(5)),
            Self::Ember => ([0xff9d4a, 0xff5a6e], Some(2)),
            Self::Midnight => ([0x8a9bff, 0x6f7ff0], None),
            Self::Ghost => ([0xf4f7ff, 0xc3cad9], Some(4)),
            Self::Aurora => ([0x6ff0d8, 0xc08aff], None),
        })
    }

    /// Which of a party's six snakes it looks most like: violet, orange, blue, pink, green or pale.
    pub(crate) fn nearest_colour(self) -> Option<usize> {
        Some(match self {
            Self::Plain => return None,
            Self::Midnight => 0,
            Self::Tiger | Self::Gold | Self::Ember => 1,
            Self::Sky => 2,
            Self::Coral | Self::Candy | Self::Ladybird => 3,
            Self::Mint | Self::Lime | Self::Aurora => 4,
            Self::Ghost => 5,
        })
    }
}

impl Reward {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let skins = Skin::VARIANTS.iter().copied().map(Self::Skin);
        let hats = Hat::VARIANTS.iter().copied().map(Self::Hat);
        let fruits = Fruit::VARIANTS.iter().copied().map(Self::Fruit);
        skins.chain(hats).chain(fruits)
    }

    pub(crate) fn unlock(self) -> Unlock {
        use Achievement::*;
        use Unlock::{Earn, Free, Stars};
        match self {
            Self::Skin(Skin::Coral) => Stars(6),
            Self::Skin(Skin::Sky) => Stars(24),
            Self::Skin(Skin::Candy) => Stars(48),
            Self::Skin(Skin::Gold) => Stars(110),
            Self::Skin(Skin::Lime) => Earn(Zigzag),
            Self::Skin(Skin::Ladybird) => Earn(BugCatcher),
            Self::Skin(Skin::Ember) => Earn(RushHour),
            Self::Skin(Skin::Midnight) => Earn(NightOwl),
            Self::Skin(Skin::Ghost) => Earn(GhostBuster),
            Self::Skin(Skin::Aurora) => Earn(Cocktail),
            Self::Hat(Hat::Straw) => Stars(3),
            Self::Hat(Hat::Beanie) => Stars(36),
            Self::Hat(Hat::Pirate) => Stars(66),
            Self::Hat(Hat::Top) => Stars(90),
            Self::Hat(Hat::Flower) => Earn(GreenFingers),
            Self::Hat(Hat::Party) => Earn(LastOfSix),
            Self::Hat(Hat::Chef) => Earn(IronStomach),
            Self::Hat(Hat::Wizard) => Earn(Ouroboros),
            Self::Hat(Hat::Crown) => Earn(JourneysEnd),
            Self::Fruit(Fruit::Strawberry) => Stars(14),
            Self::Fruit(Fruit::Melon) => Stars(78),
            Self::Fruit(Fruit::Banana) => Earn(LeftOnly),
            Self::Fruit(Fruit::Grapes) => Earn(Lasso),
            Self::Fruit(Fruit::Peach) => Earn(GoldDay),
            _ => Free,
        }
    }

    /// The reward's kind and name, which make up the id of its message.
    pub(crate) fn names(self) -> [&'static str; 2] {
        let (kind, name) = match self {
            Self::Skin(skin) => ("skin", serde_variant::to_variant_name(&skin)),
            Self::Hat(hat) => ("hat", serde_variant::to_variant_name(&hat)),
            Self::Fruit(fruit) => ("fruit", serde_variant::to_variant_name(&fruit)),
        };
        [kind, name.unwrap_or_default()]
    }

    /// The reward's file in `assets/art`, if it has one of its own.
    pub(crate) fn picture(self) -> Option<String> {
        let [kind, name] = self.names();
        let has_one = !matches!(
            self,
            Self::Skin(_) | Self::Hat(Hat::None) | Self::Fruit(Fruit::Local)
        );
        has_one.then(|| format!("{kind}s/{name}"))
    }
}

impl Outfit {
    pub(crate) fn with(self, reward: Reward) -> Self {
        match reward {
            Reward::Skin(skin) => Self { skin, ..self },
            Reward::Hat(hat) => Self { hat, ..self },
            Reward::Fruit(fruit) => Self { fruit, ..self },
        }
    }

    /// The settings file can ask for anything, but only what is unlocked is worn.
    pub(crate) fn unlocked(self, progress: &Progress) -> Self {
        let wanted = [
            Reward::Skin(self.skin),
            Reward::Hat(self.hat),
            Reward::Fruit(self.fruit),
        ];
        wanted
            .into_iter()
            .filter(|&it| progress.has_unlocked(it))
            .fold(Self::default(), Self::with)
    }
}

impl Progress {
    /// How far the player has come towards `reward`, as `[has, needs]`.
    pub(crate) fn towards(&self, reward: Reward) -> [u32; 2] {
        match reward.unlock() {
            Unlock::Free => [1, 1],
            Unlock::Stars(stars) => [self.total_stars().min(stars), stars],
            Unlock::Earn(achievement) => [self.best_count(achievement), achievement.target()],
        }
    }

    pub(crate) fn has_unlocked(&self, reward: Reward) -> bool {
        let [has, needs] = self.towards(reward);
        has >= needs
    }
}

/// No two snakes in a match look alike: each has the colour that it `wanted`, or else the next that is free.
pub(crate) fn free_colour(wanted: usize, is_taken: impl Fn(usize) -> bool) -> usize {
    let mut colours = (wanted..wanted + Seat::MOST).map(|colour| colour % Seat::MOST);
    colours.find(|&colour| !is_taken(colour)).unwrap_or(wanted)
}
