//! Finding the saved game that a record without an id belongs to.

use std::collections::{HashMap, HashSet};

use dicecup_coach::Errors;
use dicecup_dice::ProofError;
use dicecup_record::{Player, Record, RecordId};
use dicecup_rules::Game;
use rusqlite::Connection;
use sha2::{Digest as _, Sha256};

use crate::columns::events_text;
use crate::error::{GameId, Result};
use crate::games::{self, Saved};
use crate::heading::{Digest, Heading, derive_id};
use crate::marks::{self, Mark};

/// More games than dicecup ever began in one millisecond.
const MOST_AT_ONE_TIME: u32 = 200;

/// A record, with all that can be worked out before the database is locked.
pub(super) struct Arrival {
    pub(super) record: Record,
    pub(super) errors: Vec<Option<Errors>>,
    pub(super) is_unsound: bool,
    pub(super) heading: Heading,
    pub(super) events: String,
}

impl Arrival {
    pub(super) fn new(mut record: Record, errors: Vec<Option<Errors>>) -> Self {
        if record.identity.is_none() && record.assisted {
            infer_stand_ins(&mut record);
        }
        let checked = record.proof.as_ref().map(|proof| proof.check(&record.game));
        let is_unsound = matches!(checked, Some(Err(fault)) if fault != ProofError::Unrevealed);
        let (heading, events) = (Heading::of(&record), events_text(record.game.events()));
        Self { record, errors, is_unsound, heading, events }
    }

    pub(super) fn first_read(&self) -> Digest {
        self.heading.digest(self.record.date_as_written.as_deref())
    }

    /// The id that every home gives this record.
    pub(super) fn derived_id(&self) -> RecordId {
        match is_export(&self.record) {
            true => self.heading.released_id(&self.events),
            false => derive_id(&self.first_read(), &self.events),
        }
    }

    /// How the first release knew a record without a date.
    fn released_digest(&self) -> Digest {
        let keys: Vec<String> = self.record.players.iter().map(|it| it.name.key()).collect();
        let rules = self.record.game.rules();
        Sha256::digest(format!("{rules}\n{}\n{}", keys.join(":"), self.events)).into()
    }
}

/// The first release did not record stand-ins. It took a bot under another name for one.
fn infer_stand_ins(record: &mut Record) {
    for player in &mut record.players {
        let is_renamed = player.bot.as_ref().is_some_and(|bot| !player.name.key().starts_with(bot));
        if is_renamed && player.stand_in.is_empty() {
            player.stand_in.push(0..Player::STILL_PLAYING);
        }
    }
}

/// Whether the date is written as dicecup writes it: as an instant, with its zone.
pub(super) fn is_export(record: &Record) -> bool {
    record.date.is_some_and(|date| record.date_as_written == Some(date.to_string()))
}

/// How a record's moves stand to a saved game's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Moves {
    Same,
    Fewer,
    More,
    /// They part at this event.
    Diverged(usize),
    /// The rules or the number of players differ.
    OtherGame,
}

impl Moves {
    pub(super) fn of(record: &Game, saved: &Game) -> Self {
        if record.rules() != saved.rules() || record.starting_seats() != saved.starting_seats() {
            return Self::OtherGame;
        }
        let (theirs, ours) = (record.events(), saved.events());
        match theirs.iter().zip(ours).position(|(a, b)| a != b) {
            Some(event) => Self::Diverged(event),
            None if theirs.len() < ours.len() => Self::Fewer,
            None if theirs.len() > ours.len() => Self::More,
            None => Self::Same,
        }
    }
}

/// The games that this file's exported records have been found to be. An export lists each game
/// once, so a second record that looks the same is a second game.
#[derive(Default)]
pub(super) struct Claims {
    games: HashSet<GameId>,
    /// For each record that came more than once, the last game that it was found to be.
    twins: HashMap<RecordId, GameId>,
}

impl Claims {
    pub(super) fn claim(&mut self, record: RecordId, game: GameId) {
        self.games.insert(game);
        self.twins.entry(record).and_modify(|last| *last = game);
    }
}

/// The saved game that a record belongs to.
pub(super) struct Match {
    pub(super) saved: Saved,
    /// Whether the record's moves are ones that the game has since left behind.
    pub(super) is_outdated: bool,
}

pub(super) fn find(
    db: &Connection,
    arrival: &Arrival,
    claims: &mut Claims,
) -> Result<Option<Match>> {
    let id = arrival.derived_id();
    let after = claims.twins.get(&id).copied();
    let mut search = Search { db, arrival, claims, met_twin: false };
    let found = search.run(after.unwrap_or_default())?;
    if search.met_twin {
        claims.twins.entry(id).or_default();
    }
    Ok(found)
}

struct Search<'a> {
    db: &'a Connection,
    arrival: &'a Arrival,
    claims: &'a Claims,
    met_twin: bool,
}

impl Search<'_> {
    /// Looks for the same moves before fewer or more, and for the same players before others.
    fn run(&mut self, after: GameId) -> Result<Option<Match>> {
        let Self { db, arrival, .. } = *self;
        let mut digests = vec![arrival.first_read(), arrival.heading.digest_as_exported()];
        digests.dedup();
        let marks: Vec<Mark> = digests.iter().map(|it| Mark::new(it, &arrival.events)).collect();

        for mark in &marks {
            if let Some(found) = mark.find_same(db, after, &mut |id| self.try_game(id))? {
                return Ok(Some(found));
            }
        }
        if let Some(found) = self.by_released_digest()? {
            return Ok(Some(found));
        }
        for mark in &marks {
            if let Some(found) = mark.find_longer(db, &mut |id| self.try_game(id))? {
                return Ok(Some(found));
            }
            if let Some(found) = mark.find_shorter(db, &mut |id| self.try_game(id))? {
                return Ok(Some(found));
            }
        }
        match arrival.heading.is_from_clock() {
            true => self.by_date(),
            false => Ok(None),
        }
    }

    fn by_released_digest(&mut self) -> Result<Option<Match>> {
        if self.arrival.record.date.is_some() {
            return Ok(None);
        }
        let (db, digest) = (self.db, self.arrival.released_digest());
        marks::find(db, "SELECT id FROM games WHERE digest = ?", [digest], &mut |id| {
            Ok(Some(Match { saved: games::load(db, id)?, is_outdated: true }))
        })
    }

    /// Among the games of the record's millisecond: any that was played, and an imported one that
    /// first had the record's players.
    fn by_date(&mut self) -> Result<Option<Match>> {
        let Self { db, arrival, .. } = *self;
        let Arrival { heading, record, .. } = arrival;
        let sql = "SELECT id FROM (SELECT * FROM games WHERE started = ? LIMIT ?)
                   WHERE ? OR first_read = ? OR digest = ?";
        let params = (
            record.date.map(|date| date.as_millisecond()),
            MOST_AT_ONE_TIME,
            heading.was_played(),
            heading.digest(None),
            arrival.released_digest(),
        );
        let with_same_players =
            marks::find(db, sql, params, &mut |id| match Heading::stored(db, id)?
                .0
                .has_players_of(heading)
            {
                true => self.try_game(id),
                false => Ok(None),
            })?;
        match with_same_players {
            Some(found) => Ok(Some(found)),
            None => marks::find(db, sql, params, &mut |id| self.try_game(id)),
        }
    }

    fn try_game(&mut self, id: GameId) -> Result<Option<Match>> {
        let Self { db, arrival, .. } = *self;
        let record = &arrival.record;
        // A played game can only come twice because two exports were joined.
        let is_repeat = || -> Result<bool> {
            let heading = &arrival.heading;
            Ok(heading.was_played() && Heading::stored(db, id)?.0.has_players_of(heading))
        };
        if is_export(record) && self.claims.games.contains(&id) && !is_repeat()? {
            self.met_twin = true;
            return Ok(None);
        }

        let saved = games::load(db, id)?;
        let sql = "SELECT 1 FROM moves WHERE game = ? AND instr(undone || ',', ? || ',') = 1";
        let was_undone =
            || -> Result<bool> { Ok(db.prepare_cached(sql)?.exists((id, &arrival.events))?) };
        // Help is never forgotten, so an export that lacks it was made before it was taken.
        let is_before_help = is_export(record) && saved.record.assisted && !record.assisted;
        let commitment = |record: &Record| record.proof.as_ref().map(|proof| proof.commitment);
        let has_same_dice =
            commitment(record).is_some_and(|it| Some(it) == commitment(&saved.record));
        let is_outdated = match Moves::of(&record.game, &saved.record.game) {
            Moves::Same | Moves::Fewer => false,
            Moves::More => is_before_help || was_undone()?,
            Moves::Diverged(_) if (is_before_help && has_same_dice) || was_undone()? => true,
            Moves::Diverged(_) | Moves::OtherGame => return Ok(None),
        };
        Ok(Some(Match { saved, is_outdated }))
    }
}
