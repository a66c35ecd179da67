//! A connection to the saved games, and its transactions.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rusqlite::{Connection, TransactionBehavior};

use crate::error::{Result, StoreError};
use crate::schema;

/// None once it has been closed.
pub(crate) type SharedConnection = Mutex<Option<Connection>>;

/// The saved games of one database. Clones share a connection.
#[derive(Clone)]
pub struct Store {
    pub(crate) connection: Arc<SharedConnection>,
    pub(crate) write_policy: Option<Arc<dyn WritePolicy>>,
    #[cfg(not(target_family = "wasm"))]
    pub(crate) home: Option<Arc<Home>>,
}

/// A data folder, with every connection that was opened from one store.
#[cfg(not(target_family = "wasm"))]
pub(crate) struct Home {
    pub(crate) folder: std::path::PathBuf,
    pub(crate) connections: Mutex<Vec<std::sync::Weak<SharedConnection>>>,
}

/// What a writer does around its writes, if it does not wait for the disk in each.
pub(crate) trait WritePolicy: Send + Sync {
    fn before_write(&self) {}

    fn after_write(&self);

    /// Waits until all that was written is on the disk.
    fn sync(&self) -> Result<()>;
}

impl Store {
    /// The store on any connection, whose database is created or migrated as needed.
    pub fn on(mut connection: Connection) -> Result<Self> {
        connection.set_prepared_statement_cache_capacity(48);
        connection.pragma_update(None, "foreign_keys", true)?;
        schema::migrate(&mut connection)?;
        Ok(Self::as_it_is(connection))
    }

    /// An empty store that lasts as long as its clones do.
    pub fn in_memory() -> Result<Self> {
        Self::on(Connection::open_in_memory()?)
    }

    /// The bytes of the database that are in use. What is deleted leaves room to be used again.
    pub fn size(&self) -> Result<u64> {
        self.read(|db| {
            let sql = "SELECT (page_count - freelist_count) * page_size
                       FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
            Ok(db.prepare_cached(sql)?.query_row([], |row| row.get::<_, i64>(0))?.unsigned_abs())
        })
    }

    pub(crate) fn as_it_is(connection: Connection) -> Self {
        Self {
            connection: Arc::new(Mutex::new(Some(connection))),
            write_policy: None,
            #[cfg(not(target_family = "wasm"))]
            home: None,
        }
    }

    /// Runs `read` on one state of the database, whatever other processes write meanwhile.
    pub(crate) fn read<T>(&self, read: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        self.transact(TransactionBehavior::Deferred, read)
    }

    /// Makes all of `write`'s changes or none. To store something together with a game's next
    /// state, call `games::save` in it.
    pub(crate) fn write<T>(&self, write: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        if let Some(policy) = &self.write_policy {
            policy.before_write();
        }
        let result = self.transact(TransactionBehavior::Immediate, write);
        if let Some(policy) = &self.write_policy {
            policy.after_write();
        }
        result
    }

    /// Waits until all that was written is on the disk.
    pub(crate) fn sync(&self) -> Result<()> {
        self.write_policy.as_ref().map_or(Ok(()), |policy| policy.sync())
    }

    /// Uses the connection outside any transaction.
    pub(crate) fn with_connection<T>(
        &self,
        work: impl FnOnce(&mut Connection) -> Result<T>,
    ) -> Result<T> {
        work(lock(&self.connection).as_mut().ok_or(StoreError::Closed)?)
    }

    fn transact<T>(
        &self,
        behavior: TransactionBehavior,
        work: impl FnOnce(&Connection) -> Result<T>,
    ) -> Result<T> {
        self.with_connection(|connection| {
            let transaction = connection.transaction_with_behavior(behavior)?;
            let result = work(&transaction)?;
            transaction.commit()?;
            Ok(result)
        })
    }
}

/// A panic rolls its transaction back, so what the mutex guards is still sound.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
