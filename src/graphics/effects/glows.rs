//! What a coil leaves shining: lit lanterns and ripe food.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::{
    game::{Cell, Food, Lantern, Ripe},
    graphics::{
        DrawSet, IdleTime, centre,
        pieces::{
            decals::{AddDecals, Decals, ON_FOOD},
            pictures::Picture,
        },
        tools::{
            canvas::Canvas,
            layers::{Layer, LayerPainter},
            moments::{MomentSet, Pop, Pops, allows_motion},
            sparks::{burst, mint_and_white},
        },
    },
    moment::Moment,
    theme::Theme,
};

/// The radius of a lantern's pool of light, in cells.
const LANTERN_GLOW: f32 = 3.2;
/// Yellow light would turn a blue floor grey, so a lantern's is amber. It is faint, or gold things would be lost in it.
const LAMPLIGHT: LinearRgba = LinearRgba::new(1.0, 0.5, 0.03, 0.16);
const RAYS: u8 = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        sparkle.run_if(allows_motion).in_set(MomentSet::Show),
    );
    app.add_systems(Update, change_pictures.in_set(AddDecals));
    app.add_systems(Update, paint_glows.in_set(DrawSet::Paint));
}

/// A creature has a burst of its own.
fn sparkle(
    mut commands: Commands,
    pops: Query<(&Pop, &Moment)>,
    shining: Query<&Cell, Or<(With<Ripe>, With<Lantern>)>>,
    theme: Res<Theme>,
) {
    for (pop, moment) in &pops {
        if moment.has_just_started() && shining.iter().any(|&cell| cell == pop.0) {
            commands.spawn(burst(centre(pop.0), mint_and_white(&theme)));
        }
    }
}

fn change_pictures(
    mut lanterns: Query<(&Cell, &Lantern, &mut Picture), Without<Food>>,
    mut ripe: Query<(&Cell, &Transform, &mut Picture), (With<Food>, With<Ripe>)>,
    mut decals: ResMut<Decals>,
    pops: Pops,
) {
    for (&cell, lantern, mut picture) in &mut lanterns {
        let is_lit = lantern.is_lit && !pops.is_still_to_come(cell);
        picture.set_if_neq(Picture::Item(if is_lit {
            "lantern-lit"
        } else {
            "lantern"
        }));
    }
    for (&cell, food, mut picture) in &mut ripe {
        if !pops.is_still_to_come(cell) {
            picture.set_if_neq(Picture::RipeFood);
            let corner = food.translation.truncate() + Vec2::new(0.3, 0.26) * food.scale.x;
            let place = Transform::from_translation(corner.extend(ON_FOOD + 0.3));
            decals.add(Picture::Item("double"), place.with_scale(food.scale * 0.7));
        }
    }
}

fn paint_glows(
    mut painter: LayerPainter,
    lanterns: Query<(&Cell, &Lantern)>,
    ripe: Query<&Cell, With<Ripe>>,
    pops: Pops,
    idle_time: Res<IdleTime>,
    theme: Res<Theme>,
) {
    let grown = |cell| EaseFunction::BackOut.sample_clamped(pops.growth(cell));
    // Light adds up to far more on a dark floor, and one ink can only darken.
    let is_faint = theme.has_dark_floor() || theme.pictures.monochrome;
    let strength = if is_faint { 0.3 } else { 0.85 };
    let light = |cell| theme.shine().with_alpha(strength * pops.progress(cell));
    let shade = if is_faint { 0.0 } else { 0.25 };
    let ray_colour = theme.shine().mix(theme.shine().outline(), shade).0;
    painter.paint(Layer::Glows, |canvas| {
        for (&cell, _) in lanterns.iter().filter(|(_, lantern)| lantern.is_lit) {
            let flicker = 1.0 + 0.03 * (idle_time.0 * 3.0 + cell.x as f32).sin();
            let radius = LANTERN_GLOW * grown(cell) * flicker;
            if !theme.pictures.monochrome {
                canvas.glow(centre(cell), radius, LAMPLIGHT);
            }
            canvas.glow(centre(cell), radius / 3.0, light(cell));
        }
        for &cell in &ripe {
            canvas.glow(centre(cell), grown(cell), light(cell));
            rays(
                canvas,
                centre(cell),
                0.8 * grown(cell),
                idle_time.0,
                ray_colour,
            );
        }
    });
}

fn rays(canvas: &mut Canvas, middle: Vec2, reach: f32, turned: f32, colour: LinearRgba) {
    for ray in 0..RAYS {
        let way = Vec2::from_angle(turned + TAU * f32::from(ray) / f32::from(RAYS)) * reach;
        canvas.line(
            middle + way * 0.72,
            middle + way * 0.92,
            0.08 * reach,
            colour,
        );
    }
}
