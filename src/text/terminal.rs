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
        for character in self.0.to_string().chars() {
            if character.is_control() {
                write!(f, "{}", character.escape_default())?;
            } else {
                f.write_char(character)?;
            }
        }
        Ok(())
    }
}

/// JSON with every control character escaped. serde leaves U+007F to U+009F, which some terminals obey.
pub(crate) fn to_json(value: &impl serde::Serialize) -> io::Result<String> {
    let mut json = String::new();
    for character in serde_json::to_string(value)?.chars() {
        if character.is_control() {
            json += &format!("\\u{:04x}", u32::from(character));
        } else {
            json.push(character);
        }
    }
    Ok(json)
}

/// Whether `text` is one line of at most `longest` characters, with nothing in it to escape.
pub(crate) fn is_line(text: &str, longest: usize) -> bool {
    text.chars().count() <= longest && !text.contains(char::is_control)
}
