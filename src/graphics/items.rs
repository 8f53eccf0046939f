//! Shows each item that a twist has put on the board, as a sprite of its picture.

use std::collections::{BTreeMap, btree_map::Entry};

use bevy::prelude::*;

use super::{
    DrawSet, IdleTime, Layout, centre,
    layers::{BoardRoot, Layer, is_board_changed},
};
use crate::{
    art,
    game::{Cell, Contact, Expiry, Item},
    theme::Theme,
};

/// Items lie just below the food.
const DEPTH: f32 = Layer::Food as u8 as f32 - 0.5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pictures>().add_observer(add_sprite);
    app.add_systems(
        Update,
        (clear_pictures.run_if(is_board_changed), update_sprites)
            .chain()
            .in_set(DrawSet::Paint),
    );
}

/// The pictures that have been rendered for this theme and this size of cell.
#[derive(Resource, Default)]
struct Pictures(BTreeMap<&'static str, Handle<Image>>);

fn clear_pictures(mut pictures: ResMut<Pictures>) {
    pictures.0.clear();
}

fn add_sprite(add: On<Add, Item>, mut commands: Commands, root: Single<Entity, With<BoardRoot>>) {
    let sprite = Sprite {
        custom_size: Some(Vec2::ONE),
        // The board's y grows downwards.
        flip_y: true,
        ..default()
    };
    commands.entity(add.entity).insert((sprite, ChildOf(*root)));
}

fn update_sprites(
    mut items: Query<(
        &Item,
        &Cell,
        &Contact,
        Option<&Expiry>,
        &mut Sprite,
        &mut Transform,
    )>,
    mut pictures: ResMut<Pictures>,
    mut images: ResMut<Assets<Image>>,
    layout: Res<Layout>,
    theme: Res<Theme>,
    idle_time: Res<IdleTime>,
) -> Result {
    let side = (layout.cell / layout.pixel).round().max(1.0) as u32;
    for (item, &cell, contact, expiry, mut sprite, mut transform) in &mut items {
        let picture = match pictures.0.entry(item.picture) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let name = format!("items/{}", item.picture);
                new.insert(images.add(art::render(&name, side, &theme)?))
            }
        };
        // An obstacle fades as it ages, but stays plain to see for as long as it is fatal.
        let ageing = expiry.filter(|_| contact.is_solid());
        let life = ageing.map_or(1.0, |it| it.steps_left as f32 / it.lifetime as f32);
        (sprite.image, sprite.color) = (picture.clone(), Color::WHITE.with_alpha(0.5 + 0.5 * life));
        let wiggle = f32::from(*contact == Contact::Edible) * 0.25 * (idle_time.0 * 7.0).sin();
        *transform = Transform::from_translation(centre(cell).extend(DEPTH))
            .with_rotation(Quat::from_rotation_z(wiggle))
            .with_scale(Vec3::splat(0.7 + 0.3 * life));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{game::Twist, settings::ThemeName};

    #[test]
    fn every_item_of_every_twist_has_a_picture() -> Result {
        for item in Twist::all().iter().flat_map(|twist| twist.info().items) {
            let image = art::render(
                &format!("items/{}", item.picture),
                32,
                &ThemeName::Dark.load(),
            )?;
            let is_blank = image.data.iter().flatten().all(|&byte| byte == 0);
            assert!(!is_blank, "{} is blank", item.picture);
        }
        Ok(())
    }
}
