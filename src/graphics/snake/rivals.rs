//! A rival's own head and tail. They are pictures, which lie over its drawn body and turn with it.

use bevy::prelude::*;

use super::{
    artist::SnakeArtist,
    body_motion::BodyMotion,
    body_path::{BodyPath, Point},
    expression::Mood,
    face::Face,
    look::SnakeLookItem,
    wrapping::WrappingEdges,
};
use crate::graphics::{
    HeadPlaces,
    pieces::{
        decals::{AddDecals, Decals},
        pictures::{Picture, RivalPart},
    },
    tools::layers::Layer,
};

/// A head lies over every body, and under a helmet.
const HEAD_DEPTH: f32 = Layer::Snakes.depth() + 0.3;
const TAIL_DEPTH: f32 = Layer::Snakes.depth() + 0.2;
/// A tail ducks under a head that comes close.
const DUCKED_TAIL_DEPTH: f32 = Layer::Snakes.depth() - 0.1;
// These are in the units of a face.
const PICTURE_SIDE: f32 = 88.0;
const EYES_TO_MIDDLE: f32 = 3.0;
/// A tail is pushed this far up the body, so that it does not seem to block the cell behind.
const TAIL_OVERLAP: f32 = 8.0;
/// It grins when its mouth is this far open for food.
const GRINS_FROM: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RivalPieces>();
    app.add_systems(Update, add_rivals.in_set(AddDecals));
}

/// The heads and tails that this frame should show. `add_rivals` empties it.
#[derive(Resource, Default)]
pub(super) struct RivalPieces(Vec<RivalPiece>);

impl RivalPieces {
    /// Adds those of a snake that has been painted, if it is a rival.
    pub(super) fn add(
        &mut self,
        artist: &SnakeArtist,
        look: &SnakeLookItem,
        face: Face,
        path: &BodyPath,
    ) {
        let seat = artist.looks.get(*look.snake.seat);
        let Some(character) = seat.character() else {
            return;
        };
        let edges = artist.wrapping_edges(look);
        for copy in artist.copies(look, face) {
            self.0.push(RivalPiece::head(seat.colour, copy, edges));
        }
        // The tail of a snake that is unrolling is still inside its coil.
        let is_rolled_up = look.rolled_up(path.tail as usize + 1) > 0;
        if character.has_tail() && !is_rolled_up {
            let motion = BodyMotion {
                dance: look.expression.dance(),
                ..default()
            };
            let tip = motion.moved(path.at(path.tail), path);
            self.0.push(RivalPiece::tail(seat.colour, tip, face.unit));
        }
    }
}

struct RivalPiece {
    colour: usize,
    part: RivalPart,
    place: Transform,
}

impl RivalPiece {
    fn head(colour: usize, face: Face, edges: Option<WrappingEdges>) -> Self {
        let part = match face.expression.mood {
            Mood::Dazed => RivalPart::HeadDizzy,
            Mood::Joyful | Mood::Dancing => RivalPart::HeadHappy,
            _ if face.mouth_open > GRINS_FROM => RivalPart::HeadHappy,
            _ => RivalPart::Head,
        };
        let middle = face.position - face.facing * EYES_TO_MIDDLE * face.unit;
        let shown = edges.map_or(1.0, |it| it.share_shown(middle));
        let size = face.scale() * PICTURE_SIDE * shown;
        Self {
            colour,
            part,
            place: pointing(face.facing, middle.extend(HEAD_DEPTH), size),
        }
    }

    /// `unit` is that of its face.
    fn tail(colour: usize, tip: Point, unit: f32) -> Self {
        let middle = tip.position + tip.forward * TAIL_OVERLAP * unit;
        let size = Vec2::splat(PICTURE_SIDE * unit);
        Self {
            colour,
            part: RivalPart::Tail,
            place: pointing(-tip.forward, middle.extend(TAIL_DEPTH), size),
        }
    }
}

/// A picture that points down is turned to point `way`.
fn pointing(way: Vec2, middle: Vec3, size: Vec2) -> Transform {
    Transform {
        translation: middle,
        rotation: Quat::from_rotation_z(Vec2::Y.angle_to(way)),
        scale: size.extend(1.0),
    }
}

fn add_rivals(mut decals: ResMut<Decals>, mut pieces: ResMut<RivalPieces>, heads: Res<HeadPlaces>) {
    for mut piece in pieces.0.drain(..) {
        let middle = piece.place.translation.truncate();
        let is_near_head = heads.clearance(Rect::from_center_size(middle, Vec2::ZERO)) < 1.0;
        if piece.part == RivalPart::Tail && is_near_head {
            piece.place.translation.z = DUCKED_TAIL_DEPTH;
        }
        decals.add(Picture::Rival(piece.colour, piece.part), piece.place);
    }
}
