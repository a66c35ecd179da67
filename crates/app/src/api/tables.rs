//! Opening a table, sitting down and moving.

use std::sync::Arc;

use dicecup_coach::Level;
use dicecup_dice::Contribution;
use dicecup_rules::NamedRules;
use dicecup_store::{GameId, Place};
use dicecup_table::{
    Code, Command, Device, Gathering, Lobby, PartyError, Request, SeatChange, Settings,
    SettingsChange, Table,
};
use serde::{Deserialize, Serialize};

use super::archive::game_id;
use super::call::Call;
use super::hub::Hub;
use super::message::{Caller, Reply};
use crate::refusal::{Error, Result};
use crate::tables::{Room, Rooms, Snapshot};

const LONGEST_NONCE: usize = 64;

#[derive(Serialize, Deserialize)]
struct NewTable {
    #[serde(flatten)]
    rules: NamedRules,
    #[serde(flatten)]
    settings: SettingsForm,
    #[serde(default)]
    seats: Vec<NewSeat>,
    nonce: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum NewSeat {
    Name(String),
    Bot(Level),
}

pub(super) fn open(hub: &Hub, call: &Call, _: &str) -> Result<Reply> {
    let NewTable { rules, settings, seats, nonce } = call.body()?;
    let (device, sender, fresh) = (call.device()?, call.sender()?, hub.app.services.world.fresh());
    check_nonce(nonce.as_deref())?;
    let lobby = Lobby::new(rules, Settings::default().changed(settings.change)?, fresh.secret);
    let is_repeat = |_: &Room, open: &Gathering| {
        nonce.is_some() && open.nonce == nonce && open.creator == *device
    };
    let code = find_or_open(hub, &mut hub.app.rooms(), Some(call.caller), is_repeat, |code| {
        let gathering = Gathering::new(code, device.clone(), nonce.clone(), fresh.now);
        let mut table = Table::open(lobby, gathering);
        for seat in seats {
            let request = match seat {
                NewSeat::Name(name) => {
                    let name = hub.name_for_seat(&name, &table.names(), call.words)?;
                    // Joining twice is a second tap, but one name twice in a list is a slip.
                    dicecup_rules::Name::check_distinct(table.names().iter().chain([&name]))?;
                    Request::Join { name, contribution: None }
                }
                NewSeat::Bot(bot) => {
                    Request::Seats { version: table.version(), change: SeatChange::AddBot { bot } }
                }
            };
            table = table.next(&sender, request, &fresh)?;
        }
        Ok((table, None))
    })?;
    Ok(shown(&*hub.table(&code)?, call))
}

pub(super) fn check_nonce(nonce: Option<&str>) -> Result<()> {
    if nonce.is_some_and(|nonce| nonce.len() > LONGEST_NONCE) {
        return Err(Error::malformed(format!("a nonce has at most {LONGEST_NONCE} bytes")));
    }
    Ok(())
}

/// The table of a saved game: the open one, or else a new one with the people's seats on the
/// caller's device.
pub(super) fn resume(hub: &Hub, call: &Call, id: &str) -> Result<Reply> {
    call.expect_host()?;
    let code = reopen(hub, &mut hub.app.rooms(), game_id(id)?, call.device()?)?;
    Ok(shown(&*hub.table(&code)?, call))
}

pub(super) fn reopen(hub: &Hub, rooms: &mut Rooms, id: GameId, device: &Device) -> Result<Code> {
    let fresh = hub.app.services.world.fresh();
    let is_its = |room: &Room, _: &Gathering| room.game() == Some(id);
    find_or_open(hub, rooms, None, is_its, |code| {
        let (table, place) = hub.app.services.storage.moves()?.load_table(id, &fresh)?;
        Ok((table.opened(Gathering::new(code, device.clone(), None, fresh.now)), Some(place)))
    })
}

/// Answers with the new table. Whoever asks later gets the same one.
pub(super) fn rematch(hub: &Hub, call: &Call, code: &str) -> Result<Reply> {
    let old_code = Code::typed(code);
    hub.table(&old_code)?;
    let (device, sender, fresh) = (call.device()?, call.sender()?, hub.app.services.world.fresh());
    let mut rooms = hub.app.rooms();
    let old = rooms.with(&old_code, caught_up)?.table.clone();
    old.expect_member(&sender)?;
    old.expect_over()?;
    // Longer than any nonce that a request may bring, so that none can pose as the rematch.
    let nonce = Some(format!("{:>1$}", old_code.to_string(), LONGEST_NONCE + 1));
    let is_it = |_: &Room, open: &Gathering| open.nonce == nonce;
    let code = find_or_open(hub, &mut rooms, None, is_it, |code| {
        let gathering = Gathering::new(code, device.clone(), nonce.clone(), fresh.now);
        Ok((old.rematch(gathering, &fresh), None))
    })?;
    // Making room for the new table may have closed the old one.
    let point = |room: &mut Room| room.request(&sender, Request::PointTo(code.clone()));
    rooms.with(&old_code, point).unwrap_or(Ok(()))?;
    drop(rooms);
    Ok(shown(&*hub.table(&code)?, call))
}

#[derive(Serialize, Deserialize)]
struct Looking {
    #[serde(default)]
    polling: bool,
}

pub(super) fn show(hub: &Hub, call: &Call, code: &str) -> Result<Reply> {
    let code = Code::typed(code);
    hub.table(&code)?;
    let Looking { polling } = call.query()?;
    hub.app.rooms().with(&code, |room| {
        room.set_asker(call.caller.asker());
        room.visit(call.caller.device.as_ref(), polling);
    })?;
    Ok(shown(&*hub.table(&code)?, call))
}

pub(super) fn close(hub: &Hub, call: &Call, code: &str) -> Result<Reply> {
    let code = Code::typed(code);
    let seen = hub.table(&code)?;
    seen.table.expect_creator(&call.sender()?)?;
    let mut rooms = hub.app.rooms();
    if rooms.get(&code).is_some_and(Room::is_at_a_party) {
        return Err(PartyError::TableIsNeeded.into());
    }
    // Such a game is nowhere but at its table, and the one player has no server to ask for it.
    let would_be_lost = rooms.get(&code).is_some_and(Room::holds_unsaved_game);
    if let Some(trouble) = seen.trouble().filter(|_| hub.hosting.standalone && would_be_lost) {
        return Err(Error::NotSaved(trouble.clone()));
    }
    rooms.close(&code);
    Ok(Reply::Done)
}

pub(super) fn download(hub: &Hub, _: &Call, code: &str) -> Result<Reply> {
    let table = &current(hub, code)?.table;
    let text = table.expect_play()?.record().to_string();
    Ok(Reply::File { name: format!("{}-{}.dice", table.variant().kind(), Code::typed(code)), text })
}

#[derive(Serialize, Deserialize)]
struct Join {
    name: String,
    contribution: Option<Contribution>,
}

pub(super) fn join(hub: &Hub, call: &Call, code: &str) -> Result<Reply> {
    carry_out(hub, call, code, |table| {
        let Join { name, contribution } = call.body()?;
        Ok(Request::Join {
            name: hub.name_for_seat(&name, &table.names(), call.words)?,
            contribution,
        })
    })
}

#[derive(Serialize, Deserialize)]
struct Given {
    contribution: Contribution,
}

pub(super) fn contribute(hub: &Hub, call: &Call, code: &str) -> Result<Reply> {
    carry_out(hub, call, code, |_| Ok(Request::Contribute(call.body::<Given>()?.contribution)))
}

#[derive(Serialize, Deserialize)]
struct Reseating {
    version: u32,
    #[serde(flatten)]
    change: SeatChange,
}

pub(super) fn change_seats(hub: &Hub, call: &Call, code: &str) -> Result<Reply> {
    carry_out(hub, call, code, |_| {
        let Reseating { version, change } = call.body()?;
        Ok(Request::Seats { version, change })
    })
}

#[derive(Serialize, Deserialize)]
struct SettingsForm {
    #[serde(flatten)]
    change: SettingsChange,
    unsaved: Option<bool>,
}

pub(super) fn change_settings(hub: &Hub, call: &Call, code: &str) -> Result<Reply> {
    carry_out(hub, call, code, |_| {
        let SettingsForm { change, unsaved } = call.body()?;
        if unsaved == Some(true) {
            let sender = call.sender()?;
            hub.app.rooms().with(&Code::typed(code), |room| room.go_on_unsaved(&sender))??;
        }
        Ok(Request::Settings(change))
    })
}

#[derive(Serialize, Deserialize)]
struct Switch {
    on: bool,
}

pub(super) fn set_automatic(hub: &Hub, call: &Call, code: &str) -> Result<Reply> {
    carry_out(hub, call, code, |_| Ok(Request::Automatic(call.body::<Switch>()?.on)))
}

#[derive(Serialize, Deserialize)]
struct Start {
    version: u32,
}

pub(super) fn start(hub: &Hub, call: &Call, code: &str) -> Result<Reply> {
    carry_out(hub, call, code, |_| Ok(Request::Start { version: call.body::<Start>()?.version }))
}

#[derive(Serialize, Deserialize)]
struct Move {
    version: u32,
    #[serde(rename = "move")]
    text: String,
}

pub(super) fn play(hub: &Hub, call: &Call, code: &str) -> Result<Reply> {
    carry_out(hub, call, code, |table| {
        let Move { version, text } = call.body()?;
        let command = Command::parse(&text, table.rules()).or_else(|unreadable| {
            call.device()?;
            table.expect_version(version)?;
            Err(Error::from(unreadable))
        })?;
        Ok(Request::Move { version, command })
    })
}

/// The table with this code, with what has been stored in other windows taken in.
pub(super) fn current(hub: &Hub, code: &str) -> Result<Arc<Snapshot>> {
    let code = Code::typed(code);
    hub.table(&code)?;
    hub.app.rooms().with(&code, caught_up)
}

/// Has the table carry out the request that `read` makes of the call, and gives what comes of it.
pub(super) fn request(
    hub: &Hub,
    call: &Call,
    code: &str,
    read: impl FnOnce(&Table) -> Result<Request>,
) -> Result<Arc<Snapshot>> {
    let code = Code::typed(code);
    let request = read(&hub.table(&code)?.table)?;
    let sender = call.sender()?;
    hub.app.rooms().with(&code, |room| {
        room.set_asker(call.caller.asker());
        room.request(&sender, request).map(|()| room.snapshot())
    })?
}

pub(super) fn carry_out(
    hub: &Hub,
    call: &Call,
    code: &str,
    read: impl FnOnce(&Table) -> Result<Request>,
) -> Result<Reply> {
    Ok(shown(&*request(hub, call, code, read)?, call))
}

fn caught_up(room: &mut Room) -> Arc<Snapshot> {
    room.catch_up();
    room.snapshot()
}

pub(super) fn shown(snapshot: &Snapshot, call: &Call) -> Reply {
    Reply::Json(200, snapshot.view(call.caller.device.as_ref(), call.words))
}

/// The code of the table that `is_it` finds open, or else of the one that `make` makes.
/// That one counts against the limits of its `opener`, if it has one.
pub(super) fn find_or_open(
    hub: &Hub,
    rooms: &mut Rooms,
    opener: Option<&Caller>,
    is_it: impl Fn(&Room, &Gathering) -> bool,
    make: impl FnOnce(Code) -> Result<(Table, Option<Place>)>,
) -> Result<Code> {
    if let Some(code) = rooms.select(is_it).pop() {
        return Ok(code);
    }
    let code = rooms.free_code();
    let (table, place) = make(code.clone())?;
    let in_the_way = rooms.in_the_way(1, hub.hosting.most_tables)?;
    opener.map_or(Ok(()), |caller| hub.admit_tables(caller, 1))?;
    in_the_way.iter().for_each(|idle| rooms.close(idle));
    rooms.insert(code.clone(), table, place, true);
    Ok(code)
}
