//! Whether a fault in the settings may hide a choice of relay.
//!
//! The default relay is the public one, so falling back to it could contact more than the player allowed.

use toml::{Table, Value};

use super::{StorageProblem, settings_text::SettingsText};
use crate::player::settings::{Settings, is_same_word};

/// `faults` are the lines and the values of `text` that were ignored.
pub(super) fn is_in_doubt(text: &SettingsText, faults: &[StorageProblem]) -> bool {
    let values = text.values();
    let choices = values
        .keys()
        .filter(|key| is_same_word(key, "relay"))
        .count();
    let defaults = Table::try_from(Settings::default()).unwrap_or_default();
    let may_be_relay = |key: &str, written: &str| {
        if names_relay(written) {
            return true;
        }
        // A line that is about no known setting may be this one, misspelt.
        let has_relays_value = written.to_lowercase().contains("none") || written.contains("://");
        !is_setting(&defaults, key) && (choices == 0 || has_relays_value)
    };
    choices > 1
        || faults.iter().any(|fault| match fault {
            StorageProblem::WrongLine { text, .. } => {
                let key = text.split(['=', ':']).next().unwrap_or_default();
                may_be_relay(key.trim(), text)
            }
            StorageProblem::WrongSetting { key, .. } => {
                let name = key.rsplit('.').next().unwrap_or_default();
                let value = find(&values, name)
                    .map(Value::to_string)
                    .unwrap_or_default();
                may_be_relay(name, &format!("{key} {value}"))
            }
            _ => false,
        })
}

pub(super) fn names_relay(text: &str) -> bool {
    text.to_lowercase().contains("relay")
}

fn is_setting(defaults: &Table, key: &str) -> bool {
    // This setting has no default.
    find(defaults, key).is_some() || is_same_word(key, "window_position")
}

/// The value of `name`, at the top or in any section.
fn find<'a>(table: &'a Table, name: &str) -> Option<&'a Value> {
    let sections = table.values().filter_map(Value::as_table);
    let mut entries = table.iter().chain(sections.flatten());
    let (_, value) = entries.find(|(key, _)| is_same_word(key, name))?;
    Some(value)
}
