//! Loads and saves `settings.toml`.

use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8};
use toml::Table;

use super::{raw_bytes, relay_doubt, text::SettingsText, values::adopt_valid_values};
use crate::{
    player::settings::{Relay, Settings},
    storage::{
        DataDir, FileError, FileErrorKind, StorageProblem,
        files::{self, VERSION},
        listing,
    },
    text::cause::Cause,
};

const LIMIT_MB: u64 = 1;

/// Only what differs is written, so that changes made by hand or by another copy are kept.
pub(crate) struct SettingsChange {
    pub(crate) before: Settings,
    pub(crate) after: Settings,
}

impl SettingsChange {
    /// Whether the player changed a setting, as opposed to moving the window.
    pub(crate) fn was_asked_for(&self) -> bool {
        let only_moved = Settings {
            window_size: self.after.window_size,
            window_position: self.after.window_position,
            maximised: self.after.maximised,
            ..self.before.clone()
        };
        only_moved != self.after
    }
}

struct Loaded {
    settings: Settings,
    /// Whether a fault may hide the player's choice of relay.
    is_relay_in_doubt: bool,
}

impl Loaded {
    fn from_text(text: &SettingsText, problems: &mut Vec<StorageProblem>) -> Self {
        let mut faults = text.wrong_lines();
        let settings = adopt_valid_values(text.values(), &mut faults);
        let is_relay_in_doubt = relay_doubt::is_in_doubt(&text.values(), &faults);
        problems.append(&mut faults);
        Self {
            settings,
            is_relay_in_doubt,
        }
    }
}

impl DataDir {
    pub(crate) fn load_settings(&self, problems: &mut Vec<StorageProblem>) -> Settings {
        let Loaded {
            mut settings,
            mut is_relay_in_doubt,
        } = self.load_settings_file(problems);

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

    fn load_settings_file(&self, problems: &mut Vec<StorageProblem>) -> Loaded {
        let is_relay_in_doubt = match self.read_settings(problems) {
            Ok(Some(text)) => return Loaded::from_text(&text, problems),
            Ok(None) => self.has_set_settings_aside(),
            Err(error) => {
                problems.push(error.into());
                true
            }
        };
        Loaded {
            settings: Settings::default(),
            is_relay_in_doubt,
        }
    }

    pub(in crate::storage) fn save_settings(
        &self,
        change: &SettingsChange,
        problems: &mut Vec<StorageProblem>,
    ) -> Result<(), FileError> {
        let path = self.settings_path();
        let to_table = |settings: &Settings| {
            Table::try_from(settings)
                .map_err(|error| FileError::unwritable(&path, Cause::technical(error)))
        };
        let _lock = files::lock(&path)?;
        let stored = self.read_settings(problems)?;

        let mut before = to_table(&change.before)?;
        let mut after = change.after.clone();
        if stored.is_none() {
            // A new file lists every setting, so that it shows what there is to edit.
            before.clear();
            if self.has_set_settings_aside() {
                after.relay = Relay::None;
            }
        }
        let mut text = stored.unwrap_or_default();
        text.set_missing_version(VERSION as i64);
        text.apply_change(&before, &to_table(&after)?);
        files::write_bytes(&path, &raw_bytes::from_text(&text.to_string()))
    }

    /// `None` if there is no file, or there was a damaged one that has been set aside.
    fn read_settings(
        &self,
        problems: &mut Vec<StorageProblem>,
    ) -> Result<Option<SettingsText>, FileError> {
        files::set_aside_if_damaged(read(&self.settings_path()), problems)
    }

    fn has_set_settings_aside(&self) -> bool {
        listing::list_visible(&self.0).iter().any(|path| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            name.starts_with("settings.toml.damaged-")
        })
    }

    fn settings_path(&self) -> PathBuf {
        self.0.join("settings.toml")
    }
}

fn read(path: &Path) -> Result<SettingsText, FileError> {
    let bytes = files::read_bytes(path, LIMIT_MB)?;
    let (encoding, mark_length) = Encoding::for_bom(&bytes).unwrap_or((UTF_8, 0));
    let typed = if encoding == UTF_8 {
        // A few bytes of another encoding spoil only the value that they are in.
        raw_bytes::to_text(&bytes[mark_length..])
    } else {
        files::decode(path, &bytes)?
    };
    let text = SettingsText::parse(&typed).map_err(|cause| FileError::invalid(path, cause))?;
    if text.version() > Some(VERSION as i64) {
        return Err(FileError::new(path, FileErrorKind::Newer));
    }
    Ok(text)
}

fn allows_public_relay(path: &Path) -> bool {
    read(path).is_ok_and(|text| {
        let loaded = Loaded::from_text(&text, &mut Vec::new());
        loaded.settings.relay == Relay::Public && !loaded.is_relay_in_doubt
    })
}
