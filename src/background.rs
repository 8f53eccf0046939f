//! Long work on a thread of its own, which holds up no frame and no exit.
//!
//! Bevy's task pools will not do. They also compile the shaders, which the first picture waits for.

use std::{
    iter,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError, TryRecvError},
    },
    thread,
    time::Instant,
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

    /// The next result, which is waited for until `deadline`.
    pub(crate) fn next_before(&mut self, deadline: Instant) -> Result<T, RecvTimeoutError> {
        let time_left = deadline.saturating_duration_since(Instant::now());
        self.0.get().recv_timeout(time_left)
    }
}

/// Work with one result. It is given a flag to watch, which is set once this is dropped.
pub(crate) struct Calculation<T> {
    work: Background<T>,
    result: Option<T>,
    is_cancelled: Arc<AtomicBool>,
}

impl<T: Send + 'static> Calculation<T> {
    pub(crate) fn start(
        event_loop: Option<&EventLoopProxyWrapper>,
        work: impl FnOnce(&AtomicBool) -> T + Send + 'static,
    ) -> Self {
        let is_cancelled = Arc::new(AtomicBool::new(false));
        let flag = is_cancelled.clone();
        Self {
            work: Background::start(event_loop, iter::once_with(move || work(&flag))),
            result: None,
            is_cancelled,
        }
    }

    /// Takes the result from the other thread, if it has come.
    pub(crate) fn poll(&mut self) {
        if let Ok(result) = self.work.next() {
            self.result = Some(result);
        }
    }

    pub(crate) fn result(&self) -> Option<&T> {
        self.result.as_ref()
    }
}

impl<T> Drop for Calculation<T> {
    fn drop(&mut self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
}
