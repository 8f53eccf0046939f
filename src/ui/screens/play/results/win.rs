//! The whole screen for a win: stars stamp in, the figure counts up, and a new best bursts out.

use bevy_egui::egui::Rect;

use super::{
    SoloResult,
    earnings::Stamps,
    tally::Tally,
    verdict::{Stars, Verdict},
};
use crate::{
    audio::Soundtrack,
    graphics::Layout,
    moment::{Beat, Moment},
    ui::{
        names::stars,
        prelude::*,
        screens::staging::{Occasion, Stage},
        show::Show,
        widgets::{Brush, Mood, Pose},
    },
};

const STAMP: Beat = Beat::lasting(0.18).eased(EaseFunction::QuadraticIn);
const SETTLE: Beat = STAMP.then(0.3).eased(EaseFunction::BackOut);
const SECONDS_BETWEEN_STARS: f32 = 0.35;
/// A star's sound has its hit this long after it starts.
const STAR_SOUND_LEAD: f32 = 0.1;
const STAR_SOUNDS: [&str; 3] = ["star-1", "star-2", "star-3"];
/// The victory's fanfare has its last hit here.
const FANFARE_PEAK: f32 = 2.2;
/// Each star's place from the middle of the plate's top edge, its side, and its tilt in degrees.
const STAR_PLACES: [(egui::Vec2, f32, f32); 3] = [
    (vec2(-148.0, -18.0), 146.0, -12.0),
    (vec2(0.0, -36.0), 176.0, 0.0),
    (vec2(148.0, -18.0), 146.0, 12.0),
];
const CUP_SIDE: f32 = 140.0;
const PLATE_WIDTH: f32 = 466.0;
const LINE_HEIGHT: f32 = 28.0;

/// When the parts of the plate come in.
#[derive(Clone, Copy)]
struct Timing {
    first_star: f32,
    tally: Tally,
}

impl Timing {
    fn of(verdict: &Verdict, occasion: Occasion) -> Self {
        let first_star = match occasion {
            Occasion::Win => Stage::CHOICES.end(),
            Occasion::Victory => FANFARE_PEAK - STAMP.end(),
        };
        let earned = verdict.stars.as_ref().map_or(1, |it| it.earned);
        Self {
            first_star,
            tally: Tally(first_star + f32::from(earned) * SECONDS_BETWEEN_STARS),
        }
    }

    fn of_star(self, beat: Beat, index: usize) -> Beat {
        beat.delayed(self.first_star)
            .in_turn(index, SECONDS_BETWEEN_STARS)
    }
}

pub(super) fn script(verdict: &Verdict, occasion: Occasion) -> impl Bundle {
    let timing = Timing::of(verdict, occasion);
    let mut sounds = timing.tally.sounds(verdict);
    let earned = verdict.stars.as_ref().map_or(1, |it| it.earned);
    for (index, name) in STAR_SOUNDS.into_iter().take(earned.into()).enumerate() {
        let hit = timing.of_star(STAMP, index).end();
        sounds.push((hit - STAR_SOUND_LEAD, Sound::Moment(name)));
    }
    if occasion == Occasion::Victory {
        sounds.push((0.0, Sound::Moment("victory")));
    }
    let choices_at = Stage::CHOICES.end();
    (
        Show { choices_at },
        Moment::lasting(timing.tally.end().max(Stage::END)),
        Soundtrack(sounds),
    )
}

pub(super) fn show(
    menu: &mut Menu,
    layout: &Layout,
    occasion: Occasion,
    verdict: &Verdict,
    result: &mut SoloResult,
) {
    let stage = Stage::new(layout);
    let moment = result.announcement.moment();
    let timing = Timing::of(verdict, occasion);
    let brush = menu.brush.silent();
    stage.paint_scene(&brush, occasion, &moment);
    let springing = stage.snake_brush(&brush, &moment);
    result
        .earned
        .paint_snake(&springing, stage.snake_area(), Mood::Cheering);
    if occasion == Occasion::Victory {
        stage.paint_cast(&brush, &moment);
    }
    stage.write_headline(&brush, [&verdict.headline, &verdict.game], &moment);
    let stamps = Stamps {
        top: stage.corner(),
        anchor: Align2::LEFT_TOP,
        size: vec2(330.0, 38.0) * stage.unit.max(0.7),
        start: timing.tally.0,
    };
    result.earned.stamp_achievements(&brush, stamps, &moment);

    menu.faded(moment.fade(Stage::CHOICES), |menu| {
        fill_plate(menu, &stage, verdict, timing, &moment);
        let places = [
            stage.band(534.0, vec2(360.0, 86.0)),
            stage.band(640.0, vec2(PLATE_WIDTH, 64.0)),
        ];
        result.choices.show(menu, places, &result.judge.status);
        let below_foot = |down: f32, size: egui::Vec2| {
            Rect::from_center_size(stage.foot + vec2(0.0, down * stage.unit), size * stage.unit)
        };
        let ribbon = below_foot(40.0, vec2(440.0, 54.0));
        let line = below_foot(102.0, vec2(290.0, 54.0));
        result.earned.offer(menu, ribbon, line);
    });
}

fn fill_plate(menu: &Menu, stage: &Stage, verdict: &Verdict, timing: Timing, moment: &Moment) {
    let brush = menu.brush.silent();
    let lines = LINE_HEIGHT * verdict.lines.len() as f32;
    // The plate grows upwards with its lines, and stars need its top for their captions.
    let (above_figure, figure_height, bottom) = match verdict.stars {
        Some(_) => (84.0, 76.0, 508.0),
        None => (56.0, 110.0, 510.0),
    };
    let height = above_figure + figure_height + lines + 22.0;
    let top = bottom - height;
    let plate = stage.band(top, vec2(PLATE_WIDTH, height));
    brush.slab(plate, brush.look.panel);
    if let Some(earned) = &verdict.stars {
        paint_stars(&brush, plate, stage.unit, earned, timing, moment);
        menu.describe_picture(plate, &stars(earned.earned));
    } else {
        paint_cup(&brush, plate, stage.unit, timing, moment);
    }
    let room = PLATE_WIDTH - 36.0;
    let figure = stage.band(top + above_figure, vec2(room, figure_height));
    timing.tally.paint(&brush, figure, verdict, moment);
    for (index, line) in verdict.lines.iter().enumerate() {
        let down = above_figure + figure_height + 4.0 + LINE_HEIGHT * index as f32;
        let strip = stage.band(top + down, vec2(room, LINE_HEIGHT));
        let text = brush.text(line).size(20.0 * stage.unit).bold();
        text.colour(brush.look.record)
            .fit(strip.width())
            .at(strip.center(), Align2::CENTER_CENTER);
    }
}

/// A win that earns no stars has a cup in their place.
fn paint_cup(brush: &Brush, plate: Rect, unit: f32, timing: Timing, moment: &Moment) {
    let middle = plate.center_top() - vec2(0.0, 22.0 * unit);
    let place = Rect::from_center_size(middle, egui::Vec2::splat(CUP_SIDE * unit));
    if !brush.theme.is_plain() {
        let flash = brush.popping(moment, timing.of_star(SETTLE, 0), middle);
        flash.picture(place.scale_from_center(1.45), "results/flash", 0.0);
    }
    let cup = brush.stamping(moment, timing.of_star(STAMP, 0), middle);
    cup.picture(place, "icons/cup", 0.0);
}

fn paint_stars(
    brush: &Brush,
    plate: Rect,
    unit: f32,
    stars: &Stars,
    timing: Timing,
    moment: &Moment,
) {
    for (index, (offset, side, tilt)) in STAR_PLACES.into_iter().enumerate() {
        let middle = plate.center_top() + offset * unit;
        let place = Rect::from_center_size(middle, egui::Vec2::splat(side * unit));
        let tilted = brush.posed(Pose::default().turned(tilt, middle));
        let is_earned = index < stars.earned.into();
        let [stamp, settle] = [STAMP, SETTLE].map(|beat| timing.of_star(beat, index));
        let has_landed = is_earned && moment.fade(settle) > 0.0;
        if has_landed && !brush.theme.is_plain() {
            // The last star keeps its flash.
            let is_last = index + 1 == usize::from(stars.earned);
            let gone = if is_last { 0.0 } else { moment.fade(settle) };
            let flash = tilted.popping(moment, settle, middle).faded(1.0 - gone);
            flash.picture(place.scale_from_center(1.35), "results/flash", 0.0);
        }
        if !has_landed {
            tilted.picture(place, "results/star-empty", 0.0);
        }
        if is_earned {
            let squash = 0.85.lerp(1.0, moment.movement(settle));
            let scale = if has_landed { squash } else { 1.0 };
            let star = tilted.posed(Pose::default().scaled(scale, middle));
            star.stamping(moment, stamp, middle)
                .picture(place, "results/star", 0.0);
        }
    }
    for (index, caption) in stars.captions.iter().enumerate() {
        let (offset, ..) = STAR_PLACES[index];
        let mut text = brush.text(caption).size(17.0 * unit).bold();
        if index >= stars.earned.into() {
            text = text.colour(brush.look.muted);
        }
        let middle = plate.center_top() + vec2(offset.x, 66.0) * unit;
        text.fit(142.0 * unit).at(middle, Align2::CENTER_CENTER);
    }
}
