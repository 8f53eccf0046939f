//! Clears away the temporary files of writes that were cut short.

use std::fs;

use super::DataDir;

/// Each folder that the game writes in, with how the names of its files end.
const OUR_FILES: [(&str, &[&str]); 5] = [
    ("", &["scores.json", "progress.json", "settings.toml"]),
    ("saved", &[".json", ".txt"]),
    ("keys", &[".json"]),
    ("replays", &[".replay"]),
    ("levels", &[".txt"]),
];

impl DataDir {
    /// If another copy is writing one at this moment, that write fails and is tried again.
    pub(super) fn remove_temporary_files(&self) {
        for (folder, endings) in OUR_FILES {
            let is_ours = |name: &str| endings.iter().any(|ending| name.ends_with(ending));
            let entries = fs::read_dir(self.0.join(folder)).into_iter().flatten();
            for entry in entries.flatten() {
                let name = entry.file_name();
                if name.to_str().and_then(meant_for).is_some_and(is_ours) {
                    let _ = fs::remove_file(entry.path());
                }
            }
        }
    }
}

/// The `NAME` in `.NAME.XXXXXX`, where the end is six random letters and digits.
fn meant_for(temporary: &str) -> Option<&str> {
    let (name, end) = temporary.strip_prefix('.')?.rsplit_once('.')?;
    let all = |test: fn(&u8) -> bool| end.as_bytes().iter().all(test);
    // A word or a date, as in `.scores.json.backup`, is far more likely to be a person's.
    let is_random = end.len() == 6
        && all(u8::is_ascii_alphanumeric)
        && !all(u8::is_ascii_lowercase)
        && !all(u8::is_ascii_digit);
    is_random.then_some(name)
}
