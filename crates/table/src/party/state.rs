//! A party, and what can be asked about it. This is stored, so every later release must read it.

use std::collections::HashMap;
use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::plan::PartyPlan;
use crate::gathering::{Code, Device, Gathering};
use crate::sender::Sender;
use crate::table::{Phase, Table};

/// A party's tables, heats and final as they stand. One whose game was deleted is missing.
pub type PartyTables = HashMap<Code, Arc<Table>>;

/// Somebody at a party, by the seat that they have at one of its tables.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Guest {
    pub table: Code,
    pub seat: usize,
}

/// A heat or the final.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Playoff {
    /// None if there is only one entrant, who wins without a throw.
    pub(super) table: Option<Code>,
    /// Where each of its seats came from.
    pub(super) entrants: Vec<Guest>,
}

/// Several tables of mooncake under one code, and the final among their champions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Party {
    pub(super) code: Code,
    pub(super) host: Device,
    /// Recognises a repeat of the request that opened it.
    pub(super) nonce: Option<String>,
    pub(super) plan: PartyPlan,
    pub(super) tables: Vec<Code>,
    pub(super) heats: Vec<Playoff>,
    #[serde(rename = "last")]
    pub(super) final_round: Option<Playoff>,
    pub(super) gone_home: Vec<Guest>,
    /// Decides every lot.
    pub(super) lot: u64,
    pub(super) touched: Timestamp,
}

/// How far a party has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum PartyPhase {
    Tables,
    Heats,
    Final,
    Over,
}

/// What a table is to its party. The numbers are those that people see, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Role {
    Table(usize),
    Heat(usize),
    Final,
}

/// What a table's own screens are told of its party.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct PartyPlace {
    pub party: Code,
    pub host: Device,
    pub role: Role,
    /// The final once it has begun, and until then the heat that this table's champion is in.
    pub onward: Option<(Code, Role)>,
}

impl Party {
    /// The most tables. Their champions fit into heats whose winners fit into one final.
    pub const MOST_TABLES: usize = 100;

    /// What guests type to find the party.
    pub fn code(&self) -> &Code {
        &self.code
    }

    /// The device that opened it.
    pub fn host(&self) -> &Device {
        &self.host
    }

    /// Whether this is the party that `device` opened with `nonce`.
    pub fn was_opened_by(&self, device: &Device, nonce: &str) -> bool {
        self.host == *device && self.nonce.as_deref() == Some(nonce)
    }

    /// What the host decided at the start.
    pub fn plan(&self) -> &PartyPlan {
        &self.plan
    }

    /// Its tables, then its heats, and then its final.
    pub fn roles(&self) -> impl Iterator<Item = (&Code, Role)> {
        let tables = self.tables.iter().zip((1..).map(Role::Table));
        let heats = self.heats.iter().flat_map(|heat| &heat.table).zip((1..).map(Role::Heat));
        tables.chain(heats).chain(self.final_table().map(|code| (code, Role::Final)))
    }

    /// The codes of [`roles`](Self::roles).
    pub fn codes(&self) -> impl Iterator<Item = &Code> {
        self.roles().map(|(code, _)| code)
    }

    /// What each table's screens are to be told.
    pub fn places(&self) -> impl Iterator<Item = (&Code, PartyPlace)> {
        self.roles().map(|(code, role)| {
            let next = self.final_table().or_else(|| self.playoff_after(code)?.table.as_ref());
            let onward = self.roles().find(|(other, _)| Some(*other) == next && *other != code);
            let onward = onward.map(|(code, role)| (code.clone(), role));
            (code, PartyPlace { party: self.code.clone(), host: self.host.clone(), role, onward })
        })
    }

    /// How far the party has come.
    pub fn phase(&self, tables: &PartyTables) -> PartyPhase {
        let is_playing = |code| tables.get(code).is_some_and(|it| it.phase() != Phase::Over);
        match &self.final_round {
            Some(last) if last.table.as_ref().is_some_and(is_playing) => PartyPhase::Final,
            Some(_) => PartyPhase::Over,
            None if self.heats.is_empty() => PartyPhase::Tables,
            None => PartyPhase::Heats,
        }
    }

    /// The winner of the final, by their seat at the table that they began at.
    pub fn winner(&self, tables: &PartyTables) -> Option<Guest> {
        let last = self.final_round.as_ref().filter(|_| self.phase(tables) == PartyPhase::Over)?;
        let winner = match &last.table {
            Some(code) => self.champion(code, tables)?.guest,
            None => last.entrants.first()?.clone(),
        };
        Some(self.first_seat(&winner).clone())
    }

    /// Whom a table or a heat has sent on, if the party has gone past it.
    pub fn sent_by(&self, code: &Code) -> Option<&Guest> {
        self.playoffs().flat_map(|playoff| &playoff.entrants).find(|guest| guest.table == *code)
    }

    /// Whether the party has gone past the tables of this role.
    pub fn has_passed(&self, role: Role) -> bool {
        match role {
            Role::Table(_) => self.playoffs().next().is_some(),
            Role::Heat(_) => self.final_round.is_some(),
            Role::Final => false,
        }
    }

    /// Whether the host has said that this guest is not to be sent on.
    pub fn has_gone_home(&self, guest: &Guest) -> bool {
        self.gone_home.contains(guest)
    }

    /// Whether `device` opened the party or has a seat at it.
    pub fn includes(&self, device: &Device, tables: &PartyTables) -> bool {
        self.host == *device || gatherings(tables).any(|gathering| gathering.includes(device))
    }

    /// When the party or any of its tables last changed.
    pub fn touched(&self, tables: &PartyTables) -> Timestamp {
        gatherings(tables).map(|gathering| gathering.touched).fold(self.touched, Timestamp::max)
    }

    pub(super) fn final_table(&self) -> Option<&Code> {
        self.final_round.as_ref()?.table.as_ref()
    }

    fn playoffs(&self) -> impl Iterator<Item = &Playoff> {
        self.heats.iter().chain(&self.final_round)
    }

    fn playoff_after(&self, code: &Code) -> Option<&Playoff> {
        self.playoffs().find(|playoff| playoff.entrants.iter().any(|guest| guest.table == *code))
    }

    /// The seat that somebody had before any heat or final.
    pub(super) fn first_seat<'a>(&'a self, guest: &'a Guest) -> &'a Guest {
        let playoff = self.playoffs().find(|it| it.table.as_ref() == Some(&guest.table));
        match playoff.and_then(|playoff| playoff.entrants.get(guest.seat)) {
            Some(earlier) => self.first_seat(earlier),
            None => guest,
        }
    }
}

impl PartyPlace {
    /// `sender`, with a host's powers if it is the party's host.
    pub fn empowered(&self, sender: &Sender) -> Sender {
        match sender {
            Sender::Device(device) if *device == self.host => Sender::Host(device.clone()),
            _ => sender.clone(),
        }
    }
}

fn gatherings(tables: &PartyTables) -> impl Iterator<Item = &Gathering> {
    tables.values().filter_map(|table| table.gathering())
}
