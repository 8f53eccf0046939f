//! The settings as a TOML file that people may edit by hand, and that several copies may share.

use std::{path::PathBuf, time::Duration};

use bevy::prelude::*;
use toml::Table;

use super::{
    DataDir, FileError, Job, StorageProblem, StoreChanges, Writer,
    files::{self, FileErrorKind, VERSION},
    settings_text::SettingsText,
    settings_values::adopt_valid_values,
};
use crate::{cause::Cause, settings::Settings};

const LIMIT_MB: u64 = 1;
/// Dragging a slider or the window's edge changes a setting on every frame.
const SHORTEST_INTERVAL: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    let settings = app.world().resource::<Settings>().clone();
    app.insert_resource(Stored {
        settings,
        next_write: Duration::ZERO,
    });
    app.add_systems(Last, store_changes.in_set(StoreChanges));
}

#[derive(Resource)]
struct Stored {
    settings: Settings,
    next_write: Duration,
}

/// Only what differs is written, so that changes made by hand or by another copy are kept.
pub(crate) struct SettingsChange {
    pub(super) before: Settings,
    after: Settings,
}

impl SettingsChange {
    /// Whether the player changed a setting, as opposed to moving the window.
    pub(super) fn was_asked_for(&self) -> bool {
        let moved = Settings {
            window_size: self.after.window_size,
            window_position: self.after.window_position,
            maximised: self.after.maximised,
            ..self.before.clone()
        };
        moved != self.after
    }
}

fn store_changes(
    settings: Res<Settings>,
    mut stored: ResMut<Stored>,
    mut writer: ResMut<Writer>,
    time: Res<Time<Real>>,
    exits: MessageReader<AppExit>,
) {
    let is_due = time.elapsed() >= stored.next_write || !exits.is_empty();
    if is_due && *settings != stored.settings {
        stored.next_write = time.elapsed() + SHORTEST_INTERVAL;
        writer.send(Job::SaveSettings(Box::new(SettingsChange {
            before: std::mem::replace(&mut stored.settings, settings.clone()),
            after: settings.clone(),
        })));
    }
}

/// Why the file is being read.
#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Load,
    Rewrite,
}

impl DataDir {
    pub(crate) fn load_settings(&self, problems: &mut Vec<StorageProblem>) -> Settings {
        match self.read_settings(Purpose::Load, problems) {
            Ok(Some(text)) => {
                problems.extend(text.wrong_lines());
                adopt_valid_values(text.values(), problems)
            }
            Ok(None) => Settings::default(),
            Err(error) => {
                problems.push(error.into());
                Settings::default()
            }
        }
    }

    pub(super) fn save_settings(
        &self,
        change: &SettingsChange,
        problems: &mut Vec<StorageProblem>,
    ) -> Result<(), FileError> {
        let path = self.settings_path();
        let table = |settings| {
            Table::try_from(settings)
                .map_err(|error| FileError::unwritable(&path, Cause::technical(error)))
        };
        let _lock = files::lock(&path)?;
        // A new file lists every setting, so that it shows what there is to edit.
        let (mut text, before) = match self.read_settings(Purpose::Rewrite, problems)? {
            Some(text) => (text, table(&change.before)?),
            None => default(),
        };
        text.set_version(VERSION as i64);
        text.apply_change(&before, &table(&change.after)?);
        files::write_text(&path, &text.to_string())
    }

    /// `None` if there is no file, or there was a damaged one that has been set aside.
    fn read_settings(
        &self,
        purpose: Purpose,
        problems: &mut Vec<StorageProblem>,
    ) -> Result<Option<SettingsText>, FileError> {
        let path = self.settings_path();
        let read = files::read_bytes(&path, LIMIT_MB).and_then(|bytes| {
            let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
            let text = SettingsText::parse(&text)
                .map_err(|cause| FileError::invalid(&path, Cause::technical(cause)))?;
            if text.version() > Some(VERSION as i64) {
                Err(FileError::new(&path, FileErrorKind::Newer))
            } else {
                Ok((text, is_garbled))
            }
        });
        match read {
            Ok((text, is_garbled)) => {
                // A comment in another encoding does no harm until it is written back.
                if is_garbled && purpose == Purpose::Rewrite {
                    files::set_aside_if_damaged(FileError::not_utf8(&path), problems)?;
                }
                Ok(Some(text))
            }
            Err(error) => files::set_aside_if_damaged(error, problems).map(|()| None),
        }
    }

    fn settings_path(&self) -> PathBuf {
        self.0.join("settings.toml")
    }
}
