//! The player's own themes.

use super::{DataDir, FileError, StorageProblem, files};
use crate::{cause::Cause, settings::Settings, theme::Themes};

const LIMIT_MB: u64 = 1;

impl DataDir {
    pub(super) fn load_themes(
        &self,
        settings: &Settings,
        problems: &mut Vec<StorageProblem>,
    ) -> Themes {
        let mut themes = Themes::default();
        for path in files::list(&self.0.join("themes"), "toml") {
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            let added = files::read_text(&path, LIMIT_MB).and_then(|text| {
                let added = themes.add(name.replace(char::is_control, " "), &text);
                added.map_err(|cause| FileError::invalid(&path, cause))
            });
            problems.extend(added.err().map(StorageProblem::File));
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
