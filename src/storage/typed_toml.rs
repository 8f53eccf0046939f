//! TOML as text editors save it.

use toml::de::DeTable;

const DOUBLE_QUOTES: [char; 6] = ['“', '”', '„', '«', '»', '＂'];
const SINGLE_QUOTES: [char; 3] = ['‘', '’', '‚'];

/// Ends each line with LF, and straightens the curly quotes that keep the text from being TOML.
pub(super) fn tidy(typed: &str) -> String {
    // `lines` does not know the CR alone with which old Mac editors end a line.
    let lines = typed
        .lines()
        .flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let text: String = lines.map(|line| format!("{line}\n")).collect();
    if DeTable::parse(&text).is_ok() {
        return text;
    }
    text.split_inclusive('\n').map(straighten).collect()
}

/// A line that is valid keeps its curly quotes, which are then part of a name or a comment.
fn straighten(line: &str) -> String {
    if DeTable::parse(line).is_ok() {
        line.to_owned()
    } else if line.contains(DOUBLE_QUOTES) {
        line.replace(DOUBLE_QUOTES, "\"")
    } else {
        line.replace(SINGLE_QUOTES, "'")
    }
}
