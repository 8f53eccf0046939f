//! Hosts, joins and lists parties with no window.

use std::{sync::Arc, thread, time::Duration};

use serde_json::json;

use super::{
    options::{HostOptions, JoinOptions},
    session::{Session, print},
};
use crate::{
    cli::failure::Failure,
    flow::random_seed,
    online::{
        Admission, Browser, Hello, Host, Invitation, NetworkOptions, OnlineParty, Reason, Role,
        Wake,
    },
    player::settings::Relay,
    storage::DataDir,
    text::terminal::{Escaped, print_error},
};

const TIME_TO_LIST: Duration = Duration::from_secs(4);

pub(super) fn host(options: &HostOptions, network: NetworkOptions) -> Result<(), Failure> {
    let mut host = Host::new(options.headless.people()?, Admission::Invited);
    host.set_up(options.match_options()?);
    if network.uses_relay() && network.relay == Relay::Public {
        print_error("Using a public relay, which sees who connects. --relay none does without.");
    }
    let party = OnlineParty::host(host, network, options.announce, no_window_to_wake());
    let mut session = Session::new(party, options.headless.record.clone())?;
    let first_seed = options.seed.unwrap_or_else(random_seed);
    let mut has_invited = false;
    while session.frame()? {
        let party = &mut session.party;
        if !has_invited && let Some(invitation) = &party.invitation {
            print(&json!({"event": "invitation", "invitation": invitation.to_string()}))?;
            has_invited = true;
        }
        // A host numbers its rounds from 1, so the last one's id is also a count.
        let rounds_played = session.last_reported;
        if let Role::Host(host) = &mut party.role {
            report_dropped_guests(host);
            let is_ready = rounds_played > 0 || host.players() >= options.players.into();
            if has_invited && is_ready && rounds_played < options.rounds {
                host.start_round(first_seed.wrapping_add(rounds_played.into()));
            }
        }
        if rounds_played == options.rounds {
            party.local_peer_mut().end(Reason::Finished);
        }
    }
    Ok(())
}

fn report_dropped_guests(host: &mut Host) {
    for (people, reason) in host.dropped.drain(..) {
        let names: Vec<_> = people
            .iter()
            .map(|person| format!("{:?}", person.name))
            .collect();
        let names = names.join(", ");
        print_error(Escaped(format!("Dropped a guest {names}: {reason}")));
    }
}

pub(super) fn join(
    options: &JoinOptions,
    invitation: Invitation,
    network: NetworkOptions,
    folder: &DataDir,
) -> Result<(), Failure> {
    let people = options.headless.people()?;
    // The key is held until the party ends, so that no other copy of the game joins with it.
    let held_key = folder.hold_key(&invitation, &people);
    let key = match &held_key {
        Ok(held) => Some(held.key),
        Err(error) => {
            print_error(format_args!(
                "{error}. Joining again will not get the snake back."
            ));
            None
        }
    };
    if network.uses_relay()
        && let Some(relay) = invitation.relay()
    {
        print_error(format_args!(
            "Using the relay {relay:?}. --relay none does without."
        ));
    }
    let hello = Hello::new(key, people, options.watch);
    let party = OnlineParty::join(hello, invitation, network, no_window_to_wake());
    let mut session = Session::new(party, options.headless.record.clone())?;
    let mut was_stalled = false;
    while session.frame()? {
        let is_stalled =
            matches!(&session.party.role, Role::Guest(guest) if guest.is_host_stalled());
        if is_stalled && !was_stalled {
            print_error("The host's game has stopped sending moves.");
        }
        was_stalled = is_stalled;
    }
    Ok(())
}

pub(super) fn list_games(network: &NetworkOptions) -> Result<(), Failure> {
    let browser = Browser::start(network, no_window_to_wake());
    thread::sleep(TIME_TO_LIST);
    let games = browser
        .games()
        .map_err(|reason| Failure::Other(reason.to_string()))?;
    for game in games {
        let invitation = game.invitation.to_string();
        print(&json!({"event": "game", "name": game.name, "invitation": invitation}))?;
    }
    Ok(())
}

fn no_window_to_wake() -> Wake {
    Arc::new(|| {})
}
