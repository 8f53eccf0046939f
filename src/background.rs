//! Long work on a thread of its own, which holds up no frame and no exit.
//!
//! Bevy's task pools will not do. They also compile the shaders, which the first picture waits for.

use std::{
    sync::mpsc::{self, Receiver, TryRecvError},
    thread,
};

use bevy::{platform::cell::SyncCell, winit::EventLoopProxyWrapper};

use crate::activity::Waker;

/// The work stops at its next result once this is dropped.
pub(crate) struct Background<T>(SyncCell<Receiver<T>>);

impl<T: Send + 'static> Background<T> {
    /// Works through `results`, and wakes the window for each.
    pub(crate) fn start(
        event_loop: Option<&EventLoopProxyWrapper>,
        results: impl Iterator<Item = T> + Send + 'static,
    ) -> Self {
        let waker = event_loop.map(Waker::new);
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            for result in results {
                if sender.send(result).is_err() {
                    return;
                }
                if let Some(waker) = &waker {
                    waker.wake();
                }
            }
        });
        Self(SyncCell::new(receiver))
    }

    /// The next result, if one is ready. `Disconnected` means that the work is done.
    pub(crate) fn next(&mut self) -> Result<T, TryRecvError> {
        self.0.get().try_recv()
    }
}
