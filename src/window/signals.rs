//! Makes Ctrl+C, a logout and `kill` close the game as the window's button does.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use bevy::{prelude::*, window::ExitSystems};

use crate::activity::Waker;

pub(super) fn plugin(app: &mut App) {
    let Some(waker) = Waker::of(app) else { return };
    let signalled = Signalled::default();
    app.insert_resource(signalled.clone());
    let listening = on_stop_signal(move || {
        signalled.0.store(true, Relaxed);
        waker.wake();
    });
    if let Err(error) = listening {
        warn!("a signal will end the game without saving: {error}");
    }
    // The systems that save run after `ExitSystems`, in this same last frame.
    app.add_systems(Last, exit_if_signalled.in_set(ExitSystems));
}

/// Whether a signal has come. The thread that waits for one sets it.
#[derive(Resource, Clone, Default)]
struct Signalled(Arc<AtomicBool>);

fn exit_if_signalled(signalled: Res<Signalled>, mut exits: MessageWriter<AppExit>) {
    if signalled.0.load(Relaxed) {
        exits.write(AppExit::Success);
    }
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
