//! Keeping a table going when its people come and go: taking it over, and coming back to it.

use dicecup_table::{Code, Device, Gathering, Request, TableError};
use dicecup_view as view;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::call::Call;
use super::hub::Hub;
use super::message::Reply;
use super::tables::{carry_out, current};
use crate::refusal::{Error, Result};

pub(super) fn take_over(hub: &Hub, call: &Call, code: &str) -> Result<Reply> {
    carry_out(hub, call, code, |_| {
        let creator_is_away =
            hub.app.rooms().with(&Code::typed(code), |it| it.creator_is_away())?;
        Ok(Request::TakeOver { creator_is_away })
    })
}

#[derive(Serialize, Deserialize)]
struct SeatLink {
    key: String,
}

pub(super) fn give_link(hub: &Hub, call: &Call, code: &str) -> Result<Reply> {
    let (seen, device) = (hub.table(&Code::typed(code))?, call.device()?);
    let gathering = seen.table.gathering().filter(|gathering| gathering.includes(device));
    Ok(Reply::json(&SeatLink { key: link_key(gathering.ok_or(TableError::NotAPlayer)?, device) }))
}

pub(super) fn follow_link(hub: &Hub, call: &Call, code: &str) -> Result<Reply> {
    carry_out(hub, call, code, |table| {
        let (SeatLink { key }, own) = (call.body()?, call.device()?);
        let gathering = table.gathering().ok_or(Error::NoTable)?;
        // Comparing hashes keeps the time taken from telling how much of a guess was right.
        let given = Sha256::digest(key.trim());
        let mut members = gathering.devices.iter().flatten().chain([&gathering.creator]);
        let giver = members.find(|device| Sha256::digest(link_key(gathering, device)) == given);
        // Whoever has followed the link already is where it leads.
        let giver = giver.or(gathering.includes(own).then_some(own));
        Ok(Request::TakePlaceOf(giver.ok_or(Error::OldSeatLink)?.clone()))
    })
}

/// A device's digest is in no answer, so nobody else can work this out. Nothing need be stored,
/// and the key stops working once the device has left the table.
fn link_key(gathering: &Gathering, device: &Device) -> String {
    hex::encode(&Sha256::digest(format!("seats {} {}", gathering.code, device.0))[..16])
}

#[derive(Serialize, Deserialize)]
struct Claiming {
    name: String,
}

pub(super) fn claim(hub: &Hub, call: &Call, code: &str) -> Result<Reply> {
    carry_out(hub, call, code, |table| {
        let Claiming { name: typed } = call.body()?;
        let name = typed.parse().map_err(Error::Name)?;
        let is_new = table.seat_named(&name).is_none();
        Ok(Request::Claim(if is_new {
            hub.name_for_seat(&typed, &table.names(), call.words)?
        } else {
            name
        }))
    })
}

#[derive(Serialize, Deserialize)]
struct ClaimAnswer {
    number: u32,
    agree: bool,
}

pub(super) fn answer_claim(hub: &Hub, call: &Call, code: &str) -> Result<Reply> {
    carry_out(hub, call, code, |_| {
        let ClaimAnswer { number, agree } = call.body()?;
        Ok(Request::AnswerClaim { number, agrees: agree })
    })
}

#[derive(Serialize, Deserialize)]
struct Since {
    since: usize,
}

pub(super) fn log(hub: &Hub, call: &Call, code: &str) -> Result<Reply> {
    let (seen, Since { since }) = (current(hub, code)?, call.query()?);
    let play = seen.table.expect_play()?;
    let prizes = &play.record().rule_names;
    Ok(Reply::json(&view::meanwhile(
        call.words,
        play.game(),
        &view::player_names(call.words, play.record()),
        prizes,
        since,
    )))
}
