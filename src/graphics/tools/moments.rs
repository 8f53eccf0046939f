//! The moments on the board, such as a hit or a coil.
//!
//! Each is spawned with its step, waits until the head is seen to arrive, and goes when it is over.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::idle_time::advance_idle_time;
use crate::{
    audio::Soundtrack,
    flow::{BoardJumped, Pending, PlaybackRate, Screen},
    game::{BoardLaidOut, Cell, Coiled, CreatureNews, Run},
    graphics::DrawSet,
    moment::{AgeMoments, Beat, Held, Moment},
    player::settings::Settings,
};

/// What is inside a loop pops in turn. The sounds keep the same time.
const FIRST_POP_SECONDS: f32 = 0.12;
const SECONDS_BETWEEN_POPS: f32 = 0.09;
pub(in crate::graphics) const POP: Beat = Beat::lasting(0.35);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(clear_moments::<BoardLaidOut>);
    app.add_observer(clear_moments::<BoardJumped>);
    app.add_observer(silence_demo);
    app.configure_sets(
        Update,
        (
            MomentSet::Begin,
            MomentSet::Release,
            AgeMoments,
            MomentSet::Show,
        )
            .chain()
            .after(advance_idle_time)
            .in_set(DrawSet::Animate),
    );
    app.add_systems(Update, release_moments.in_set(MomentSet::Release));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::graphics) enum MomentSet {
    Begin,
    Release,
    Show,
}

/// A [`Moment`] on the board, which goes when it is over, or with the board.
#[derive(Component, Default)]
pub(crate) struct Fleeting;

/// The step to which a [`Moment`] on the board belongs.
#[derive(Component)]
#[require(Held, Fleeting)]
pub(crate) struct OfStep(pub(in crate::graphics) u64);

/// The delay of the pop with this index in `Coiled::squeezed`.
pub(in crate::graphics) fn seconds_to_pop(index: usize) -> f32 {
    FIRST_POP_SECONDS + SECONDS_BETWEEN_POPS * index as f32
}

/// The moment at which a coil is seen to squeeze what is on this cell.
#[derive(Component)]
pub(in crate::graphics) struct Pop(pub(in crate::graphics) Cell);

/// The game ripens a food or lights a lantern at once, but the picture waits for its pop.
#[derive(SystemParam)]
pub(in crate::graphics) struct Pops<'w, 's>(Query<'w, 's, (&'static Pop, &'static Moment)>);

impl Pops<'_, '_> {
    /// How far the pop on `cell` has got, from 0 to 1. With none there, it is long over.
    pub(in crate::graphics) fn progress(&self, cell: Cell) -> f32 {
        let here = self.0.iter().filter(|(pop, _)| pop.0 == cell);
        here.map(|(_, it)| it.fraction()).fold(1.0, f32::min)
    }

    /// The same for what grows. With reduced motion it goes straight from 0 to 1.
    pub(in crate::graphics) fn growth(&self, cell: Cell) -> f32 {
        if self.is_still_to_come(cell) {
            return 0.0;
        }
        let here = self.0.iter().filter(|(pop, _)| pop.0 == cell);
        here.map(|(_, it)| it.movement(POP)).fold(1.0, f32::min)
    }

    pub(in crate::graphics) fn is_still_to_come(&self, cell: Cell) -> bool {
        self.progress(cell) == 0.0
    }
}

/// The messages that begin moments. Playback that is too fast for effects has none.
#[derive(SystemParam)]
pub(in crate::graphics) struct Cues<'w, 's, M: Message> {
    messages: MessageReader<'w, 's, M>,
    playback: Res<'w, PlaybackRate>,
}

impl<M: Message> Cues<'_, '_, M> {
    pub(in crate::graphics) fn read(&mut self) -> impl Iterator<Item = &M> {
        if !self.playback.shows_effects() {
            self.messages.clear();
        }
        self.messages.read()
    }
}

fn clear_moments<E: Event>(_: On<E>, mut commands: Commands, all: Query<Entity, With<Fleeting>>) {
    for moment in &all {
        commands.entity(moment).try_despawn();
    }
}

/// The board beside a menu is a demo, so its moments are seen and not heard.
fn silence_demo(
    added: On<Add, Soundtrack>,
    mut commands: Commands,
    on_board: Query<(), With<Fleeting>>,
    screen: Res<State<Screen>>,
) {
    if *screen == Screen::Title && on_board.contains(added.entity) {
        commands.entity(added.entity).try_remove::<Soundtrack>();
    }
}

fn release_moments(
    mut commands: Commands,
    moments: Query<(Entity, &Moment, Option<&OfStep>, Has<Held>), With<Fleeting>>,
    news: Res<Pending<CreatureNews>>,
    coils: Res<Pending<Coiled>>,
    run: Res<Run>,
) {
    for (entity, moment, of_step, is_held) in &moments {
        let step = of_step.map_or(0, |it| it.0);
        let has_arrived = step < run.steps || (news.is_empty() && coils.is_empty());
        // Undoing or seeking may have gone back to before it happened.
        if moment.is_over() || run.steps < step {
            commands.entity(entity).despawn();
        } else if is_held && has_arrived {
            commands.entity(entity).remove::<Held>();
        }
    }
}

pub(in crate::graphics) fn allows_motion(settings: Res<Settings>) -> bool {
    !settings.reduced_motion
}
