//! `snake serve`: offers the Expert as a Battlesnake bot.

use std::net::SocketAddr;

use super::failure::Failure;
use crate::{battlesnake::server, text::terminal::print_error};

pub(super) fn run(address: SocketAddr) -> Result<(), Failure> {
    let failure = |error| Failure::Other(format!("cannot listen on {address}: {error}"));
    let (server, address) = server::start(address).map_err(failure)?;
    print_error(format_args!(
        "The Expert is listening on http://{address}. Ctrl+C stops it."
    ));
    server.join().map_err(failure)
}
