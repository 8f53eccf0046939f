//! Where the map opens, and what it shows of the wins since it was last open.

use super::{
    Visit,
    atlas::Atlas,
    conquest::{Conquest, cross_border},
    standing::MapStanding,
    trip::Trip,
};
use crate::{
    flow::{LeaveBoard, ScreenStack, Session, SessionStarted},
    levels::{JourneyLevel, journey_levels},
    ui::{prelude::*, screens::play::GoToMap},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Travels>();
    app.add_observer(remember_level).add_observer(go_to_map);
    app.add_systems(OnEnter(Page::Journey), open);
}

/// What the player has done in the Journey since the game was opened.
#[derive(Resource, Default)]
struct Travels {
    /// The stop that was played or travelled to last.
    last: Option<usize>,
    /// The stop at which the map is about to open.
    going_on_to: Option<usize>,
}

/// A level that was pasted on another page has no map under it.
fn go_to_map(
    level: On<GoToMap>,
    mut commands: Commands,
    mut travels: ResMut<Travels>,
    stack: Res<ScreenStack>,
) {
    travels.going_on_to = Some(level.0);
    commands.trigger(LeaveBoard);
    if !stack.holds(Page::Journey) {
        commands.trigger(OpenPage(Page::Journey));
    }
}

fn remember_level(
    _: On<SessionStarted>,
    mut travels: ResMut<Travels>,
    session: Res<Session>,
    mut progress: ResMut<Progress>,
) {
    let Some(stop) = session.journey_stop else {
        return;
    };
    travels.last = Some(stop);
    let level = &journey_levels()[stop];
    if level.ends_world && session.sets_records() && !progress.has_won(level) {
        progress.promise_celebration(level);
    }
}

fn open(mut commands: Commands, mut travels: ResMut<Travels>, standing: MapStanding) -> Result {
    let world_of = |stop: usize| journey_levels()[stop].world;
    let going_on_to = travels.going_on_to.take();
    let mut stop = going_on_to.unwrap_or_else(|| travels.usual_stop(&standing));
    if let Some(&boss) = standing.progress.celebrations_owed().last() {
        commands.run_system_cached(settle_celebrations);
        let beyond = JourneyLevel::next_on_path(boss);
        stop = beyond.map_or(boss, |it| standing.way_into(world_of(it)));
        Conquest::celebrate(&mut commands, boss, stop);
        travels.last = Some(stop);
    } else if let Some(last) = travels.last
        && last != stop
    {
        if world_of(stop) > world_of(last) {
            cross_border(&mut commands, last, stop, 0.0);
        } else {
            Trip::travel(&mut commands, last, stop);
        }
        travels.last = Some(stop);
    }
    commands.insert_resource(Atlas::read()?);
    commands.insert_resource(Visit::at(stop));
    Ok(())
}

/// The furthest boss's celebration stands for any before it.
fn settle_celebrations(mut progress: ResMut<Progress>) {
    for boss in progress.celebrations_owed() {
        progress.hold_celebration(&journey_levels()[boss]);
    }
}

/// Reads the map's files again, for levels that may have changed too.
#[cfg(feature = "dev_tools")]
pub(crate) fn reload_map(world: &mut World) -> Result {
    world.insert_resource(Atlas::read()?);
    let last = journey_levels().len() - 1;
    world.resource_mut::<Travels>().last = None;
    if let Some(mut visit) = world.get_resource_mut::<Visit>() {
        *visit = Visit::at(visit.chosen.min(last));
    }
    Ok(())
}

impl Travels {
    /// Where the player was, or one stop on if they have just won their way there.
    fn usual_stop(&self, standing: &MapStanding) -> usize {
        let unfinished = standing.unfinished();
        let Some(last) = self.last else {
            let left = unfinished.first().copied();
            return left.unwrap_or_else(|| standing.progress.next_stage());
        };
        let is_done = standing.has_won(last) && !unfinished.contains(&last);
        match JourneyLevel::next_on_path(last) {
            Some(next) if is_done && !standing.has_won(next) => next,
            _ => last,
        }
    }
}
