//! Paints all the snakes, and notes where their heads and hats are.

use bevy::prelude::*;

use super::{artist::SnakeArtist, hat::HatPlaces, look::SnakeLook};
use crate::graphics::{
    DrawSet,
    tools::{
        heads::{HeadPlace, HeadPlaces, PlaceHeads},
        layers::{Layer, LayerPainter},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HeadPlaces>();
    app.add_systems(
        Update,
        paint_snakes.in_set(PlaceHeads).in_set(DrawSet::Paint),
    );
}

pub(super) fn paint_snakes(
    mut painter: LayerPainter,
    mut hats: ResMut<HatPlaces>,
    mut heads: ResMut<HeadPlaces>,
    snakes: Query<SnakeLook>,
    artist: SnakeArtist,
) {
    let mut looks = Vec::from_iter(&snakes);
    let is_one_of_several = looks.len() > 1;
    looks.retain(|look| !artist.has_popped(look));
    // Living snakes are drawn over dead ones.
    looks.sort_by_key(|look| (!look.is_eliminated(), look.snake.seat));
    hats.0.clear();
    heads.0.clear();
    painter.paint(Layer::Snakes, |canvas| {
        // Every head lies over every body.
        let bodies = looks
            .iter()
            .map(|look| artist.paint_body(canvas, look, is_one_of_several));
        let bodies = Vec::from_iter(bodies);
        for (look, (face, path)) in looks.into_iter().zip(bodies) {
            artist.paint_head(canvas, &look, face, &path);
            if !look.is_eliminated() {
                let snake = look.snake.entity;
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
