//! Dust flies from each cell on which a blow falls.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::{random, random_range};

use crate::{
    game::Struck,
    graphics::{
        centre,
        tools::{
            moments::{Cues, MomentSet, allows_motion},
            sparks::{Spark, spray},
        },
    },
    theme::Theme,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        spawn_dust.run_if(allows_motion).in_set(MomentSet::Show),
    );
}

fn spawn_dust(mut commands: Commands, mut blows: Cues<Struck>, theme: Res<Theme>) {
    for blow in blows.read() {
        let puff = |&cell| Spark {
            start: centre(cell),
            velocity: Vec2::from_angle(random_range(0.0..TAU)) * random_range(1.0..3.0),
            gravity: 0.0,
            radius: random_range(0.2..0.36),
            colour: theme.menus.danger.mix(theme.gold(), random()).0,
            seconds: random_range(0.2..0.35),
        };
        commands.spawn(spray(blow.0.iter().map(puff).collect()));
    }
}
