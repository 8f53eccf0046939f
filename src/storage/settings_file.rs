//! The settings as a TOML file that people may edit by hand, and that several copies may share.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use bevy::prelude::*;
use encoding_rs::{Encoding, UTF_8};
use toml::Table;

use super::{
    DataDir, FileError, Job, StorageProblem, StoreChanges, Writer,
    files::{self, FileErrorKind, VERSION},
    raw_bytes, relay_doubt,
    settings_text::SettingsText,
    settings_values::adopt_valid_values,
};
use crate::{
    player::settings::{Relay, Settings},
    text::cause::Cause,
};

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

impl DataDir {
    pub(crate) fn load_settings(&self, problems: &mut Vec<StorageProblem>) -> Settings {
        let (mut settings, mut is_relay_in_doubt) = match self.read_settings(problems) {
            Ok(Some(text)) => adopt(&text, problems),
            Ok(None) => (Settings::default(), self.has_set_settings_aside()),
            Err(error) => {
                problems.push(error.into());
                (Settings::default(), true)
            }
        };
        // Notepad and TextEdit add this ending, and then hide it.
        let misnamed = self.settings_path().with_added_extension("txt");
        if misnamed.exists() {
            is_relay_in_doubt |= !allows_public_relay(&misnamed);
            problems.push(FileError::invalid(&misnamed, Cause::new("cause-settings-name")).into());
        }
        if is_relay_in_doubt && settings.relay != Relay::None {
            settings.relay = Relay::None;
            problems.push(StorageProblem::RelayInDoubt);
        }
        settings
    }

    pub(super) fn save_settings(
        &self,
        change: &SettingsChange,
        problems: &mut Vec<StorageProblem>,
    ) -> Result<(), FileError> {
        let path = self.settings_path();
        let table = |settings: &Settings| {
            Table::try_from(settings)
                .map_err(|error| FileError::unwritable(&path, Cause::technical(error)))
        };
        let _lock = files::lock(&path)?;
        let mut after = change.after.clone();
        let (mut text, before) = match self.read_settings(problems)? {
            Some(text) => (text, table(&change.before)?),
            // A new file lists every setting, so that it shows what there is to edit.
            None => {
                if self.has_set_settings_aside() {
                    after.relay = Relay::None;
                }
                default()
            }
        };
        text.set_version(VERSION as i64);
        text.apply_change(&before, &table(&after)?);
        files::write_bytes(&path, &raw_bytes::from_text(&text.to_string()))
    }

    /// `None` if there is no file, or there was a damaged one that has been set aside.
    fn read_settings(
        &self,
        problems: &mut Vec<StorageProblem>,
    ) -> Result<Option<SettingsText>, FileError> {
        match read(&self.settings_path()) {
            Ok(text) => Ok(Some(text)),
            Err(error) => files::set_aside_if_damaged(error, problems).map(|()| None),
        }
    }

    fn has_set_settings_aside(&self) -> bool {
        let is_set_aside = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            name.starts_with("settings.toml.damaged-")
        };
        files::list_visible(&self.0).iter().any(is_set_aside)
    }

    fn settings_path(&self) -> PathBuf {
        self.0.join("settings.toml")
    }
}

fn read(path: &Path) -> Result<SettingsText, FileError> {
    let bytes = files::read_bytes(path, LIMIT_MB)?;
    let (encoding, mark) = Encoding::for_bom(&bytes).unwrap_or((UTF_8, 0));
    // A few bytes of another encoding spoil only the value that they are in.
    let text = if encoding == UTF_8 {
        raw_bytes::to_text(&bytes[mark..])
    } else {
        files::decode(path, &bytes)?
    };
    let text = SettingsText::parse(&text)
        .map_err(|cause| FileError::invalid(path, Cause::technical(cause)))?;
    if text.version() > Some(VERSION as i64) {
        return Err(FileError::new(path, FileErrorKind::Newer));
    }
    Ok(text)
}

/// The settings in `text`, and whether one of its faults may hide a choice of relay.
fn adopt(text: &SettingsText, problems: &mut Vec<StorageProblem>) -> (Settings, bool) {
    let mut faults: Vec<_> = text.wrong_lines().collect();
    let settings = adopt_valid_values(text.values(), &mut faults);
    let is_relay_in_doubt = relay_doubt::is_in_doubt(text, &faults);
    problems.append(&mut faults);
    (settings, is_relay_in_doubt)
}

fn allows_public_relay(path: &Path) -> bool {
    read(path).is_ok_and(|text| {
        let (settings, is_relay_in_doubt) = adopt(&text, &mut Vec::new());
        settings.relay == Relay::Public && !is_relay_in_doubt
    })
}
