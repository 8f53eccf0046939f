//! Sparks, dust and confetti. Where each piece is follows from its moment's clock alone.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use rand::{random, random_range};

use super::{
    heads::{HeadPlaces, PlaceHeads},
    layers::{Layer, LayerPainter},
    moments::Fleeting,
};
use crate::{
    graphics::DrawSet,
    moment::{Beat, Moment},
    theme::Theme,
};

/// The air takes this share of a piece's speed in a second.
const DRAG: f32 = 3.0;
const SPARKS_IN_A_BURST: u8 = 12;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        paint_sparks.after(PlaceHeads).in_set(DrawSet::Paint),
    );
}

/// One flying piece, measured in cells and seconds.
pub(in crate::graphics) struct Spark {
    pub(in crate::graphics) start: Vec2,
    pub(in crate::graphics) velocity: Vec2,
    pub(in crate::graphics) gravity: f32,
    pub(in crate::graphics) radius: f32,
    pub(in crate::graphics) colour: LinearRgba,
    pub(in crate::graphics) seconds: f32,
}

impl Spark {
    /// Its position and its velocity, after `seconds` of flight.
    fn flight(&self, seconds: f32) -> (Vec2, Vec2) {
        let falling = Vec2::Y * self.gravity / DRAG;
        let thrown = self.velocity - falling;
        let left = (-DRAG * seconds).exp();
        let position = self.start + falling * seconds + thrown * (1.0 - left) / DRAG;
        (position, falling + thrown * left)
    }
}

/// Pieces that set off together.
#[derive(Component)]
struct Spray(Vec<Spark>);

pub(in crate::graphics) fn spray(sparks: Vec<Spark>) -> impl Bundle + use<> {
    let longest = sparks.iter().map(|it| it.seconds).fold(0.0, f32::max);
    (Spray(sparks), Moment::lasting(longest), Fleeting)
}

/// The colours of what the player does.
pub(in crate::graphics) fn mint_and_white(theme: &Theme) -> [LinearRgba; 2] {
    [theme.coil().0, theme.pale().0]
}

/// Sparks that fly every way from `place`.
pub(in crate::graphics) fn burst(place: Vec2, colours: [LinearRgba; 2]) -> impl Bundle + use<> {
    fan(place, Vec2::X, TAU, colours)
}

/// Sparks that fly back and to the sides, from a head that is `facing` this way.
pub(in crate::graphics) fn wake(
    place: Vec2,
    facing: Vec2,
    colours: [LinearRgba; 2],
) -> impl Bundle + use<> {
    fan(place, -facing, PI, colours)
}

fn fan(place: Vec2, way: Vec2, spread: f32, colours: [LinearRgba; 2]) -> impl Bundle + use<> {
    let spark = |index: u8| {
        let share = (f32::from(index) + random::<f32>()) / f32::from(SPARKS_IN_A_BURST);
        let way = way.rotate(Vec2::from_angle((share - 0.5) * spread));
        Spark {
            // The sparks start round what they are about, so as not to hide it.
            start: place + way * 0.7,
            velocity: way * random_range(3.5..7.0),
            gravity: 0.0,
            radius: random_range(0.11..0.19),
            colour: colours[usize::from(index % 2)],
            seconds: random_range(0.35..0.55),
        }
    };
    spray((0..SPARKS_IN_A_BURST).map(spark).collect())
}

fn paint_sparks(
    mut painter: LayerPainter,
    sprays: Query<(&Spray, &Moment)>,
    heads: Res<HeadPlaces>,
) {
    painter.paint(Layer::Effects, |canvas| {
        for (Spray(sparks), moment) in &sprays {
            for spark in sparks {
                let life = moment.movement(Beat::lasting(spark.seconds));
                let (position, velocity) = spark.flight(life * spark.seconds);
                let room = heads.clearance_ahead(Rect::from_center_size(position, Vec2::ZERO));
                let radius = spark.radius * (1.0 - life.powi(3)) * room;
                // A piece is drawn long in the way that it flies, so that it is never mistaken for food.
                let length = velocity.normalize_or(Vec2::Y) * radius * 1.6;
                canvas.oval(position, length, radius * 0.6, spark.colour);
            }
        }
    });
}
