//! The list of what to hand out after a game of mooncake, as JSON and as CSV.

use dicecup_record::Record;
use dicecup_table::Code;
use dicecup_view::{self as view, Handout};
use serde::{Deserialize, Serialize};

use super::archive::own_record;
use super::call::Call;
use super::hub::Hub;
use super::message::Reply;
use super::tables;
use crate::refusal::{Error, Result};

#[derive(Serialize, Deserialize)]
struct Wanted {
    #[serde(default)]
    csv: bool,
}

pub(super) fn of_table(hub: &Hub, call: &Call, code: &str) -> Result<Reply> {
    let table = &tables::current(hub, code)?.table;
    let record = table.expect_play()?.record();
    of_record(call, record, &Code::typed(code).to_string())
}

pub(super) fn of_saved_game(hub: &Hub, call: &Call, id: &str) -> Result<Reply> {
    let (id, record) = own_record(hub, call, id)?;
    of_record(call, &record, &id.to_string())
}

/// `label` goes into the file's name.
pub(super) fn reply(call: &Call, handout: &Handout, label: &str) -> Result<Reply> {
    Ok(match call.query()? {
        Wanted { csv: true } => {
            Reply::File { name: format!("prizes-{label}.csv"), text: handout.to_csv() }
        }
        Wanted { csv: false } => Reply::json(handout),
    })
}

fn of_record(call: &Call, record: &Record, label: &str) -> Result<Reply> {
    reply(call, &view::handout(call.words, record).ok_or(Error::NoPrizes)?, label)
}
