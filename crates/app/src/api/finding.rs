//! Finding one's tables and parties: in a list, or by a code.

use std::sync::Arc;

use dicecup_table::{Code, Gathering, Phase};
use dicecup_view::{self as view, ListedParty};
use serde::Serialize;

use super::call::Call;
use super::hub::Hub;
use super::message::Reply;
use crate::lock;
use crate::parties::{HAS_PARTIES, PartySnapshot};
use crate::refusal::Result;
use crate::tables::Room;

/// How many open tables a list has, at most.
const LISTED: usize = 50;

/// The caller's own open tables; for the host, everyone's.
pub(super) fn list(hub: &Hub, call: &Call, _: &str) -> Result<Reply> {
    let device = call.caller.device.as_ref();
    let parties = if HAS_PARTIES { own_parties(hub, call) } else { Vec::new() };
    let rooms = hub.app.rooms();
    let is_own = |gathering: &Gathering| device.is_some_and(|device| gathering.includes(device));
    let has_seat = |it: &Gathering| it.devices.iter().flatten().any(|own| Some(own) == device);
    // A party stands for those of its tables at which the caller has no seat.
    let codes = rooms.select(|room, gathering| match room.is_at_a_party() {
        true => has_seat(gathering),
        false => call.caller.is_host || is_own(gathering),
    });
    let mut tables: Vec<&Room> = codes.iter().filter_map(|code| rooms.get(code)).collect();
    if tables.len() > LISTED {
        // However many tables are newer, the caller's own unfinished games stay in the list.
        tables.sort_by_key(|room| {
            let table = room.table();
            !(table.phase() == Phase::Playing && table.gathering().is_some_and(has_seat))
        });
    }
    let tables = tables.into_iter().take(LISTED);
    let listed = |room: &Room| view::listed_table(call.words, room.table(), room.game(), device);
    Ok(Reply::json(&view::TableList { tables: tables.filter_map(listed).collect(), parties }))
}

/// The caller's own parties, the one last used first; for the server's host, everyone's.
fn own_parties(hub: &Hub, call: &Call) -> Vec<ListedParty> {
    let is_own = |it: &Arc<PartySnapshot>| {
        let device = call.caller.device.as_ref();
        call.caller.is_host || device.is_some_and(|device| it.party.includes(device, &it.tables))
    };
    let mut own: Vec<_> = lock(&hub.parties).all().filter(is_own).collect();
    own.sort_by_key(|it| std::cmp::Reverse(it.party.touched(&it.tables)));
    own.iter().map(|it| view::listed_party(call.words, &it.party, &it.tables)).collect()
}

#[derive(Serialize)]
struct Found {
    kind: &'static str,
    code: Code,
}

/// Whether a code that somebody has typed is a party's or a table's.
pub(super) fn find(hub: &Hub, _: &Call, code: &str) -> Result<Reply> {
    let code = Code::typed(code);
    let kind =
        if hub.party(&code).is_ok() { "party" } else { hub.table(&code).map(|_| "table")? };
    Ok(Reply::json(&Found { kind, code }))
}
