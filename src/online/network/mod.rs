//! Encrypted connections between machines, which iroh makes, and the list of games nearby.
//!
//! The `async` code here runs on threads of its own, so no frame waits for the network.

mod connection;
mod discovery;
mod endpoint;
mod options;
mod reporter;
mod runtime;
mod thread;

pub(crate) use self::{discovery::Browser, options::NetworkOptions, reporter::Wake};
pub(super) use self::{reporter::NetworkEvent, thread::Network};
