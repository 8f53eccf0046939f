//! Which of its pictures in `assets/art/bosses` a boss shows.

use crate::{
    game::{Act, Boss, Direction, Height, Opening},
    theme::art,
};

/// A picture is this many times as wide as the cells that it stands on.
pub(super) const OVERHANG: f32 = 120.0 / 87.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pose {
    Walking,
    Flying,
    Buried,
    WindingUp,
    Diving,
    ClawsUp,
    Snipping,
    /// Its tail is out, and is drawn apart.
    Stabbing,
    /// It shows its soft spot.
    Exposed,
    /// It is dazed, but a bite would not hurt it.
    Stunned,
    Hurt,
    Roaring,
    Beaten,
}

impl Pose {
    pub(super) fn of(boss: &Boss) -> Self {
        match (boss.act, boss.height) {
            (Act::Dead, _) => Self::Beaten,
            (Act::Open(Opening::Mound), _) | (_, Height::Underground) => Self::Buried,
            (Act::WindingUp, Height::Air) => Self::Diving,
            (_, Height::Air) => Self::Flying,
            (Act::Open(Opening::Stuck), _) => Self::Stabbing,
            (Act::Open(Opening::Landed), _) => Self::Walking,
            (Act::Open(_), _) if boss.soft.is_empty() => Self::Stunned,
            (Act::Open(_), _) => Self::Exposed,
            (Act::Reeling, _) => Self::Hurt,
            (Act::Rallying, _) => Self::Roaring,
            (Act::WindingUp | Act::Charging, _) => Self::WindingUp,
            _ if boss.claws.is_some() => Self::ClawsUp,
            _ => Self::Walking,
        }
    }

    /// The files that can show it, the best first. `WAY` is `side`, `up` or `down`, and `N` is 1 or 2.
    fn files(self) -> &'static [&'static str] {
        match self {
            Self::Walking => &["WAY-N", "walk-N", "landed-N", "head"],
            Self::Flying => &["fly-N"],
            Self::Buried => &["mound-N"],
            Self::WindingUp => &["WAY-wind-up", "aim", "head-wind-up"],
            Self::Diving => &["dive"],
            Self::ClawsUp => &["claws"],
            Self::Snipping => &["snip"],
            Self::Stabbing => &["stuck"],
            Self::Exposed => &["WAY-dazed", "dazzled", "head-dazed", "dazed"],
            Self::Stunned => &["dazed", "head-dazed", "hurt"],
            Self::Hurt => &["hurt", "head-hurt"],
            Self::Roaring => &["stomp", "gust", "claws", "head-wind-up"],
            Self::Beaten => &["beaten"],
        }
    }

    /// The name of the nearest picture that `boss` has. One that faces left is the mirror of `side`.
    pub(super) fn picture(self, boss: &str, facing: Direction, is_second_frame: bool) -> String {
        let way = match facing {
            Direction::Up => "up",
            Direction::Down => "down",
            Direction::Left | Direction::Right => "side",
        };
        let frame = if is_second_frame { "2" } else { "1" };
        let mut files = self.files().iter().chain(Self::Walking.files());
        files
            .find_map(|file| part(boss, &file.replace("WAY", way).replace('N', frame)))
            .unwrap_or_else(|| art::boss_portrait(boss))
    }
}

/// The name of one of a boss's pictures, if it has that one.
pub(super) fn part(boss: &str, file: &str) -> Option<String> {
    let name = format!("bosses/{boss}/{file}");
    art::exists(&name).then_some(name)
}
