//! Why something failed, as a message that the window translates and the terminal prints in English.

use std::{borrow::Cow, fmt, io, sync::LazyLock};

use fluent_bundle::FluentArgs;

use crate::text::{
    language::{Language, Words},
    right_to_left,
    terminal::Escaped,
};

/// The most characters of a value that the window shows. A value can quote a whole damaged file.
const LONGEST_SHOWN: usize = 160;

/// The id of a message and the values of its variables. The language is chosen when it is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cause {
    id: Cow<'static, str>,
    variables: Vec<(&'static str, String)>,
    /// The inner cause fills the variable `$cause`.
    inner: Option<Box<Cause>>,
}

impl Cause {
    pub(crate) fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self {
            id: id.into(),
            variables: Vec::new(),
            inner: None,
        }
    }

    /// A library's own words, or a fault that only a damaged file can have. These stay in English.
    pub(crate) fn technical(detail: impl fmt::Display) -> Self {
        Self::new("cause-technical").with("detail", detail)
    }

    pub(crate) fn with(mut self, variable: &'static str, value: impl fmt::Display) -> Self {
        self.variables.push((variable, value.to_string()));
        self
    }

    pub(crate) fn because(mut self, inner: Self) -> Self {
        self.inner = Some(Box::new(inner));
        self
    }

    /// The message for the window, with each value cut short enough for a notice.
    pub(crate) fn shown(&self, words: &Words) -> String {
        self.format(words, brief)
    }

    /// The English of a message that is a sentence, in the form that follows `error:` in a terminal.
    #[cfg(feature = "online")]
    pub(crate) fn as_clause(&self) -> String {
        let mut clause = self.to_string().trim_end_matches('.').to_owned();
        if let Some(first_letter) = clause.get_mut(..1) {
            first_letter.make_ascii_lowercase();
        }
        clause
    }

    fn format(&self, words: &Words, quote: fn(&str) -> String) -> String {
        let mut arguments = FluentArgs::new();
        for (variable, value) in &self.variables {
            arguments.set(*variable, quote(value));
        }
        if let Some(inner) = &self.inner {
            arguments.set("cause", inner.format(words, quote));
        }
        words.format(&self.id, &arguments)
    }
}

/// The start of some text from a file or a stranger, with its control characters spelt out.
pub(crate) fn brief(text: &str) -> String {
    let start: String = text.chars().take(LONGEST_SHOWN).collect();
    Escaped(start).to_string()
}

/// The whole message in English, for the terminal and the log.
impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        static ENGLISH: LazyLock<Words> = LazyLock::new(|| Words::new(Language::English));
        let message = self.format(&ENGLISH, str::to_owned);
        // These marks are for the window. A script that reads the message would trip over them.
        f.write_str(&message.replace(right_to_left::ISOLATING_MARKS, ""))
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::PermissionDenied => Self::new("cause-no-permission"),
            io::ErrorKind::StorageFull => Self::new("cause-disk-full"),
            io::ErrorKind::ReadOnlyFilesystem => Self::new("cause-read-only"),
            _ => Self::technical(error),
        }
    }
}
