//! What the screens that show friends' results share: the words for them, and a table in one line.

mod strip;
mod wording;

pub(super) use self::strip::{FriendStrip, FriendTables};
