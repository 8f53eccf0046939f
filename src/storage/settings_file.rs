//! The settings as a TOML file that people may edit by hand.

use std::{path::PathBuf, time::Duration};

use bevy::{prelude::*, window::ExitSystems};
use toml::{Table, Value};

use super::{
    DataDir, FileError, Job, Problem, Writer,
    files::{self, Fault, VERSION},
};
use crate::settings::Settings;

const LIMIT_MB: u64 = 1;
/// Dragging a slider or the window's edge changes a setting on every frame.
const SHORTEST_INTERVAL: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    let settings = app.world().resource::<Settings>().clone();
    app.insert_resource(Stored {
        settings,
        next_write: Duration::ZERO,
    });
    app.add_systems(Last, store_changes.after(ExitSystems));
}

#[derive(Resource)]
struct Stored {
    settings: Settings,
    next_write: Duration,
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
        *stored = Stored {
            settings: settings.clone(),
            next_write: time.elapsed() + SHORTEST_INTERVAL,
        };
        writer.send(Job::SaveSettings(settings.clone()));
    }
}

impl DataDir {
    pub(super) fn load_settings(&self, problems: &mut Vec<Problem>) -> Settings {
        match self.read_settings(problems) {
            Ok(written) => adopt_valid_values(written, problems),
            Err(error) => {
                problems.push(error.into());
                Settings::default()
            }
        }
    }

    pub(super) fn save_settings(
        &self,
        settings: &Settings,
        problems: &mut Vec<Problem>,
    ) -> Result<(), FileError> {
        // Whatever is there now must not be overwritten if it is damaged or newer.
        self.read_settings(problems)?;
        let path = self.settings_path();
        let text =
            toml::to_string(settings).map_err(|error| FileError::unwritable(&path, error))?;
        files::write_text(&path, &format!("version = {VERSION}\n{text}"))
    }

    fn read_settings(&self, problems: &mut Vec<Problem>) -> Result<Table, FileError> {
        let path = self.settings_path();
        let parsed = files::read_text(&path, LIMIT_MB).and_then(|text| {
            text.parse::<Table>().map_err(|error| {
                let before = error
                    .span()
                    .and_then(|span| text.get(..span.start))
                    .unwrap_or_default();
                let line = before.matches('\n').count() + 1;
                FileError::invalid(&path, format!("line {line}: {}", error.message()))
            })
        });
        let mut table =
            parsed.or_else(|error| files::make_way(error, problems).map(|()| Table::new()))?;
        match table.remove("version") {
            Some(Value::Integer(version)) if version > VERSION as i64 => {
                Err(FileError::new(&path, Fault::Newer))
            }
            _ => Ok(table),
        }
    }

    fn settings_path(&self) -> PathBuf {
        self.0.join("settings.toml")
    }
}

/// Lays the written values over the defaults one at a time, so that a wrong one spoils only itself.
fn adopt_valid_values(written: Table, problems: &mut Vec<Problem>) -> Settings {
    let mut settings = Settings::default();
    for (key, value) in written {
        let values = match value {
            Value::Table(section) => section
                .into_iter()
                .map(|(name, value)| (Some(name), value))
                .collect(),
            value => vec![(None, value)],
        };
        for (name, value) in values {
            match with_value(&settings, &key, name.clone(), value) {
                Ok(changed) => settings = changed,
                Err(cause) => {
                    let key = name.map_or(key.clone(), |name| format!("{key}.{name}"));
                    problems.push(Problem::WrongSetting { key, cause });
                }
            }
        }
    }
    // Only the whole can show a clash: halfway through, two swapped keys would look like one.
    for (key, cause) in settings.reset_clashing_bindings() {
        problems.push(Problem::WrongSetting { key, cause });
    }
    settings
}

fn with_value(
    settings: &Settings,
    key: &str,
    name_in_section: Option<String>,
    value: Value,
) -> Result<Settings, String> {
    let mut table = Table::try_from(settings).map_err(|error| error.to_string())?;
    match (table.get_mut(key), name_in_section) {
        (Some(Value::Table(section)), Some(name)) => _ = section.insert(name, value),
        (Some(old), None) => *old = value,
        _ => return Err("there is no such setting".to_owned()),
    }
    let changed: Settings = table
        .try_into()
        .map_err(|error| error.message().to_owned())?;
    changed.check().map(|()| changed)
}
