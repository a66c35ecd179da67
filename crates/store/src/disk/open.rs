//! Opening and closing the store of a data folder.

use std::fs::File;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::connect::{LOG, connect};
use super::folder::default_folder;
use super::rescue::{self, Rescued};
use super::write_policy::{Background, GivingWay};
use crate::error::{Result, StoreError};
use crate::store::{Home, Store, lock};

/// How long closing waits for another program to finish reading or writing.
const PATIENCE_AT_CLOSE: Duration = Duration::from_secs(2);

impl Store {
    /// Opens the store in `DICECUP_HOME`, or else in the platform's data folder.
    pub fn open_default() -> Result<Self> {
        Self::open(&default_folder()?)
    }

    /// Opens the store in `folder`, creating both on first use. Each write waits for the disk.
    pub fn open(folder: &Path) -> Result<Self> {
        Self::open_in(Arc::new(Home { folder: folder.into(), connections: Mutex::default() }))
    }

    fn open_in(home: Arc<Home>) -> Result<Self> {
        let store = connect(&home.folder).map_err(|cause| in_folder(&home.folder, cause))?;
        let mut connections = lock(&home.connections);
        connections.retain(|connection| connection.strong_count() > 0);
        connections.push(Arc::downgrade(&store.connection));
        Ok(Self { home: Some(home.clone()), ..store })
    }

    /// Like [`open_default`](Self::open_default), but a store that cannot be written is opened
    /// read-only.
    pub fn open_to_read() -> Result<Self> {
        let folder = default_folder()?;
        match Self::open(&folder) {
            Err(error) if !error.is_damage() => match rescue::read_only(&folder) {
                Err(cause) if cause.is_damage() => Err(in_folder(&folder, cause)),
                store => store.or(Err(error)),
            },
            store => store,
        }
    }

    /// What can still be read of the default store, which is left as it is.
    pub fn rescue() -> Result<Rescued> {
        rescue::damaged(&default_folder()?)
    }

    /// The same store on a connection of its own, whose long reads delay nobody's moves. A store
    /// that is in no folder has only one.
    pub fn reopen(&self) -> Result<Self> {
        self.home.clone().map_or_else(|| Ok(self.clone()), Self::open_in)
    }

    /// For a writer of many games at once: another thread waits for the disk in its place, twice a
    /// second.
    pub fn with_background_checkpoints(self) -> Result<Self> {
        let Some(home) = &self.home else { return Ok(self) };
        let policy = Background::start(&self, self.reopen()?, home.folder.join(LOG))?;
        Ok(Self { write_policy: Some(Arc::new(policy)), ..self })
    }

    /// The same store on a connection of its own, which pauses between writes to let moves in.
    pub fn for_import(&self) -> Result<Self> {
        let Some(home) = &self.home else { return Ok(self.clone()) };
        let store = self.reopen()?;
        let policy = GivingWay::start(&store, home.folder.join(LOG))?;
        Ok(Self { write_policy: Some(Arc::new(policy)), ..store })
    }

    /// A private file without a name. It is beside the database, since the temporary folder may be
    /// in memory.
    pub fn scratch_file(&self) -> Result<File> {
        Ok(match &self.home {
            Some(home) => tempfile::tempfile_in(&home.folder)?,
            None => tempfile::tempfile()?,
        })
    }

    /// Closes this store, its clones and all that were reopened from it, and leaves every game in
    /// the database file itself. Later requests fail with [`StoreError::Closed`].
    pub fn close(&self) -> Result<()> {
        let own = lock(&self.connection).take();
        if let Some(home) = &self.home {
            for other in lock(&home.connections).drain(..).filter_map(|other| other.upgrade()) {
                lock(&other).take();
            }
        }
        let Some(own) = own else { return Ok(()) };
        // Closing does this too, but only if no other program has the database open.
        own.busy_timeout(PATIENCE_AT_CLOSE)?;
        own.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?;
        Ok(())
    }
}

fn in_folder(folder: &Path, cause: StoreError) -> StoreError {
    StoreError::Folder { folder: folder.into(), cause: Box::new(cause) }
}
