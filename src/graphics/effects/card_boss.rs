//! The boss in the middle of a card expedition's board.

use bevy::prelude::*;

use super::boss_death::{BOSS_DEPTH, BossDeath, boss_picture};
use crate::{
    game::{
        Awarded, CardExpedition, Creature, Interlude, Item, Outcome, Run, Strike,
        card_expedition::Boss,
    },
    graphics::{
        IdleTime, centre,
        pieces::{
            decals::{AddDecals, Decals},
            pictures::Picture,
        },
        tools::moments::Cues,
    },
};

const CELLS: u32 = 3;

pub(super) fn plugin(app: &mut App) {
    // The death must be there by `Update`, which would otherwise show the result.
    app.add_systems(
        RunFixedMainLoop,
        begin_death.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
    );
    app.add_systems(Update, add_boss.in_set(AddDecals));
}

fn picture_name(boss: Boss) -> String {
    format!("items/{}", boss.name())
}

fn is_beaten(run: &Run) -> bool {
    run.outcome == Some(Outcome::Won) || matches!(run.interlude, Some(Interlude::Cards(_)))
}

/// The meal that beats a boss wins points. Seeking and Continue award none, so they show no death.
fn begin_death(
    mut commands: Commands,
    mut awards: Cues<Awarded>,
    expedition: Option<Res<CardExpedition>>,
    run: Res<Run>,
) {
    if awards.read().count() > 0
        && is_beaten(&run)
        && let Some(boss) = expedition.and_then(|it| it.boss())
    {
        let death = BossDeath {
            place: centre(Boss::PLACE),
            cells: CELLS,
            picture: picture_name(boss),
            beaten: boss_picture(&picture_name(boss), true),
        };
        commands.spawn(death.begin(&run));
    }
}

/// The boss swells as each blow nears.
fn add_boss(
    mut decals: ResMut<Decals>,
    expedition: If<Res<CardExpedition>>,
    strikes: Query<&Strike, (Without<Item>, Without<Creature>)>,
    deaths: Query<(), With<BossDeath>>,
    run: Res<Run>,
    idle_time: Res<IdleTime>,
) {
    let Some(boss) = expedition.boss() else {
        return;
    };
    if !deaths.is_empty() {
        return;
    }
    let mut place = Transform::from_translation(centre(Boss::PLACE).extend(BOSS_DEPTH))
        .with_scale(Vec3::splat(CELLS as f32));
    if !is_beaten(&run) {
        let nearness = strikes.iter().map(|it| it.nearness(&run));
        place.scale += 0.5 * nearness.fold(0.0, f32::max).powi(2);
        place.rotate_z(0.05 * (idle_time.0 * 3.0).sin());
    }
    let name = boss_picture(&picture_name(boss), is_beaten(&run));
    decals.add(Picture::Large(name, CELLS), place);
}
