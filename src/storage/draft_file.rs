//! A copy of the editor's unsaved work, which becomes a level if the game ends without saving it.

use std::{fs, path::PathBuf};

use super::{DataDir, FileError, StorageProblem, files, level_files, listing, saved_run::RunLocks};
use crate::levels::Level;

impl DataDir {
    pub(super) fn save_draft(&self, id: u64, level: &Level) -> Result<(), FileError> {
        level.save(&self.draft_path(id))
    }

    pub(super) fn clear_draft(&self, id: u64, locks: &mut RunLocks) {
        let _ = fs::remove_file(self.draft_path(id));
        locks.release(id);
        // The folder goes only if nothing else is saved in it.
        let _ = fs::remove_dir(self.saved_folder());
    }

    /// The draft becomes a new level, so the level that was being edited stays as it was saved.
    fn keep_draft(&self, id: u64, locks: &mut RunLocks) -> Result<PathBuf, FileError> {
        let path = self.new_level_file();
        let text = files::read_text(&self.draft_path(id), level_files::LIMIT_MB)?;
        files::write_text(&path, &text)?;
        self.clear_draft(id, locks);
        Ok(path)
    }

    /// Keeps each draft that no running copy of the game is still drawing.
    pub(super) fn recover_drafts(&self, locks: &mut RunLocks, problems: &mut Vec<StorageProblem>) {
        for path in listing::list(&self.saved_folder(), "txt") {
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            if let Ok(id) = u64::from_str_radix(&name, 16)
                && locks.take(self, id)
            {
                problems.push(match self.keep_draft(id, locks) {
                    Ok(level_file) => StorageProblem::Recovered(level_file),
                    Err(error) => StorageProblem::File(error),
                });
            }
        }
    }

    fn draft_path(&self, id: u64) -> PathBuf {
        self.saved_folder().join(format!("{id:x}.txt"))
    }
}
