//! Players, who are known by their names.

use dicecup_coach::Level;
use dicecup_rules::Name;
use rusqlite::Connection;

use crate::columns::parsed;
use crate::error::{GameId, Result, StoreError};
use crate::store::Store;
use crate::{marks, tables};

/// Every rename that has been made, in order, by which names remembered elsewhere can follow.
#[derive(Clone, Debug, Default)]
pub struct Renames(Vec<(Name, Name)>);

impl Renames {
    /// How many there have been. Keep this with a name that is remembered.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there has been none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// What somebody is called now, who had this `name` when there had been `since` renames.
    pub fn apply(&self, mut name: Name, since: usize) -> Name {
        for (old, new) in self.0.iter().skip(since) {
            if name.key() == old.key() {
                name = new.clone();
            }
        }
        name
    }
}

impl Store {
    /// The renames of people.
    pub fn renames(&self) -> Result<Renames> {
        self.read(|db| {
            let mut query = db.prepare_cached("SELECT old, new FROM renames ORDER BY id")?;
            let all =
                query.query_and_then([], |row| Ok((parsed(row, "old")?, parsed(row, "new")?)));
            all?.collect::<Result<_>>().map(Renames)
        })
    }

    /// The people in the latest games, the most recent first. Bots are left out.
    pub fn recent_players(&self) -> Result<Vec<Name>> {
        self.read(|db| {
            let mut query = db.prepare(
                "SELECT name, max(game) AS latest FROM seats
                 WHERE bot IS NULL AND game IN (SELECT id FROM games ORDER BY updated DESC LIMIT 200)
                 GROUP BY player ORDER BY latest DESC, seat",
            )?;
            query.query_and_then([], |row| parsed(row, "name"))?.collect()
        })
    }

    /// One name for each person in any game.
    pub fn people(&self) -> Result<Vec<Name>> {
        self.read(|db| {
            // Steps from one player to the next in the index, past all of their seats.
            let mut next = db.prepare(
                "SELECT player, name FROM seats WHERE player > ? AND NOT is_bot ORDER BY player LIMIT 1",
            )?;
            let (mut key, mut people) = (String::new(), Vec::new());
            while let Some(row) = next.query([&key])?.next()? {
                key = row.get("player")?;
                people.push(parsed(row, "name")?);
            }
            Ok(people)
        })
    }

    /// Whether any game has a person or a bot of this name.
    pub fn knows(&self, name: &Name) -> Result<bool> {
        self.read(|db| Ok(has_seat(db, name, false)? || has_seat(db, name, true)?))
    }

    /// Renames the person called `old`, or if there is none the bot, in every game, and counts
    /// those games. Each gets a new revision. If `new` is taken by another of the same kind, the
    /// two become one player.
    pub fn rename(&self, old: &Name, new: &Name) -> Result<usize> {
        let (old_key, new_key) = (old.key(), new.key());
        self.write(|db| {
            let is_bot = !is_person(db, old)?;
            let mut seated =
                db.prepare("SELECT game FROM seats WHERE player = ? AND is_bot = ?")?;
            let games = seated.query_map((&old_key, is_bot), |row| row.get(0))?;
            let games: Vec<GameId> = games.collect::<rusqlite::Result<_>>()?;
            if games.is_empty() {
                return Err(StoreError::NoPlayer(old.clone()));
            }
            let met = "SELECT 1 FROM seats a JOIN seats b USING (game)
                       WHERE a.player = ? AND a.is_bot = ? AND b.player = ? AND a.seat != b.seat";
            if db.prepare(met)?.exists((&old_key, is_bot, &new_key))? {
                return Err(StoreError::SameTable(old.clone(), new.clone()));
            }
            if !is_bot {
                if old_key != new_key && is_bots_name(db, new)? {
                    return Err(StoreError::BotsName(new.clone()));
                }
                let sql = "UPDATE OR REPLACE attempts SET player = ?2 WHERE player = ?1";
                db.execute(sql, (&old_key, &new_key))?;
                let sql = "INSERT INTO renames (old, new) VALUES (?, ?)";
                db.execute(sql, (old.as_str(), new.as_str()))?;
                tables::rename_in_lobbies(db, old, new)?;
            }
            let sql = "UPDATE seats SET player = ?, name = ? WHERE player = ? AND is_bot = ?";
            db.execute(sql, (&new_key, new.as_str(), &old_key, is_bot))?;
            let mut revise = db.prepare("UPDATE games SET version = version + 1 WHERE id = ?")?;
            for &id in &games {
                revise.execute([id])?;
                marks::add(db, id)?;
            }
            Ok(games.len())
        })
    }
}

pub(crate) fn is_person(db: &Connection, name: &Name) -> Result<bool> {
    has_seat(db, name, false)
}

fn has_seat(db: &Connection, name: &Name, as_bot: bool) -> Result<bool> {
    let mut query = db.prepare_cached("SELECT 1 FROM seats WHERE player = ? AND is_bot = ?")?;
    Ok(query.exists((name.key(), as_bot))?)
}

/// Whether a bot has this name, or would be given it: `Expert`, `Expert 2`.
fn is_bots_name(db: &Connection, name: &Name) -> Result<bool> {
    let key = name.key();
    let level = match key.split_once(' ') {
        Some((level, number)) if number.parse::<u8>().is_ok() => level,
        _ => &key,
    };
    Ok(level.parse::<Level>().is_ok() || has_seat(db, name, true)?)
}
