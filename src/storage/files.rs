//! Reading within limits, writing all or nothing, and format versions.

use std::{
    fs::{self, File, TryLockError},
    io::{self, BufWriter, Read, Write},
    path::Path,
    thread,
    time::{Duration, Instant},
};

use atomic_write_file::AtomicWriteFile;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{FileError, FileErrorKind, StorageProblem, listing::first_free};
use crate::text::cause::Cause;

/// The version of every format that this release writes.
pub(super) const VERSION: u64 = 1;
const BYTES_PER_MB: u64 = 1_000_000;
const LOCK_TIMEOUT: Duration = Duration::from_secs(5);
const LOCK_POLL: Duration = Duration::from_millis(5);
/// A shell's names for streams that are open already, so that opening one never waits.
const STREAMS: [&str; 6] = [
    "/dev/stdin",
    "/dev/stdout",
    "/dev/stderr",
    "/dev/null",
    "/dev/fd",
    "/proc/self/fd",
];

/// Reads UTF-8, or UTF-16 with its byte order mark, refusing more than `limit_mb` megabytes.
pub(crate) fn read_text(path: &Path, limit_mb: u64) -> Result<String, FileError> {
    decode(path, &read_bytes(path, limit_mb)?)
}

pub(super) fn decode(path: &Path, bytes: &[u8]) -> Result<String, FileError> {
    let (text, _encoding, has_errors) = encoding_rs::UTF_8.decode(bytes);
    if has_errors {
        return Err(FileError::invalid(path, Cause::new("cause-not-utf8")));
    }
    Ok(text.into_owned())
}

pub(super) fn read_bytes(path: &Path, limit_mb: u64) -> Result<Vec<u8>, FileError> {
    if is_special(path) && !is_stream(path) {
        return Err(FileError::unreadable(path, not_a_file()));
    }
    let limit = limit_mb * BYTES_PER_MB;
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => {
                FileError::new(path, FileErrorKind::Missing)
            }
            _ => FileError::unreadable(path, error),
        })?;
    if bytes.len() as u64 > limit {
        let cause = Cause::new("cause-too-large").with("limit", limit_mb);
        return Err(FileError::invalid(path, cause));
    }
    Ok(bytes)
}

/// Whether something other than a file is at `path`. Opening a named pipe would wait for ever.
fn is_special(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| !found.is_file())
}

fn is_stream(path: &Path) -> bool {
    STREAMS.iter().any(|stream| path.starts_with(stream))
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
        create_parent(&target)?;
        let mut file = BufWriter::new(AtomicWriteFile::open(&target)?);
        fill(&mut file)?;
        file.into_inner()?.commit()
    };
    write().map_err(|error| FileError::unwritable(path, error))
}

fn create_parent(path: &Path) -> io::Result<()> {
    match path.parent() {
        Some(folder) => fs::create_dir_all(folder),
        None => Ok(()),
    }
}

/// Makes copies of the game take turns at changing `path`.
/// The system lets go of the lock when the returned file is dropped or the process dies.
pub(super) fn lock(path: &Path) -> Result<File, FileError> {
    create_parent(path).map_err(|error| FileError::unwritable(path, error))?;
    let file = create_file(&path.with_extension("lock"))?;
    let deadline = Instant::now() + LOCK_TIMEOUT;
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::WouldBlock) if Instant::now() < deadline => thread::sleep(LOCK_POLL),
            Err(TryLockError::WouldBlock) => {
                return Err(FileError::unwritable(path, Cause::new("cause-locked")));
            }
            Err(TryLockError::Error(error)) => return Err(FileError::unwritable(path, error)),
        }
    }
}

/// A kind of JSON file, which names its format and version before anything else.
pub(super) trait Format: Serialize + DeserializeOwned {
    const NAME: &str;
    const LIMIT_MB: u64;

    /// Checks what the types alone cannot.
    fn check(&self) -> Result<(), Cause>;

    fn read(path: &Path) -> Result<Self, FileError> {
        let text = read_text(path, Self::LIMIT_MB)?;
        let not_valid = |cause| {
            let not_valid = Cause::new("cause-not-valid").with("format", Self::NAME);
            FileError::invalid(path, not_valid.because(cause))
        };
        // The header is read by itself, since a newer version's content may have any shape.
        let header: Header = parse_json(&text).map_err(not_valid)?;
        if header.format != Self::NAME {
            return Err(not_valid(Cause::new("cause-other-format")));
        }
        if header.version > VERSION {
            return Err(FileError::new(path, FileErrorKind::Newer));
        }
        let content: Self = parse_json(&text).map_err(not_valid)?;
        content.check().map_err(not_valid)?;
        Ok(content)
    }

    /// Reads one of the game's own files. `None` means that `path` is free for a new one.
    fn read_or_set_aside(
        path: &Path,
        problems: &mut Vec<StorageProblem>,
    ) -> Result<Option<Self>, FileError> {
        set_aside_if_damaged(Self::read(path), problems)
    }

    fn write(&self, path: &Path) -> Result<(), FileError> {
        let document = Document {
            header: Header {
                format: Self::NAME.to_owned(),
                version: VERSION,
            },
            content: self,
        };
        // A long run is megabytes of text, so the text goes straight to the file.
        write_whole(path, |file| {
            serde_json::to_writer(&mut *file, &document)?;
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

fn parse_json<T: DeserializeOwned>(text: &str) -> Result<T, Cause> {
    serde_json::from_str(text).map_err(Cause::technical)
}

/// Takes the result of reading one of the game's own files, and renames the file if it is damaged.
/// On `None` the path is free for a new file. On an error it must be left alone.
pub(super) fn set_aside_if_damaged<T>(
    read: Result<T, FileError>,
    problems: &mut Vec<StorageProblem>,
) -> Result<Option<T>, FileError> {
    let error = match read {
        Ok(content) => return Ok(Some(content)),
        Err(error) => error,
    };
    let cause = match &error.kind {
        FileErrorKind::Missing => return Ok(None),
        FileErrorKind::Invalid(cause) => cause.clone(),
        _ => return Err(error),
    };
    let kept_as = first_free(|number| error.path.with_added_extension(format!("damaged-{number}")));
    if fs::rename(&error.path, &kept_as).is_err() {
        return Err(error);
    }
    problems.push(StorageProblem::SetAside {
        path: error.path,
        kept_as,
        cause,
    });
    Ok(None)
}
