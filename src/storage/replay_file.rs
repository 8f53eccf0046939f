//! A replay as a file. It may come from a stranger, so nothing in it is trusted.

use std::path::Path;

use super::{FileError, files::Format};
use crate::{
    player::settings::PartySetUp,
    replay::{MAX_STEPS, Moves, Replay},
    text::{cause::Cause, terminal::is_line},
};

impl Format for Replay {
    const NAME: &str = "snake-replay";
    const LIMIT_MB: u64 = 16;

    fn check(&self) -> Result<(), Cause> {
        self.rules.validate()?;
        let longest = PartySetUp::LONGEST_NAME;
        if let Some(sender) = &self.sender
            && !is_line(&sender.name, longest)
        {
            return Err(Cause::new("cause-bad-name").with("longest", longest));
        }
        let snakes = self.rules.snakes();
        if self.moves.len() != snakes {
            return Err(Cause::technical(format!(
                "it has moves for {} snakes, but rules for {snakes}",
                self.moves.len()
            )));
        }
        for held in self.moves.iter().map(Moves::steps) {
            if held != self.end.steps {
                return Err(Cause::new("cause-wrong-steps")
                    .with("claimed", self.end.steps)
                    .with("held", held));
            }
        }
        Ok(())
    }
}

impl Replay {
    /// Reads a replay file.
    ///
    /// # Errors
    /// If it cannot be read, is no replay, is beyond the limits or is from a newer version.
    pub fn load(path: &Path) -> Result<Self, FileError> {
        Self::read(path)
    }

    /// Writes a replay file, all or nothing.
    ///
    /// # Errors
    /// If it cannot be written, or the run is too long to be read back.
    pub fn save(&self, path: &Path) -> Result<(), FileError> {
        if self.end.steps > MAX_STEPS as u64 {
            return Err(FileError::unwritable(
                path,
                Cause::technical(format!("a replay holds {MAX_STEPS} steps at most")),
            ));
        }
        self.write(path)
    }
}
