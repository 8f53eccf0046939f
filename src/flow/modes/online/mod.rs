//! Runs an online party in the window.

mod lifetime;
mod rounds;

use bevy::prelude::*;

pub(crate) use self::lifetime::{HostOnline, JoinOnline, LeaveOnline, NetworkOverride, waker};
use crate::{flow::session::Participant, online::OnlineParty, storage::HeldKey};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((lifetime::plugin, rounds::plugin));
}

/// The online party. It exists from the choice to host or join until the player has left the party's lobby.
#[derive(Resource)]
pub(crate) struct Online {
    pub(crate) party: OnlineParty,
    /// What each of this machine's people steers with.
    pub(crate) inputs: Vec<Participant>,
    /// While this is held, no other copy of the game joins with the same key.
    _key: Option<HeldKey>,
}
