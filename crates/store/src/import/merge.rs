//! What a record does to the saved games.

use std::cmp::Ordering;

use dicecup_dice::Proof;
use dicecup_record::{Identity, Origin, Record, RecordId};
use dicecup_table::Hidden;
use jiff::Timestamp;
use rusqlite::Connection;

use super::matching::{self, Arrival, Claims, Match, Moves};
use super::report::{Outcome, Remark};
use crate::columns::events_text;
use crate::error::Result;
use crate::games::{self, GameState, Saved};
use crate::heading::{Heading, derive_id, free_id};
use crate::marks;

/// Leaves room for the revisions still to come, whatever a record claims.
const HIGHEST_REVISION: u32 = u32::MAX / 2;

pub(super) fn take_in(
    db: &Connection,
    arrival: Arrival,
    claims: &mut Claims,
    now: Timestamp,
) -> Result<Outcome> {
    let merge = Merge { db, arrival, now };
    match merge.arrival.record.identity {
        Some(mut identity) => {
            identity.revision = identity.revision.min(HIGHEST_REVISION);
            merge.with_id(identity)
        }
        None => merge.without_id(claims),
    }
}

struct Merge<'a> {
    db: &'a Connection,
    arrival: Arrival,
    now: Timestamp,
}

impl Merge<'_> {
    fn with_id(mut self, identity: Identity) -> Result<Outcome> {
        let Some((id, revision)) = games::find(self.db, identity.id)? else {
            return self.add(identity);
        };
        let saved = games::load(self.db, id)?;
        let moves = Moves::of(&self.arrival.record.game, &saved.record.game);
        let mut fork = identity;
        if let Some(fork_id) = self.fork_id(identity.id, moves) {
            fork.id = fork_id;
            if games::find(self.db, fork_id)?.is_some() {
                return self.with_id(fork);
            }
        }

        // Moves typed into a record leave its revision behind the game's, though it is no older.
        let sql = "SELECT 1 FROM moves WHERE game = ? AND typed_into = ?";
        let was_typed_into = self.db.prepare_cached(sql)?.exists((id, identity.revision))?;
        let age = if was_typed_into { Ordering::Equal } else { identity.revision.cmp(&revision) };
        let was_finished_here = saved.record.game.is_over() && saved.hidden.secret.is_some();
        let kept = Outcome::new(id, false);
        match (age, moves) {
            (_, Moves::OtherGame) | (Ordering::Equal, Moves::Diverged(_)) => {
                Ok(self.add(fork)?.remarking(Remark::ForkOf(id)))
            }
            (Ordering::Greater, Moves::Diverged(_)) if was_finished_here => {
                Ok(self.add(fork)?.remarking(Remark::ForkOf(id)))
            }
            (Ordering::Greater, Moves::Fewer) if was_finished_here => {
                Ok(kept.remarking(Remark::FinishedHere))
            }
            (Ordering::Greater, Moves::Same | Moves::More) => self.replace(&saved, identity),
            (Ordering::Greater, _) => {
                Ok(self.replace(&saved, identity)?.remarking(Remark::MovesDropped))
            }
            (Ordering::Equal, Moves::More) => {
                if was_typed_into {
                    // The players may have been renamed since.
                    self.take_names_of(&saved);
                }
                let (db, mut next) = (self.db, identity);
                next.revision = revision + 1;
                let outcome = self.replace(&saved, next)?;
                let sql = "UPDATE moves SET typed_into = ? WHERE game = ?";
                db.prepare_cached(sql)?.execute((identity.revision, id))?;
                Ok(outcome)
            }
            (Ordering::Equal, _) => Ok(kept.remarking(self.other_players(&saved))),
            (Ordering::Less, Moves::Same | Moves::Fewer) => Ok(kept),
            (Ordering::Less, _) => Ok(kept.remarking(Remark::Older)),
        }
    }

    /// The id under which a record that has gone its own way is kept beside the saved game. Its
    /// later records get the same.
    fn fork_id(&self, id: RecordId, moves: Moves) -> Option<RecordId> {
        let game = &self.arrival.record.game;
        let difference = match moves {
            Moves::Diverged(event) => events_text(&game.events()[..=event]),
            Moves::OtherGame => format!("{}\n{}", game.rules(), game.starting_seats()),
            Moves::Same | Moves::Fewer | Moves::More => return None,
        };
        Some(derive_id(&id.to_bytes(), &difference))
    }

    fn without_id(self, claims: &mut Claims) -> Result<Outcome> {
        let (derived_id, is_export) =
            (self.arrival.derived_id(), matching::is_export(&self.arrival.record));
        let outcome = match matching::find(self.db, &self.arrival, claims)? {
            Some(found) => self.join(found)?,
            None => {
                let mut identity = Identity::new(free_id(self.db, derived_id)?, 0);
                let is_known_by_date = is_export && self.arrival.heading.was_played();
                identity.first_read = (!is_known_by_date).then(|| self.arrival.first_read());
                self.add(identity)?
            }
        };
        if is_export {
            claims.claim(derived_id, outcome.imported.id);
        }
        Ok(outcome)
    }

    /// A record without an id can add moves to its game, and change nothing else.
    fn join(mut self, Match { saved, is_outdated }: Match) -> Result<Outcome> {
        let kept = Outcome::new(saved.id, false);
        let moves = Moves::of(&self.arrival.record.game, &saved.record.game);
        match (moves, saved.record.identity) {
            (Moves::Same | Moves::Fewer, _) => {
                // With neither a proof nor its first players to go by, this rests on the date.
                let is_certain =
                    !self.arrival.heading.was_played() || self.arrival.record.proof.is_some();
                Ok(kept.remarking(self.other_players(&saved).filter(|_| !is_certain)))
            }
            (Moves::More, Some(mut identity)) if !is_outdated => {
                self.take_names_of(&saved);
                let record = &mut self.arrival.record;
                for (player, known) in record.players.iter_mut().zip(&saved.record.players) {
                    if !known.stand_in.is_empty() {
                        *player = known.clone();
                    }
                }
                if record.origin == Origin::Unknown {
                    record.origin = saved.record.origin;
                }
                (record.date, record.settings) = (saved.record.date, saved.record.settings.clone());
                identity.revision += 1;
                self.replace(&saved, identity)
            }
            _ => Ok(kept.remarking(Remark::Older)),
        }
    }

    fn take_names_of(&mut self, saved: &Saved) {
        for (player, known) in self.arrival.record.players.iter_mut().zip(&saved.record.players) {
            player.name = known.name.clone();
        }
    }

    fn other_players(&self, saved: &Saved) -> Option<Remark> {
        let is_same = self.arrival.heading.has_players_of(&Heading::of(&saved.record));
        (!is_same).then_some(Remark::OtherPlayers)
    }

    fn add(self, identity: Identity) -> Result<Outcome> {
        self.save(identity, &Hidden::default())
    }

    fn replace(mut self, saved: &Saved, identity: Identity) -> Result<Outcome> {
        let (db, record) = (self.db, &mut self.arrival.record);
        record.assisted |= saved.record.assisted;
        let mut hidden = Hidden::default();
        if has_same_dice(record, saved) {
            hidden = saved.hidden.clone();
            if let (Some(proof), Some(secret)) = (&mut record.proof, hidden.secret) {
                let revealed = Proof { secret: Some(secret), ..proof.clone() };
                self.arrival.is_unsound |= revealed.check(&record.game).is_err();
                // A secret that has been shown stays shown.
                let was_shown = saved.record.proof.as_ref().is_some_and(|it| it.secret.is_some());
                if record.game.is_over() || was_shown {
                    *proof = revealed;
                }
            }
        }
        if let Some(date) = record.date {
            let sql = "UPDATE games SET started = ? WHERE id = ?";
            db.prepare_cached(sql)?.execute((date.as_millisecond(), saved.id))?;
        }
        let outcome = self.save(identity, &hidden)?;
        marks::add(db, saved.id)?;
        Ok(outcome)
    }

    fn save(self, identity: Identity, hidden: &Hidden) -> Result<Outcome> {
        let Arrival { mut record, errors, is_unsound, .. } = self.arrival;
        record.identity = Some(identity);
        record.assisted |= is_unsound;
        let state = GameState { record: &record, hidden, errors: &errors };
        let id = games::save(self.db, state, identity.revision, self.now)?;
        Ok(Outcome::new(id, true).remarking(is_unsound.then_some(Remark::Unsound)))
    }
}

/// Whether what makes the saved game's dice makes the record's too.
fn has_same_dice(record: &Record, saved: &Saved) -> bool {
    match (&record.proof, &saved.record.proof) {
        (Some(theirs), Some(ours)) => {
            theirs.commitment == ours.commitment && theirs.contributions == ours.contributions
        }
        (None, None) => record.origin == saved.record.origin,
        _ => false,
    }
}
