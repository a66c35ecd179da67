//! The daily game and challenges.

use dicecup_record::Record;
use dicecup_rules::Name;
use dicecup_table::{Challenge, Contest, Gathering, Table, TableError};
use dicecup_view as view;
use jiff::civil::Date;
use jiff::tz::Offset;
use serde::{Deserialize, Serialize};

use super::archive::own_record;
use super::call::Call;
use super::hub::Hub;
use super::message::Reply;
use super::tables;
use crate::refusal::{Error, Result};
use crate::tries::{Tries, dates_on_earth, read_day};

/// Without `link` it is about the daily game, and without `date` today's.
#[derive(Serialize, Deserialize)]
struct ContestForm {
    player: String,
    today: Option<Date>,
    date: Option<String>,
    link: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Clock {
    today: Option<Date>,
}

pub(super) fn describe(hub: &Hub, call: &Call, _: &str) -> Result<Reply> {
    Ok(Reply::json(&tries_in_form(hub, call)?.view(call.words)))
}

/// Answers with the table of the player's unfinished try, or else of a new one.
pub(super) fn play(hub: &Hub, call: &Call, _: &str) -> Result<Reply> {
    // Held from the look at the tries on, so that a second tap finds the first one's game.
    let mut rooms = hub.app.rooms();
    let (tries, device) = (tries_in_form(hub, call)?, call.device()?);
    let fresh = hub.app.services.world.fresh();
    let code = match tries.unfinished() {
        Some(id) => tables::reopen(hub, &mut rooms, id, device)?,
        None => tables::find_or_open(
            hub,
            &mut rooms,
            Some(call.caller),
            |_, _| false,
            |code| {
                let gathering = Gathering::new(code, device.clone(), None, fresh.now);
                Ok((Table::begin(tries.setup(), &fresh)?.opened(gathering), None))
            },
        )?,
    };
    drop(rooms);
    Ok(tables::shown(&*hub.table(&code)?, call))
}

pub(super) fn result(hub: &Hub, call: &Call, _: &str) -> Result<Reply> {
    let tries = tries_in_form(hub, call)?;
    let id = tries.finished().ok_or(TableError::NotOver)?;
    hub.ask(call, tries.question(&hub.app.archive()?.load(id)?.record, Some(id)), None)
}

pub(super) fn result_of_table(hub: &Hub, call: &Call, code: &str) -> Result<Reply> {
    let (seen, Clock { today }) = (tables::current(hub, code)?, call.query()?);
    seen.table.expect_over()?;
    let play = seen.table.expect_play()?;
    let (record, contest) = (play.record(), play.contest().cloned().ok_or(Error::NoRoute)?);
    // The try is its player's, whoever looks.
    let player = record.players[0].name.clone();
    let guest = seen.table.device_at(0).filter(|device| !hub.is_host(device));
    let tries = Tries::load(&hub.app, contest, player, guest, todays_date(hub, today))?;
    hub.ask(call, tries.question(record, seen.game), None)
}

pub(super) fn challenges_of_table(hub: &Hub, call: &Call, code: &str) -> Result<Reply> {
    let seen = tables::current(hub, code)?;
    challenges(call, seen.table.expect_play()?.record())
}

pub(super) fn challenges_of_saved(hub: &Hub, call: &Call, id: &str) -> Result<Reply> {
    challenges(call, &own_record(hub, call, id)?.1)
}

fn challenges(call: &Call, record: &Record) -> Result<Reply> {
    let all = Challenge::all_in(record).map_err(Error::Challenge)?;
    let challenges = all.iter().map(|it| view::challenge(call.words, it)).collect();
    Ok(Reply::json(&view::ChallengeList { challenges }))
}

fn tries_in_form(hub: &Hub, call: &Call) -> Result<Tries> {
    let ContestForm { player, today, date, link } = call.body()?;
    let today = todays_date(hub, today);
    let contest = match (link, date) {
        (Some(link), _) => link.parse::<Challenge>().map_err(Error::Challenge)?.into(),
        (None, Some(date)) => Contest::Daily(read_day(call.words, &date, today)?),
        (None, None) => Contest::Daily(today),
    };
    let player: Name = hub.name_for_seat(&player, &[], call.words)?;
    let guest = Some(call.device()?).filter(|_| !call.caller.is_host);
    Tries::load(&hub.app, contest, player, guest, today)
}

/// The date by the device's clock, as far as that is the date anywhere; or else in UTC.
fn todays_date(hub: &Hub, claimed: Option<Date>) -> Date {
    let [earliest, latest] = dates_on_earth(hub.now());
    claimed.unwrap_or(Offset::UTC.to_datetime(hub.now()).date()).clamp(earliest, latest)
}
