//! The relay setting, which is also an option on the command line.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::is_same_word;

/// The server through which players on different networks find each other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) enum Relay {
    /// The relays that the makers of iroh run.
    Public,
    None,
    /// One URL, or several with commas between them.
    Url(String),
}

impl FromStr for Relay {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if is_same_word(text, "public") {
            return Ok(Self::Public);
        }
        if is_same_word(text, "none") {
            return Ok(Self::None);
        }
        match text.to_lowercase().split_once("://") {
            Some(("http" | "https", host)) if !host.is_empty() => Ok(Self::Url(text.into())),
            _ => Err("a relay is public, none, or a URL that starts with https:// or http://"),
        }
    }
}

impl TryFrom<String> for Relay {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Relay> for String {
    fn from(relay: Relay) -> Self {
        match relay {
            Relay::Public => "public".into(),
            Relay::None => "none".into(),
            Relay::Url(url) => url,
        }
    }
}
