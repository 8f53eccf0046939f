//! Who scored what in which game, and what the game found when it played their run.

use bevy_egui::egui::Rect;

use crate::{
    flow::{Challenge, Finding},
    moment::Moment,
    player::friends::FriendRun,
    ui::{prelude::*, screens::staging::Celebration, widgets::Brush},
};

// These are in the units of a celebration.
const PLATE_TOP: f32 = 176.0;
const PLATE: egui::Vec2 = vec2(470.0, 342.0);
const PADDING: f32 = 14.0;
const PICTURE: egui::Vec2 = vec2(132.0, 88.0);
const FIGURE_SIZE: f32 = 48.0;
const FINDING_HEIGHT: f32 = 30.0;
const MAGNIFIER_SIDE: f32 = 110.0;

/// Returns the room that is left for the table.
pub(super) fn paint(
    brush: &Brush,
    scene: &Celebration,
    challenge: &Challenge,
    scores: &Scores,
    moment: &Moment,
) -> Rect {
    let words = brush.words;
    let run = &challenge.run;
    let headline = match challenge.finding {
        Finding::Own => words.get("your-own-run"),
        finding if finding.is_refusal() => words.get("false-challenge"),
        _ => words.named("challenges-you", words.friend(run.sender())),
    };
    let game = words.contest(&run.replay, run.daily);
    let game = words.marking_assists(game, run.replay.with_assists());
    scene.write_headline(brush, [&headline, &game], moment);

    let unit = scene.unit;
    let plate = brush.slab(scene.band(PLATE_TOP, PLATE), brush.look.panel);
    let inside = plate.shrink(PADDING * unit);
    let finding = words.variant("challenge", challenge.finding);
    if challenge.finding.is_refusal() {
        write_refusal(brush, inside, finding, unit);
        return Rect::NOTHING;
    }
    let (top, rest) = inside.split_top_bottom_at_y(inside.top() + PICTURE.y * unit);
    let (picture, beside) = top.split_left_right_at_x(top.left() + PICTURE.x * unit);
    let world = GameChoice::of_replay(&run.replay).world;
    brush.game_picture(picture, &run.replay.rules, run.daily, world);
    if challenge.finding != Finding::Checking {
        write_figure(brush, beside.shrink2(vec2(6.0, 0.0)), run, scores, unit);
    }

    let (line, table) = rest.split_top_bottom_at_y(rest.top() + (FINDING_HEIGHT + 6.0) * unit);
    let icon = match challenge.finding {
        Finding::Checking => "clock",
        Finding::Kept | Finding::Own => "tick",
        _ => "bulb",
    };
    let icon = brush.icon(line.left_center(), 20.0 * unit, icon);
    let room = line.with_min_x(icon.right() + 5.0);
    let finding = brush.text(finding).size(15.0 * unit);
    finding
        .colour(brush.look.muted)
        .within(room.expand2(vec2(0.0, 4.0)));
    table
}

/// Their result, over the player's own best.
fn write_figure(brush: &Brush, area: Rect, run: &FriendRun, scores: &Scores, unit: f32) {
    let words = brush.words;
    let own = match run.contest().own_best(scores) {
        Some((mark, _)) => words.with(
            "your-best",
            [("result", words.mark(mark, &run.replay.rules).into())],
        ),
        None => words.get("no-best-yet"),
    };
    let own = brush.text(own).size(18.0 * unit).bold();
    let own = own.colour(brush.look.record).fit(area.width());
    let own = own.at(area.center_bottom(), Align2::CENTER_BOTTOM);
    let middle = area.with_max_y(own.top()).center() - vec2(0.0, 4.0 * unit);
    let figure = words.mark(run.mark(), &run.replay.rules);
    let figure = brush.headline(figure, FIGURE_SIZE * unit);
    figure
        .colour(brush.theme.shine())
        .or_plain(brush.look.text)
        .fit(area.width())
        .at(middle, Align2::CENTER_CENTER);
}

fn write_refusal(brush: &Brush, area: Rect, reason: String, unit: f32) {
    let (top, below) = area.split_top_bottom_at_fraction(0.45);
    let side = MAGNIFIER_SIDE * unit;
    brush.icon(top.center() - vec2(side / 2.0, 0.0), side, "magnifier");
    let reason = brush.text(reason).size(22.0 * unit).bold();
    reason.wrapped_centred(below.width()).around(below.center());
}
