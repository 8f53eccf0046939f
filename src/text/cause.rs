//! Why something failed, as a message that the window translates and the terminal prints in English.

use std::{fmt, io, sync::LazyLock};

use crate::{
    game::{InvalidRules, MazeError, RulesError},
    text::{
        language::{Language, Words},
        terminal::Escaped,
    },
};

/// A cause can quote a whole damaged file.
const LONGEST_SHOWN: usize = 160;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cause {
    id: &'static str,
    variables: Vec<(&'static str, String)>,
    /// This fills the variable `cause`.
    inner: Option<Box<Cause>>,
    /// What the terminal prints, where its words are not the window's.
    printed: Option<String>,
}

impl Cause {
    pub(crate) fn new(id: &'static str) -> Self {
        Self {
            id,
            variables: Vec::new(),
            inner: None,
            printed: None,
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

    /// Short enough for a notice.
    pub(crate) fn shown(&self, words: &Words) -> String {
        brief(&self.in_words(words))
    }

    fn in_words(&self, words: &Words) -> String {
        self.around(self.inner.as_ref().map(|it| it.in_words(words)), words)
    }

    fn around(&self, inner: Option<String>, words: &Words) -> String {
        let inner = inner.map(|it| ("cause", it));
        words.format(
            self.id,
            &self.variables.iter().cloned().chain(inner).collect(),
        )
    }
}

/// The start of some text from a file or a stranger, with its control characters spelt out.
pub(crate) fn brief(text: &str) -> String {
    Escaped(String::from_iter(text.chars().take(LONGEST_SHOWN))).to_string()
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        static ENGLISH: LazyLock<Words> = LazyLock::new(|| Words::new(Language::English));
        let inner = self.inner.as_ref().map(ToString::to_string);
        match &self.printed {
            Some(printed) => f.write_str(printed),
            None => f.write_str(&self.around(inner, &ENGLISH)),
        }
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

impl From<MazeError> for Cause {
    fn from(error: MazeError) -> Self {
        let cause = match error {
            MazeError::Symbol(_, it) => Self::new("cause-symbol").with("symbol", format!("{it:?}")),
            MazeError::Size(size) => Self::new("cause-grid-size").with("size", size),
            MazeError::NoStart => Self::new("cause-no-start"),
            MazeError::LoneTunnel(_, it) => Self::new("cause-lone-portal").with("digit", it),
            MazeError::ExtraTunnel(_, it) => Self::new("cause-extra-portal").with("digit", it),
            MazeError::WalledIn(_) => Self::new("cause-walled-in"),
        };
        // The window's tunnels are portals in level files and on the command line.
        Self {
            printed: Some(error.to_string()),
            ..cause
        }
    }
}

impl From<InvalidRules> for Cause {
    fn from(error: InvalidRules) -> Self {
        match error {
            InvalidRules::Maze(error) => error.into(),
            InvalidRules::NoRivals => Self::new("cause-no-rivals"),
            other => Self::technical(other),
        }
    }
}

impl From<RulesError> for Cause {
    fn from(error: RulesError) -> Self {
        error.0.into()
    }
}
