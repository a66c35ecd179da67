//! A table's link to what is stored of it.

use dicecup_store::{GameId, Place, StoreError};
use dicecup_table::Table;
use jiff::{SignedDuration, Timestamp};

use crate::errors_cost;
use crate::refusal::Trouble;
use crate::services::Services;

/// How long after a failure to save it is tried again.
pub(crate) const RETRY: SignedDuration = SignedDuration::from_secs(1);

#[derive(Default)]
pub(super) struct Saving {
    /// Where the table is stored and under which revision, from its first write on.
    place: Option<Place>,
    /// Why the last write failed, and when to try again.
    failure: Option<(Trouble, Timestamp)>,
}

impl Saving {
    pub(super) fn at(place: Place) -> Self {
        Self { place: Some(place), failure: None }
    }

    pub(super) fn game(&self) -> Option<GameId> {
        self.place.as_ref()?.game
    }

    pub(super) fn trouble(&self) -> Option<&Trouble> {
        self.failure.as_ref().map(|(trouble, _)| trouble)
    }

    pub(super) fn retry_at(&self) -> Option<Timestamp> {
        self.failure.as_ref().map(|&(_, at)| at)
    }

    /// Whether the table is worth storing, and is not stored as it stands.
    pub(super) fn is_behind(&self, table: &Table) -> bool {
        match &self.place {
            Some(place) => place.revision != table.revision(),
            // A game that was left before its first roll would only clutter the history.
            None => table.gathering().is_some() || table.play().is_some_and(|it| it.is_under_way()),
        }
    }

    /// Writes the whole table, so one write that succeeds makes up for any that failed.
    pub(super) fn write(&mut self, table: &Table, services: &Services) -> Result<(), Trouble> {
        let now = services.world.now();
        let written = services.storage.moves().and_then(|store| {
            if !self.is_behind(table) {
                // After a refused change, what is stored already would fit even on a full disk.
                store.expect_room()?;
            }
            let errors = errors_cost::to_store(table, &*services.world);
            Ok(store.save_table(table, self.place.as_ref(), errors.as_deref(), now)?)
        });
        match written {
            Ok(place) => *self = Self::at(place),
            Err(trouble) if matches!(*trouble, StoreError::Conflict) => {
                self.failure = self.failure.take().map(|(earlier, _)| (earlier, now + RETRY));
                return Err(trouble);
            }
            Err(trouble) => {
                self.failure = Some((trouble.clone(), now + RETRY));
                return Err(trouble);
            }
        }
        Ok(())
    }

    /// The table as another window has stored it since, if one has.
    pub(super) fn changed_elsewhere(&mut self, services: &Services) -> Option<Table> {
        let (place, store) = (self.place.as_ref()?, services.storage.moves().ok()?);
        // If that cannot be read, the next write says why.
        let (table, place) = store.changed_table(place, || services.world.fresh()).ok()??;
        *self = Self::at(place);
        Some(table)
    }

    /// Forgets that the table is open. Its game stays in the history.
    pub(super) fn close(&self, services: &Services) {
        if let (Some(place), Ok(store)) = (&self.place, services.storage.moves()) {
            // If this fails, the table only opens again at the next start.
            let _ = store.close_table(place);
        }
    }
}
