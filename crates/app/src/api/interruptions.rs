//! Latecomers, and what there is to correct.

use dicecup_rules::Category;
use dicecup_table::Request;
use dicecup_view as view;
use serde::{Deserialize, Serialize};

use super::call::Call;
use super::hub::Hub;
use super::message::Reply;
use super::tables::{carry_out, current};
use crate::refusal::{Error, Result};

#[derive(Serialize, Deserialize)]
struct Cell {
    seat: Option<usize>,
    #[serde(rename = "box")]
    category: Option<Category>,
}

pub(super) fn written(hub: &Hub, call: &Call, code: &str) -> Result<Reply> {
    let (Cell { seat, category }, seen) = (call.query()?, current(hub, code)?);
    let play = seen.table.expect_play()?;
    if seat.is_some() != category.is_some() {
        return Err(Error::malformed("seat and box go together"));
    }
    Ok(Reply::json(&view::written(call.words, play, seat.zip(category))))
}

#[derive(Serialize, Deserialize)]
struct Latecomer {
    name: String,
}

pub(super) fn seat_latecomer(hub: &Hub, call: &Call, code: &str) -> Result<Reply> {
    carry_out(hub, call, code, |table| {
        let Latecomer { name } = call.body()?;
        Ok(Request::Latecomer(hub.name_for_seat(&name, &table.names(), call.words)?))
    })
}
