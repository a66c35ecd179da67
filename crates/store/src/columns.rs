//! How values are kept in columns.

use std::ops::Range;
use std::str::FromStr;

use dicecup_record::{Origin, Player};
use dicecup_rules::{Event, NamedRules, RuleNames, Rules, Variant};
use jiff::Timestamp;
use rusqlite::Row;
use serde::{Deserialize, Serialize};

use crate::error::{Result, StoreError};

pub(crate) fn named_rules(row: &Row<'_>) -> Result<NamedRules> {
    let (house, names): (String, String) = (row.get("house")?, row.get("rule_names")?);
    let usual = NamedRules::from(variant(row)?);
    usual.with(house.lines().chain(names.lines())).map_err(StoreError::damaged)
}

pub(crate) fn house_text(rules: Rules) -> String {
    rules.house_rules().iter().map(|(key, value)| format!("{key}={value}\n")).collect()
}

pub(crate) fn rule_names_text(names: &RuleNames) -> String {
    names.pairs().map(|(key, name)| format!("{key}={name}\n")).collect()
}

fn variant(row: &Row<'_>) -> Result<Variant> {
    let joker = row.get::<_, Option<String>>("joker")?.map(|joker| joker.parse()).transpose();
    Variant::new(parsed(row, "game")?, joker.map_err(StoreError::damaged)?, row.get("filipino")?)
        .map_err(StoreError::damaged)
}

pub(crate) fn origin(row: &Row<'_>) -> Result<Origin> {
    Origin::named(&row.get::<_, String>("origin")?)
        .ok_or_else(|| StoreError::damaged("unknown dice"))
}

pub(crate) fn time(milliseconds: i64) -> Result<Timestamp> {
    Timestamp::from_millisecond(milliseconds).map_err(StoreError::damaged)
}

/// A column's text, without a copy.
pub(crate) fn text<'a>(row: &'a Row<'_>, column: usize) -> Result<&'a str> {
    row.get_ref(column)?.as_str().map_err(StoreError::damaged)
}

pub(crate) fn parsed<T: FromStr<Err: ToString>>(row: &Row<'_>, column: &str) -> Result<T> {
    row.get::<_, String>(column)?.parse().map_err(StoreError::damaged)
}

pub(crate) fn events_text(events: &[Event]) -> String {
    events.iter().map(Event::to_string).collect::<Vec<_>>().join(",")
}

/// How many players joined a game with this [text of events](events_text) after it began.
pub(crate) fn latecomers(events: &str) -> usize {
    let join = Event::Join.to_string();
    events.split(',').filter(|&event| event == join).count()
}

/// An open end is null, because `usize::MAX` is another number in a browser.
pub(crate) fn stand_in_text(stand_in: &[Range<usize>]) -> Option<String> {
    let pair = |events: &Range<usize>| {
        (events.start, (events.end != Player::STILL_PLAYING).then_some(events.end))
    };
    (!stand_in.is_empty()).then(|| to_json(&stand_in.iter().map(pair).collect::<Vec<_>>()))
}

pub(crate) fn stand_in(row: &Row<'_>) -> Result<Vec<Range<usize>>> {
    let Some(text) = row.get::<_, Option<String>>("stand_in")? else { return Ok(Vec::new()) };
    let pairs: Vec<(usize, Option<usize>)> = from_json(&text)?;
    Ok(pairs.into_iter().map(|(start, end)| start..end.unwrap_or(Player::STILL_PLAYING)).collect())
}

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored values are plain data")
}

pub(crate) fn from_json<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T> {
    // As bytes, like requests, so that the offline app holds one reader of JSON.
    serde_json::from_slice(text.as_bytes()).map_err(StoreError::damaged)
}
