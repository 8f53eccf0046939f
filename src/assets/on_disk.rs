//! The assets as files in the checkout, or in the folder that `SNAKE_ASSETS` names.

use std::{
    collections::BTreeMap,
    env, fs,
    path::{Path, PathBuf},
    sync::{LazyLock, Mutex, MutexGuard, PoisonError},
};

use bevy::prelude::*;

/// The text of every file, by its path.
type Texts = BTreeMap<String, &'static str>;

pub(crate) fn folder() -> PathBuf {
    let checkout = concat!(env!("CARGO_MANIFEST_DIR"), "/assets");
    env::var_os("SNAKE_ASSETS").map_or(checkout.into(), PathBuf::from)
}

/// The path by which the game knows `file`.
pub(crate) fn path_of(file: &Path) -> Option<String> {
    let inside = file.strip_prefix(folder()).ok()?;
    Some(inside.to_str()?.replace('\\', "/"))
}

/// Reads the file again, and lets `load` use it. If that fails, the old text stays.
pub(crate) fn reload(path: &str, load: impl FnOnce() -> Result) -> Result {
    let text = fs::read_to_string(folder().join(path))?;
    if find(path) == Some(&text) {
        return Ok(());
    }
    // The old text may still be in use, and a few kilobytes for each edit do no harm.
    let old = texts().insert(path.to_owned(), text.leak());
    let loaded = load();
    if loaded.is_err() {
        match old {
            Some(old) => texts().insert(path.to_owned(), old),
            None => texts().remove(path),
        };
    }
    loaded
}

pub(super) fn find(path: &str) -> Option<&'static str> {
    texts().get(path).copied()
}

pub(super) fn paths() -> Vec<String> {
    texts().keys().cloned().collect()
}

fn texts() -> MutexGuard<'static, Texts> {
    static TEXTS: LazyLock<Mutex<Texts>> = LazyLock::new(|| Mutex::new(read_all()));
    TEXTS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn read_all() -> Texts {
    let mut texts = Texts::new();
    for file in walkdir::WalkDir::new(folder()).into_iter().flatten() {
        if let Ok(text) = fs::read_to_string(file.path())
            && let Some(path) = path_of(file.path())
        {
            texts.insert(path, text.leak());
        }
    }
    texts
}
