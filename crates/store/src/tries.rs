//! A player's tries at daily games and challenges.

use std::collections::BTreeMap;

use dicecup_rules::Name;
use dicecup_table::{Contest, Device};
use jiff::civil::Date;
use rusqlite::{Connection, OptionalExtension};

use crate::columns::{from_json, parsed};
use crate::error::{GameId, Result};
use crate::store::Store;

/// The condition of the index `tries`, which a query must repeat to use it.
const IS_A_TRY: &str = r#"(instr(settings, '"daily":') OR instr(settings, '"challenge":'))"#;

/// One game that was played for a [`Contest`].
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Try {
    pub id: GameId,
    /// The date whose dice it had.
    pub day: Option<Date>,
    /// Whether it was begun after that day.
    pub is_late: bool,
    /// The code of the challenge that it answered.
    pub challenge: Option<String>,
    /// Whether it is over, if only by being called off.
    pub is_finished: bool,
    pub is_called_off: bool,
    pub is_assisted: bool,
    pub score: u32,
}

impl Store {
    /// A person's tries, in the order that they were begun. With `guest`, only that device's.
    pub fn tries(&self, player: &Name, guest: Option<&Device>) -> Result<Vec<Try>> {
        self.read(|db| {
            let mut query = db.prepare_cached(&format!(
                "SELECT id, settings, finished, called_off, assisted, score
                 FROM moves INDEXED BY tries
                 CROSS JOIN games ON id = moves.game CROSS JOIN seats ON seats.game = id
                 WHERE {IS_A_TRY} AND player = ?1 AND NOT is_bot
                   AND (?2 IS NULL OR id IN (SELECT game FROM played_on WHERE device = ?2))
                 ORDER BY started, id"
            ))?;
            let tries = query.query_and_then((player.key(), guest.map(|it| &it.0)), |row| {
                let mut settings: BTreeMap<String, String> =
                    from_json(&row.get::<_, String>("settings")?)?;
                Ok(Try {
                    id: row.get("id")?,
                    day: day_in(&settings),
                    is_late: settings.contains_key(Contest::LATE),
                    challenge: settings.remove(Contest::CHALLENGE),
                    is_finished: row.get("finished")?,
                    is_called_off: row.get("called_off")?,
                    is_assisted: row.get("assisted")?,
                    score: row.get("score")?,
                })
            });
            tries?.collect()
        })
    }

    /// Who began the latest try.
    pub fn last_to_try(&self) -> Result<Option<Name>> {
        self.read(|db| {
            let mut query = db.prepare(&format!(
                "SELECT name FROM moves INDEXED BY tries CROSS JOIN seats USING (game)
                 WHERE {IS_A_TRY} ORDER BY game DESC LIMIT 1"
            ))?;
            query.query_and_then([], |row| parsed(row, "name"))?.next().transpose()
        })
    }
}

/// The date whose dice a game had, if it is a try at a daily game.
pub(crate) fn day_of(db: &Connection, id: GameId) -> Result<Option<Date>> {
    let mut query = db.prepare_cached(&format!(
        "SELECT settings FROM moves INDEXED BY tries WHERE {IS_A_TRY} AND game = ?"
    ))?;
    match query.query_row([id], |row| row.get::<_, String>(0)).optional()? {
        Some(settings) => Ok(day_in(&from_json(&settings)?)),
        None => Ok(None),
    }
}

fn day_in(settings: &BTreeMap<String, String>) -> Option<Date> {
    settings.get(Contest::DAY)?.parse().ok()
}
