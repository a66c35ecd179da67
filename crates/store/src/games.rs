//! Saving and loading one game.

use dicecup_coach::Errors;
use dicecup_record::{Identity, Player, Record, RecordId};
use dicecup_rules::{Event, Game};
use dicecup_table::Hidden;
use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, params};

use crate::columns::{self, from_json, parsed, to_json};
use crate::error::{GameId, Result, StoreError};
use crate::store::Store;
use crate::{habits, marks};

/// A game as it is stored.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Saved {
    pub id: GameId,
    /// Its identity has the revision, which goes up with each change.
    pub record: Record,
    pub hidden: Hidden,
}

/// A game as it is to be stored.
#[derive(Clone, Copy, Debug)]
pub struct GameState<'a> {
    /// It must have an identity, with the new revision.
    pub record: &'a Record,
    /// What makes its dice.
    pub hidden: &'a Hidden,
    /// What each seat's errors cost, where that is known.
    pub errors: &'a [Option<Errors>],
}

impl Store {
    /// Saves a game under its record's id, as a new game if there is none, which is also the case
    /// after it was deleted. `seen` is the revision that the caller last loaded or saved. If the
    /// stored one is higher, another writer has been there, and the answer is
    /// [`StoreError::Conflict`].
    ///
    /// # Panics
    /// If the record has no identity.
    pub fn save(&self, state: GameState<'_>, seen: u32, now: Timestamp) -> Result<GameId> {
        self.write(|db| save(db, state, seen, now))
    }

    /// Loads a game, replaying its events through the rules.
    pub fn load(&self, id: GameId) -> Result<Saved> {
        self.read(|db| load(db, id))
    }

    /// The game that was last played or imported.
    pub fn last(&self) -> Result<Option<GameId>> {
        self.first_id("SELECT id FROM games ORDER BY updated DESC, id DESC LIMIT 1")
    }

    /// The unfinished game that was last played or imported.
    pub fn last_unfinished(&self) -> Result<Option<GameId>> {
        self.first_id(
            "SELECT id FROM games WHERE NOT finished ORDER BY updated DESC, id DESC LIMIT 1",
        )
    }

    /// Every game, oldest first. If the list itself is damaged, every number ever given out.
    pub fn ids(&self) -> Result<Vec<GameId>> {
        self.with_connection(|db| ids(db))
    }

    /// A game's record as it stands in a file of many. There is none if it has been deleted since
    /// it was listed.
    pub fn export(&self, id: GameId) -> Result<Option<String>> {
        match self.load(id) {
            Ok(saved) => Ok(Some(saved.record.to_string())),
            Err(StoreError::NoGame(_)) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// The records of these games, as one piece of a file of many.
    pub fn export_all(&self, ids: &[GameId]) -> Result<String> {
        let mut text = String::new();
        for &id in ids {
            text.extend(self.export(id)?.map(|record| record + "\n"));
        }
        Ok(text)
    }

    /// Deletes all of these games, or none if one does not exist.
    pub fn delete(&self, ids: &[GameId]) -> Result<()> {
        self.write(|db| {
            ids.iter().try_for_each(|&id| {
                match db.execute("DELETE FROM games WHERE id = ?", [id])? {
                    0 => Err(StoreError::NoGame(id)),
                    _ => Ok(()),
                }
            })
        })
    }

    fn first_id(&self, sql: &str) -> Result<Option<GameId>> {
        self.read(|db| Ok(db.query_row(sql, [], |row| row.get(0)).optional()?))
    }
}

pub(crate) fn ids(db: &Connection) -> Result<Vec<GameId>> {
    let list =
        |sql| db.prepare(sql)?.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>();
    let listed = list("SELECT id FROM games ORDER BY started, id")
        .or_else(|_| list("SELECT id FROM games NOT INDEXED ORDER BY started, id"));
    listed.or_else(|_| {
        let sql = "SELECT seq FROM sqlite_sequence WHERE name = 'games'";
        Ok((1..=db.query_row(sql, [], |row| row.get(0))?).collect())
    })
}

pub(crate) fn find(db: &Connection, id: RecordId) -> Result<Option<(GameId, u32)>> {
    let mut query = db.prepare_cached("SELECT id, version FROM games WHERE uid = ?")?;
    Ok(query.query_row([id.to_bytes()], |row| Ok((row.get(0)?, row.get(1)?))).optional()?)
}

/// [`Store::save`], within a transaction that may store more.
pub(crate) fn save(
    db: &Connection,
    state: GameState<'_>,
    seen: u32,
    now: Timestamp,
) -> Result<GameId> {
    let identity = state.record.identity.expect("a game to be saved has an identity");
    match find(db, identity.id)? {
        Some((_, stored)) if stored > seen => Err(StoreError::Conflict),
        Some((id, _)) => {
            write_progress(db, id, state, identity.revision, now)?;
            Ok(id)
        }
        None => {
            let id = insert(db, state.record, identity, now)?;
            write_progress(db, id, state, identity.revision, now)?;
            marks::add(db, id)?;
            Ok(id)
        }
    }
}

fn insert(db: &Connection, record: &Record, identity: Identity, now: Timestamp) -> Result<GameId> {
    let variant = record.game.variant();
    let mut insert = db.prepare_cached(
        "INSERT INTO games (uid, first_read, game, joker, filipino, house, rule_names, started,
                            updated, finished, origin, assisted, unaided, version)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 0, '', 0, 0, 0)",
    )?;
    Ok(insert.insert(params![
        identity.id.to_bytes(),
        identity.first_read,
        variant.kind().name(),
        variant.joker().map(|joker| joker.name()),
        variant.is_filipino(),
        columns::house_text(record.game.rules()),
        columns::rule_names_text(&record.rule_names),
        record.date.unwrap_or(now).as_millisecond(),
        now.as_millisecond(),
    ])?)
}

/// Writes all that can change once a game has begun.
fn write_progress(
    db: &Connection,
    id: GameId,
    state: GameState<'_>,
    revision: u32,
    now: Timestamp,
) -> Result<()> {
    let (record, game) = (state.record, &state.record.game);
    db.prepare_cached(
        "UPDATE games SET version = ?, updated = ?, finished = ?, origin = ?, assisted = ?, unaided = ?,
                          called_off = ?
         WHERE id = ?",
    )?
    .execute(params![
        revision,
        now.as_millisecond(),
        game.is_over(),
        record.origin.name(),
        record.assisted,
        record.is_unaided(),
        game.is_called_off(),
        id,
    ])?;

    // If the new events do not continue the stored ones, those are kept as `undone`, so that an
    // import can recognise an older export. After several undos, the longest list is kept.
    db.prepare_cached(
        "INSERT INTO moves (game, events, proof, hidden, settings) VALUES (?1, ?2, ?3, ?4, ?5)
         ON CONFLICT DO UPDATE SET
             events = ?2, proof = ?3, hidden = ?4, settings = ?5, typed_into = NULL,
             undone = CASE
                 WHEN events = '' OR instr(?2 || ',', events || ',') = 1 THEN undone
                 WHEN instr(undone || ',', events || ',') = 1 THEN undone
                 ELSE events
             END",
    )?
    .execute(params![
        id,
        columns::events_text(game.events()),
        to_json(&record.proof),
        to_json(state.hidden),
        to_json(&record.settings),
    ])?;
    write_seats(db, id, state)
}

fn write_seats(db: &Connection, id: GameId, state: GameState<'_>) -> Result<()> {
    // Apart, and only on a change, so that a move does not rewrite the index of players.
    let mut write_player = db.prepare_cached(
        "INSERT INTO seats (game, seat, name, player, bot, stand_in) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
         ON CONFLICT DO UPDATE SET name = ?3, player = ?4, bot = ?5, stand_in = ?6
         WHERE (name, bot, stand_in) IS NOT (?3, ?5, ?6)",
    )?;
    let mut write_result = db.prepare_cached(
        "UPDATE seats SET has_left = ?, score = ?, place = ?, errors = ?, habits = ?, faces = ?,
                          earned = ?
         WHERE game = ? AND seat = ?",
    )?;
    let game = &state.record.game;
    // A latecomer's joining may have been undone.
    let mut unseat = db.prepare_cached("DELETE FROM seats WHERE game = ? AND seat >= ?")?;
    unseat.execute((id, game.seats() as u32))?;
    let (scores, places) = (game.scores(), game.places());
    let faces = if game.is_over() { faces_thrown(game) } else { Vec::new() };
    let earned = dicecup_table::earned_scores(state.record);
    for (seat, player) in state.record.players.iter().enumerate() {
        write_player.execute(params![
            id,
            seat as u32,
            player.name.as_str(),
            player.name.key(),
            player.bot,
            columns::stand_in_text(&player.stand_in),
        ])?;
        let errors = state.errors.get(seat).and_then(Option::as_ref);
        write_result.execute(params![
            game.has_left(seat),
            scores[seat],
            places[seat] as u32,
            errors.map(|it| it.total),
            errors.map(habits::packed),
            faces.get(seat).map(to_json),
            earned[seat],
            id,
            seat as u32,
        ])?;
    }
    Ok(())
}

fn faces_thrown(game: &Game) -> Vec<[u32; 6]> {
    let mut counts = vec![[0; 6]; game.seats()];
    game.replay_corrected(|before, _, event| {
        if let (Some(seat), Event::Roll(dice)) = (before.next().seat(), event) {
            dice.iter().for_each(|face| counts[seat][face.index()] += 1);
        }
    });
    counts
}

pub(crate) fn load(db: &Connection, id: GameId) -> Result<Saved> {
    let mut query = db.prepare_cached(
        "SELECT games.*, events, proof, hidden, settings
         FROM games LEFT JOIN moves ON moves.game = id WHERE id = ?",
    )?;
    let mut rows = query.query([id])?;
    let row = rows.next()?.ok_or(StoreError::NoGame(id))?;
    let events: Option<String> = row.get("events")?;
    let events = events.ok_or_else(|| StoreError::damaged("a game has lost its moves"))?;

    let players = players(db, id)?;
    let named = columns::named_rules(row)?;
    let seats = players.len().saturating_sub(columns::latecomers(&events));
    let mut game = Game::with_rules(named.rules, seats).map_err(StoreError::damaged)?;
    for text in events.split_terminator(',') {
        let event = Event::parse_with(text, game.rules()).map_err(StoreError::damaged)?;
        game.apply(event).map_err(StoreError::damaged)?;
    }
    if game.seats() != players.len() {
        return Err(StoreError::damaged("a game has lost a player"));
    }
    let mut record = Record::new(game, players);
    record.rule_names = named.names;
    record.date = Some(columns::time(row.get("started")?)?);
    record.origin = columns::origin(row)?;
    record.assisted = row.get("assisted")?;
    record.proof = from_json(&row.get::<_, String>("proof")?)?;
    record.settings = from_json(&row.get::<_, String>("settings")?)?;
    if let Some(uid) = row.get("uid")? {
        let mut identity = Identity::new(RecordId::from_bytes(uid), row.get("version")?);
        identity.first_read = row.get("first_read")?;
        record.identity = Some(identity);
    }
    Ok(Saved { id, record, hidden: from_json(&row.get::<_, String>("hidden")?)? })
}

fn players(db: &Connection, id: GameId) -> Result<Vec<Player>> {
    let mut seats =
        db.prepare_cached("SELECT name, bot, stand_in FROM seats WHERE game = ? ORDER BY seat")?;
    let players = seats.query_and_then([id], |row| {
        let mut player = Player::new(parsed(row, "name")?, row.get("bot")?);
        player.stand_in = columns::stand_in(row)?;
        Ok(player)
    })?;
    players.collect()
}
