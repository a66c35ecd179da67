//! Small values that a front end wants to find again.

use rusqlite::OptionalExtension;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::columns::{from_json, to_json};
use crate::error::Result;
use crate::store::Store;

/// In bytes: a new page for each table and index that a move writes to.
const ROOM_FOR_A_MOVE: usize = 32 * 1024;

impl Store {
    /// The value kept under a topic and key.
    pub fn note<T: DeserializeOwned>(&self, topic: &str, key: &str) -> Result<Option<T>> {
        let sql = "SELECT value FROM notes WHERE topic = ? AND key = ?";
        let text: Option<String> =
            self.read(|db| Ok(db.query_row(sql, (topic, key), |row| row.get(0)).optional()?))?;
        text.as_deref().map(from_json).transpose()
    }

    /// Keeps a value as JSON. Every later release must be able to read it.
    pub fn set_note(&self, topic: &str, key: &str, value: &impl Serialize) -> Result<()> {
        let sql = "REPLACE INTO notes (topic, key, value) VALUES (?, ?, ?)";
        self.write(|db| Ok(db.prepare_cached(sql)?.execute((topic, key, to_json(value)))?))?;
        Ok(())
    }

    /// Fails unless there is room for a move, which it finds out by writing a note and removing it.
    pub fn expect_room(&self) -> Result<()> {
        self.set_note("room", "", &" ".repeat(ROOM_FOR_A_MOVE))?;
        self.write(|db| Ok(db.execute("DELETE FROM notes WHERE topic = 'room'", [])?))?;
        Ok(())
    }
}
