//! The assets as a part of the binary.

use include_dir::{Dir, include_dir};

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

pub(super) fn find(path: &str) -> Option<&'static str> {
    ASSETS.get_file(path)?.contents_utf8()
}

pub(super) fn paths() -> Vec<String> {
    paths_under(&ASSETS)
}

fn paths_under(folder: &Dir) -> Vec<String> {
    let own = folder.files().map(|file| file.path().display().to_string());
    own.chain(folder.dirs().flat_map(paths_under)).collect()
}
