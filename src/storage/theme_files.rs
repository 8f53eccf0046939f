//! The player's own themes.

use std::path::Path;

use super::{DataDir, FileError, StorageProblem, files, listing, typed_toml};
use crate::{player::settings::Settings, text::cause::Cause, theme::Themes};

const LIMIT_MB: u64 = 1;

impl DataDir {
    pub(super) fn load_themes(
        &self,
        settings: &Settings,
        problems: &mut Vec<StorageProblem>,
    ) -> Themes {
        let mut themes = Themes::default();
        for path in listing::list_typed(&self.0.join("themes"), "toml") {
            if let Err(error) = add_theme(&mut themes, &path) {
                problems.push(error.into());
            }
        }
        if themes.position(&settings.theme).is_none() {
            let names = themes.names().collect::<Vec<_>>().join(", ");
            problems.push(StorageProblem::WrongSetting {
                key: "theme".into(),
                cause: Cause::new("cause-themes").with("names", names),
            });
        }
        themes
    }
}

fn add_theme(themes: &mut Themes, path: &Path) -> Result<(), FileError> {
    // Notepad and TextEdit add `.txt` to the name that was typed, and then hide it.
    let typed = if listing::has_extension(path, "txt") {
        path.with_extension("")
    } else {
        path.to_owned()
    };
    if !listing::has_extension(&typed, "toml") {
        return Err(FileError::misnamed(path, "toml"));
    }
    let name = typed.file_stem().unwrap_or_default().to_string_lossy();
    let text = typed_toml::tidy(&files::read_text(path, LIMIT_MB)?);
    themes
        .add(name.replace(char::is_control, " "), &text)
        .map_err(|cause| FileError::invalid(path, cause))
}
