//! Paints all the snakes, and notes where their heads and hats are.

use bevy::prelude::*;

use super::{
    artist::{SnakeArtist, SnakeLook},
    hat::HatPlaces,
};
use crate::{
    game::{ClosingWalls, Rules, Run},
    graphics::{
        DrawSet,
        tools::{
            heads::{HeadPlace, HeadPlaces, PlaceHeads},
            layers::{Layer, LayerPainter},
        },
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
    rules: Res<Rules>,
    run: Res<Run>,
) {
    let mut looks = Vec::from_iter(&snakes);
    let is_one_of_several = looks.len() > 1;
    // The closing walls are built where the dead snakes lay.
    if ClosingWalls::of(&rules, &run).is_some_and(ClosingWalls::has_begun) {
        looks.retain(|look| !look.is_eliminated());
    }
    // Living snakes are drawn over dead ones.
    looks.sort_by_key(|look| (!look.is_eliminated(), look.snake.seat));
    hats.0.clear();
    heads.0.clear();
    painter.paint(Layer::Snakes, |canvas| {
        for look in looks {
            let style = artist.body_style(&look, is_one_of_several);
            let face = artist.paint(canvas, &look, &style);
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
