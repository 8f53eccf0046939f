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

    /// The files that can show it, the best first.
    fn files(self, facing: Direction, is_second_frame: bool) -> Vec<&'static str> {
        let frame = |frames: [&'static str; 2]| frames[usize::from(is_second_frame)];
        let [first, second, winding_up, dazed] = match facing {
            Direction::Up => ["up-1", "up-2", "up-wind-up", "up-dazed"],
            Direction::Down => ["down-1", "down-2", "down-wind-up", "down-dazed"],
            Direction::Left | Direction::Right => {
                ["side-1", "side-2", "side-wind-up", "side-dazed"]
            }
        };
        let walking = [
            [first, second],
            ["walk-1", "walk-2"],
            ["landed-1", "landed-2"],
        ]
        .map(frame);
        let own: &[&'static str] = match self {
            Self::Walking => &[],
            Self::Flying => &[frame(["fly-1", "fly-2"])],
            Self::Buried => &[frame(["mound-1", "mound-2"])],
            Self::WindingUp => &[winding_up, "aim", "head-wind-up"],
            Self::Diving => &["dive"],
            Self::ClawsUp => &["claws"],
            Self::Snipping => &["snip"],
            Self::Stabbing => &["stuck"],
            Self::Exposed => &[dazed, "dazzled", "head-dazed", "dazed"],
            Self::Stunned => &["dazed", "head-dazed", "hurt"],
            Self::Hurt => &["hurt", "head-hurt"],
            Self::Roaring => &["stomp", "gust", "claws", "head-wind-up"],
            Self::Beaten => &["beaten"],
        };
        [own, &walking, &["head"]].concat()
    }

    /// The name of the nearest picture that `boss` has. One that faces left is the mirror of `side`.
    pub(super) fn picture(self, boss: &str, facing: Direction, is_second_frame: bool) -> String {
        self.files(facing, is_second_frame)
            .into_iter()
            .find_map(|file| part(boss, file))
            .unwrap_or_else(|| art::boss_portrait(boss))
    }
}

/// The name of one of a boss's pictures, if it has that one.
pub(super) fn part(boss: &str, file: &str) -> Option<String> {
    let name = format!("bosses/{boss}/{file}");
    art::exists(&name).then_some(name)
}
