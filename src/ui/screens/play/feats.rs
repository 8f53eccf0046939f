//! How a run of the Journey stands with its level's three stars, and the sound of winning or losing one.

use super::run_status::RunStatus;
use crate::{
    flow::{Phase, Screen},
    game::Tally,
    levels::{Feat, Limit},
    ui::{prelude::*, widgets::Brush},
};

/// A star that an earlier run earned is this opaque, so that it still looks worth a try.
const HELD_OPACITY: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        sound_changes
            .run_if(in_state(Screen::Play))
            .in_set(UiSet::Screens),
    );
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FeatStanding {
    Open,
    /// The run has done enough, and has only to be won.
    Met,
    /// This run can no longer earn it.
    Lost,
}

/// One of a level's two feats, in the run on the board.
pub(super) struct LiveFeat {
    pub(super) name: String,
    pub(super) standing: FeatStanding,
    /// Whether its star has been earned, by any run.
    pub(super) is_held: bool,
    pub(super) count: u32,
    limit: Limit,
}

impl RunStatus<'_, '_> {
    /// The feats for the second and third star, in a run that can earn them.
    pub(super) fn feats(&self, words: &Words) -> Option<[LiveFeat; 2]> {
        let level = self.level_for_stars()?;
        let tally = self.tally()?;
        let standings = self.feat_standings()?;
        let [_, held @ ..] = self.progress.feats_of(level);
        Some(std::array::from_fn(|index| {
            let feat = level.feats[index];
            LiveFeat {
                name: words.feat(feat, &self.session.game.rules),
                standing: standings[index],
                is_held: held[index],
                count: tally.get(feat.of),
                limit: feat.limit,
            }
        }))
    }

    fn feat_standings(&self) -> Option<[FeatStanding; 2]> {
        let level = self.level_for_stars()?;
        let tally = self.tally()?;
        if !level.offers_feats(&self.session.game.rules) {
            return Some([FeatStanding::Lost; 2]);
        }
        Some(level.feats.map(|feat| FeatStanding::of(feat, tally)))
    }
}

impl FeatStanding {
    fn of(feat: Feat, tally: &Tally) -> Self {
        match feat.limit {
            Limit::AtLeast(_) if feat.is_met(tally) => Self::Met,
            _ if feat.is_lost(tally) => Self::Lost,
            _ => Self::Open,
        }
    }
}

impl LiveFeat {
    /// Its count against its limit, unless it is a matter of doing something once or never.
    pub(super) fn counter(&self) -> Option<String> {
        match self.limit {
            Limit::AtLeast(..=1) | Limit::AtMost(0) => None,
            Limit::AtLeast(least) => Some(format!("{} / {least}", self.count.min(least))),
            Limit::AtMost(most) => Some(format!("{} / {most}", self.count)),
        }
    }

    /// How near a run came that has missed it.
    pub(super) fn miss(&self, words: &Words) -> String {
        match self.limit {
            Limit::AtLeast(least) if self.count < least => {
                let counts = [("count", self.count.into()), ("all", least.into())];
                words.with("feat-short", counts)
            }
            Limit::AtMost(most) if self.count > most => {
                words.counted("feat-over", self.count - most)
            }
            _ => words.get("feat-needs-whole-level"),
        }
    }

    /// Its name and how it stands, in words alone.
    pub(super) fn line(&self, words: &Words) -> String {
        match (self.standing, self.counter()) {
            (FeatStanding::Met, _) => words.named("feat-met", &self.name),
            (FeatStanding::Lost, _) => words.named("feat-lost", &self.name),
            (FeatStanding::Open, Some(counter)) => format!("{} · {counter}", self.name),
            (FeatStanding::Open, None) => self.name.clone(),
        }
    }

    /// Paints its star, from `left` on.
    pub(super) fn paint_star(&self, brush: &Brush, left: egui::Pos2, side: f32) {
        if self.standing == FeatStanding::Met {
            brush.icon(left, side, "star");
            return;
        }
        brush.icon(left, side, "star-empty");
        if self.is_held {
            brush.faded(HELD_OPACITY).icon(left, side, "star");
        }
    }
}

/// What [`sound_changes`] saw in the last frame.
pub(super) struct Seen {
    run_id: u64,
    standings: [FeatStanding; 2],
}

pub(super) fn sound_changes(
    status: RunStatus,
    phase: Res<State<Phase>>,
    mut sounds: MessageWriter<Sound>,
    mut seen: Local<Option<Seen>>,
) {
    let before = seen.take();
    let Some(standings) = status.feat_standings() else {
        return;
    };
    let run_id = status.session.id;
    *seen = Some(Seen { run_id, standings });
    // The end of a run has sounds of its own.
    let is_playing = *phase == Phase::Moving && status.run.outcome.is_none();
    let Some(before) = before.filter(|it| it.run_id == run_id) else {
        return;
    };
    for (before, now) in before.standings.into_iter().zip(standings) {
        let name = match now {
            FeatStanding::Met => "feat",
            FeatStanding::Lost => "feat-lost",
            FeatStanding::Open => continue,
        };
        if is_playing && now != before {
            sounds.write(Sound::Moment(name));
        }
    }
}
