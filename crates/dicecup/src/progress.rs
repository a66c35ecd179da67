//! A progress bar, on standard error.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use dicecup_coach::Progress;
use dicecup_words::say;
use indicatif::{ProgressBar, ProgressStyle};

use crate::language::words;

/// Work that is done sooner shows no bar.
const PATIENCE: Duration = Duration::from_millis(300);
const REDRAW: Duration = Duration::from_millis(100);
const STEPS: u64 = 10_000;

/// Runs `work`. While it is slow, a terminal shows the progress that it reports.
pub fn watch<T>(work: impl FnOnce(&Progress) -> T) -> T {
    let progress = &Progress::new();
    let (working, finished) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        // Without a thread there is no bar, and the work goes on.
        let _ = std::thread::Builder::new().spawn_scoped(scope, move || {
            let still_working =
                |wait| finished.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
            if !still_working(PATIENCE) {
                return;
            }
            let style = ProgressStyle::with_template("{msg} [{bar:40}] {percent}%, {eta}");
            let style = style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("#.");
            let label = say!(words(), "command-working");
            let bar = ProgressBar::new(STEPS).with_style(style).with_message(label);
            while still_working(REDRAW) {
                bar.set_position((progress.fraction() * STEPS as f64) as u64);
            }
            bar.finish_and_clear();
        });
        let _working = working;
        work(progress)
    })
}
