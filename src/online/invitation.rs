//! An invitation: the host's public key and addresses, as a line of text for a chat.

use std::{fmt, str::FromStr};

use data_encoding::BASE32_NOPAD;
use flate2::Crc;
use iroh::EndpointAddr;
use serde::{Deserialize, Serialize};

use crate::text::cause::Cause;

const PREFIX: &str = "SNAKEJOIN1:";
const MOST_LETTERS: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Invitation {
    pub(super) address: EndpointAddr,
    /// A game that was found on the same network has none.
    pub(super) secret: Option<u64>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum InvitationError {
    Missing,
    CutShort,
    Damaged,
    TooLong,
}

impl InvitationError {
    /// The message that tells of the error.
    pub(crate) fn notice(&self) -> Cause {
        match self {
            Self::Missing => Cause::new("invitation-missing").with("prefix", PREFIX),
            Self::CutShort => Cause::new("invitation-cut-short"),
            Self::Damaged => Cause::new("invitation-damaged"),
            Self::TooLong => Cause::new("invitation-too-long"),
        }
    }
}

impl fmt::Display for InvitationError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.notice().as_clause())
    }
}

impl Invitation {
    /// The host's public key, which is new for every party.
    pub(crate) fn host_id(&self) -> String {
        self.address.id.to_string()
    }

    /// The name of the relay that joining would contact.
    pub(crate) fn relay(&self) -> Option<&str> {
        let url = self.address.relay_urls().next()?;
        Some(url.host_str().unwrap_or_default().trim_end_matches('.'))
    }
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mut crc = Crc::new();
    crc.update(bytes);
    crc.sum().to_le_bytes()
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut bytes = postcard::to_stdvec(self).map_err(|_| fmt::Error)?;
        bytes.extend(checksum(&bytes));
        write!(f, "{PREFIX}{}.", BASE32_NOPAD.encode(&bytes))
    }
}

/// Reads the first whole invitation. Whatever a chat has put round it or into it is skipped.
impl FromStr for Invitation {
    type Err = InvitationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut text = text.to_ascii_uppercase();
        text.retain(|symbol| symbol.is_ascii_alphanumeric() || matches!(symbol, ':' | '.'));
        let mut first_error = None;
        for rest in text.split(PREFIX).skip(1) {
            match read_after_prefix(rest) {
                Ok(invitation) => return Ok(invitation),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        Err(first_error.unwrap_or(InvitationError::Missing))
    }
}

fn read_after_prefix(text: &str) -> Result<Invitation, InvitationError> {
    let (letters, _) = text.split_once('.').ok_or(InvitationError::CutShort)?;
    if letters.len() > MOST_LETTERS {
        return Err(InvitationError::TooLong);
    }
    decode(letters).ok_or(InvitationError::Damaged)
}

fn decode(letters: &str) -> Option<Invitation> {
    let bytes = BASE32_NOPAD.decode(letters.as_bytes()).ok()?;
    let (content, sum) = bytes.split_last_chunk()?;
    if checksum(content) != *sum {
        return None;
    }
    let invitation: Invitation = postcard::from_bytes(content).ok()?;
    // The player is asked about one relay, so there may be no second.
    if invitation.address.relay_urls().count() > 1 {
        return None;
    }
    Some(invitation)
}
