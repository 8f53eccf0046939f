//! Makes Ctrl+C, a logout and `kill` close the game as the window's button does.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use bevy::{prelude::*, window::ExitSystems};

use crate::activity::Waker;

pub(super) fn plugin(app: &mut App) {
    let Some(waker) = Waker::of(app) else { return };
    let is_asked = Arc::new(AtomicBool::new(false));
    let flag = is_asked.clone();
    let listening = on_stop_signal(move || {
        flag.store(true, Relaxed);
        waker.wake();
    });
    if let Err(error) = listening {
        warn!("a signal will end the game without saving: {error}");
    }
    // The systems that save run after `ExitSystems`, in this same last frame.
    let exit = move |mut exits: MessageWriter<AppExit>| {
        exits.write_batch(is_asked.load(Relaxed).then_some(AppExit::Success));
    };
    app.add_systems(Last, exit.in_set(ExitSystems));
}

#[cfg(unix)]
pub(crate) fn on_stop_signal(stop: impl Fn() + Send + 'static) -> std::io::Result<()> {
    use std::{thread, time::Duration};

    use signal_hook::{consts::*, iterator::Signals, low_level::emulate_default_handler};

    /// A game whose display has stopped answering draws no last frame, but must still end.
    const TIMEOUT: Duration = Duration::from_secs(10);

    let mut signals = Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT])?;
    thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            stop();
            thread::sleep(TIMEOUT);
            let _ = emulate_default_handler(signal);
        }
    });
    Ok(())
}

#[cfg(windows)]
pub(crate) fn on_stop_signal(stop: impl Fn() + Send + 'static) -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(stop)
}
