//! The whole screen for a win: the figure counts up, stars stamp in, and a new best bursts out.

use bevy_egui::egui::Rect;

use super::{
    SoloResult,
    tally::Tally,
    verdict::{Stars, Verdict},
};
use crate::{
    audio::Soundtrack,
    moment::{Beat, Moment},
    ui::{
        names::stars,
        prelude::*,
        screens::staging::{Celebration, Occasion},
        show::Show,
        widgets::{Brush, Mood, Pose},
    },
};

const STAMP: Beat = Beat::lasting(0.18).eased(EaseFunction::QuadraticIn);
const SETTLE: Beat = STAMP.then(0.3).eased(EaseFunction::BackOut);
const FLASH_GOES: Beat = Beat::lasting(0.2)
    .delayed(0.2)
    .eased(EaseFunction::QuadraticIn);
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
/// A star comes down from this scale. It hangs from its tip, and so never covers the level's name.
const RAISED_STAR: f32 = 1.35;
const CUP_SIDE: f32 = 140.0;
const PLATE_WIDTH: f32 = 466.0;
const PLATE_BOTTOM: f32 = 508.0;
const PLATE_PADDING: f32 = 14.0;
const LINE_HEIGHT: f32 = 28.0;
/// The plate's top holds the stars' captions, or else only the foot of the cup.
const UNDER_STARS: FigurePlace = FigurePlace {
    top: 84.0,
    height: 76.0,
};
const UNDER_CUP: FigurePlace = FigurePlace {
    top: 62.0,
    height: 100.0,
};
const STAMP_ROOM: egui::Vec2 = vec2(330.0, 38.0);
/// A reward's name and its buttons, each with how far it is below the snake's foot.
const RIBBON: (f32, egui::Vec2) = (38.0, vec2(460.0, 52.0));
const REWARD_BUTTONS: (f32, egui::Vec2) = (102.0, vec2(440.0, 52.0));
/// The count is under way as the plate comes into view.
const COUNT: Tally = Tally::starting_at(Celebration::CARD.start());

struct FigurePlace {
    top: f32,
    height: f32,
}

/// When the parts of the plate come in.
#[derive(Clone, Copy)]
struct Timing {
    first_star: f32,
    tally: Tally,
}

impl Timing {
    fn of(verdict: &Verdict, occasion: Occasion) -> Self {
        let first_star = match occasion {
            Occasion::Win => Celebration::CARD.end(),
            Occasion::Victory => FANFARE_PEAK - STAMP.end(),
        };
        let earned = verdict.stars.as_ref().map_or(1, |it| it.earned);
        Self {
            first_star,
            tally: Tally {
                burst_at: first_star + f32::from(earned) * SECONDS_BETWEEN_STARS,
                ..COUNT
            },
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
        sounds.push((hit - STAR_SOUND_LEAD, Sound::Fanfare(name)));
    }
    if occasion == Occasion::Victory {
        sounds.push((0.0, Sound::Fanfare("victory")));
    }
    let choices_at = Celebration::CARD.end();
    (
        Show { choices_at },
        Moment::lasting(timing.tally.end().max(Celebration::END)),
        Soundtrack(sounds),
    )
}

pub(super) fn show(
    menu: &mut Menu,
    scene: Celebration,
    occasion: Occasion,
    verdict: &Verdict,
    result: &mut SoloResult,
) {
    let moment = result.announcement.moment();
    let timing = Timing::of(verdict, occasion);
    // The pictures are rendered when they are first asked for, which must not stall the last bite.
    if moment.seconds().is_none() {
        return;
    }
    let brush = menu.brush.silent();
    scene.paint_scene(&brush, occasion, &moment);
    let springing = scene.snake_brush(&brush, &moment);
    result
        .earned
        .paint_snake(&springing, scene.snake_area(), Mood::Cheering);
    if occasion == Occasion::Victory {
        scene.paint_cast(&brush, &moment);
    }
    let first_stamp = Rect::from_min_size(scene.corner(), STAMP_ROOM * scene.unit.max(0.7));
    result.stamps.paint(&brush, first_stamp, Align2::LEFT_TOP);
    scene.pop_in(menu, &moment, |menu| {
        scene.write_headline(
            &menu.brush.silent(),
            [&verdict.headline, &verdict.game],
            &moment,
        );
        fill_plate(menu, &scene, verdict, timing, &moment);
        result
            .choices
            .show(menu, scene.buttons(), &result.judge.status);
        let below_foot = |(down, size): (f32, egui::Vec2)| {
            Rect::from_center_size(scene.foot + vec2(0.0, down * scene.unit), size * scene.unit)
        };
        result
            .earned
            .offer(menu, below_foot(RIBBON), below_foot(REWARD_BUTTONS));
    });
}

fn fill_plate(
    menu: &Menu,
    scene: &Celebration,
    verdict: &Verdict,
    timing: Timing,
    moment: &Moment,
) {
    let brush = menu.brush.silent();
    let lines = LINE_HEIGHT * verdict.lines.len() as f32;
    let figure = if verdict.stars.is_some() {
        // The stars must stay under the level's name, so the figure makes room for a second line.
        FigurePlace {
            height: UNDER_STARS.height - (lines - LINE_HEIGHT).clamp(0.0, LINE_HEIGHT),
            ..UNDER_STARS
        }
    } else {
        UNDER_CUP
    };
    let above_lines = figure.top + figure.height + 10.0;
    // The plate grows upwards with its lines.
    let height = above_lines + lines + PLATE_PADDING;
    let top = PLATE_BOTTOM - height;
    let plate = scene.band(top, vec2(PLATE_WIDTH, height));
    brush.slab(plate, brush.look.panel);
    if let Some(earned) = &verdict.stars {
        paint_stars(&brush, plate, scene.unit, earned, timing, moment);
        menu.describe_picture(plate, &stars(earned.earned));
    } else {
        paint_cup(&brush, plate, scene.unit, timing, moment);
    }
    let room = PLATE_WIDTH - 2.0 * PLATE_PADDING;
    let figure = scene.band(top + figure.top, vec2(room, figure.height));
    timing.tally.paint(&brush, figure, verdict, moment);
    for (index, line) in verdict.lines.iter().enumerate() {
        let down = above_lines + LINE_HEIGHT * index as f32;
        let strip = scene.band(top + down, vec2(room, LINE_HEIGHT));
        let text = brush.text(line).size(20.0 * scene.unit).bold();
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
        let stamp = timing.of_star(STAMP, index);
        let settle = timing.of_star(SETTLE, index);
        let has_landed = is_earned && moment.has_begun(settle);
        if has_landed && !brush.theme.is_plain() {
            // The last star keeps its flash.
            let is_last = index + 1 == usize::from(stars.earned);
            let gone = if is_last {
                0.0
            } else {
                moment.movement(FLASH_GOES.delayed(settle.start()))
            };
            let shrinking = tilted.posed(Pose::default().scaled(1.0 - gone, middle));
            let flash = shrinking.popping(moment, settle, middle);
            flash.picture(place.scale_from_center(1.35), "results/flash", 0.0);
        }
        if !has_landed {
            tilted.picture(place, "results/star-empty", 0.0);
        }
        if is_earned {
            let squash = 0.85.lerp(1.0, moment.movement(settle));
            let scale = if has_landed { squash } else { 1.0 };
            let star = tilted.posed(Pose::default().scaled(scale, middle));
            let raised = RAISED_STAR.lerp(1.0, moment.movement(stamp));
            star.faded(moment.presence(stamp))
                .posed(Pose::default().scaled(raised, place.center_top()))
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
        text.fit(134.0 * unit).at(middle, Align2::CENTER_CENTER);
    }
}
