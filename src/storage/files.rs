//! Reading within limits, writing all or nothing, and format versions.

use std::{
    fs::{self, File, TryLockError},
    io::{self, BufWriter, Read, Write},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use atomic_write_file::AtomicWriteFile;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::StorageProblem;
use crate::text::{cause::Cause, terminal::Escaped};

/// The version of every format that this release writes.
pub(super) const VERSION: u64 = 1;
const LOCK_TIMEOUT: Duration = Duration::from_secs(5);
const LOCK_POLL: Duration = Duration::from_millis(5);

/// Why a file could not be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {}", Escaped(path.display()), Escaped(kind))]
pub struct FileError {
    pub(crate) path: PathBuf,
    pub(crate) kind: FileErrorKind,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum FileErrorKind {
    #[error("there is no such file")]
    Missing,
    #[error("cannot read it: {0}")]
    Unreadable(Cause),
    #[error("cannot save it: {0}")]
    Unwritable(Cause),
    #[error("{0}")]
    Invalid(Cause),
    #[error("it is from a newer version of Snake, and is left untouched")]
    Newer,
}

impl FileError {
    pub(super) fn new(path: &Path, kind: FileErrorKind) -> Self {
        Self {
            path: path.to_owned(),
            kind,
        }
    }

    pub(super) fn invalid(path: &Path, cause: impl Into<Cause>) -> Self {
        Self::new(path, FileErrorKind::Invalid(cause.into()))
    }

    pub(super) fn not_utf8(path: &Path) -> Self {
        Self::invalid(path, Cause::new("cause-not-utf8"))
    }

    pub(super) fn misnamed(path: &Path, extension: &str) -> Self {
        Self::invalid(
            path,
            Cause::new("cause-misnamed").with("ending", format!(".{extension}")),
        )
    }

    pub(super) fn unwritable(path: &Path, cause: impl Into<Cause>) -> Self {
        Self::new(path, FileErrorKind::Unwritable(cause.into()))
    }
}

/// Reads UTF-8, or UTF-16 with its byte order mark, refusing more than `limit_mb` megabytes.
pub(crate) fn read_text(path: &Path, limit_mb: u64) -> Result<String, FileError> {
    decode(path, &read_bytes(path, limit_mb)?)
}

pub(super) fn decode(path: &Path, bytes: &[u8]) -> Result<String, FileError> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text.into_owned()),
        (_, _, true) => Err(FileError::not_utf8(path)),
    }
}

pub(super) fn read_bytes(path: &Path, limit_mb: u64) -> Result<Vec<u8>, FileError> {
    let limit = limit_mb * 1_000_000;
    if is_special(path) && !is_stream(path) {
        return Err(FileError::new(
            path,
            FileErrorKind::Unreadable(not_a_file()),
        ));
    }
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| {
            let kind = match error.kind() {
                io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => FileErrorKind::Missing,
                _ => FileErrorKind::Unreadable(error.into()),
            };
            FileError::new(path, kind)
        })?;
    if bytes.len() as u64 > limit {
        return Err(FileError::invalid(
            path,
            Cause::new("cause-too-large").with("limit", limit_mb),
        ));
    }
    Ok(bytes)
}

/// Whether something other than a file is there. Opening a named pipe would wait for ever.
fn is_special(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| !found.is_file())
}

/// Whether it is a shell's name for a stream that is open already, so that nothing waits for it.
fn is_stream(path: &Path) -> bool {
    let streams = [
        "/dev/stdin",
        "/dev/stdout",
        "/dev/stderr",
        "/dev/null",
        "/dev/fd",
        "/proc/self/fd",
    ];
    streams.iter().any(|stream| path.starts_with(stream))
}

fn not_a_file() -> Cause {
    Cause::new("cause-not-a-file")
}

/// Creates or empties a file that is written bit by bit, or is only locked.
pub(crate) fn create_file(path: &Path) -> Result<File, FileError> {
    if is_special(path) && !is_stream(path) {
        return Err(FileError::unwritable(path, not_a_file()));
    }
    File::create(path).map_err(|error| FileError::unwritable(path, error))
}

pub(super) fn write_bytes(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    write_whole(path, |file| file.write_all(bytes))
}

pub(super) fn write_text(path: &Path, text: &str) -> Result<(), FileError> {
    write_bytes(path, text.as_bytes())
}

/// After a crash at any moment, the file holds either all of the old text or all of the new.
fn write_whole(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), FileError> {
    if is_special(path) {
        return Err(FileError::unwritable(path, not_a_file()));
    }
    // A link stays a link, and the file that it leads to is replaced.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let write = || {
        target.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = BufWriter::new(AtomicWriteFile::open(&target)?);
        fill(&mut file)?;
        file.into_inner()?.commit()
    };
    write().map_err(|error| FileError::unwritable(path, error))
}

/// Makes copies of the game take turns at changing `path`.
/// The system lets go of the lock when the returned file is dropped or the process dies.
pub(super) fn lock(path: &Path) -> Result<File, FileError> {
    let unwritable = |error| FileError::unwritable(path, error);
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .map_err(unwritable)?;
    let file = create_file(&path.with_extension("lock"))?;
    for _ in 0..LOCK_TIMEOUT.as_millis() / LOCK_POLL.as_millis() {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::WouldBlock) => thread::sleep(LOCK_POLL),
            Err(TryLockError::Error(error)) => return Err(unwritable(error)),
        }
    }
    Err(FileError::unwritable(path, Cause::new("cause-locked")))
}

/// A kind of JSON file, which names its format and version before anything else.
pub(super) trait Format: Serialize + DeserializeOwned {
    const NAME: &str;
    const LIMIT_MB: u64;

    /// Checks what the types alone cannot.
    fn check(&self) -> Result<(), Cause>;

    fn read(path: &Path) -> Result<Self, FileError> {
        let text = read_text(path, Self::LIMIT_MB)?;
        let not_ours = |cause| {
            FileError::invalid(
                path,
                Cause::new("cause-not-valid")
                    .with("format", Self::NAME)
                    .because(cause),
            )
        };
        let header: Header =
            serde_json::from_str(&text).map_err(|error| not_ours(Cause::technical(error)))?;
        if header.format != Self::NAME {
            return Err(not_ours(Cause::new("cause-other-format")));
        }
        if header.version > VERSION {
            return Err(FileError::new(path, FileErrorKind::Newer));
        }
        let content: Self =
            serde_json::from_str(&text).map_err(|error| not_ours(Cause::technical(error)))?;
        content.check().map_err(not_ours)?;
        Ok(content)
    }

    fn write(&self, path: &Path) -> Result<(), FileError> {
        let header = Header {
            format: Self::NAME.to_owned(),
            version: VERSION,
        };
        // A long run is megabytes of text, which is never all in memory.
        write_whole(path, |file| {
            serde_json::to_writer(
                &mut *file,
                &Document {
                    header,
                    content: self,
                },
            )?;
            writeln!(file)
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a JSON object")]
struct Header {
    format: String,
    version: u64,
}

#[derive(Serialize)]
struct Document<'a, T> {
    #[serde(flatten)]
    header: Header,
    #[serde(flatten)]
    content: &'a T,
}

/// Deals with a failed read of one of the game's own files. On `Ok` the path is free for a new
/// file: there was none, or a damaged one has been renamed. On `Err` it must be left alone.
pub(super) fn set_aside_if_damaged(
    error: FileError,
    problems: &mut Vec<StorageProblem>,
) -> Result<(), FileError> {
    match &error.kind {
        FileErrorKind::Missing => Ok(()),
        FileErrorKind::Invalid(cause) => {
            let kept_as = (1..)
                .map(|number| error.path.with_added_extension(format!("damaged-{number}")))
                .find(|candidate| !candidate.exists())
                .unwrap_or_default();
            fs::rename(&error.path, &kept_as).map_err(|_| error.clone())?;
            problems.push(StorageProblem::SetAside {
                cause: cause.clone(),
                path: error.path,
                kept_as,
            });
            Ok(())
        }
        _ => Err(error),
    }
}

/// The files in `folder` that end in `extension`, by name.
pub(super) fn list(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut paths = list_visible(folder);
    paths.retain(|path| has_extension(path, extension));
    paths
}

/// The files in `folder` that someone may have typed, whichever ending their editor gave them.
pub(super) fn list_typed(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let endings = [extension, "txt", "rtf", "doc", "docx", "odt"];
    let is_document = |path: &Path| {
        let is_readme = path
            .file_stem()
            .is_some_and(|it| it.eq_ignore_ascii_case("readme"));
        let has_ending = endings.iter().any(|ending| has_extension(path, ending));
        (has_ending || path.extension().is_none()) && !is_readme && path.is_file()
    };
    let mut paths = list_visible(folder);
    paths.retain(|path| has_extension(path, extension) || is_document(path));
    paths
}

pub(super) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension()
        .is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// Hidden files are the desktop's own, such as the `._NAME` that a Mac puts beside a copy.
pub(super) fn list_visible(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let visible = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<_> = visible.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}
