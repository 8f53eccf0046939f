//! What twists add to the look of a snake.

use super::{body_path::BodyPath, expression::Mood, face::Face};
use crate::{
    game::{Rules, Twist},
    graphics::tools::canvas::Canvas,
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
        for mouth in path.portal_mouths(rules) {
            let across = mouth.forward.perp() * 0.52;
            canvas.oval(mouth.position, across, 0.13, theme.board.portal.0);
        }
    }
    if rules.twists.contains(&Twist::Flip) && path.length() >= 1.0 {
        paint_second_head(canvas, path, face, theme);
    }
    if rules.twists.contains(&Twist::Zen) && face.expression.mood != Mood::Dazed {
        let middle = face.at([0.0, 3.0]);
        let radius = face.radius() * 1.55;
        canvas.ring(middle, radius, radius * 0.14, theme.coil().0);
        canvas.ring(middle, radius, radius * 0.06, theme.pale().0);
    }
}

/// A sleeping head on the tail shows where the snake will set off from next.
fn paint_second_head(canvas: &mut Canvas, path: &BodyPath, face: &Face, theme: &Theme) {
    let tip = path.at(path.tail);
    if let Some(outline) = face.outline {
        canvas.disc(tip.position, 0.48, outline);
    }
    let radius = if face.outline.is_some() { 0.41 } else { 0.34 };
    canvas.disc(tip.position, radius, face.skin);
    let lid_colour = face.outline.unwrap_or(theme.board.tiles[0].0);
    for side in [-1.0, 1.0] {
        let across = tip.forward.perp() * side;
        canvas.line(
            tip.position + across * 0.09,
            tip.position + across * 0.22,
            0.07,
            lid_colour,
        );
    }
}
