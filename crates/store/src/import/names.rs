//! Who is meant by a name in a typed record.

use std::collections::HashMap;

use dicecup_record::Player;
use dicecup_rules::{Name, NewNameError};

use crate::error::Result;
use crate::store::Store;

/// The people of the store, and those met in the file so far.
pub(super) struct Names<'a> {
    /// Until its people have been read, which only a typed record needs.
    store: Option<&'a Store>,
    by_look: HashMap<String, Vec<Name>>,
}

impl<'a> Names<'a> {
    pub(super) fn new(store: &'a Store) -> Self {
        Self { store: Some(store), by_look: HashMap::new() }
    }

    /// Spells each player as they are already known. The inner error is a name that a new player
    /// cannot have.
    pub(super) fn settle(
        &mut self,
        players: &mut [Player],
    ) -> Result<std::result::Result<(), (Name, NewNameError)>> {
        if let Some(store) = self.store.take() {
            for name in store.people()? {
                self.by_look.entry(name.look()).or_default().push(name);
            }
        }
        for seat in 0..players.len() {
            let name = players[seat].name.clone();
            let alike = self.by_look.entry(name.look()).or_default();
            match name.find_among(alike.iter()) {
                // If the known name has a seat here, it is this one or another's: nothing changes.
                Some(known) if players.iter().any(|it| it.name.key() == known.key()) => {}
                Some(known) => players[seat].name = known.clone(),
                None => match name.check_new(alike.iter()) {
                    Ok(()) => alike.push(name),
                    Err(cause) => return Ok(Err((name, cause))),
                },
            }
        }
        Ok(Ok(()))
    }
}
