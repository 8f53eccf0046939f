//! Why a machine's part in a party has ended, and which message tells the player of it.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::text::cause::{Cause, brief};

/// The most characters of a version that are shown, since a stranger may send any text as one.
const LONGEST_VERSION: usize = 20;

/// A variant's name is sent in a goodbye, and also names its message, as in `reason-host-left`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Reason {
    Version {
        host: String,
        guest: String,
    },
    Uninvited,
    Refused,
    Removed,
    /// Another copy of the game has joined with the same key.
    Replaced,
    Full,
    Left,
    HostLeft,
    Finished,
    BadMessage,
    TooLarge,
    TooFast,
    /// A guest sent a move for someone else's snake.
    ForeignSnake,
    /// The checksums of two boards differ.
    Disagreement,
    BadRules(String),
    Lost,
    Unreachable,
    NoRelay,
    NoNetwork(String),
}

impl Reason {
    pub(super) fn no_network(error: impl fmt::Display) -> Self {
        Self::NoNetwork(format!("{error:#}"))
    }

    pub(crate) fn notice(&self) -> Cause {
        let name = serde_variant::to_variant_name(self).unwrap_or_default();
        let notice = Cause::new(format!("reason-{name}"));
        match self {
            Self::Version { host, guest } => notice
                .with("host", format!("{host:.LONGEST_VERSION$}"))
                .with("guest", format!("{guest:.LONGEST_VERSION$}")),
            Self::BadRules(detail) | Self::NoNetwork(detail) => {
                notice.because(Cause::technical(brief(detail)))
            }
            _ => notice,
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.notice().as_clause())
    }
}

/// Refuses a message that breaks one of the protocol's limits.
pub(super) fn require(is_valid: bool) -> Result<(), Reason> {
    if is_valid {
        Ok(())
    } else {
        Err(Reason::BadMessage)
    }
}
