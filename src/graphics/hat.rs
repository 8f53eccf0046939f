//! The hat on player one's head.

use bevy::prelude::*;

use super::{
    DrawSet,
    layers::{BoardRoot, Layer},
    snake::paint_snakes,
    sprites::Picture,
};
use crate::{
    game::{PlayerOne, twists::Helmeted},
    player::progress::{Hat, Reward},
    theme::Theme,
};

const DEPTH: f32 = Layer::Snakes as u8 as f32 + 0.5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HatPlaces>();
    app.add_systems(
        Update,
        change_hat
            .run_if(resource_changed::<Theme>)
            .in_set(DrawSet::Arrange),
    );
    app.add_systems(Update, place_hat.after(paint_snakes).in_set(DrawSet::Paint));
}

/// Where the middle of a hat goes, in cells, for each snake that is on the board.
#[derive(Resource, Default)]
pub(super) struct HatPlaces(pub(super) Vec<(Entity, Vec2)>);

#[derive(Component)]
struct WornHat;

fn change_hat(
    mut commands: Commands,
    worn: Query<Entity, With<WornHat>>,
    root: Single<Entity, With<BoardRoot>>,
    theme: Res<Theme>,
) {
    worn.iter().for_each(|hat| commands.entity(hat).despawn());
    if theme.outfit.hat != Hat::None {
        let picture = Picture::Hat(theme.outfit.hat);
        commands.spawn((
            Name::new(Reward::Hat(theme.outfit.hat).names().join(" ")),
            WornHat,
            picture,
            picture.sprite(),
            ChildOf(*root),
        ));
    }
}

/// A helmet is worn in place of the hat.
fn place_hat(
    mut hat: Single<&mut Transform, With<WornHat>>,
    places: Res<HatPlaces>,
    wearers: Query<(), (With<PlayerOne>, Without<Helmeted>)>,
) {
    let place = places
        .0
        .iter()
        .find(|(snake, _)| wearers.contains(*snake))
        .map(|it| it.1);
    hat.translation = place.unwrap_or_default().extend(DEPTH);
    hat.scale = Vec3::splat(place.map_or(0.0, |_| 1.0));
}
