//! Paints all the snakes, and notes where their heads and hats are.

use bevy::prelude::*;

use super::{
    artist::SnakeArtist, body_path::BodyPath, hat::HatPlaces, look::SnakeLook, rivals::RivalPieces,
};
use crate::{
    game::Prowess,
    graphics::{
        DrawSet,
        tools::{
            heads::{HeadPlace, HeadPlaces, PlaceHeads},
            layers::{Layer, LayerPainter},
        },
    },
    theme::{SnakeStyle, Theme},
};

/// A smooth head is large, so what the segments wear sits this many cells further back.
const NECK_ROOM: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HeadPlaces>()
        .init_resource::<SegmentPlaces>();
    app.add_systems(
        Update,
        paint_snakes.in_set(PlaceHeads).in_set(DrawSet::Paint),
    );
}

/// Where each segment of the snake that wears charms is drawn, head first. It is empty if none does.
#[derive(Resource, Default)]
pub(in crate::graphics) struct SegmentPlaces(pub(in crate::graphics) Vec<Vec2>);

impl SegmentPlaces {
    fn along(path: &BodyPath, segments: usize, style: SnakeStyle) -> Self {
        let place = |index: usize| {
            let place = path.head + index as f32;
            match style {
                SnakeStyle::Smooth => path.at((place + NECK_ROOM).min(path.tail)).position,
                _ => path.at(place.min(path.tail)).position.floor() + 0.5,
            }
        };
        Self((0..segments).map(place).collect())
    }
}

pub(super) fn paint_snakes(
    mut painter: LayerPainter,
    mut hats: ResMut<HatPlaces>,
    mut rivals: ResMut<RivalPieces>,
    mut heads: ResMut<HeadPlaces>,
    mut spine: ResMut<SegmentPlaces>,
    snakes: Query<SnakeLook>,
    wearers: Query<(), With<Prowess>>,
    theme: Res<Theme>,
    artist: SnakeArtist,
) {
    let mut looks = Vec::from_iter(&snakes);
    let is_one_of_several = looks.len() > 1;
    looks.retain(|look| !artist.has_popped(look));
    // Living snakes are drawn over dead ones.
    looks.sort_by_key(|look| (!look.is_eliminated(), look.snake.seat));
    hats.0.clear();
    heads.0.clear();
    spine.0.clear();
    painter.paint(Layer::Snakes, |canvas| {
        // Every head lies over every body.
        let bodies = looks
            .iter()
            .map(|look| artist.paint_body(canvas, look, is_one_of_several));
        let bodies = Vec::from_iter(bodies);
        for (look, (face, path)) in looks.into_iter().zip(bodies) {
            artist.paint_head(canvas, &look, face, &path);
            rivals.add(&artist, &look, face, &path);
            if !look.is_eliminated() {
                let snake = look.snake.entity;
                if wearers.contains(snake) {
                    let length = look.snake.body.length() + look.snake.pending.0;
                    *spine = SegmentPlaces::along(&path, length, theme.snake.style);
                }
                let places = artist.hat_places(&look, face);
                hats.0.extend(places.into_iter().map(|it| (snake, it)));
                heads
                    .0
                    .extend(artist.copies(&look, face).map(|it| HeadPlace {
                        snake,
                        position: it.position,
                        facing: it.facing,
                        radius: it.radius(),
                    }));
            }
        }
    });
}
