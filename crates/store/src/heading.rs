//! What tells games apart when they have no id, and the ids that are derived from it.
//!
//! These digests are stored and exported, so what they cover can never change.

use dicecup_record::{Origin, Record, RecordId};
use dicecup_rules::{Name, Rules};
use jiff::Timestamp;
use rusqlite::Connection;
use sha2::{Digest as _, Sha256};

use crate::columns::{latecomers, named_rules, origin, time};
use crate::error::{GameId, Result, StoreError};

pub(crate) type Digest = [u8; 32];

/// A game's rules, its date and the players that it began with.
pub(crate) struct Heading {
    /// Their text goes into the digests, so for the usual rules it must stay the first release's.
    rules: Rules,
    players: Vec<String>,
    pub(crate) date: Option<Timestamp>,
    origin: Origin,
}

impl Heading {
    pub(crate) fn of(record: &Record) -> Self {
        let players = record.players.iter().map(|it| Name::loose_key_of(it.name.as_str()));
        Self {
            rules: record.game.rules(),
            players: players.take(record.game.starting_seats()).collect(),
            date: record.date,
            origin: record.origin,
        }
    }

    /// A stored game's heading and the text of its events, without replaying them.
    pub(crate) fn stored(db: &Connection, id: GameId) -> Result<(Self, String)> {
        let mut seats = db.prepare_cached("SELECT name FROM seats WHERE game = ? ORDER BY seat")?;
        let players =
            seats.query_map([id], |row| Ok(Name::loose_key_of(&row.get::<_, String>(0)?)))?;
        let mut players = players.collect::<rusqlite::Result<Vec<_>>>()?;
        let mut query = db.prepare_cached(
            "SELECT games.game, joker, filipino, house, rule_names, started, origin, events
             FROM games JOIN moves ON moves.game = id WHERE id = ?",
        )?;
        let mut rows = query.query([id])?;
        let row = rows.next()?.ok_or_else(|| StoreError::damaged("a game has lost its moves"))?;
        let events: String = row.get("events")?;
        players.truncate(players.len().saturating_sub(latecomers(&events)));
        let date = Some(time(row.get("started")?)?);
        Ok((Self { rules: named_rules(row)?.rules, players, date, origin: origin(row)? }, events))
    }

    /// Whether the date is one that dicecup read from a clock, and nobody typed.
    pub(crate) fn is_from_clock(&self) -> bool {
        self.date.is_some_and(|date| date.subsec_millisecond() != 0)
    }

    /// Whether the game was played in dicecup. Then its date names it, whatever the players are
    /// called by now.
    pub(crate) fn was_played(&self) -> bool {
        self.is_from_clock() && self.origin != Origin::Unknown
    }

    pub(crate) fn has_players_of(&self, other: &Self) -> bool {
        self.players == other.players
    }

    /// The digest of the rules, the players and a date as it was written.
    pub(crate) fn digest(&self, date_as_written: Option<&str>) -> Digest {
        let (players, date) = (self.players.join(":"), date_as_written.unwrap_or_default());
        Sha256::digest(format!("{}\n{players}\n{date}", self.rules)).into()
    }

    /// The digest with the date as an export writes it.
    pub(crate) fn digest_as_exported(&self) -> Digest {
        self.digest(self.date.map(|date| date.to_string()).as_deref())
    }

    /// The id of a game that the first release stored or exported. That of a played game leaves
    /// out what can change, so that two copies of it agree.
    pub(crate) fn released_id(&self, events: &str) -> RecordId {
        match self.date {
            Some(date) if self.was_played() => {
                let first_event = events.split(',').next().unwrap_or_default();
                let start = format!("{}\n{}\n{date}", self.rules, self.players.len());
                derive_id(start.as_bytes(), first_event)
            }
            _ => derive_id(&self.digest_as_exported(), events),
        }
    }
}

pub(crate) fn derive_id(source: &[u8], detail: &str) -> RecordId {
    let digest = Sha256::new().chain_update(source).chain_update(detail).finalize();
    RecordId::from_bytes(std::array::from_fn(|place| digest[place]))
}

/// `id`, or if that is taken, the first free one derived from it.
pub(crate) fn free_id(db: &Connection, id: RecordId) -> Result<RecordId> {
    let mut query = db.prepare_cached("SELECT 1 FROM games WHERE uid = ?")?;
    let twin = |number: u64| match number {
        0 => id,
        _ => derive_id(&id.to_bytes(), &number.to_string()),
    };
    let mut is_taken = |number| query.exists([twin(number).to_bytes()]);
    if !is_taken(0)? {
        return Ok(id);
    }
    // Twins are numbered in order, so doubling and halving finds the next of thousands quickly.
    let (mut taken, mut free) = (0, 1);
    while is_taken(free)? {
        (taken, free) = (free, 2 * free);
    }
    while free - taken > 1 {
        let middle = u64::midpoint(taken, free);
        if is_taken(middle)? { taken = middle } else { free = middle }
    }
    Ok(twin(free))
}
