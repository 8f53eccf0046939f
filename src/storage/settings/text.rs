//! The text of the settings file. Changing a value keeps the comments, and the lines that are wrong.

use std::fmt;

use toml::{Table, Value};
use toml_edit::{Array, DocumentMut, Item, TableLike};

use super::{
    raw_bytes,
    relay_doubt::mentions_relay,
    wrong_lines::{self, WrongLines},
};
use crate::{
    player::settings::is_same_word,
    storage::{StorageProblem, typed_toml},
    text::cause::Cause,
};

/// These lists hold a setting for each person, so a change to one leaves the others as they are written.
const PER_PERSON: [&str; 4] = ["names", "colours", "skins", "hats"];

#[derive(Default)]
pub(super) struct SettingsText {
    document: DocumentMut,
    wrong_lines: WrongLines,
}

impl SettingsText {
    pub(super) fn parse(typed: &str) -> Result<Self, Cause> {
        let (document, wrong_lines) = wrong_lines::parse_around_them(&typed_toml::tidy(typed))?;
        Ok(Self {
            document,
            wrong_lines,
        })
    }

    pub(super) fn wrong_lines(&self) -> Vec<StorageProblem> {
        let problem = |(&line, text): (&usize, &String)| StorageProblem::WrongLine {
            line,
            text: String::from_utf8_lossy(&raw_bytes::from_text(text)).into_owned(),
        };
        self.wrong_lines.iter().map(problem).collect()
    }

    pub(super) fn version(&self) -> Option<i64> {
        self.document.get("version")?.as_integer()
    }

    pub(super) fn set_missing_version(&mut self, version: i64) {
        if self.version().is_none() {
            self.document.insert("version", toml_edit::value(version));
        }
    }

    pub(super) fn values(&self) -> Table {
        let mut values: Table = self.document.to_string().parse().unwrap_or_default();
        values.remove("version");
        values
    }

    /// Writes the values that differ between `before` and `after`, and no others.
    pub(super) fn apply_change(&mut self, before: &Table, after: &Table) {
        for name in apply_to_section(self.document.as_table_mut(), before, after) {
            self.wrong_lines
                .retain(|_, line| !is_replaced_by(line, name));
        }
    }
}

impl fmt::Display for SettingsText {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&wrong_lines::put_back(&self.document, &self.wrong_lines))
    }
}

/// Whether a wrong line was meant for the setting `name`, and can go now that the game has written it.
fn is_replaced_by(wrong_line: &str, name: &str) -> bool {
    let Some((key, rest)) = wrong_line.split_once('=') else {
        return false;
    };
    // A line that has run into the relay's line must stay, to keep relays off.
    is_same_word(key.trim(), name) && !mentions_relay(rest)
}

/// Returns the names of the values that were written.
fn apply_to_section<'a>(
    section: &mut dyn TableLike,
    before: &Table,
    after: &'a Table,
) -> Vec<&'a str> {
    for name in before.keys() {
        if !after.contains_key(name) {
            section.remove(&spelling_in(section, name));
        }
    }
    let mut written = Vec::new();
    for (name, new) in after {
        let old = before.get(name);
        if old == Some(new) {
            continue;
        }
        let key = spelling_in(section, name);
        let item = section.entry(&key).or_insert(Item::None);
        if let Value::Table(new) = new {
            written.extend(apply_to_inner_section(item, old, new));
        } else {
            apply_to_value(item, name, old, new);
            written.push(name.as_str());
        }
    }
    written
}

fn apply_to_inner_section<'a>(
    item: &mut Item,
    before: Option<&Value>,
    after: &'a Table,
) -> Vec<&'a str> {
    if !item.is_table_like() {
        *item = toml_edit::table();
    }
    let empty = Table::new();
    let before = before.and_then(Value::as_table).unwrap_or(&empty);
    match item.as_table_like_mut() {
        Some(section) => apply_to_section(section, before, after),
        None => Vec::new(),
    }
}

fn apply_to_value(item: &mut Item, name: &str, before: Option<&Value>, after: &Value) {
    if PER_PERSON.contains(&name)
        && let Some(Value::Array(before)) = before
        && let Value::Array(after) = after
        && let Some(list) = item.as_array_mut()
        && list.len() == after.len()
    {
        apply_to_list(list, before, after);
    } else if let Some(mut new) = editable(after) {
        // The decor holds the comment at the end of the line.
        let decor = item.as_value().map(|old| old.decor().clone());
        *new.decor_mut() = decor.unwrap_or_default();
        *item = Item::Value(new);
    }
}

fn apply_to_list(list: &mut Array, before: &[Value], after: &[Value]) {
    for (index, value) in after.iter().enumerate() {
        if before.get(index) != Some(value)
            && let Some(new) = editable(value)
        {
            list.replace(index, new);
        }
    }
}

/// The key of the setting `name`, as the player has spelt it.
fn spelling_in(section: &dyn TableLike, name: &str) -> String {
    let mut keys = section.iter().map(|(key, _)| key);
    let key = keys.find(|key| is_same_word(key, name));
    key.unwrap_or(name).to_owned()
}

fn editable(value: &Value) -> Option<toml_edit::Value> {
    value.to_string().parse().ok()
}
