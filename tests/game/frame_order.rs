//! Two of our systems that touch the same data run in a set order.

use std::collections::BTreeMap;

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};
use bevy_egui::EguiPrimaryContextPass;

use crate::support::*;

/// One of Bevy's systems can have a type of ours further on in its name.
fn is_ours(system: &str) -> bool {
    let name = system.trim_start_matches("Pipe(");
    name.starts_with("snake::") || name.starts_with(module_path!())
}

/// Each pair of our systems that could run in either order, with what they both touch.
/// Bevy's own check would also report the engine's systems, which we cannot order.
fn conflicts(world: &World, label: impl ScheduleLabel) -> Vec<String> {
    let schedule = world.resource::<Schedules>().get(label).unwrap();
    let ours: BTreeMap<_, _> = schedule
        .systems()
        .unwrap()
        .map(|(key, system)| (key, system.name().to_string()))
        .filter(|(_, name)| is_ours(name))
        .collect();
    let name_of = |id: &_| {
        world
            .components()
            .get_name(*id)
            .unwrap()
            .shortname()
            .to_string()
    };
    let pairs = schedule.graph().conflicting_systems().iter();
    pairs
        .filter_map(|(first, second, data)| {
            let data: Vec<_> = data.iter().map(name_of).collect();
            Some(format!(
                "{} and {}: {data:?}",
                ours.get(first)?,
                ours.get(second)?
            ))
        })
        .collect()
}

#[test]
fn our_systems_run_in_one_order() {
    let player = Player::at_menu();
    let world = player.app.world();
    let found = [
        conflicts(world, PreUpdate),
        conflicts(world, Update),
        conflicts(world, EguiPrimaryContextPass),
        conflicts(world, Last),
    ]
    .concat();
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn a_system_in_no_set_is_found() {
    fn stray(_: &mut World) {}

    let mut player = Player::at_menu();
    player.app.add_systems(Update, stray);
    player.frames(1);
    let found = conflicts(player.app.world(), Update);
    assert!(found.iter().any(|pair| pair.contains("stray")));
}
