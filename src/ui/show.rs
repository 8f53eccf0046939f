//! A show is a screen's [`Moment`]: a win, a reward, a deal of cards. Any key skips it.
//!
//! A show's entity goes when it is over or skipped, and its screen then draws every beat at its end.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::UiSet;
use crate::{
    controls::{Press, PressQueue, Switch},
    flow::{LATE_KEYS, Session},
    game::Run,
    moment::Moment,
    player::{
        bindings::{Action, Context},
        settings::Settings,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, end_shows.after(UiSet::Style).before(UiSet::Screens));
}

#[derive(Component, Default)]
#[require(Name::new("Show"))]
pub(super) struct Show {
    /// The second from which the screen's choices can be seen. Before it, a press only skips.
    pub(super) choices_at: f32,
}

/// Marks a show that starts as the snake stops, which keys meant for the snake must not skip.
#[derive(Component, Default)]
pub(super) struct AfterSteering;

/// Marks a show that another is waiting for. Confirm skips on to that one, and chooses nothing.
#[derive(Component)]
pub(super) struct LeadsOn;

/// A run condition that keeps a show from playing again after a pause.
pub(super) fn once_per_step(
    session: Res<Session>,
    run: Res<Run>,
    mut last: Local<Option<(u64, u64)>>,
) -> bool {
    let step = (session.id, run.steps);
    last.replace(step) != Some(step)
}

/// The show whose entity has the component `T`.
#[derive(SystemParam)]
pub(super) struct Showing<'w, 's, T: Component>(Query<'w, 's, &'static Moment, With<T>>);

impl<T: Component> Showing<'_, '_, T> {
    pub(super) fn moment(&self) -> Moment {
        self.0.iter().next().cloned().unwrap_or_else(Moment::past)
    }
}

fn end_shows(mut commands: Commands, shows: Query<(Entity, &Moment), With<Show>>) {
    for (entity, moment) in &shows {
        if moment.is_over() {
            commands.entity(entity).despawn();
        }
    }
}

/// The shows that are playing.
#[derive(SystemParam)]
pub(super) struct Shows<'w, 's> {
    all: Query<'w, 's, (Entity, &'static Show, &'static Moment)>,
    after_steering: Query<'w, 's, &'static Moment, With<AfterSteering>>,
    leading_on: Query<'w, 's, (), With<LeadsOn>>,
}

impl Shows<'_, '_> {
    fn expect_late_keys(&self) -> bool {
        self.after_steering
            .iter()
            .any(|moment| moment.fade(LATE_KEYS) < 1.0)
    }

    fn hide_choices(&self) -> bool {
        self.all
            .iter()
            .any(|(_, show, moment)| moment.seconds().unwrap_or(0.0) < show.choices_at)
    }

    /// Whether `press` is dropped, so that it neither skips nor chooses.
    fn ignore(&self, press: Press, settings: &Settings) -> bool {
        let is_late = self.expect_late_keys() && is_for_snake(press, settings);
        let still_steers = !self.after_steering.is_empty() && steers(press, settings);
        is_late || (self.hide_choices() && (press.repeat || still_steers))
    }

    /// Whether `press` skips, but does not go on to the menu.
    fn use_up(&self, press: Press, settings: &Settings) -> bool {
        let is_blind = self.hide_choices() && !names_its_choice(press, settings);
        is_blind || (!self.leading_on.is_empty() && confirms(press, settings))
    }
}

/// A key or a click ends the shows. Returns whether the menu must ignore the pointer.
pub(super) fn skip_shows(
    mut commands: Commands,
    mut presses: ResMut<PressQueue>,
    shows: Shows,
    mouse: Res<ButtonInput<MouseButton>>,
    settings: Res<Settings>,
) -> bool {
    presses.retain(|&press| !shows.ignore(press, &settings));
    let press = presses.front().copied();
    let has_clicked = !shows.expect_late_keys() && mouse.get_just_pressed().next().is_some();
    if has_clicked || press.is_some_and(|press| !press.repeat) {
        for (entity, ..) in &shows.all {
            commands.entity(entity).despawn();
        }
    }
    if press.is_some_and(|press| shows.use_up(press, &settings)) {
        presses.pop_front();
    }
    shows.expect_late_keys() || shows.hide_choices()
}

fn steers(press: Press, settings: &Settings) -> bool {
    let in_play = press.action(settings, Context::Play);
    press.switch(settings).is_some() || in_play.is_some_and(|it| it.direction().is_some())
}

/// Pause chooses too, where there is nothing to pause.
fn confirms(press: Press, settings: &Settings) -> bool {
    let in_menu = press.action(settings, Context::Menu);
    matches!(press.switch(settings), Some(Switch::Choose))
        || matches!(in_menu, Some(Action::Confirm | Action::Pause))
}

/// Whether `press` would have done something during the run, and so may only have come late.
fn is_for_snake(press: Press, settings: &Settings) -> bool {
    let in_play = press.action(settings, Context::Play);
    press.switch(settings).is_some() || (in_play.is_some() && !names_its_choice(press, settings))
}

/// These keys mean the same wherever the focus is, so the player need not see it.
fn names_its_choice(press: Press, settings: &Settings) -> bool {
    match press.action(settings, Context::Menu) {
        Some(action) => matches!(action, Action::Yes | Action::No),
        None => matches!(
            press.action(settings, Context::Play),
            Some(Action::Restart | Action::Autopilot)
        ),
    }
}
