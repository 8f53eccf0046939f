//! Which files a folder holds, and which names are free.

use std::{
    fs,
    path::{Path, PathBuf},
};

/// The endings that text editors and word processors give to what is typed in them.
const DOCUMENT_EXTENSIONS: [&str; 5] = ["txt", "rtf", "doc", "docx", "odt"];

/// The files in `folder` that end in `extension`, in the order of their names.
pub(super) fn list(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut paths = list_visible(folder);
    paths.retain(|path| has_extension(path, extension));
    paths
}

/// Also lists documents with the wrong ending, so that the player can be told the right one.
pub(super) fn list_typed(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut paths = list_visible(folder);
    paths.retain(|path| has_extension(path, extension) || is_document(path));
    paths
}

/// Hidden files are the desktop's own, such as the `._NAME` that a Mac puts beside a copy.
pub(super) fn list_visible(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else {
        return Vec::new();
    };
    let mut paths: Vec<_> = entries
        .flatten()
        .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
        .map(|entry| entry.path())
        .collect();
    paths.sort();
    paths
}

pub(super) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension()
        .is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// The first of `numbered(1)`, `numbered(2)` and so on that does not exist yet.
pub(super) fn first_free(numbered: impl Fn(u64) -> PathBuf) -> PathBuf {
    let mut number = 1;
    while numbered(number).exists() {
        number += 1;
    }
    numbered(number)
}

fn is_document(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default();
    if stem.eq_ignore_ascii_case("readme") || !path.is_file() {
        return false;
    }
    path.extension().is_none() || DOCUMENT_EXTENSIONS.iter().any(|it| has_extension(path, it))
}
