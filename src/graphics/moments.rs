//! The clock of a moment, such as a hit or a coil. A moment is only seen, and takes no game time.
//!
//! Each is an entity that is spawned with its step, and waits until the head is seen to arrive.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{DrawSet, idle_time::advance_idle_time};
use crate::{
    activity::Activity,
    flow::{Pending, PlaybackRate},
    game::{BoardLaidOut, Cell, Coiled, CreatureNews, Run},
};

/// What is inside a loop pops in turn. The sounds keep the same time.
const FIRST_POP_SECONDS: f32 = 0.12;
const SECONDS_BETWEEN_POPS: f32 = 0.09;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(clear_moments);
    app.configure_sets(
        Update,
        (MomentSet::Begin, MomentSet::Age, MomentSet::Show)
            .chain()
            .after(advance_idle_time)
            .in_set(DrawSet::Animate),
    );
    app.add_systems(Update, age_moments.in_set(MomentSet::Age));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum MomentSet {
    Begin,
    Age,
    Show,
}

#[derive(Component)]
pub(crate) struct Moment {
    step: u64,
    /// The seconds from the head's arrival to its start.
    delay: f32,
    length: f32,
    /// The seconds since the head arrived, once it has.
    since_arrival: Option<f32>,
    has_just_started: bool,
}

impl Moment {
    /// A moment of the latest step, which lasts `length` seconds.
    pub(super) fn new(run: &Run, length: f32) -> Self {
        Self {
            step: run.steps,
            delay: 0.0,
            length,
            since_arrival: None,
            has_just_started: false,
        }
    }

    /// Puts it off until the pop with this index in `Coiled::squeezed`.
    pub(super) fn at_pop(self, index: usize) -> Self {
        Self {
            delay: seconds_to_pop(index),
            ..self
        }
    }

    /// The seconds since it started, if it has.
    pub(crate) fn seconds(&self) -> Option<f32> {
        let seconds = self.since_arrival? - self.delay;
        (seconds >= 0.0).then_some(seconds)
    }

    /// How much of it has passed, from 0 to 1.
    pub(crate) fn fraction(&self) -> f32 {
        self.seconds().map_or(0.0, |it| it / self.length)
    }

    /// Whether it started in this frame.
    pub(super) fn has_just_started(&self) -> bool {
        self.has_just_started
    }
}

pub(super) fn seconds_to_pop(index: usize) -> f32 {
    FIRST_POP_SECONDS + SECONDS_BETWEEN_POPS * index as f32
}

/// The moment at which a coil is seen to squeeze what is on this cell.
#[derive(Component)]
pub(super) struct Pop(pub(super) Cell);

/// The game ripens a food or lights a lantern at once, but the picture waits for its pop.
#[derive(SystemParam)]
pub(super) struct Pops<'w, 's>(Query<'w, 's, (&'static Pop, &'static Moment)>);

impl Pops<'_, '_> {
    /// How far the pop on `cell` has got, from 0 to 1. With none there, it is long over.
    pub(super) fn progress(&self, cell: Cell) -> f32 {
        let here = self.0.iter().filter(|(pop, _)| pop.0 == cell);
        here.map(|(_, it)| it.fraction()).fold(1.0, f32::min)
    }

    pub(super) fn is_still_to_come(&self, cell: Cell) -> bool {
        self.progress(cell) == 0.0
    }
}

/// The messages that begin moments. Playback that is too fast for effects has none.
#[derive(SystemParam)]
pub(super) struct Cues<'w, 's, M: Message> {
    messages: MessageReader<'w, 's, M>,
    playback: Res<'w, PlaybackRate>,
}

impl<M: Message> Cues<'_, '_, M> {
    pub(super) fn read(&mut self) -> impl Iterator<Item = &M> {
        if !self.playback.shows_effects() {
            self.messages.clear();
        }
        self.messages.read()
    }
}

fn clear_moments(_: On<BoardLaidOut>, mut commands: Commands, all: Query<Entity, With<Moment>>) {
    for moment in &all {
        commands.entity(moment).despawn();
    }
}

fn age_moments(
    mut commands: Commands,
    mut moments: Query<(Entity, &mut Moment)>,
    mut activity: ResMut<Activity>,
    news: Res<Pending<CreatureNews>>,
    coils: Res<Pending<Coiled>>,
    run: Res<Run>,
    time: Res<Time>,
) {
    for (entity, mut moment) in &mut moments {
        let had_started = moment.seconds().is_some();
        let has_arrived = moment.step < run.steps || (news.is_empty() && coils.is_empty());
        moment.since_arrival = match moment.since_arrival {
            Some(seconds) => Some(seconds + time.delta_secs()),
            None => has_arrived.then_some(0.0),
        };
        moment.has_just_started = !had_started && moment.seconds().is_some();
        if moment.since_arrival.is_some() {
            activity.keep_animating();
        }
        // Undoing or seeking may have gone back to before it happened.
        if moment.fraction() >= 1.0 || run.steps < moment.step {
            commands.entity(entity).despawn();
        }
    }
}
