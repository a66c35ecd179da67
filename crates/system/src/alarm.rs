//! The thread that advances the application when its time has come.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{OnceLock, Weak};
use std::time::Duration;

use dicecup_app::App;
use jiff::Timestamp;

const AFTER_PANIC: Duration = Duration::from_secs(1);

/// Its thread starts when it is first set, and ends when it is dropped.
pub(crate) struct Alarm {
    app: Weak<App>,
    times: OnceLock<Sender<Timestamp>>,
}

impl Alarm {
    pub(crate) fn new(app: Weak<App>) -> Self {
        Self { app, times: OnceLock::new() }
    }

    /// Rings at `at`, unless it is already set to ring sooner.
    pub(crate) fn set(&self, at: Timestamp) {
        let times = self.times.get_or_init(|| {
            let (sender, times) = channel();
            let app = self.app.clone();
            std::thread::spawn(move || ring(&app, &times));
            sender
        });
        // The thread is gone only once the application is.
        let _ = times.send(at);
    }
}

fn ring(app: &Weak<App>, times: &Receiver<Timestamp>) {
    let mut soonest: Option<Timestamp> = None;
    loop {
        let until = |at: Timestamp| at.duration_since(Timestamp::now()).try_into();
        let wait = soonest.map_or(Duration::MAX, |at| until(at).unwrap_or(Duration::ZERO));
        match times.recv_timeout(wait) {
            Ok(at) => soonest = Some(soonest.map_or(at, |other| other.min(at))),
            Err(RecvTimeoutError::Timeout) => {
                soonest = None;
                let Some(app) = app.upgrade() else { return };
                // Every bot waits for this thread, so it must outlive a panic at one table.
                if catch_unwind(AssertUnwindSafe(|| app.advance())).is_err() {
                    soonest = Some(Timestamp::now() + AFTER_PANIC);
                }
            }
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
