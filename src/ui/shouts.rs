//! Large words that pop up on the board: floating points, and what a coil or a boss shouts.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Order, pos2};

use super::widgets::{Overlay, Pose};
use crate::{
    game::Rules,
    graphics::{ClosedLoop, FloatingPoints, HeadPlaces, PointsKind, Rebuff},
    moment::{Beat, Moment},
    player::settings::Settings,
    theme::{Theme, ThemeColour},
};

/// Words on the board pop up and shrink away, since a headline goes dark if it fades for long.
const POP_UP: Beat = Beat::lasting(0.18).eased(EaseFunction::BackOut);
const DRIFT: Beat = Beat::lasting(0.4).eased(EaseFunction::CubicOut);
const POINTS_ENDING: Beat = Beat::lasting(0.16).delayed(FloatingPoints::SECONDS - 0.16);

/// Large words on the board, such as points.
pub(super) struct Shout {
    pub(super) text: String,
    /// The height of the type, in points.
    pub(super) size: f32,
    /// Its middle, in cells.
    pub(super) place: Vec2,
    pub(super) colour: ThemeColour,
    /// The beat during which it goes away.
    pub(super) ending: Beat,
}

impl Shout {
    /// It stays on the board, and shrinks out of the way of a head and the cells before that.
    pub(super) fn paint(
        self,
        overlay: &mut Overlay,
        moment: &Moment,
        heads: &HeadPlaces,
        is_calm: bool,
    ) {
        let layout = *overlay.layout;
        let Some((wanted, board)) = layout.locate(self.place).zip(layout.framed()) else {
            return;
        };
        let brush = overlay.brush(Order::Background);
        let width = brush.headline(self.text.clone(), self.size).width();
        let half_size = Vec2::new(width, self.size * 0.8) / 2.0;
        let middle = wanted.min(board.max - half_size).max(board.min + half_size);
        let place = layout.on_board(middle).unwrap_or_default();
        let room =
            heads.clearance_ahead(Rect::from_center_half_size(place, half_size / layout.cell));
        let left = room.min(1.0 - moment.fade(self.ending).powi(2));
        if left < 0.05 {
            return;
        }
        let at = pos2(middle.x, middle.y);
        let brush = if is_calm {
            brush.faded((left * 2.0).min(1.0))
        } else {
            brush.posed(Pose::default().scaled(moment.movement(POP_UP) * left, at))
        };
        let words = brush.headline(self.text, self.size).colour(self.colour);
        words.jaunty().at(at, Align2::CENTER_CENTER);
    }
}

fn light_mint(theme: &Theme) -> ThemeColour {
    theme.coil().mix(theme.pale(), 0.4)
}

pub(super) fn shout_coils(
    mut overlay: Overlay,
    loops: Query<(&ClosedLoop, &Moment)>,
    heads: Res<HeadPlaces>,
    settings: Res<Settings>,
    theme: Res<Theme>,
    rules: Res<Rules>,
) {
    // An expedition's board is crowded, as a party's is, and a large word would hide threats.
    let is_crowded = rules.kit().is_some() || rules.party.is_some();
    let share = if is_crowded { 0.55 } else { 1.0 };
    for (closed, moment) in loops.iter().filter(|(_, it)| it.seconds().is_some()) {
        let id = if closed.seats.len() > 1 {
            "shared-coil-shout"
        } else {
            "coil-shout"
        };
        let shout = Shout {
            text: overlay.brush(Order::Background).words.get(id),
            size: share * (overlay.layout.cell * 1.6).clamp(30.0, 76.0),
            place: closed.label,
            colour: light_mint(&theme),
            ending: closed.ending(),
        };
        shout.paint(&mut overlay, moment, &heads, settings.reduced_motion);
    }
}

pub(super) fn shout_rebuffs(
    mut overlay: Overlay,
    rebuffs: Query<(&Rebuff, &Moment)>,
    heads: Res<HeadPlaces>,
    settings: Res<Settings>,
    theme: Res<Theme>,
) {
    for (rebuff, moment) in rebuffs.iter().filter(|(_, it)| it.seconds().is_some()) {
        let shout = Shout {
            text: overlay.brush(Order::Background).words.get("not-here"),
            size: (overlay.layout.cell * 0.7).clamp(18.0, 36.0),
            place: rebuff.0,
            colour: theme.pale(),
            ending: POINTS_ENDING,
        };
        shout.paint(&mut overlay, moment, &heads, settings.reduced_motion);
    }
}

pub(super) fn float_points(
    mut overlay: Overlay,
    floating: Query<(&FloatingPoints, &Moment)>,
    heads: Res<HeadPlaces>,
    settings: Res<Settings>,
    theme: Res<Theme>,
) {
    let cell = overlay.layout.cell;
    for (points, moment) in floating.iter().filter(|(_, it)| it.seconds().is_some()) {
        let drifted = 0.6.lerp(1.0, moment.movement(DRIFT));
        let (text, size) = match points.kind {
            PointsKind::Damage => (
                points.points.abs().to_string(),
                (cell * 0.5).clamp(14.0, 26.0),
            ),
            _ => (
                format!("{:+}", points.points),
                (cell * 0.9).clamp(22.0, 44.0),
            ),
        };
        let shout = Shout {
            text,
            size,
            place: points.place + points.drift * drifted * size / cell,
            colour: if points.kind == PointsKind::Meal {
                light_mint(&theme)
            } else {
                theme.pale()
            },
            ending: POINTS_ENDING,
        };
        shout.paint(&mut overlay, moment, &heads, settings.reduced_motion);
    }
}
