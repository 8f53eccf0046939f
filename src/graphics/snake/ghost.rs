//! The snake that is being raced, as a faint shape on the floor.

use bevy::prelude::*;

use super::{
    body::BodyStyle,
    body_motion::BodyMotion,
    body_path::{BodyPath, STUB},
    expression::Expression,
    face::{Face, SMOOTH_UNIT},
    hat::on_head,
};
use crate::{
    flow::Ghost,
    game::Rules,
    graphics::{
        HeadPlaces, floor_rect,
        pieces::{
            decals::{AddDecals, Decal, Decals},
            pictures::Picture,
        },
        tools::layers::{Layer, LayerPainter},
    },
    player::progress::{Hat, Reward},
    theme::{SnakeStyle, Theme},
};

const HAT_OPACITY: f32 = 0.75;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, paint_ghost.in_set(AddDecals));
}

fn paint_ghost(
    mut painter: LayerPainter,
    mut decals: ResMut<Decals>,
    ghost: Option<Res<Ghost>>,
    heads: Res<HeadPlaces>,
    rules: Res<Rules>,
    theme: Res<Theme>,
) {
    painter.paint(Layer::Ghost, |canvas| {
        let Some(ghost) = ghost.filter(|ghost| !ghost.cells.is_empty()) else {
            return;
        };
        canvas.clip = floor_rect(&rules);
        let style = match ghost.outfit {
            Some(outfit) => BodyStyle::faded_skin(&theme, outfit.skin),
            None => BodyStyle::faded(&theme),
        };
        let lag = if theme.snake.style == SnakeStyle::Smooth {
            ghost.lag
        } else {
            0.0
        };
        let mut path = BodyPath::new(ghost.cells.clone(), ghost.vacated, lag);
        path.keep_a_stub(STUB);
        style.paint_smooth(canvas, &path, &BodyMotion::default());
        let head = path.at(path.head).position;
        let facing = path.facing();
        canvas.disc(head, 0.56, style.head);
        for side in [-0.28, 0.28] {
            let eye = head + facing * 0.1 + facing.perp() * side;
            canvas.disc(eye, 0.19, theme.board.tiles[0].0);
            if ghost.outfit.is_some() {
                canvas.disc(eye, 0.11, theme.on_floor().0);
            }
        }
        decals.extend(
            ghost
                .outfit
                .and_then(|it| hat(it.hat, head, facing, &heads)),
        );
    });
}

/// The hat lies with its ghost, under all that can be touched. By the player's head it would seem to be theirs.
fn hat(hat: Hat, position: Vec2, facing: Vec2, heads: &HeadPlaces) -> Option<Decal> {
    let face = Face {
        position,
        facing,
        gaze: facing,
        unit: SMOOTH_UNIT,
        squash: 0.0,
        mouth_open: 0.0,
        expression: Expression::default(),
        skin: LinearRgba::NONE,
        outline: None,
        seconds: None,
    };
    let mut place = on_head(face, None);
    place.translation.z = Layer::Ghost.depth() + 0.5;
    (hat != Hat::None).then(|| Decal {
        picture: Picture::Hat(Reward::Hat(hat).names()[1].into()),
        place,
        opacity: HAT_OPACITY * heads.clearance(Rect::from_center_size(position, Vec2::ZERO)),
    })
}
