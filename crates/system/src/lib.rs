//! The [`World`] of a computer: its clock, its randomness and its threads; and what its front ends
//! need of files and terminals. This crate serves the `dicecup` program and makes no promise to
//! others.

mod alarm;
mod queue;
mod workers;
mod wrap;

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use dicecup_app::{App, Coach, Job, Outcome, Stores, Ticket, World, errors_cost};
use dicecup_store::{Import, ImportError, Report, Store, StoreError};
use jiff::Timestamp;

use alarm::Alarm;
use workers::Workers;
pub use wrap::wrap;

type OpenStores = Box<dyn Fn() -> Result<Stores, StoreError> + Send + Sync>;

struct System {
    open_stores: OpenStores,
    workers: Workers,
    alarm: Alarm,
}

/// The application on this computer. `open_stores` is called again for as long as it fails.
pub fn app(
    coach: Coach,
    open_stores: impl Fn() -> Result<Stores, StoreError> + Send + Sync + 'static,
) -> Arc<App> {
    Arc::new_cyclic(|app| {
        let (workers, alarm) = (Workers::new(coach), Alarm::new(app.clone()));
        App::new(Arc::new(System { open_stores: Box::new(open_stores), workers, alarm }))
    })
}

/// Imports a file of records for a command that has no tables. Its encoding is guessed unless it is given.
pub fn import(
    store: &Store,
    file: impl Read + Seek,
    encoding: Option<&str>,
) -> Result<Report, ImportError> {
    store.import(file, Import { encoding, errors: &errors_cost, now: &Timestamp::now })
}

/// A file's bytes; of one with more than `most`, just enough for its reader to refuse it.
pub fn read_file(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The date in this computer's time zone.
pub fn today() -> jiff::civil::Date {
    jiff::tz::TimeZone::system().to_datetime(Timestamp::now()).date()
}

/// Waits for a job's outcome, for at most `patience`.
pub fn wait(ticket: &Ticket, patience: Duration) -> Option<&Outcome> {
    let (sender, done) = mpsc::channel();
    ticket.when_done(move |_| sender.send(()).unwrap_or_default());
    done.recv_timeout(patience).ok()?;
    ticket.outcome()
}

/// How many games a look at the stats waits to have counted: about a second's worth.
pub const COUNTED_FOR_STATS: u32 = 2_000;

/// Waits while the errors that saved games lack are counted, for about `most` of the latest.
/// `report` is told the part that is done.
pub fn count_errors(app: &App, most: u32, report: impl Fn(f64)) {
    let batches = most.min(app.uncounted_games()).div_ceil(App::COUNTED_AT_ONCE);
    for (done, ticket) in (1..=batches).zip(std::iter::from_fn(|| app.count_errors())) {
        wait(&ticket, Duration::MAX);
        report(f64::from(done) / f64::from(batches));
    }
}

impl World for System {
    fn now(&self) -> Timestamp {
        Timestamp::now()
    }

    fn random(&self) -> [u8; 32] {
        let mut bytes = [0; 32];
        getrandom::fill(&mut bytes).expect("the operating system gives randomness");
        bytes
    }

    fn open_stores(&self) -> Result<Stores, StoreError> {
        (self.open_stores)()
    }

    fn start(&self, job: Job) {
        self.workers.start(job);
    }

    fn wake(&self, at: Timestamp) {
        self.alarm.set(at);
    }
}
