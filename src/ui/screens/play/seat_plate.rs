//! What is shown of a seat wherever a match is: its snake, its name and its wins.

use bevy_egui::egui::Rect;

use crate::{
    flow::{Match, Participant, SeatLook},
    standings::{MatchLength, MatchSeat},
    ui::{
        prelude::*,
        widgets::{Brush, Text},
    },
};

/// With this much width, a snake's picture is beside its name. With less, it is under the name.
const WIDE_SEAT: f32 = 124.0;
/// The picture takes this share of the width, up to a limit.
const PICTURE_SHARE: f32 = 0.3;
const WIDEST_PICTURE: f32 = 64.0;
/// A name shrinks to no less than this share of its width to make room for a ping.
const LEAST_NAME_SHARE: f32 = 0.75;
/// At less than this share of its width, a name is too small to read.
const SQUEEZED_NAME: f32 = 0.7;
const STAR: f32 = 17.0;
/// Stars may overlap until they are this far apart.
const CLOSEST_STARS: f32 = 13.0;

/// A plate with a snake's picture and name. Returns the line that is left under the name.
pub(super) fn seat_plate(
    brush: &Brush,
    place: Rect,
    current: &Match,
    seat: &MatchSeat<Participant>,
) -> Rect {
    let face = brush.slab(place, brush.look.panel);
    let inside = face.shrink2(vec2((face.width() * 0.06).min(10.0), 3.0));
    let ping = match seat.participant {
        Participant::Remote(ping @ Some(_)) => Some(brush.words.ping(ping)),
        _ => None,
    };
    show_seat(brush, inside, current, seat, ping)
}

/// Paints a snake's picture and name, and its `ping` if there is room. Returns the line that is left under the name.
pub(super) fn show_seat(
    brush: &Brush,
    area: Rect,
    current: &Match,
    seat: &MatchSeat<Participant>,
    ping: Option<String>,
) -> Rect {
    let (mut top, line) = area.split_top_bottom_at_fraction(0.5);
    let right = area.left() + (area.width() * PICTURE_SHARE).min(WIDEST_PICTURE).round();
    let mut picture = line.with_max_x(right);
    if area.width() >= WIDE_SEAT {
        picture.min.y = area.top();
        top.min.x = right + 4.0;
    }
    brush.seat_picture(picture, SeatLook::of(seat));
    let name = brush.text(&seat.name).size(15.0).bold();
    if let Some(ping) = ping {
        let ping = brush.text(ping).size(11.5).colour(brush.look.muted);
        if name.width() * LEAST_NAME_SHARE + ping.width() < top.width() {
            top.max.x = ping.at(top.right_center(), Align2::RIGHT_CENTER).left() - 3.0;
        }
    }
    // A rival is known by its picture, so its name is left out rather than cut short.
    let is_rival = matches!(seat.participant, Participant::Rival(_));
    if is_rival && name.width() * SQUEEZED_NAME > top.width() {
        brush.say(seat.name.clone());
    } else {
        show_seat_name(brush, top, name, current.marks_as_own(seat));
    }
    line.with_min_x(right + 4.0)
}

/// A star for each round that wins the match. With less room there is one star, and a count.
pub(super) fn show_wins(brush: &Brush, room: Rect, current: &Match, seat: &MatchSeat<Participant>) {
    // Worlds are won by the whole team, and by no one seat.
    if current.game.rules.together().is_some() {
        return;
    }
    let wins = current.wins_of(seat);
    let star = |is_won: bool| if is_won { "star" } else { "star-empty" };
    let mut left = room.left_center();
    match current.length {
        MatchLength::FirstTo(needed) if f32::from(needed) * CLOSEST_STARS <= room.width() => {
            let pitch = STAR.min(room.width() / f32::from(needed));
            for round in 0..u64::from(needed) {
                brush.icon(left, STAR, star(round < wins));
                left.x += pitch;
            }
        }
        MatchLength::Rounds(1) => {}
        _ if room.width() >= 1.5 * STAR => {
            left.x = brush.icon(left, STAR, star(wins > 0)).right();
            let count = brush.text(wins.to_string()).size(13.0).bold();
            count.at(left, Align2::LEFT_CENTER);
        }
        _ => {}
    }
}

/// The player's own name is followed by a badge. Where there is no room for both, the badge stands alone.
fn show_seat_name(brush: &Brush, area: egui::Rect, name: Text, is_own: bool) {
    let mut left = area.left_center();
    if !is_own {
        name.fit(area.width()).at(left, Align2::LEFT_CENTER);
        return;
    }
    let you = brush.text(brush.words.get("you")).size(13.0).bold();
    let size = vec2(you.width() + 12.0, 18.0);
    let room = area.width() - size.x - 6.0;
    if room >= name.width() * SQUEEZED_NAME {
        left.x = name.fit(room).at(left, Align2::LEFT_CENTER).right() + 6.0;
    }
    let badge = Align2::LEFT_CENTER.anchor_size(left, size);
    brush.plate(badge, brush.look.text);
    you.colour(brush.look.panel)
        .at(badge.center(), Align2::CENTER_CENTER);
}

/// A badge at the right of `line`, whose message says why nobody is steering. Returns the room that it took.
pub(super) fn show_absence(brush: &Brush, line: Rect, id: &str) -> Rect {
    let word = brush.text(brush.words.get(id)).size(17.0).bold();
    let word = word.colour(brush.look.panel).fit(line.width() - 8.0);
    let size = vec2(word.width() + 12.0, line.height() + 2.0);
    let badge = Align2::RIGHT_CENTER.anchor_size(line.right_center(), size);
    brush.plate(badge, brush.look.danger);
    word.at(badge.center(), Align2::CENTER_CENTER);
    badge
}
