//! Writers that do not wait for the disk in each write: the server, and an import.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use crate::error::Result;
use crate::store::{Store, WritePolicy, lock};

/// Half of the second that a power cut may cost, which leaves the other half to the disk.
const SYNC_INTERVAL: Duration = Duration::from_millis(500);

/// About 1,000 pages, which is SQLite's own interval.
const WRITES_BETWEEN_CHECKPOINTS: usize = 200;

/// The log starts afresh only after a checkpoint during which nobody wrote. Under steady load that
/// must be the writer's own, so it still makes one at this size, with little left to copy.
const MOST_LOG_PAGES: u32 = 20_000;

/// Long enough for a waiting writer to try again, and short enough not to add to a long wait.
const SHORTEST_PAUSE: Duration = Duration::from_millis(3);
const LONGEST_PAUSE: Duration = Duration::from_millis(30);

/// An import's batches between two attempts to start the log afresh.
const BATCHES_BETWEEN_RESTARTS: usize = 5;

/// A thread syncs the log and copies it into the database. Left to SQLite, that copying runs inside
/// every 200th move or so, and on a busy server every table waits with it.
pub(super) struct Background {
    writes: Arc<AtomicUsize>,
    thread: Thread,
    log: PathBuf,
}

impl Background {
    /// Takes over from `writer`, on the thread's `own` connection, until this is dropped.
    pub(super) fn start(writer: &Store, own: Store, log: PathBuf) -> Result<Self> {
        let writes = Arc::new(AtomicUsize::new(0));
        let (watched, watched_log) = (Arc::downgrade(&writes), log.clone());
        let handle = thread::Builder::new().spawn(move || {
            let (mut synced, mut copied) = (0, 0);
            while let Some(writes) = watched.upgrade().map(|it| it.load(Ordering::Acquire)) {
                let began = Instant::now();
                // A checkpoint alone would skip the sync while a reader holds it back.
                if writes != synced && sync_log(&watched_log).is_ok() {
                    synced = writes;
                }
                if writes - copied >= WRITES_BETWEEN_CHECKPOINTS {
                    // After a failure the moves are still in the log, and the next try takes them.
                    let _ =
                        own.with_connection(|db| Ok(db.execute_batch("PRAGMA wal_checkpoint")?));
                    copied = writes - writes % WRITES_BETWEEN_CHECKPOINTS;
                }
                thread::park_timeout(SYNC_INTERVAL.saturating_sub(began.elapsed()));
            }
        })?;
        writer.with_connection(|db| {
            db.pragma_update(None, "wal_autocheckpoint", MOST_LOG_PAGES)?;
            Ok(db.pragma_update(None, "synchronous", "NORMAL")?)
        })?;
        Ok(Self { writes, thread: handle.thread().clone(), log })
    }
}

impl WritePolicy for Background {
    fn after_write(&self) {
        let writes = self.writes.fetch_add(1, Ordering::Release) + 1;
        if writes.is_multiple_of(WRITES_BETWEEN_CHECKPOINTS) {
            self.thread.unpark();
        }
    }

    fn sync(&self) -> Result<()> {
        sync_log(&self.log)
    }
}

/// SQLite has no queue for writers, so one that never pauses would starve the others. This one
/// leaves the database free for as long as it has held it.
pub(super) struct GivingWay {
    /// During a write, when it began; between writes, when the next may begin.
    turn: Mutex<Instant>,
    writes: AtomicUsize,
    own: Store,
    log: PathBuf,
}

impl GivingWay {
    pub(super) fn start(writer: &Store, log: PathBuf) -> Result<Self> {
        let own = writer.reopen()?;
        // The cache holds the index of ids, in which each game lands on another page.
        let settings = "PRAGMA synchronous = NORMAL; PRAGMA cache_size = -40000";
        writer.with_connection(|db| Ok(db.execute_batch(settings)?))?;
        Ok(Self { turn: Mutex::new(Instant::now()), writes: AtomicUsize::new(1), own, log })
    }
}

impl WritePolicy for GivingWay {
    fn before_write(&self) {
        let mut turn = lock(&self.turn);
        thread::sleep(turn.saturating_duration_since(Instant::now()));
        *turn = Instant::now();
    }

    fn after_write(&self) {
        let mut turn = lock(&self.turn);
        *turn = Instant::now() + turn.elapsed().clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
        // In a large database a move slips into every checkpoint, so the log would grow until a move
        // had to copy it. Each of these has less to copy than the last, and none holds up a writer.
        if self.writes.fetch_add(1, Ordering::Relaxed).is_multiple_of(BATCHES_BETWEEN_RESTARTS) {
            let checkpoints = "PRAGMA wal_checkpoint;".repeat(3);
            let _ = self.own.with_connection(|db| Ok(db.execute_batch(&checkpoints)?));
        }
    }

    fn sync(&self) -> Result<()> {
        sync_log(&self.log)
    }
}

/// SQLite holds no lock on the log, so closing this file takes none away.
fn sync_log(log: &Path) -> Result<()> {
    Ok(File::options().write(true).open(log)?.sync_data()?)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::WRITES_BETWEEN_CHECKPOINTS;
    use crate::store::Store;

    #[test]
    fn the_writer_leaves_the_log_to_the_other_thread() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(folder.path()).unwrap().with_background_checkpoints().unwrap();
        let size = || folder.path().join("dicecup.db").metadata().unwrap().len();
        let before = size();

        // Past the 1,000 pages at which SQLite itself would make a checkpoint.
        let long = "x".repeat(5_000_000);
        store.set_note("test", "long", &long).unwrap();
        assert_eq!(size(), before);

        for count in 1..WRITES_BETWEEN_CHECKPOINTS {
            store.set_note("test", "count", &count).unwrap();
        }
        let is_copied = |_| {
            std::thread::sleep(Duration::from_millis(10));
            size() > long.len() as u64
        };
        assert!((0..6_000).any(is_copied));
        assert_eq!(store.note("test", "long").unwrap(), Some(long));
    }
}
