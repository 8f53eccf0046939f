//! The hat on player one's head.

use bevy::prelude::*;

use super::{
    DrawSet,
    layers::{BoardRoot, Layer},
    snake::{HatPlaces, paint_snakes},
    sprites::Picture,
};
use crate::{
    game::{PlayerOne, twists::Helmeted},
    player::progress::{Hat, Reward},
    theme::Theme,
};

const DEPTH: f32 = Layer::Snakes.depth() + 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        change_hat
            .run_if(resource_changed::<Theme>)
            .in_set(DrawSet::Arrange),
    );
    app.add_systems(Update, place_hat.after(paint_snakes).in_set(DrawSet::Paint));
}

#[derive(Component)]
struct WornHat;

fn change_hat(
    mut commands: Commands,
    worn: Query<Entity, With<WornHat>>,
    root: Single<Entity, With<BoardRoot>>,
    theme: Res<Theme>,
) {
    for hat in &worn {
        commands.entity(hat).despawn();
    }
    if theme.outfit.hat != Hat::None {
        let picture = Picture::Hat(theme.outfit.hat);
        commands.spawn((
            Name::new(Reward::Hat(theme.outfit.hat).names().join(" ")),
            WornHat,
            picture.sprite(),
            picture,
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
    **hat = match places.0.iter().find(|(snake, _)| wearers.contains(*snake)) {
        Some((_, place)) => Transform::from_translation(place.extend(DEPTH)),
        None => Transform::from_scale(Vec3::ZERO),
    };
}
