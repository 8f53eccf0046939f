//! A show is a screen's [`Moment`]: a win, a reward, a deal of cards. This is the one place that skips them.
//!
//! A show's entity goes when it is over or skipped, and its screen then draws every beat at its end.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Panel, UiSet};
use crate::{
    controls::{Press, PressQueue},
    flow::ResultTimer,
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

/// Any key or click ends the shows. It goes on to the menu too, unless it would choose something
/// that the player cannot see yet. Returns whether the menu must ignore the pointer.
pub(super) fn skip_shows(
    mut commands: Commands,
    mut presses: ResMut<PressQueue>,
    shows: Query<(Entity, &Show, &Moment)>,
    mouse: Res<ButtonInput<MouseButton>>,
    panel: Res<State<Panel>>,
    timer: Res<ResultTimer>,
    settings: Res<Settings>,
) -> bool {
    let is_early = matches!(panel.get(), Panel::Result | Panel::Cards) && timer.is_early();
    let hides_choices = shows
        .iter()
        .any(|(_, show, moment)| moment.seconds().unwrap_or(0.0) < show.choices_at);
    if is_early {
        presses.retain(|&press| !is_for_snake(press, &settings));
    }
    if hides_choices {
        presses.retain(|press| !press.repeat);
    }
    let press = presses.front().copied();
    let has_clicked = !is_early && mouse.get_just_pressed().next().is_some();
    if has_clicked || press.is_some_and(|press| !press.repeat) {
        for (entity, ..) in &shows {
            commands.entity(entity).despawn();
        }
    }
    if hides_choices && press.is_some_and(|press| !names_its_choice(press, &settings)) {
        presses.pop_front();
    }
    is_early || hides_choices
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
        None => press.action(settings, Context::Play) == Some(Action::Restart),
    }
}
