//! Makes settings of the values in the file, however they are spelt, and names those that are wrong.

use bevy::{
    prelude::*,
    reflect::{TypeInfo, Typed},
};
use serde::Serialize;
use toml::{Table, Value};

use super::{StorageProblem, raw_bytes};
use crate::{
    player::settings::{Settings, is_same_word},
    text::{cause::Cause, language::LanguageChoice},
};

/// Lays the written values over the defaults one at a time, so that a wrong one spoils only itself.
pub(super) fn adopt_valid_values(written: Table, problems: &mut Vec<StorageProblem>) -> Settings {
    let mut settings = Settings::default();
    for (key, value) in written {
        let key = as_key(&key);
        let values = match value {
            Value::Table(section) => section
                .into_iter()
                .map(|(name, value)| (Some(as_key(&name)), value))
                .collect(),
            value => vec![(None, value)],
        };
        let known_words = known_words(&key);
        for (name, value) in values {
            // The players' names and a relay's URL keep their case.
            let is_text = name.as_deref() == Some("names") || key == "relay";
            let value = if is_text {
                value
            } else {
                respell(value, &known_words)
            };
            match with_value(&settings, &key, name.clone(), value) {
                Ok(changed) => settings = changed,
                Err(cause) => {
                    let key = name.map_or(key.clone(), |name| format!("{key}.{name}"));
                    problems.push(StorageProblem::WrongSetting { key, cause });
                }
            }
        }
    }
    // Only the whole can show a clash: halfway through, two swapped keys would look like one.
    for (key, cause) in settings.reset_clashing_bindings() {
        problems.push(StorageProblem::WrongSetting { key, cause });
    }
    settings
}

fn with_value(
    settings: &Settings,
    key: &str,
    name_in_section: Option<String>,
    value: Value,
) -> Result<Settings, Cause> {
    if raw_bytes::are_in(&value.to_string()) {
        return Err(Cause::new("cause-not-utf8"));
    }
    let mut table = Table::try_from(settings).map_err(Cause::technical)?;
    let (name, new) = (name_in_section.as_deref().unwrap_or(key), value.clone());
    let old = match (table.get_mut(key), &name_in_section) {
        (Some(Value::Table(section)), Some(_)) => section.insert(name.into(), new),
        (Some(old), None) => Some(std::mem::replace(old, new)),
        // This setting has no default to replace.
        (None, None) if key == "window_position" => table.insert(key.into(), new),
        _ => return Err(Cause::new("cause-no-such-setting")),
    };
    let like = |example| Cause::new("cause-wrong-type").with("example", example);
    let changed: Settings = table.try_into().map_err(|error| match old {
        Some(Value::Table(_)) => like(format!("[{name}]")),
        Some(old) if !old.same_type(&value) => like(format!("{name} = {old}")),
        _ => Cause::technical(error.message()),
    })?;
    changed.check().map(|()| changed)
}

fn as_key(written: &str) -> String {
    written.to_lowercase().replace('-', "_")
}

/// The words that are not simply in lower case, among the values of a setting or section.
fn known_words(key: &str) -> Vec<String> {
    fn written<T: Serialize>(values: &[T]) -> Vec<String> {
        let word = |value| Some(Value::try_from(value).ok()?.as_str()?.to_owned());
        values.iter().filter_map(word).collect()
    }
    fn variants<T: Typed>() -> Vec<String> {
        match T::type_info() {
            TypeInfo::Enum(info) => info
                .variant_names()
                .iter()
                .map(|&name| name.into())
                .collect(),
            _ => Vec::new(),
        }
    }
    match key {
        "language" => written(&LanguageChoice::all()),
        "keys" => variants::<KeyCode>(),
        "buttons" => variants::<GamepadButton>(),
        _ => Vec::new(),
    }
}

fn respell(value: Value, known_words: &[String]) -> Value {
    match value {
        Value::String(written) => {
            let known = known_words.iter().find(|word| is_same_word(word, &written));
            Value::String(known.cloned().unwrap_or_else(|| written.to_lowercase()))
        }
        Value::Array(values) => Value::Array(
            values
                .into_iter()
                .map(|value| respell(value, known_words))
                .collect(),
        ),
        other => other,
    }
}
