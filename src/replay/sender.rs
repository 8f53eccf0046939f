//! Who sent a run to a friend.

use serde::{Deserialize, Serialize};

/// All that a code or a shared file says of the person who played it.
/// The skin and the hat go by their names, so that one from a later release is only left off.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Sender {
    /// It is empty if they gave none.
    pub(crate) name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) skin: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) hat: Option<String>,
}
