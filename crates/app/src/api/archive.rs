//! The saved games, which are the host's. A guest can look at those that their device played.

use dicecup_record::Record;
use dicecup_rules::{GameKind, Name};
use dicecup_store::{Filter, GameId};
use dicecup_table::Seat;
use dicecup_view as view;
use serde::{Deserialize, Serialize};

use super::call::Call;
use super::hub::Hub;
use super::message::{Reply, Waiting};
use crate::names::player_called;
use crate::refusal::{Error, Result};

pub(super) const PAGE: u32 = 25;

#[derive(Serialize, Deserialize)]
struct Selection {
    player: Option<Name>,
    game: Option<GameKind>,
    #[serde(default)]
    skip: u32,
}

pub(super) fn game_id(text: &str) -> Result<GameId> {
    text.parse().map_err(|_| Error::NoRoute)
}

/// A saved game that the caller may see. A guest is not told whether another's exists.
pub(super) fn own_record(hub: &Hub, call: &Call, id: &str) -> Result<(GameId, Record)> {
    let (guest, id, store) = (call.guest()?, game_id(id)?, hub.app.archive()?);
    if let Some(device) = guest
        && store.seats_played_on(&device, id)?.is_empty()
    {
        return Err(Error::HostOnly);
    }
    Ok((id, store.load(id)?.record))
}

pub(super) fn history(hub: &Hub, call: &Call, _: &str) -> Result<Reply> {
    let guest = call.guest()?;
    let (Selection { player, game, skip }, store) = (call.query()?, hub.app.archive()?);
    let player = player.map(|typed| player_called(&store, typed, call.words));
    let mut games = store.history(&Filter { player, game, guest }, skip, PAGE + 1)?;
    let more = games.len() > PAGE as usize;
    games.truncate(PAGE as usize);
    Ok(Reply::json(&view::history(call.words, &games, more)))
}

/// Waits for the latest games' errors to be counted. Older ones follow in the background.
pub(super) fn stats(hub: &Hub, call: &Call, _: &str) -> Result<Reply> {
    let guest = call.guest()?;
    let (Selection { player, game, .. }, store) = (call.query()?, hub.app.archive()?);
    let player = player.map(|typed| player_called(&store, typed, call.words));
    let (app, filter, words) = (hub.app.clone(), Filter { player, game, guest }, call.words);
    let reply = Box::new(move || match app.stats(&filter, words) {
        Ok(stats) => {
            // How many games others have is no business of a guest's.
            let uncounted = if filter.guest.is_none() { app.uncounted_games() } else { 0 };
            let counting = view::counting(words, uncounted);
            Reply::json(&view::StatsView { counting, ..view::stats(words, &stats) })
        }
        Err(refusal) => Reply::Refused(refusal),
    });
    Ok(match hub.app.count_errors() {
        Some(ticket) => Reply::Waiting(Waiting { ticket, patience: None, reply }),
        None => reply(),
    })
}

#[derive(Serialize)]
struct Players {
    players: Vec<Name>,
}

pub(super) fn players(hub: &Hub, call: &Call, _: &str) -> Result<Reply> {
    let guest = call.guest()?;
    let known = hub.app.archive()?.players_known_to(guest.as_ref())?;
    let people: Vec<_> = known.into_iter().map(Seat::person).collect();
    Ok(Reply::json(&Players { players: view::seat_names(call.words, &people) }))
}

#[derive(Serialize, Deserialize)]
struct Renaming {
    from: Name,
    to: String,
}

#[derive(Serialize)]
struct Renamed {
    games: usize,
}

pub(super) fn rename(hub: &Hub, call: &Call, _: &str) -> Result<Reply> {
    call.expect_host()?;
    let Renaming { from, to } = call.body()?;
    Ok(Reply::json(&Renamed { games: hub.app.rename(&from, hub.name(&to)?, call.words)? }))
}

#[derive(Serialize)]
struct BeingPlayed {
    playing: Option<String>,
}

pub(super) fn being_played(hub: &Hub, call: &Call, id: &str) -> Result<Reply> {
    call.expect_host()?;
    let table = hub.app.archive()?.being_played(game_id(id)?)?;
    let playing = table.map(|(code, people)| view::being_played(call.words, &code, &people));
    Ok(Reply::json(&BeingPlayed { playing }))
}

pub(super) fn delete(hub: &Hub, call: &Call, id: &str) -> Result<Reply> {
    call.expect_host()?;
    hub.app.delete(game_id(id)?, call.words)?;
    Ok(Reply::Done)
}

pub(super) fn download(hub: &Hub, call: &Call, id: &str) -> Result<Reply> {
    let (id, record) = own_record(hub, call, id)?;
    let name = format!("{}-{id}.dice", record.game.variant().kind());
    Ok(Reply::File { name, text: record.to_string() })
}
