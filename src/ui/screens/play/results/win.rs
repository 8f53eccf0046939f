//! The whole screen for a win: the figure counts up, stars stamp in, and a new best bursts out.

use bevy_egui::egui::Rect;

use super::{
    SoloResult,
    deeds_chart::paint_chart,
    stars::{SECONDS_BETWEEN_STARS, SETTLE, STAMP, Stars},
    tally::Tally,
    verdict::Verdict,
};
use crate::{
    audio::Soundtrack,
    game::Expedition,
    moment::{Beat, Moment},
    ui::{
        prelude::*,
        screens::staging::{Celebration, Occasion},
        show::Show,
        widgets::{Brush, Mood},
    },
};

/// A star's sound has its hit this long after it starts.
const STAR_SOUND_LEAD: f32 = 0.1;
const STAR_SOUNDS: [&str; 3] = ["star-1", "star-2", "star-3"];
/// The victory's fanfare has its last hit here.
const FANFARE_PEAK: f32 = 2.2;
const CUP_SIDE: f32 = 140.0;
const PLATE_WIDTH: f32 = 466.0;
const PLATE_BOTTOM: f32 = 508.0;
const PLATE_PADDING: f32 = 14.0;
const LINE_HEIGHT: f32 = 28.0;
/// The plate's top holds the stars' captions, or else only the foot of the cup.
const UNDER_STARS: FigurePlace = FigurePlace {
    top: 118.0,
    height: 70.0,
};
const UNDER_CUP: FigurePlace = FigurePlace {
    top: 62.0,
    height: 100.0,
};
/// An expedition's chart takes the cup's room.
const OVER_CHART: FigurePlace = FigurePlace {
    top: 12.0,
    height: 72.0,
};
const CHART_HEIGHT: f32 = 136.0;
const BARS: Beat = Celebration::CARD.then(0.7).eased(EaseFunction::CubicOut);
const STAMP_ROOM: egui::Vec2 = vec2(330.0, 38.0);
/// A reward's name and its buttons, each with how far it is below the snake's foot.
const RIBBON: (f32, egui::Vec2) = (38.0, vec2(460.0, 52.0));
const REWARD_BUTTONS: (f32, egui::Vec2) = (102.0, vec2(440.0, 52.0));
/// With no reward to show, what to try next is there instead. A smaller scene has no room for it.
const SUGGESTION: (f32, egui::Vec2) = (84.0, vec2(440.0, 76.0));
const LEAST_UNIT_FOR_SUGGESTION: f32 = 0.8;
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
        let earned = verdict.stars.as_ref().map_or(1, Stars::earned);
        Self {
            first_star,
            tally: Tally {
                burst_at: first_star + earned as f32 * SECONDS_BETWEEN_STARS,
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
    let earned = verdict.stars.as_ref().map_or(1, Stars::earned);
    for (index, name) in STAR_SOUNDS.into_iter().take(earned).enumerate() {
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
        let expedition = result.judge.status.charm_expedition.as_deref();
        fill_plate(menu, &scene, verdict, expedition, timing, &moment);
        result
            .choices
            .show(menu, scene.buttons(), &result.judge.status);
        fill_foot(menu, &scene, verdict, result);
    });
}

/// Under the snake lies a new reward, or else the friends' table, or else what to try for next.
fn fill_foot(menu: &mut Menu, scene: &Celebration, verdict: &Verdict, result: &mut SoloResult) {
    let below_foot = |(down, size): (f32, egui::Vec2)| {
        Rect::from_center_size(scene.foot + vec2(0.0, down * scene.unit), size * scene.unit)
    };
    result
        .earned
        .offer(menu, below_foot(RIBBON), below_foot(REWARD_BUTTONS));
    let has_room = !result.earned.has_rewards() && scene.unit >= LEAST_UNIT_FOR_SUGGESTION;
    if !result.earned.has_rewards()
        && let Some(friends) = result.friends()
    {
        let brush = &menu.brush;
        let face = brush.slab(below_foot(SUGGESTION), brush.look.panel);
        friends.paint(
            brush,
            face.shrink2(vec2(10.0, 8.0) * scene.unit),
            brush.look.text,
        );
    } else if has_room
        && verdict.stars.is_some()
        && let Some(suggestion) = result.suggested.0
    {
        let brush = &menu.brush;
        let face = brush.slab(below_foot(SUGGESTION), brush.look.panel);
        let progress = &result.judge.status.progress;
        brush.suggestion(face.shrink2(vec2(12.0, 6.0)), suggestion, progress);
    }
}

fn fill_plate(
    menu: &Menu,
    scene: &Celebration,
    verdict: &Verdict,
    expedition: Option<&Expedition>,
    timing: Timing,
    moment: &Moment,
) {
    let brush = menu.brush.silent();
    let lines = LINE_HEIGHT * verdict.lines.len() as f32;
    let figure = if verdict.stars.is_some() {
        // The stars must stay under the level's name, so the figure makes room for a line.
        FigurePlace {
            height: UNDER_STARS.height - lines.min(LINE_HEIGHT),
            ..UNDER_STARS
        }
    } else if expedition.is_some() {
        OVER_CHART
    } else {
        UNDER_CUP
    };
    let above_lines = figure.top + figure.height + 10.0;
    // The plate grows upwards with its lines.
    let chart = expedition.map_or(0.0, |_| CHART_HEIGHT);
    let height = above_lines + lines + chart + PLATE_PADDING;
    let top = PLATE_BOTTOM - height;
    let plate = scene.band(top, vec2(PLATE_WIDTH, height));
    brush.slab(plate, brush.look.panel);
    if let Some(stars) = &verdict.stars {
        stars.paint(&brush, plate, scene.unit, timing.first_star, moment);
        menu.describe_picture(plate, &stars.signs());
    } else if let Some(expedition) = expedition {
        let size = vec2(PLATE_WIDTH - 2.0 * PLATE_PADDING, chart - 6.0);
        let area = scene.band(top + above_lines + lines + 2.0, size);
        paint_chart(&brush, area, expedition, moment.movement(BARS));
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
