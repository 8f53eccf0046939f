//! The settings as a TOML file that people may edit by hand, and that several copies may share.
//!
//! A mistake costs only itself: `wrong_lines` finds each line that is not TOML, and `values` skips
//! each value that cannot be used.

mod file;
mod raw_bytes;
mod relay_doubt;
mod text;
mod values;
mod wrong_lines;

pub(super) use self::file::SettingsChange;
