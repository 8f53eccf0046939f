//! A run or a level as a line of text for a chat. It may come from a stranger, so nothing in it is trusted.

use std::{fmt, io::Read, path::Path};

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
    levels::Level,
    replay::{Details, Replay, Sender},
    text::cause::Cause,
};

const PREFIX: &str = "SNAKE1:";
/// The most bytes of a code, packed or unpacked.
const LIMIT: usize = 100_000;
/// The most bytes of text that are searched for a code.
const TEXT_LIMIT: usize = 1_000_000;

/// Something that can be sent to a friend.
#[derive(Clone, Debug)]
pub(crate) enum Shared {
    Run(Box<Replay>),
    Level(Box<Level>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum CodeError {
    Missing,
    /// The code is from a newer version of the game.
    Newer,
    CutShort,
    Damaged,
    TooLong,
    /// The code arrived whole, but what it holds cannot be played.
    Invalid(Cause),
}

impl CodeError {
    /// The message that tells of the error.
    pub(crate) fn notice(&self) -> Cause {
        match self {
            Self::Missing => Cause::new("code-missing"),
            Self::Newer => Cause::new("code-newer"),
            Self::CutShort => Cause::new("code-cut-short"),
            Self::Damaged => Cause::new("code-damaged"),
            Self::TooLong => Cause::new("code-too-long"),
            Self::Invalid(cause) => Cause::new("code-invalid").because(cause.clone()),
        }
    }

    fn technical(detail: impl fmt::Display) -> Self {
        Self::Invalid(Cause::technical(detail))
    }
}

impl fmt::Display for CodeError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.notice().fmt(f)
    }
}

impl std::error::Error for CodeError {}

impl Shared {
    /// A level's comments stay with its author.
    pub(crate) fn level(level: &Level) -> Self {
        Self::Level(Box::new(level.without_comments()))
    }

    /// Only what names the game is sent, and not when it was played.
    pub(crate) fn run(mut replay: Replay) -> Self {
        let names_the_game =
            |it: &Details| it.daily.is_some() || it.level.is_some() || it.with_assists;
        let details = replay.details.filter(names_the_game);
        replay.details = details.map(|details| Details {
            id: 0,
            date: Default::default(),
            splits_ms: Vec::new(),
            part: None,
            ghost: None,
            feats: None,
            ..details
        });
        Self::Run(Box::new(replay))
    }

    pub(crate) fn to_code(&self) -> Result<String, CodeError> {
        let json = self.to_json().to_string();
        let mut packed = Vec::new();
        ZlibEncoder::new(json.as_bytes(), Compression::best())
            .read_to_end(&mut packed)
            .map_err(CodeError::technical)?;
        // A chat may take anything but letters and digits for formatting.
        let code = format!("{PREFIX}{}.", BASE32_NOPAD.encode(&packed));
        if code.len() > LIMIT || json.len() > LIMIT {
            return Err(CodeError::TooLong);
        }
        Ok(code)
    }

    /// Reads the first whole code in `text`. Whatever a chat has put round it or into it is skipped.
    pub(crate) fn from_code(text: &str) -> Result<Self, CodeError> {
        if text.len() > TEXT_LIMIT {
            return Err(CodeError::TooLong);
        }
        let text = text.to_ascii_uppercase();
        let mut squeezed = text.clone();
        squeezed.retain(|symbol| symbol.is_ascii_alphanumeric() || matches!(symbol, ':' | '.'));

        let has_real_prefix = text.contains(PREFIX);
        let mut fault = CodeError::Missing;
        for after_prefix in squeezed.split(PREFIX).skip(1) {
            match unpack(after_prefix).and_then(Self::from_json) {
                Ok(shared) => return Ok(shared),
                // Squeezed together, ordinary words such as "snake #1:" only look like a prefix.
                Err(CodeError::CutShort | CodeError::Damaged) if !has_real_prefix => {}
                // The fault of a code that arrived whole is the most useful one to report.
                Err(_) if matches!(fault, CodeError::Invalid(_)) => {}
                Err(error) => fault = error,
            }
        }
        if fault == CodeError::Missing && has_newer_prefix(&text) {
            return Err(CodeError::Newer);
        }
        Err(fault)
    }

    pub(crate) fn save(&self, path: &Path) -> Result<(), FileError> {
        match self {
            Self::Run(replay) => replay.save(path),
            Self::Level(level) => level.save(path),
        }
    }

    /// A level is a string, and a run is a list.
    fn to_json(&self) -> Value {
        match self {
            Self::Level(level) => json!(level.to_string()),
            Self::Run(replay) => run_to_list(replay),
        }
    }

    fn from_json(json: Value) -> Result<Self, CodeError> {
        let shared = match json {
            Value::String(text) => match text.parse() {
                Ok(level) => Ok(Self::Level(Box::new(level))),
                Err(error) => Err(Cause::from(error)),
            },
            list => run_from_list(list).map(|replay| Self::Run(Box::new(replay))),
        };
        shared.map_err(CodeError::Invalid)
    }
}

/// Unpacks the letters between a prefix and the next full stop.
fn unpack(after_prefix: &str) -> Result<Value, CodeError> {
    let (letters, _) = after_prefix.split_once('.').ok_or(CodeError::CutShort)?;
    if PREFIX.len() + letters.len() >= LIMIT {
        return Err(CodeError::TooLong);
    }
    let packed = BASE32_NOPAD
        .decode(letters.as_bytes())
        .map_err(|_| CodeError::Damaged)?;

    // zlib ends with a checksum, which is checked when the end is read.
    let mut json = Vec::new();
    ZlibDecoder::new(packed.as_slice())
        .take(LIMIT as u64 + 1)
        .read_to_end(&mut json)
        .map_err(|_| CodeError::Damaged)?;
    if json.len() > LIMIT {
        return Err(CodeError::TooLong);
    }
    serde_json::from_slice(&json).map_err(CodeError::technical)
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
fn run_to_list(replay: &Replay) -> Value {
    let rules = match Mode::with_rules(&replay.rules) {
        Some(mode) => json!(mode),
        None => json!(replay.rules),
    };
    let end = replay.end;
    let mut list = vec![
        rules,
        json!(replay.seed),
        json!(replay.moves),
        json!([end.outcome, end.steps, end.length, end.score]),
        json!(replay.used_autopilot),
        json!(replay.details),
    ];
    if let Some(sender) = &replay.sender
        && *sender != Sender::default()
    {
        list.push(json!([sender.name, sender.skin, sender.hat]));
    }
    list.into()
}

fn run_from_list(mut list: Value) -> Result<Replay, Cause> {
    if let Some(rules) = list.get_mut(0)
        && rules.is_string()
    {
        let mode = Mode::deserialize(&*rules).map_err(Cause::technical)?;
        *rules = json!(mode.rules());
    }
    let mut replay = Replay::deserialize(list).map_err(Cause::technical)?;
    replay.check()?;
    // Every code was sent by someone, even if it does not say who.
    replay.sender.get_or_insert_default();
    Ok(replay)
}
