//! A database that a release wrote, with its tables still open.

use std::fs;
use std::path::Path;

use jiff::Timestamp;
use rusqlite::Connection;

use crate::script::Script;
use crate::stage::Stage;

const DATABASE: &str = "dicecup.db";

impl Stage {
    /// Starts from `NAME.db`, and from the table codes and the host key in `NAME.json`.
    pub fn restore(&mut self, name: &str) {
        let stored = self.release.join(name);
        if self.is_recording && !stored.with_extension("db").exists() {
            Stage::new(&self.binary, &self.release).make(&stored);
        }
        let database = self.home.path().join(DATABASE);
        fs::copy(stored.with_extension("db"), &database).unwrap();
        move_to_the_present(&database);
        let names = fs::read(stored.with_extension("json")).unwrap();
        self.masks.names = serde_json::from_slice(&names).unwrap();
    }

    fn make(mut self, stored: &Path) {
        for step in Script::read(&stored.with_extension("recipe")).steps {
            if let Some(answer) = self.perform(&step.text) {
                let succeeded = answer.head.starts_with("20") || answer.head == "exit 0";
                assert!(succeeded, "{}: {}", step.text, answer.head);
            }
        }
        self.server = None;
        let database = self.home.path().join(DATABASE);
        Connection::open(&database).unwrap().execute_batch("PRAGMA wal_checkpoint").unwrap();
        fs::copy(database, stored.with_extension("db")).unwrap();

        let key = self.masks.names["HOST_KEY"].clone();
        self.masks.names.insert("STORED_KEY".into(), key);
        let names = serde_json::to_string_pretty(&self.masks.names).unwrap();
        fs::write(stored.with_extension("json"), names + "\n").unwrap();
    }
}

/// Idle tables close and solved puzzles return, so the times of last use all move on by the
/// age of the latest.
fn move_to_the_present(database: &Path) {
    let db = Connection::open(database).unwrap();
    let tables = "SELECT key, value ->> 'touched' FROM notes WHERE topic = 'web-table'";
    let mut tables = db.prepare(tables).unwrap();
    let rows = tables.query_map([], |row| Ok((row.get(0)?, row.get(1)?))).unwrap();
    let parsed = |(code, touched): (String, String)| (code, touched.parse().unwrap());
    let touched: Vec<(String, Timestamp)> = rows.map(Result::unwrap).map(parsed).collect();
    let age = Timestamp::now().duration_since(touched.iter().map(|it| it.1).max().unwrap());

    let touch = "UPDATE notes SET value = json_set(value, '$.touched', ?) \
                 WHERE topic = 'web-table' AND key = ?";
    for (code, touched) in touched {
        db.execute(touch, ((touched + age).to_string(), code)).unwrap();
    }
    for sql in ["UPDATE games SET updated = updated + ?", "UPDATE attempts SET tried = tried + ?"] {
        db.execute(sql, [age.as_millis() as i64]).unwrap();
    }
}
