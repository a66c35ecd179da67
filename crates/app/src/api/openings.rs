//! How many tables the guests at each address have lately opened.

use std::sync::Mutex;

use jiff::{SignedDuration, Timestamp};

use crate::lock;
use crate::refusal::{Error, Result};

const HOUR: SignedDuration = SignedDuration::from_hours(1);

struct Opening {
    address: String,
    tables: usize,
    at: Timestamp,
}

/// Those of the last hour.
#[derive(Default)]
pub(super) struct Openings(Mutex<Vec<Opening>>);

impl Openings {
    /// Counts so many more `tables`, unless `address` would then have opened more than `most`.
    pub(super) fn add(
        &self,
        address: &str,
        tables: usize,
        most: usize,
        now: Timestamp,
    ) -> Result<()> {
        let mut all = lock(&self.0);
        all.retain(|it| now < it.at + HOUR);
        let own: usize = all.iter().filter(|it| it.address == address).map(|it| it.tables).sum();
        if own + tables > most {
            return Err(Error::TooManyNewTables(most));
        }
        all.push(Opening { address: address.into(), tables, at: now });
        Ok(())
    }
}
