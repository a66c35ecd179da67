//! Opening a party, finding a table at it, and seating its champions.

use std::sync::Arc;

use dicecup_rules::{Name, NamedRules};
use dicecup_table::{
    Code, Device, DiceMode, Guest, Party, PartyError, PartyPhase, PartyPlan, PartyRequest, Request,
    SeatChange, Sender,
};
use dicecup_view as view;
use serde::{Deserialize, Serialize};

use super::call::Call;
use super::handout;
use super::hub::Hub;
use super::message::Reply;
use super::tables::check_nonce;
use crate::lock;
use crate::parties::{Hall, Listener, PartySnapshot};
use crate::refusal::{Error, Result};
use crate::tables::{Room, Rooms};

/// A screen's place at a party. Dropping it leaves.
pub struct PartyWatch {
    hall: Hall,
    number: u64,
}

impl Drop for PartyWatch {
    fn drop(&mut self) {
        self.hall.stop_watching(self.number);
    }
}

pub(super) fn watch(hub: &Hub, code: &Code, listener: Listener) -> Result<PartyWatch> {
    // Held until the listener is in, so that the party cannot close without telling it.
    let parties = lock(&hub.parties);
    let (hall, number) = (parties.hall(code)?, hub.next_watch());
    hall.watch(number, listener);
    Ok(PartyWatch { hall, number })
}

#[derive(Serialize, Deserialize)]
struct NewParty {
    #[serde(flatten)]
    rules: NamedRules,
    tables: usize,
    #[serde(default)]
    dice: DiceMode,
    final_prize: Option<String>,
    nonce: Option<String>,
}

pub(super) fn open(hub: &Hub, call: &Call, _: &str) -> Result<Reply> {
    let NewParty { rules, tables, dice, final_prize, nonce } = call.body()?;
    let (device, world) = (call.device()?, &hub.app.services.world);
    check_nonce(nonce.as_deref())?;
    let plan = PartyPlan::new(rules, dice, &final_prize.unwrap_or_default())?;
    let mut parties = lock(&hub.parties);
    let is_repeat = |it: &Arc<PartySnapshot>| {
        nonce.as_ref().is_some_and(|nonce| it.party.was_opened_by(device, nonce))
    };
    if let Some(earlier) = parties.all().find(is_repeat) {
        return Ok(shown(&earlier, call));
    }
    let mut rooms = hub.app.rooms();
    let (code, lot) = (parties.free_code(&rooms), world.random_number());
    let party = Party::new(code, device.clone(), nonce, plan, lot, world.now());
    let admit = |tables| hub.admit_tables(call.caller, tables);
    let hall = parties.open(party, &call.sender()?, tables, &mut rooms, &admit)?;
    drop((rooms, parties));
    Ok(shown(&hall.snapshot(), call))
}

pub(super) fn show(hub: &Hub, call: &Call, code: &str) -> Result<Reply> {
    Ok(shown(&*hub.party(&Code::typed(code))?, call))
}

pub(super) fn close(hub: &Hub, call: &Call, code: &str) -> Result<Reply> {
    let code = Code::typed(code);
    hub.party(&code)?.party.expect_host(&call.sender()?)?;
    lock(&hub.parties).close(&code, &mut hub.app.rooms());
    Ok(Reply::Done)
}

pub(super) fn list_prizes(hub: &Hub, call: &Call, code: &str) -> Result<Reply> {
    let seen = hub.party(&Code::typed(code))?;
    let list = view::party_handout(call.words, &seen.party, &seen.tables);
    handout::reply(call, &list, &seen.party.code().to_string())
}

#[derive(Serialize, Deserialize)]
struct Arrival {
    name: String,
    /// From 1. With none, the guest is given one.
    table: Option<usize>,
}

pub(super) fn join(hub: &Hub, call: &Call, code: &str) -> Result<Reply> {
    let Arrival { name, table } = call.body()?;
    let seen = hub.party(&Code::typed(code))?;
    let seated: Vec<_> = seen.tables.values().flat_map(|table| table.names()).collect();
    let (name, sender) = (hub.name_for_seat(&name, &seated, call.words)?, call.sender()?);
    at_its_tables(hub, call, code, |seen, rooms| {
        let (code, left) = seen.party.table_for(call.device()?, &name, table, &seen.tables)?;
        rooms.with(&code, |room| sit_down(room, call.device()?, name))??;
        let Some(Guest { table, seat }) = left else { return Ok(()) };
        rooms.with(&table, |room| {
            let (version, change) = (room.table().version(), SeatChange::Remove { seat });
            room.request(&sender, Request::Seats { version, change })
        })?
    })
}

/// A late guest needs nobody's leave: the party's code is their invitation.
fn sit_down(room: &mut Room, device: &Device, name: Name) -> Result<()> {
    let is_seated = room.table().names().iter().any(|seated| seated.key() == name.key());
    if room.table().play().is_some() && !is_seated {
        return room.request(&Sender::Host(device.clone()), Request::Latecomer(name));
    }
    room.request(&Sender::Device(device.clone()), Request::Join { name, contribution: None })
}

#[derive(Serialize, Deserialize)]
struct Start {
    /// From 1. With none, every table that is ready starts.
    table: Option<usize>,
}

pub(super) fn start(hub: &Hub, call: &Call, code: &str) -> Result<Reply> {
    let Start { table } = call.body()?;
    at_its_tables(hub, call, code, |PartySnapshot { party, tables, .. }, rooms| {
        party.expect_host(&call.sender()?)?;
        let codes = match table {
            Some(number) => vec![party.table(number)?],
            None => party.ready_tables(tables),
        };
        if codes.is_empty() {
            return Err(PartyError::NoTableReady.into());
        }
        let host = Sender::Host(call.device()?.clone());
        let start = |room: &mut Room| {
            room.set_asker(call.caller.asker());
            room.request(&host, Request::Start { version: room.table().version() })
        };
        codes.into_iter().try_for_each(|code| rooms.with(code, start)?)
    })
}

#[derive(Serialize, Deserialize)]
struct Count {
    tables: usize,
}

pub(super) fn add_tables(hub: &Hub, call: &Call, code: &str) -> Result<Reply> {
    carry_out(hub, call, code, PartyRequest::Tables(call.body::<Count>()?.tables))
}

#[derive(Serialize, Deserialize)]
struct Absence {
    code: String,
    seat: usize,
    gone: bool,
}

pub(super) fn mark_gone_home(hub: &Hub, call: &Call, party: &str) -> Result<Reply> {
    let Absence { code, seat, gone } = call.body()?;
    let guest = Guest { table: Code::typed(&code), seat };
    carry_out(hub, call, party, PartyRequest::GoneHome(guest, gone))
}

#[derive(Serialize, Deserialize)]
struct Advance {
    phase: PartyPhase,
    #[serde(default)]
    dice: DiceMode,
    #[serde(default)]
    early: bool,
    #[serde(default)]
    here: bool,
}

pub(super) fn advance(hub: &Hub, call: &Call, code: &str) -> Result<Reply> {
    let Advance { phase, dice, early, here } = call.body()?;
    carry_out(hub, call, code, PartyRequest::Advance { phase, dice, early, here })
}

#[derive(Serialize, Deserialize)]
struct CallOff {
    phase: PartyPhase,
}

pub(super) fn call_off(hub: &Hub, call: &Call, code: &str) -> Result<Reply> {
    carry_out(hub, call, code, PartyRequest::CallOff { phase: call.body::<CallOff>()?.phase })
}

fn carry_out(hub: &Hub, call: &Call, code: &str, request: PartyRequest) -> Result<Reply> {
    let parties = lock(&hub.parties);
    let hall = parties.hall(&Code::typed(code))?;
    let admit = |tables| hub.admit_tables(call.caller, tables);
    parties.request(&hall, &call.sender()?, request, &mut hub.app.rooms(), &admit)?;
    drop(parties);
    Ok(shown(&hall.snapshot(), call))
}

/// Works on a party's tables, none of which can change between the look at them and the work.
fn at_its_tables(
    hub: &Hub,
    call: &Call,
    code: &str,
    work: impl FnOnce(&PartySnapshot, &mut Rooms) -> Result<(), Error>,
) -> Result<Reply> {
    let hall = lock(&hub.parties).hall(&Code::typed(code))?;
    let mut rooms = hub.app.rooms();
    work(&hall.snapshot(), &mut rooms)?;
    drop(rooms);
    Ok(shown(&hall.snapshot(), call))
}

fn shown(snapshot: &PartySnapshot, call: &Call) -> Reply {
    Reply::Json(200, snapshot.view(call.caller.device.as_ref(), call.words))
}
