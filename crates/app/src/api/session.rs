//! What a page needs before anything else.

use dicecup_rules::Name;
use dicecup_table::{Challenge, Settings};
use dicecup_view::{self as view, Worded};
use serde::{Deserialize, Serialize};

use super::archive;
use super::call::Call;
use super::hub::Hub;
use super::message::Reply;
use crate::lock;
use crate::refusal::{Error, Result};

pub(super) fn describe(hub: &Hub, call: &Call, _: &str) -> Result<Reply> {
    let hosting = &hub.hosting;
    let store = hub.app.services.storage.moves();
    let trouble = store.as_ref().err().cloned().or_else(|| lock(&hub.hosts).trouble().cloned());
    Ok(Reply::json(&view::Session {
        host: call.caller.is_host,
        may_open_tables: hub.may_open_tables(call.caller),
        standalone: hosting.standalone,
        address: hosting.address.clone(),
        trouble: trouble.map(|trouble| trouble.without_path().worded(call.words)),
        limits: view::Limits {
            name: hosting.longest_name,
            upload: hosting.largest_upload,
            goal: Settings::HIGHEST_GOAL,
            history_page: archive::PAGE,
            link: Challenge::LONGEST_LINK,
        },
        renames: store.ok().and_then(|store| store.renames().ok()).map_or(0, |all| all.len()),
        games: view::games(call.words),
        bots: view::bots(call.words),
    }))
}

pub(super) fn words(_: &Hub, call: &Call, _: &str) -> Result<Reply> {
    Ok(Reply::json(&call.words.for_pages()))
}

#[derive(Serialize, Deserialize)]
struct HostKey {
    key: String,
}

pub(super) fn become_host(hub: &Hub, call: &Call, _: &str) -> Result<Reply> {
    let HostKey { key } = call.body()?;
    if hub.admit(&hub.hosts, call.device()?, &key) {
        Ok(Reply::Done)
    } else {
        Err(Error::WrongHostKey)
    }
}

/// Names that a device remembers, and how many renames there had been when it last used them.
#[derive(Serialize, Deserialize)]
struct Remembered {
    names: Vec<String>,
    #[serde(default)]
    renames: usize,
}

pub(super) fn current_names(hub: &Hub, call: &Call, _: &str) -> Result<Reply> {
    let Remembered { names, renames: seen } = call.body()?;
    let renames = hub.app.archive()?.renames()?;
    let current = |text: String| match text.parse::<Name>() {
        Ok(name) => renames.apply(name, seen).to_string(),
        Err(_) => text,
    };
    let names = names.into_iter().map(current).collect();
    Ok(Reply::json(&Remembered { names, renames: renames.len() }))
}
