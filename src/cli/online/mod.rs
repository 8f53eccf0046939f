//! `snake host` and `snake join`.

mod commands;
mod headless;
mod options;
mod session;

pub(super) use self::{
    commands::{host, join},
    options::{HELP, HostOptions, JoinOptions},
};
