//! Lets Ctrl+C, or a plain `kill`, end a run as Ctrl+Q does: with its saves and its files complete.

use std::sync::OnceLock;

static SIGNAL: OnceLock<i32> = OnceLock::new();

/// From now on the first such signal only asks the run to stop.
pub fn listen() {
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGINT, SIGTERM};
        use std::{sync::mpsc, thread, time::Duration};

        /// A run that is stuck on a pipe never looks at the request.
        const TIME_TO_FINISH: Duration = Duration::from_secs(5);

        let (ready, listening) = mpsc::channel::<()>();
        // The signals are caught on the thread, so that they keep their usual effect without one.
        _ = thread::Builder::new().name("signals".into()).spawn(move || {
            let signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM]);
            drop(ready);
            if let Some(signal) = signals.ok().and_then(|mut it| it.forever().next()) {
                _ = SIGNAL.set(signal);
                thread::sleep(TIME_TO_FINISH);
                give_way();
            }
        });
        _ = listening.recv();
    }
}

pub fn has_come() -> bool {
    SIGNAL.get().is_some()
}

/// Ends the process as the signal would have, if one has come.
pub fn give_way() {
    #[cfg(unix)]
    if let Some(&signal) = SIGNAL.get() {
        _ = signal_hook::low_level::emulate_default_handler(signal);
    }
}
