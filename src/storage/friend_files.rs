//! Friends' runs, one file each, so that damage costs one run and two copies of the game never share a file.

use std::{collections::BTreeMap, fs, path::PathBuf};

use super::{DataDir, FileError, StorageProblem, files::Format, saved_run::read_saves};
use crate::{
    player::friends::{FriendRun, Friends},
    replay::Replay,
    text::cause::Cause,
};

impl Format for FriendRun {
    const NAME: &str = "snake-friend-run";
    const LIMIT_MB: u64 = Replay::LIMIT_MB + 1;

    fn check(&self) -> Result<(), Cause> {
        if self.replay.rules.is_party() {
            return Err(Cause::technical("it is a party round"));
        }
        self.replay.check()
    }
}

/// The changes to the friends' runs that are not on disk yet.
#[derive(Default)]
pub(super) struct FriendChanges {
    added: BTreeMap<u64, FriendRun>,
    removed: Vec<u64>,
}

impl FriendChanges {
    pub(super) fn add(&mut self, run: FriendRun) {
        self.removed.retain(|&id| id != run.id);
        self.added.insert(run.id, run);
    }

    pub(super) fn remove(&mut self, id: u64) {
        self.added.remove(&id);
        self.removed.push(id);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.added.is_empty() && self.removed.is_empty()
    }

    /// A run goes only after the one that takes its place has been written.
    pub(super) fn write(&mut self, folder: &DataDir) -> Result<(), FileError> {
        while let Some(run) = self.added.last_entry() {
            run.get().write(&folder.friend_path(*run.key()))?;
            run.remove();
        }
        for id in self.removed.drain(..) {
            folder.remove_friend_run(id);
        }
        Ok(())
    }
}

impl DataDir {
    /// Two copies may each have kept a run of one friend's, and then the worse goes.
    pub(super) fn load_friends(&self, problems: &mut Vec<StorageProblem>) -> Friends {
        let path_of = |run: &FriendRun| self.friend_path(run.id);
        let mut runs = read_saves(&self.friend_folder(), "json", path_of, problems);
        runs.sort_by_key(|run| run.received);
        let mut friends = Friends::default();
        for run in runs {
            for id in friends.add(run) {
                self.remove_friend_run(id);
            }
        }
        friends
    }

    fn remove_friend_run(&self, id: u64) {
        // A run whose file stays is only listed again at the next start.
        let _ = fs::remove_file(self.friend_path(id));
    }

    /// The name is a number, and never made from a friend's text.
    fn friend_path(&self, id: u64) -> PathBuf {
        self.friend_folder().join(format!("{id:x}.json"))
    }

    fn friend_folder(&self) -> PathBuf {
        self.0.join("friends")
    }
}
