//! Every table that is in play.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use dicecup_store::{GameId, Place};
use dicecup_table::{Code, Gathering, Phase, Table};
use jiff::{SignedDuration, Timestamp};

use super::room::Room;
use crate::refusal::{Error, Result, Trouble};
use crate::services::Services;

/// How long a table stays open with nobody at it. Its game stays in the history in any case.
fn lifetime(phase: Phase, over_days: bool) -> SignedDuration {
    let days = match phase {
        Phase::Playing => 30,
        _ if over_days => 7,
        _ => 1,
    };
    SignedDuration::from_hours(days * 24)
}

/// The same, when its place is needed for a new table.
fn grace(phase: Phase, over_days: bool) -> SignedDuration {
    match phase {
        Phase::Over => SignedDuration::ZERO,
        Phase::Lobby => SignedDuration::from_mins(10),
        Phase::Playing if over_days => lifetime(phase, over_days),
        Phase::Playing => SignedDuration::from_hours(24),
    }
}

pub(crate) struct Rooms {
    /// An open table is under its own code, and a terminal's under one that nobody is told.
    rooms: HashMap<Code, Room>,
    /// Those that wait for a time or a job, so that the others cost nothing.
    busy: HashSet<Code>,
    /// Those that a terminal has left, and that stay only until they are saved.
    left: HashSet<Code>,
    /// Whether tables are kept for players who take a day or more over a turn.
    pub(crate) over_days: bool,
    services: Arc<Services>,
}

impl Rooms {
    pub(crate) fn new(services: Arc<Services>) -> Self {
        Self {
            rooms: HashMap::new(),
            busy: HashSet::new(),
            left: HashSet::new(),
            over_days: false,
            services,
        }
    }

    /// Opens the tables that were open when the program last ran.
    pub(crate) fn restore(&mut self) -> Result<(), Trouble> {
        let store = self.services.storage.moves()?;
        for (table, place) in store.open_tables(|| self.services.world.fresh())? {
            let code = table.gathering().map(|gathering| gathering.code.clone());
            if let Some(code) = code.filter(|code| !self.rooms.contains_key(code)) {
                self.insert(code, table, Some(place), true);
            }
        }
        Ok(())
    }

    pub(crate) fn get(&self, code: &Code) -> Option<&Room> {
        self.rooms.get(code)
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = (&Code, &Room)> {
        self.rooms.iter()
    }

    /// The open tables that `wanted` picks, the one last used first.
    pub(crate) fn select(&self, wanted: impl Fn(&Room, &Gathering) -> bool) -> Vec<Code> {
        let served = self.rooms.values().filter(|room| room.is_served());
        let open = served.filter_map(|room| Some((room, room.table().gathering()?)));
        let mut found: Vec<&Gathering> =
            open.filter(|(room, it)| wanted(room, it)).map(|(_, gathering)| gathering).collect();
        found.sort_by_key(|gathering| std::cmp::Reverse(gathering.touched));
        found.into_iter().map(|gathering| gathering.code.clone()).collect()
    }

    /// Works on one room, and sees to it that the room is woken for whatever it then waits for.
    pub(crate) fn with<T>(&mut self, code: &Code, work: impl FnOnce(&mut Room) -> T) -> Result<T> {
        let room = self.rooms.get_mut(code).ok_or(Error::NoTable)?;
        let result = work(room);
        if room.is_busy() {
            self.busy.insert(code.clone());
        }
        if let Some(at) = room.alarm() {
            self.services.world.wake(at);
        }
        Ok(result)
    }

    /// A code that no table has.
    pub(crate) fn free_code(&self) -> Code {
        loop {
            let code = Code::from_random(self.services.world.random_number());
            if !self.rooms.contains_key(&code) {
                return code;
            }
        }
    }

    pub(crate) fn insert(&mut self, code: Code, table: Table, place: Option<Place>, serve: bool) {
        self.rooms.insert(code.clone(), Room::new(table, place, serve, self.services.clone()));
        self.with(&code, |_| ()).expect("the room has just been added");
    }

    /// Closes a table for good.
    pub(crate) fn close(&mut self, code: &Code) {
        if let Some(room) = self.rooms.remove(code) {
            room.close();
        }
    }

    /// Lets go of a terminal's table, unless it is still to be saved.
    pub(crate) fn leave(&mut self, code: &Code) {
        self.left.insert(code.clone());
        self.forget_saved();
    }

    /// The table that a terminal left with this game unsaved, which is newer than what is stored.
    pub(crate) fn come_back_to(&mut self, game: GameId) -> Option<Code> {
        let has_it = |code: &&Code| self.rooms.get(code).is_some_and(|it| it.game() == Some(game));
        let code = self.left.iter().find(has_it)?.clone();
        self.left.take(&code)
    }

    /// The idle tables to close, so that with `wanted` more there are at most `most`.
    pub(crate) fn in_the_way(&self, wanted: usize, most: usize) -> Result<Vec<Code>> {
        let needed = (self.rooms.len() + wanted).saturating_sub(most);
        if wanted == 0 || needed == 0 {
            return Ok(Vec::new());
        }
        let oldest: Vec<Code> = self.outstayed(grace).into_iter().rev().take(needed).collect();
        if oldest.len() == needed { Ok(oldest) } else { Err(Error::TooManyTables(most)) }
    }

    pub(crate) fn close_expired(&mut self) {
        self.outstayed(lifetime).iter().for_each(|code| self.close(code));
    }

    /// Advances the rooms that are waiting, and says when that is next needed.
    pub(crate) fn advance(&mut self, now: Timestamp) -> Option<Timestamp> {
        let mut alarm = None;
        self.busy.retain(|code| {
            let Some(room) = self.rooms.get_mut(code) else { return false };
            room.advance(now);
            alarm = alarm.into_iter().chain(room.alarm()).min();
            room.is_busy()
        });
        self.forget_saved();
        alarm
    }

    fn forget_saved(&mut self) {
        self.left.retain(|code| {
            let is_unsaved = self.rooms.get(code).is_some_and(Room::is_unsaved);
            if !is_unsaved {
                self.rooms.remove(code);
            }
            is_unsaved
        });
    }

    fn outstayed(&self, allowed: fn(Phase, bool) -> SignedDuration) -> Vec<Code> {
        let now = self.services.world.now();
        self.select(|room, gathering| {
            let allowed = allowed(room.table().phase(), self.over_days);
            let is_idle = now.duration_since(gathering.touched) >= allowed;
            is_idle && !room.is_watched() && !room.holds_unsaved_game()
        })
    }
}
