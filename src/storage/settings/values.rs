//! Makes settings of the values in the file, however they are spelt, and names those that are wrong.

use bevy::{
    prelude::*,
    reflect::{TypeInfo, Typed},
};
use toml::{Table, Value};

use super::raw_bytes;
use crate::{
    player::settings::{Settings, is_same_word},
    storage::StorageProblem,
    text::{cause::Cause, language::Language},
};

/// The one top-level setting that the default settings leave out.
pub(super) const HAS_NO_DEFAULT: &str = "window_position";

/// Lays the written values over the defaults one at a time, so that a wrong one spoils only itself.
pub(super) fn adopt_valid_values(written: Table, problems: &mut Vec<StorageProblem>) -> Settings {
    let mut settings = Settings::default();
    for setting in each_setting(written) {
        match setting.applied_to(&settings) {
            Ok(changed) => settings = changed,
            Err(cause) => problems.push(StorageProblem::WrongSetting {
                key: setting.full_name(),
                cause,
            }),
        }
    }
    // Clashes are checked last, since halfway through, two swapped keys would look like one.
    for (key, cause) in settings.reset_clashing_bindings() {
        problems.push(StorageProblem::WrongSetting { key, cause });
    }
    settings
}

fn each_setting(written: Table) -> Vec<Setting> {
    let mut settings = Vec::new();
    for (key, value) in written {
        if let Value::Table(section) = value {
            for (name, value) in section {
                settings.push(Setting::new(Some(&key), &name, value));
            }
        } else {
            settings.push(Setting::new(None, &key, value));
        }
    }
    settings
}

/// One `name = value` from the file, in the game's own spelling.
struct Setting {
    section: Option<String>,
    name: String,
    value: Value,
}

impl Setting {
    fn new(section: Option<&str>, name: &str, mut value: Value) -> Self {
        let snake_case = |word: &str| word.to_lowercase().replace('-', "_");
        let section = section.map(snake_case);
        let name = snake_case(name);
        // The players' names and a relay's URL keep their case.
        if name != "names" && name != "relay" {
            let top_level_key = section.as_ref().unwrap_or(&name);
            respell(&mut value, &words_with_capitals(top_level_key));
        }
        Self {
            section,
            name,
            value,
        }
    }

    fn full_name(&self) -> String {
        match &self.section {
            Some(section) => format!("{section}.{}", self.name),
            None => self.name.clone(),
        }
    }

    fn applied_to(&self, settings: &Settings) -> Result<Settings, Cause> {
        if raw_bytes::are_in(&self.value.to_string()) {
            return Err(Cause::new("cause-not-utf8"));
        }
        let mut table = Table::try_from(settings).map_err(Cause::technical)?;
        let place = self
            .place_in(&mut table)
            .ok_or(Cause::new("cause-no-such-setting"))?;
        let old = place.insert(self.name.clone(), self.value.clone());
        let changed: Settings = table
            .try_into()
            .map_err(|error| self.explain(&error, old))?;
        changed.check()?;
        Ok(changed)
    }

    /// The table that holds this setting, if there is such a setting or section.
    fn place_in<'a>(&self, top: &'a mut Table) -> Option<&'a mut Table> {
        match &self.section {
            Some(section) => top.get_mut(section)?.as_table_mut(),
            None if top.contains_key(&self.name) || self.name == HAS_NO_DEFAULT => Some(top),
            None => None,
        }
    }

    /// A value of the wrong type is explained with the `old` value as an example.
    fn explain(&self, error: &toml::de::Error, old: Option<Value>) -> Cause {
        let example = match old {
            Some(Value::Table(_)) => format!("[{}]", self.name),
            Some(old) if !old.same_type(&self.value) => format!("{} = {old}", self.name),
            _ => return Cause::technical(error.message()),
        };
        Cause::new("cause-wrong-type").with("example", example)
    }
}

/// Writes each word in `value` as the known word that it matches, or else in lower case.
fn respell(value: &mut Value, known_words: &[&str]) {
    match value {
        Value::String(written) => {
            *written = match known_words.iter().find(|word| is_same_word(word, written)) {
                Some(&known) => known.to_owned(),
                None => written.to_lowercase(),
            };
        }
        Value::Array(values) => {
            for value in values {
                respell(value, known_words);
            }
        }
        _ => {}
    }
}

/// The values of a setting or section, where they are not simply in lower case.
fn words_with_capitals(key: &str) -> Vec<&'static str> {
    match key {
        "language" => Language::all().map(Language::tag).collect(),
        "keys" => variant_names::<KeyCode>(),
        "buttons" => variant_names::<GamepadButton>(),
        _ => Vec::new(),
    }
}

fn variant_names<T: Typed>() -> Vec<&'static str> {
    match T::type_info() {
        TypeInfo::Enum(info) => info.variant_names().to_vec(),
        _ => Vec::new(),
    }
}
