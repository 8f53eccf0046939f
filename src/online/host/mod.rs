//! The host. Its list of moves is the true one, and it passes every move on to every guest.
//!
//! [`Host`] has its methods in several files, each of which uses only those above it:
//!
//! | File | Job |
//! | --- | --- |
//! | `connection`, `members`, `state` | what the host knows |
//! | `sending` | telling the guests |
//! | `lobby` | what changes between matches |
//! | `leaving` | closing a connection |
//! | `admission` | letting a guest in |
//! | `rounds` | starting and playing rounds |
//! | `events` | passing each event and frame to the above |

mod admission;
mod connection;
mod events;
mod leaving;
mod lobby;
mod members;
mod rounds;
mod sending;
mod state;

pub(crate) use self::state::{Admission, Host};
