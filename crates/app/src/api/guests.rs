//! What strangers may do on a server that anybody can reach.

use serde::{Deserialize, Serialize};

use super::call::Call;
use super::hub::Hub;
use super::message::{Caller, Reply, Request};
use crate::lock;
use crate::refusal::{Error, Result};

/// The posts that store nothing, or that the host needs in order to make room.
const STORING_NOTHING: [&str; 7] =
    ["host", "names", "advice", "why", "rules/file", "contest", "contest/result"];

/// The posts that need an invitation. Rematches, heats and finals do not.
const OPENING: [&str; 3] = ["tables", "parties", "contest/table"];

/// About the most bytes that one table's game adds to the database.
const BYTES_OF_TABLE: u64 = 8_000;

impl Request<'_> {
    fn stores_nothing(&self) -> bool {
        let path = self.path();
        self.method != "POST" || STORING_NOTHING.contains(&path) || path.starts_with("charts/")
    }

    fn opens_table(&self) -> bool {
        self.method == "POST" && OPENING.contains(&self.path())
    }

    fn path(&self) -> &str {
        self.target.split_once('?').map_or(self.target, |(path, _)| path)
    }
}

impl Hub {
    pub(super) fn may_open_tables(&self, caller: &Caller) -> bool {
        let Some(invited) = self.invited.as_ref().filter(|_| !caller.is_host) else { return true };
        caller.device.as_ref().is_some_and(|device| lock(invited).includes(device))
    }

    /// Refuses what the terms do not allow a guest.
    pub(super) fn hold_to_terms(&self, caller: &Caller, request: Request<'_>) -> Result<()> {
        if request.opens_table() && !self.may_open_tables(caller) {
            return Err(Error::NotInvited);
        }
        if caller.is_host || request.stores_nothing() {
            return Ok(());
        }
        let has_room = match request.path().ends_with("/rematch") {
            true => self.has_room_to_begin(1),
            false => self.has_room(0, 10),
        };
        if has_room { Ok(()) } else { Err(Error::NoRoomForGuests) }
    }

    /// Counts the new tables that `caller` is about to open, or refuses them all.
    pub(super) fn admit_tables(&self, caller: &Caller, tables: usize) -> Result<()> {
        if caller.is_host || tables == 0 {
            return Ok(());
        }
        if !self.has_room_to_begin(tables) {
            return Err(Error::NoRoomForGuests);
        }
        let Some(most) = self.hosting.guests.most_new_tables else { return Ok(()) };
        self.openings.add(&caller.address, tables, most, self.now())
    }

    /// Whether the games of so many new tables would fit. The database's last tenth is left for
    /// those that have begun.
    pub(super) fn has_room_to_begin(&self, tables: usize) -> bool {
        self.has_room(tables as u64 * BYTES_OF_TABLE, 9)
    }

    /// Whether the database would stay under this many tenths of its limit with `bytes` more.
    fn has_room(&self, bytes: u64, tenths: u64) -> bool {
        let Some(most) = self.hosting.guests.most_stored else { return true };
        // A database that cannot be read cannot be filled either.
        let size = self.app.services.storage.moves().ok().and_then(|store| store.size().ok());
        size.is_none_or(|size| size + bytes < most / 10 * tenths)
    }
}

#[derive(Serialize, Deserialize)]
struct Invitation {
    key: String,
}

pub(super) fn accept_invitation(hub: &Hub, call: &Call, _: &str) -> Result<Reply> {
    let (Invitation { key }, device) = (call.body()?, call.device()?);
    match &hub.invited {
        Some(invited) if !hub.admit(invited, device, &key) => Err(Error::WrongInvitation),
        _ => Ok(Reply::Done),
    }
}
