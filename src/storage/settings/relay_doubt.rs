//! Whether a fault in the settings may hide a choice of relay.
//!
//! The default relay is the public one, so falling back to it could contact more than the player allowed.

use toml::{Table, Value};

use super::values::HAS_NO_DEFAULT;
use crate::{
    player::settings::{Settings, is_same_word},
    storage::StorageProblem,
};

/// `values` are all those in the file, and `faults` are the lines and values that were ignored.
pub(super) fn is_in_doubt(values: &Table, faults: &[StorageProblem]) -> bool {
    let relay_keys = values.keys().filter(|key| is_same_word(key, "relay"));
    let has_relay_key = match relay_keys.count() {
        0 => false,
        1 => true,
        // One key is written in two spellings, and either may be the one that is meant.
        _ => return true,
    };
    let defaults = Table::try_from(Settings::default()).unwrap_or_default();
    faults
        .iter()
        .filter_map(|fault| Ignored::of(fault, values))
        .any(|ignored| ignored.may_be_relay(&defaults, has_relay_key))
}

pub(super) fn mentions_relay(text: &str) -> bool {
    text.to_lowercase().contains("relay")
}

/// Something that the player wrote and the game could not use.
struct Ignored<'a> {
    /// The name of the setting, without its section.
    name: &'a str,
    /// The key and the value together.
    text: String,
}

impl<'a> Ignored<'a> {
    fn of(fault: &'a StorageProblem, values: &Table) -> Option<Self> {
        match fault {
            StorageProblem::WrongLine { text, .. } => Some(Self {
                name: text.split(['=', ':']).next()?.trim(),
                text: text.clone(),
            }),
            StorageProblem::WrongSetting { key, .. } => {
                let name = key.rsplit('.').next()?;
                let value = find(values, name).map(Value::to_string);
                Some(Self {
                    name,
                    text: format!("{key} {}", value.unwrap_or_default()),
                })
            }
            _ => None,
        }
    }

    fn may_be_relay(&self, defaults: &Table, has_relay_key: bool) -> bool {
        if mentions_relay(&self.text) {
            return true;
        }
        if find(defaults, self.name).is_some() || is_same_word(self.name, HAS_NO_DEFAULT) {
            return false;
        }
        // A name that is no setting's may be "relay", misspelt.
        let has_relay_value =
            self.text.to_lowercase().contains("none") || self.text.contains("://");
        !has_relay_key || has_relay_value
    }
}

/// The value of `name`, at the top or in any section.
fn find<'a>(table: &'a Table, name: &str) -> Option<&'a Value> {
    let sections = table.values().filter_map(Value::as_table);
    let mut entries = table.iter().chain(sections.flatten());
    let (_, value) = entries.find(|(key, _)| is_same_word(key, name))?;
    Some(value)
}
