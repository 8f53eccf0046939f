//! Lets a long command notice Ctrl+C, and report what it has done before it ends.

use std::{
    sync::{Arc, OnceLock},
    time::{Duration, Instant},
};

use super::failure::Failure;
use crate::window::on_stop_signal;

/// Holds the moment of the signal, once one has come.
#[derive(Clone, Default)]
pub(super) struct Interrupt(Arc<OnceLock<Instant>>);

impl Interrupt {
    pub(super) fn listen() -> Result<Self, Failure> {
        let interrupt = Self::default();
        let moment = interrupt.0.clone();
        let note_first_signal = move || {
            moment.get_or_init(Instant::now);
        };
        on_stop_signal(note_first_signal).map_err(|error| Failure::Other(error.to_string()))?;
        Ok(interrupt)
    }

    pub(super) fn has_come(&self) -> bool {
        self.0.get().is_some()
    }

    pub(super) fn is_older_than(&self, age: Duration) -> bool {
        self.0.get().is_some_and(|moment| moment.elapsed() > age)
    }
}
