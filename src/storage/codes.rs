//! A run or a level as a line of text for a chat. It may come from a stranger, so nothing in it is trusted.

use std::{io::Read, path::Path};

use data_encoding::BASE32_NOPAD;
use flate2::{
    Compression,
    read::{ZlibDecoder, ZlibEncoder},
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{FileError, files::Format};
use crate::{
    game::Mode,
    levels::{Level, LevelError},
    replay::{Details, Replay},
    text::cause::Cause,
};

const PREFIX: &str = "SNAKE1:";
/// The most bytes of a code, packed or unpacked.
const LIMIT: usize = 100_000;
/// The most bytes of text that are searched for one.
const TEXT_LIMIT: usize = 1_000_000;

/// Something that can be sent to a friend.
#[derive(Clone, Debug)]
pub(crate) enum Shared {
    Run(Box<Replay>),
    Level(Box<Level>),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum CodeError {
    #[error("there is no code in it; one starts with {PREFIX}")]
    Missing,
    #[error("the code is from a newer version of Snake")]
    Newer,
    #[error("the code is cut short; a whole one ends with a full stop")]
    CutShort,
    #[error("the code has been changed on its way; copy it again")]
    Damaged,
    #[error("a code holds at most {LIMIT} bytes, packed or unpacked; send a file instead")]
    TooLong,
    #[error("the code cannot be played: {0}")]
    Invalid(Cause),
}

impl Shared {
    /// A level's comments stay with its author.
    pub(crate) fn level(level: &Level) -> Self {
        Self::Level(Box::new(level.without_comments()))
    }

    /// Only what names the game is sent, and not when it was played.
    pub(crate) fn run(mut replay: Replay) -> Self {
        let named = replay
            .details
            .filter(|it| it.daily.is_some() || it.level.is_some() || it.with_assists);
        replay.details = named.map(|it| Details {
            id: 0,
            date: Default::default(),
            splits_ms: Vec::new(),
            part: None,
            ghost: None,
            ..it
        });
        Self::Run(Box::new(replay))
    }

    pub(crate) fn to_code(&self) -> Result<String, CodeError> {
        let content = match self {
            Self::Level(level) => json!(level.to_string()),
            Self::Run(replay) => run_as_list(replay),
        };
        let (text, mut packed) = (content.to_string(), Vec::new());
        let mut packer = ZlibEncoder::new(text.as_bytes(), Compression::best());
        packer.read_to_end(&mut packed).map_err(invalid)?;
        // Letters and digits are all that no chat takes for formatting.
        let code = format!("{PREFIX}{}.", BASE32_NOPAD.encode(&packed));
        (code.len().max(text.len()) <= LIMIT)
            .then_some(code)
            .ok_or(CodeError::TooLong)
    }

    /// Reads the first whole code in `text`. Whatever a chat has put round it or into it is skipped.
    pub(crate) fn from_code(text: &str) -> Result<Self, CodeError> {
        if text.len() > TEXT_LIMIT {
            return Err(CodeError::TooLong);
        }
        let text = text.to_ascii_uppercase();
        let mut plain = text.clone();
        plain.retain(|symbol| symbol.is_ascii_alphanumeric() || matches!(symbol, ':' | '.'));
        // Without their spaces, ordinary words can look like a prefix. Such a start is tried, but never blamed.
        let mut fault = CodeError::Missing;
        for rest in plain.split(PREFIX).skip(1) {
            match Self::unpack(rest) {
                Ok(shared) => return Ok(shared),
                Err(CodeError::CutShort | CodeError::Damaged) if !text.contains(PREFIX) => {}
                Err(_) if matches!(fault, CodeError::Invalid(_)) => {}
                Err(error) => fault = error,
            }
        }
        if fault == CodeError::Missing && has_newer_prefix(&text) {
            return Err(CodeError::Newer);
        }
        Err(fault)
    }

    /// `rest` is all that follows a prefix.
    fn unpack(rest: &str) -> Result<Self, CodeError> {
        let (letters, _) = rest.split_once('.').ok_or(CodeError::CutShort)?;
        if PREFIX.len() + letters.len() >= LIMIT {
            return Err(CodeError::TooLong);
        }
        let packed = BASE32_NOPAD
            .decode(letters.as_bytes())
            .map_err(|_| CodeError::Damaged)?;

        // zlib ends with a checksum, which is checked when the end is read.
        let (mut unpacker, mut bytes) = (
            ZlibDecoder::new(&packed[..]).take(LIMIT as u64 + 1),
            Vec::new(),
        );
        unpacker
            .read_to_end(&mut bytes)
            .map_err(|_| CodeError::Damaged)?;
        if bytes.len() > LIMIT {
            return Err(CodeError::TooLong);
        }
        match serde_json::from_slice(&bytes).map_err(invalid)? {
            Value::String(level) => {
                Ok(Self::Level(Box::new(level.parse().map_err(
                    |error: LevelError| CodeError::Invalid(error.into()),
                )?)))
            }
            mut run => {
                if let Some(rules) = run.get_mut(0).filter(|rules| rules.is_string()) {
                    *rules = json!(Mode::deserialize(&*rules).map_err(invalid)?.rules());
                }
                let replay = Replay::deserialize(run).map_err(invalid)?;
                replay.check().map_err(CodeError::Invalid)?;
                Ok(Self::Run(Box::new(replay)))
            }
        }
    }

    pub(crate) fn save(&self, path: &Path) -> Result<(), FileError> {
        match self {
            Self::Run(replay) => replay.save(path),
            Self::Level(level) => level.save(path),
        }
    }
}

/// Whether `text` has a prefix such as `SNAKE2:`, with a code's letters straight after it.
fn has_newer_prefix(text: &str) -> bool {
    text.split("SNAKE").skip(1).any(|rest| {
        rest.split_once(':').is_some_and(|(version, letters)| {
            version.parse::<u8>().is_ok_and(|version| version > 1)
                && letters.starts_with(|symbol: char| symbol.is_ascii_alphanumeric())
        })
    })
}

/// A replay's fields in their order, with a mode's name for its rules, since that is shorter.
fn run_as_list(replay: &Replay) -> Value {
    let rules =
        Mode::with_rules(&replay.rules).map_or_else(|| json!(replay.rules), |mode| json!(mode));
    let end = json!([
        replay.end.outcome,
        replay.end.steps,
        replay.end.length,
        replay.end.score
    ]);
    json!([
        rules,
        replay.seed,
        replay.moves,
        end,
        replay.used_autopilot,
        replay.details
    ])
}

fn invalid(cause: impl std::fmt::Display) -> CodeError {
    CodeError::Invalid(Cause::technical(cause))
}
