//! Ending a run in which games were played, without losing one.

use std::io::{self, Write};
use std::sync::Arc;

use dicecup_app::App;
use dicecup_words::say;

use crate::language::words;

/// Prints the unsaved games when it is dropped, so that a panic loses none either.
pub struct Farewell<'a>(pub &'a App);

impl Drop for Farewell<'_> {
    fn drop(&mut self) {
        print_unsaved(self.0);
    }
}

/// Prints the record of each game that still cannot be saved.
pub fn print_unsaved(app: &App) {
    let unsaved = app.unsaved_records();
    if unsaved.is_empty() {
        return;
    }
    // Not on standard output, whose reader may be gone. With this gone too, nothing can be done.
    let mut out = io::stderr().lock();
    let _ = writeln!(out, "\n{}", say!(words(), "app-unsaved-at-exit", games = unsaved.len()));
    for record in &unsaved {
        let _ = write!(out, "\n{record}");
    }
}

/// Line mode waits for its input, and cannot answer a signal itself. So a thread does, and then
/// lets the signal end the program as it would have.
#[cfg(unix)]
pub fn print_unsaved_on_signal(app: &Arc<App>) {
    use signal_hook::consts::{SIGINT, SIGTERM};
    let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGTERM]) else { return };
    let app = Arc::downgrade(app);
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            app.upgrade().inspect(|app| print_unsaved(app));
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
}

#[cfg(not(unix))]
pub fn print_unsaved_on_signal(_: &Arc<App>) {}
