//! Notices that the settings or the progress have changed, and hands them to the [`Writer`].

use std::{mem, time::Duration};

use bevy::{prelude::*, window::ExitSystems};

use super::{Job, Writer, settings::SettingsChange};
use crate::player::{progress::Progress, settings::Settings};

/// Dragging a slider or the window's edge changes a setting on every frame.
const SHORTEST_INTERVAL: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(StoredSettings {
        settings: app.world().resource::<Settings>().clone(),
        next_write: Duration::ZERO,
    });
    app.insert_resource(StoredProgress(app.world().resource::<Progress>().clone()));
    app.configure_sets(Last, StoreChanges.after(ExitSystems));
    app.add_systems(
        Last,
        (
            store_settings,
            store_progress.run_if(resource_changed::<Progress>),
        )
            .chain()
            .in_set(StoreChanges),
    );
}

/// For systems that hand the frame's changes to the [`Writer`]. They see the last frame's `AppExit`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct StoreChanges;

#[derive(Resource)]
struct StoredSettings {
    settings: Settings,
    next_write: Duration,
}

#[derive(Resource)]
struct StoredProgress(Progress);

fn store_settings(
    settings: Res<Settings>,
    mut stored: ResMut<StoredSettings>,
    mut writer: ResMut<Writer>,
    time: Res<Time<Real>>,
    exits: MessageReader<AppExit>,
) {
    let is_due = time.elapsed() >= stored.next_write || !exits.is_empty();
    if is_due && *settings != stored.settings {
        stored.next_write = time.elapsed() + SHORTEST_INTERVAL;
        writer.send(Job::SaveSettings(Box::new(SettingsChange {
            before: mem::replace(&mut stored.settings, settings.clone()),
            after: settings.clone(),
        })));
    }
}

fn store_progress(
    progress: Res<Progress>,
    mut stored: ResMut<StoredProgress>,
    mut writer: ResMut<Writer>,
) {
    if *progress != stored.0 {
        stored.0 = progress.clone();
        writer.send(Job::SaveProgress(Box::new(progress.clone())));
    }
}
