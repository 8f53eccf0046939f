//! What twists add to the look of a snake.

use bevy::prelude::*;

use super::{body_path::BodyPath, canvas::Canvas, expression::Mood, face::Face};
use crate::{
    game::{Rules, Twist},
    theme::Theme,
};

pub(super) fn paint_twist_marks(
    canvas: &mut Canvas,
    path: &BodyPath,
    face: &Face,
    rules: &Rules,
    theme: &Theme,
) {
    if rules.twists.contains(&Twist::Portal) {
        for cut in path.portal_mouths(rules) {
            canvas.oval(
                cut.position,
                cut.forward.perp() * 0.52,
                0.13,
                theme.board.portal.0,
            );
        }
    }
    // A sleeping second head shows where the snake will set off from next.
    if rules.twists.contains(&Twist::Flip) && path.length() >= 1.0 {
        let tip = path.at(path.tail);
        if let Some(outline) = face.outline {
            canvas.disc(tip.position, 0.4, outline);
        }
        canvas.disc(tip.position, 0.34, face.skin);
        for side in [-1.0, 1.0] {
            let across = tip.forward.perp() * side;
            canvas.line(
                tip.position + across * 0.09,
                tip.position + across * 0.22,
                0.07,
                face.outline.unwrap_or(theme.board.tiles[0].0),
            );
        }
    }
    if rules.twists.contains(&Twist::Zen) && face.expression.mood != Mood::Dazed {
        canvas.ring(face.position, 0.76, 0.06, theme.on_floor().with_alpha(0.45));
    }
}
