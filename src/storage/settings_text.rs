//! The text of the settings file. Changing a value keeps the comments, and the lines that are wrong.

use std::fmt;

use toml::{Table, Value};
use toml_edit::{Array, DocumentMut, Item, TableLike};

use super::{StorageProblem, raw_bytes, relay_doubt::names_relay, typed_toml};
use crate::player::settings::is_same_word;

/// A file with more wrong lines than this is damaged, not mistyped.
const MOST_WRONG_LINES: usize = 20;
/// The furthest back that a parser's complaint can have its cause, such as a `[` left open.
const LONGEST_VALUE_LINES: usize = 20;
/// While the document is in memory, this comment and a number stand in for each wrong line.
const PLACEHOLDER: &str = "#\u{fffc}";
/// These lists hold a setting for each person, so a change to one leaves the others as they are written.
const PER_PERSON: [&str; 2] = ["names", "colours"];

#[derive(Default)]
pub(super) struct SettingsText {
    document: DocumentMut,
    wrong_lines: Vec<WrongLine>,
}

struct WrongLine {
    index: usize,
    /// `None` once the game has written the setting that the line was meant for.
    text: Option<String>,
}

impl SettingsText {
    /// Leaves out the lines that are no TOML. It fails only if the text is no list of settings.
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        let text = typed_toml::as_meant(text);
        let mut lines: Vec<_> = text.split_inclusive('\n').map(str::to_owned).collect();
        let mut wrong_lines = Vec::new();
        loop {
            let whole = lines.concat();
            let error = match whole.parse::<DocumentMut>() {
                Ok(document) => {
                    return Ok(Self {
                        document,
                        wrong_lines,
                    });
                }
                Err(error) => error,
            };
            let before = error.span().and_then(|span| whole.get(..span.start));
            let last = before
                .unwrap_or_default()
                .matches('\n')
                .count()
                .min(lines.len() - 1);
            let index = (0..=last)
                .rev()
                .take(LONGEST_VALUE_LINES)
                .find(|&index| lines[..index].concat().parse::<DocumentMut>().is_ok())
                .filter(|_| wrong_lines.len() < MOST_WRONG_LINES && text.contains('='))
                .ok_or_else(|| format!("line {}: {}", last + 1, error.message()))?;
            let line = std::mem::replace(&mut lines[index], format!("{PLACEHOLDER}{index}\n"));
            wrong_lines.push(WrongLine {
                index,
                text: Some(line.trim_end().to_owned()),
            });
        }
    }

    pub(super) fn wrong_lines(&self) -> impl Iterator<Item = StorageProblem> {
        self.wrong_lines.iter().filter_map(|wrong| {
            Some(StorageProblem::WrongLine {
                line: wrong.index + 1,
                text: String::from_utf8_lossy(&raw_bytes::from_text(wrong.text.as_ref()?)).into(),
            })
        })
    }

    pub(super) fn version(&self) -> Option<i64> {
        self.document.get("version")?.as_integer()
    }

    pub(super) fn set_version(&mut self, version: i64) {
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
            for wrong in &mut self.wrong_lines {
                // A line that has run into the relay's must stay, to keep relays off.
                wrong.text.take_if(|text| {
                    text.split_once('=').is_some_and(|(key, rest)| {
                        is_same_word(key.trim(), name) && !names_relay(rest)
                    })
                });
            }
        }
    }
}

/// Returns the names of the values that were written.
fn apply_to_section<'a>(
    section: &mut dyn TableLike,
    before: &Table,
    after: &'a Table,
) -> Vec<&'a str> {
    let spelling = |section: &dyn TableLike, name: &str| {
        let mut keys = section.iter().map(|(key, _)| key);
        keys.find(|key| is_same_word(key, name))
            .unwrap_or(name)
            .to_owned()
    };
    for name in before.keys().filter(|&name| !after.contains_key(name)) {
        section.remove(&spelling(section, name));
    }
    let mut written = Vec::new();
    for (name, value) in after
        .iter()
        .filter(|&(name, value)| before.get(name) != Some(value))
    {
        let key = spelling(section, name);
        let item = section.entry(&key).or_insert(Item::None);
        if let Value::Table(inner) = value {
            if !item.is_table_like() {
                *item = toml_edit::table();
            }
            let old = before
                .get(name)
                .and_then(Value::as_table)
                .cloned()
                .unwrap_or_default();
            if let Some(section) = item.as_table_like_mut() {
                written.extend(apply_to_section(section, &old, inner));
            }
        } else if PER_PERSON.contains(&name.as_str())
            && let Some(Value::Array(old)) = before.get(name)
            && let Value::Array(new) = value
            && let Some(list) = item.as_array_mut().filter(|list| list.len() == new.len())
        {
            apply_to_list(list, old, new);
            written.push(name.as_str());
        } else if let Ok(mut new) = value.to_string().parse::<toml_edit::Value>() {
            // The decor holds the comment at the end of the line.
            *new.decor_mut() = item
                .as_value()
                .map(|old| old.decor().clone())
                .unwrap_or_default();
            *item = Item::Value(new);
            written.push(name.as_str());
        }
    }
    written
}

fn apply_to_list(list: &mut Array, before: &[Value], after: &[Value]) {
    for (index, value) in after.iter().enumerate() {
        if before.get(index) != Some(value)
            && let Ok(new) = value.to_string().parse::<toml_edit::Value>()
        {
            list.replace(index, new);
        }
    }
}

impl fmt::Display for SettingsText {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.document.to_string().lines().try_for_each(|line| {
            let index = line
                .strip_prefix(PLACEHOLDER)
                .and_then(|index| index.parse().ok());
            match self
                .wrong_lines
                .iter()
                .find(|wrong| Some(wrong.index) == index)
            {
                Some(wrong) => wrong.text.iter().try_for_each(|text| writeln!(f, "{text}")),
                None => writeln!(f, "{line}"),
            }
        })
    }
}
