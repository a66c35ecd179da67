//! Every open party, and the path of a request to one.

use std::collections::HashMap;
use std::sync::Arc;

use dicecup_table::{Code, Party, PartyRequest, Sender};
use jiff::{SignedDuration, Timestamp};

use super::hall::Hall;
use super::snapshot::PartySnapshot;
use crate::refusal::{Error, Result, Trouble};
use crate::services::Services;
use crate::tables::{RETRY, Rooms};

/// How long a party stays open with nothing happening at it. A host may print its code days ahead.
const LIFETIME: SignedDuration = SignedDuration::from_hours(14 * 24);

pub(crate) struct Parties {
    halls: HashMap<Code, Hall>,
    services: Arc<Services>,
    most_tables: usize,
}

impl Parties {
    pub(crate) fn new(services: Arc<Services>, most_tables: usize) -> Self {
        Self { halls: HashMap::new(), services, most_tables }
    }

    /// Opens the parties that were open when the program last ran, once their tables are.
    pub(crate) fn restore(&mut self, rooms: &mut Rooms) -> Result<(), Trouble> {
        for party in self.services.storage.moves()?.open_parties()? {
            if !self.halls.contains_key(party.code()) {
                let hall = Hall::new(party.clone(), self.services.world.now());
                hall.follow(&party, rooms);
                self.halls.insert(party.code().clone(), hall);
            }
        }
        Ok(())
    }

    pub(crate) fn hall(&self, code: &Code) -> Result<Hall> {
        self.halls.get(code).cloned().ok_or(Error::NoParty)
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = Arc<PartySnapshot>> {
        self.halls.values().map(Hall::snapshot)
    }

    /// A code that no party and no table has.
    pub(crate) fn free_code(&self, rooms: &Rooms) -> Code {
        loop {
            let code = rooms.free_code();
            if !self.halls.contains_key(&code) {
                return code;
            }
        }
    }

    pub(crate) fn open(
        &mut self,
        party: Party,
        sender: &Sender,
        tables: usize,
        rooms: &mut Rooms,
        admit: &dyn Fn(usize) -> Result<()>,
    ) -> Result<Hall> {
        let (code, hall) = (party.code().clone(), Hall::new(party, self.services.world.now()));
        self.request(&hall, sender, PartyRequest::Tables(tables), rooms, admit)?;
        self.halls.insert(code, hall.clone());
        Ok(hall)
    }

    /// Decides a change, opens its tables, stores it, and only then shows it. `admit` is asked about
    /// the number of tables that a guest adds.
    pub(crate) fn request(
        &self,
        hall: &Hall,
        sender: &Sender,
        request: PartyRequest,
        rooms: &mut Rooms,
        admit: &dyn Fn(usize) -> Result<()>,
    ) -> Result<()> {
        let (seen, world) = (hall.snapshot(), &self.services.world);
        let adds_tables = matches!(request, PartyRequest::Tables(_));
        let mut given = vec![seen.party.code().clone()];
        let mut opening = || loop {
            let code = self.free_code(rooms);
            if !given.contains(&code) {
                given.push(code.clone());
                return (code, world.fresh());
            }
        };
        let (party, opened) =
            seen.party.next(sender, request, &seen.tables, &mut opening, world.now())?;
        let is_guests = adds_tables && !matches!(sender, Sender::Host(_));
        if is_guests {
            self.expect_share_left(opened.len())?;
        }
        let in_the_way = rooms.in_the_way(opened.len(), self.most_tables)?;
        if is_guests {
            admit(opened.len())?;
        }
        in_the_way.iter().for_each(|idle| rooms.close(idle));
        for (code, table) in given.into_iter().skip(1).zip(opened) {
            rooms.insert(code, table, None, true);
        }
        let trouble = self.save(&party);
        hall.follow(&party, rooms);
        let party = Arc::new(party);
        hall.show(party.clone(), trouble);
        for code in seen.party.codes().filter(|&old| party.codes().all(|code| code != old)) {
            rooms.close(code);
        }
        Ok(())
    }

    /// Closes a party and its tables for good. Their games stay in the history.
    pub(crate) fn close(&mut self, code: &Code, rooms: &mut Rooms) {
        let Some(hall) = self.halls.remove(code) else { return };
        if let Ok(store) = self.services.storage.moves() {
            // If this fails, the party only opens again at the next start.
            let _ = store.close_party(code);
        }
        hall.close();
        hall.snapshot().party.codes().for_each(|table| rooms.close(table));
    }

    pub(crate) fn close_expired(&mut self, now: Timestamp, rooms: &mut Rooms) {
        let is_idle = |it: &Arc<PartySnapshot>| now > it.party.touched(&it.tables) + LIFETIME;
        for idle in self.all().filter(is_idle).collect::<Vec<_>>() {
            self.close(idle.party.code(), rooms);
        }
    }

    /// Tries again to store the parties that could not be.
    pub(crate) fn save_again(&self, now: Timestamp) -> Option<Timestamp> {
        let mut retry_at = None;
        for hall in self.halls.values() {
            let seen = hall.snapshot();
            if seen.trouble.is_some() {
                match self.store(&seen.party) {
                    Ok(()) => hall.show(seen.party.clone(), None),
                    Err(_) => retry_at = Some(now + RETRY),
                }
            }
        }
        retry_at
    }

    /// A party holds no moves, so it goes on when it cannot be stored, and says why.
    fn save(&self, party: &Party) -> Option<Trouble> {
        let trouble = self.store(party).err()?;
        self.services.world.wake(self.services.world.now() + RETRY);
        Some(trouble)
    }

    fn store(&self, party: &Party) -> Result<(), Trouble> {
        Ok(self.services.storage.moves()?.save_party(party)?)
    }

    /// A party's tables never make way for others, so guests may add some only while all parties
    /// together have at most half the server.
    fn expect_share_left(&self, wanted: usize) -> Result<()> {
        let (taken, share) =
            (self.all().map(|it| it.tables.len()).sum::<usize>(), self.most_tables / 2);
        if taken + wanted <= share { Ok(()) } else { Err(Error::TooManyPartyTables(share)) }
    }
}
