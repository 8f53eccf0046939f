//! Text on its way to a terminal.

use std::{
    fmt::{self, Display, Write as _},
    io::{self, Write as _},
};

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if nobody is reading.
pub(crate) fn print_error(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Shows text from a file, or a file's name, with the characters that a terminal obeys spelt out.
pub(crate) struct Escaped<T>(pub(crate) T);

impl<T: Display> Display for Escaped<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.to_string().chars().try_for_each(|character| {
            if character.is_control() {
                write!(f, "{}", character.escape_default())
            } else {
                f.write_char(character)
            }
        })
    }
}

/// JSON leaves the controls from U+007F to U+009F as they are, and some terminals obey them.
pub(crate) fn to_json(value: &impl serde::Serialize) -> io::Result<String> {
    let escape = |character: char| match character.is_control() {
        true => format!("\\u{:04x}", u32::from(character)),
        false => character.into(),
    };
    Ok(serde_json::to_string(value)?.chars().map(escape).collect())
}

/// Whether `text` is one line of at most `longest` characters, with nothing in it to escape.
pub(crate) fn is_line(text: &str, longest: usize) -> bool {
    text.chars().count() <= longest && !text.contains(char::is_control)
}
