//! A win's three stars. Those that it has earned stamp in over their names, and a missed one says how near it was.

use bevy_egui::egui::Rect;

use crate::{
    levels::Feats,
    moment::{Beat, Moment},
    ui::{
        names::stars,
        prelude::*,
        screens::play::run_status::RunStatus,
        widgets::{Brush, Pose},
    },
};

pub(super) const STAMP: Beat = Beat::lasting(0.18).eased(EaseFunction::QuadraticIn);
pub(super) const SETTLE: Beat = STAMP.then(0.3).eased(EaseFunction::BackOut);
const FLASH_GOES: Beat = Beat::lasting(0.2)
    .delayed(0.2)
    .eased(EaseFunction::QuadraticIn);
pub(super) const SECONDS_BETWEEN_STARS: f32 = 0.35;
/// Each star's place from the middle of the plate's top edge, its side, and its tilt in degrees.
const PLACES: [(egui::Vec2, f32, f32); 3] = [
    (vec2(-148.0, -18.0), 146.0, -12.0),
    (vec2(0.0, -36.0), 176.0, 0.0),
    (vec2(148.0, -18.0), 146.0, 12.0),
];
/// A star comes down from this scale. It hangs from its tip, and so never covers the level's name.
const RAISED: f32 = 1.35;
/// A star's name starts this far down the plate.
const NAME_TOP: f32 = 55.0;
const NAME_WIDTH: f32 = 140.0;

pub(super) struct Stars([Star; 3]);

struct Star {
    name: String,
    fate: Fate,
}

#[derive(PartialEq)]
enum Fate {
    Earned,
    /// This run missed it, but an earlier one had earned it.
    Held,
    /// The words say how near it was.
    Missed(String),
}

impl Stars {
    /// `None` unless the run is a win that earns stars.
    pub(super) fn of(status: &RunStatus, words: &Words) -> Option<Self> {
        if !status.summary().is_win() {
            return None;
        }
        let level = status.level_for_stars()?;
        let Feats([_, earned @ ..]) =
            level.feats_of_win(&status.session.game.rules, status.tally()?);
        let feats = status.feats(words)?;
        let [second, third] = [0, 1].map(|index| Star {
            name: feats[index].name.clone(),
            fate: if earned[index] {
                Fate::Earned
            } else if feats[index].is_held {
                Fate::Held
            } else {
                Fate::Missed(feats[index].miss(words))
            },
        });
        let win = Star {
            name: words.get("star-for-win"),
            fate: Fate::Earned,
        };
        Some(Self([win, second, third]))
    }

    /// How many stamp in.
    pub(super) fn earned(&self) -> usize {
        self.0.iter().filter(|it| it.fate == Fate::Earned).count()
    }

    /// Those that the level now has, in signs.
    pub(super) fn signs(&self) -> String {
        let held = self
            .0
            .iter()
            .filter(|it| !matches!(it.fate, Fate::Missed(_)));
        stars(held.count() as u8)
    }

    pub(super) fn say(&self, brush: &Brush) {
        for Star { name, fate } in &self.0 {
            let id = match fate {
                Fate::Earned | Fate::Held => "star-earned",
                Fate::Missed(_) => "star-missed",
            };
            brush.say(brush.words.named(id, name));
            if let Some(note) = fate.note(brush.words) {
                brush.say(note);
            }
        }
    }

    /// The first star starts to come down at the second `first_at`.
    pub(super) fn paint(
        &self,
        brush: &Brush,
        plate: Rect,
        unit: f32,
        first_at: f32,
        moment: &Moment,
    ) {
        let mut stamped = 0;
        for (star, (offset, side, tilt)) in self.0.iter().zip(PLACES) {
            let middle = plate.center_top() + offset * unit;
            let place = Rect::from_center_size(middle, egui::Vec2::splat(side * unit));
            let tilted = brush.posed(Pose::default().turned(tilt, middle));
            match star.fate {
                Fate::Earned => {
                    let delay = first_at + stamped as f32 * SECONDS_BETWEEN_STARS;
                    stamped += 1;
                    stamp(&tilted, place, delay, stamped == self.earned(), moment);
                }
                Fate::Held => tilted.picture(place, "results/star", 0.0),
                Fate::Missed(_) => tilted.picture(place, "results/star-empty", 0.0),
            }
        }
        for (star, (offset, ..)) in self.0.iter().zip(PLACES) {
            star.write(
                brush,
                plate.center_top() + vec2(offset.x, NAME_TOP) * unit,
                unit,
            );
        }
    }
}

impl Fate {
    fn note(&self, words: &Words) -> Option<String> {
        match self {
            Self::Earned => None,
            Self::Held => Some(words.get("star-earned-before")),
            Self::Missed(nearness) => Some(nearness.clone()),
        }
    }
}

impl Star {
    /// Writes its name under `top`, on two lines if need be, and then its note.
    fn write(&self, brush: &Brush, top: egui::Pos2, unit: f32) {
        let width = NAME_WIDTH * unit;
        let mut name = brush.text(&self.name).size(17.0 * unit).bold();
        if self.fate != Fate::Earned {
            name = name.colour(brush.look.muted);
        }
        let name = name.fit(width * 1.6).wrapped_centred(width);
        let under = top + vec2(0.0, name.size().y);
        name.at(top);
        if let Some(note) = self.fate.note(brush.words) {
            let note = brush.text(note).size(15.0 * unit).bold();
            note.colour(brush.look.record)
                .fit(width)
                .at(under, Align2::CENTER_TOP);
        }
    }
}

/// The last star keeps its flash.
fn stamp(brush: &Brush, place: Rect, delay: f32, is_last: bool, moment: &Moment) {
    let middle = place.center();
    let [stamp, settle] = [STAMP, SETTLE].map(|beat| beat.delayed(delay));
    let mut scale = 1.0;
    if moment.has_begun(settle) {
        scale = 0.85.lerp(1.0, moment.movement(settle));
        let gone = if is_last {
            0.0
        } else {
            moment.movement(FLASH_GOES.delayed(settle.start()))
        };
        if !brush.theme.is_plain() {
            let shrinking = brush.posed(Pose::default().scaled(1.0 - gone, middle));
            let flash = shrinking.popping(moment, settle, middle);
            flash.picture(place.scale_from_center(1.35), "results/flash", 0.0);
        }
    } else {
        brush.picture(place, "results/star-empty", 0.0);
    }
    let star = brush.posed(Pose::default().scaled(scale, middle));
    let raised = RAISED.lerp(1.0, moment.movement(stamp));
    star.faded(moment.presence(stamp))
        .posed(Pose::default().scaled(raised, place.center_top()))
        .picture(place, "results/star", 0.0);
}
