//! The command line, and the commands that need no window.

mod arena;
mod arguments;
mod commands;
mod expedition_end;
mod failure;
mod file_or_code;
mod help_files;
mod interrupt;
mod level;
#[cfg(feature = "online")]
mod online;
mod rule_options;
mod scores;
mod serve;
mod simulate;
mod trace;
mod verify;
mod window;

pub use self::commands::main;
