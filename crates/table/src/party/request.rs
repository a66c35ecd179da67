//! What the host can ask of a party, and the party that comes of it.

use dicecup_rules::NamedRules;
use jiff::Timestamp;

use super::error::{PartyError, Result};
use super::plan::PartyPlan;
use super::state::{Guest, Party, PartyPhase, PartyTables};
use crate::cup::Fresh;
use crate::error::TableError;
use crate::gathering::{Code, Device, Gathering};
use crate::lobby::Lobby;
use crate::sender::Sender;
use crate::settings::{DiceMode, Settings};
use crate::table::Table;

/// Gives a free code and a fresh secret for each table that a party opens.
pub type Opening<'a> = &'a mut dyn FnMut() -> (Code, Fresh);

/// What the host can ask of a party. A `phase` is the one that the host saw.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum PartyRequest {
    /// Adds tables until there are so many.
    Tables(usize),
    /// Whether a guest has gone home, so that their table sends the next best.
    GoneHome(Guest, bool),
    /// Seats the champions in heats or in the final.
    Advance {
        phase: PartyPhase,
        dice: DiceMode,
        /// Whether tables that are still playing send whoever leads.
        early: bool,
        /// Whether every seat is on the sender's device, as suits one bowl of real dice.
        here: bool,
    },
    /// Takes back the final, or else the heats.
    CallOff { phase: PartyPhase },
}

impl Party {
    /// A party with no tables yet. `lot` is a number that nobody can foresee.
    pub fn new(
        code: Code,
        host: Device,
        nonce: Option<String>,
        plan: PartyPlan,
        lot: u64,
        now: Timestamp,
    ) -> Self {
        Self {
            code,
            host,
            nonce,
            plan,
            tables: Vec::new(),
            heats: Vec::new(),
            final_round: None,
            gone_home: Vec::new(),
            lot,
            touched: now,
        }
    }

    /// The party that `request` leads to, and the tables that it has opened.
    pub fn next(
        &self,
        sender: &Sender,
        request: PartyRequest,
        tables: &PartyTables,
        opening: Opening<'_>,
        now: Timestamp,
    ) -> Result<(Self, Vec<Table>)> {
        self.expect_host(sender)?;
        let mut next = Self { touched: now, ..self.clone() };
        let mut opened = Vec::new();
        match request {
            PartyRequest::Tables(count) => opened = next.add_tables(count, opening)?,
            PartyRequest::GoneHome(guest, has_gone) => next.mark(guest, has_gone, tables)?,
            PartyRequest::Advance { phase, dice, early, here } => {
                self.expect_phase(phase, tables)?;
                let device = here.then(|| sender.device()).transpose()?;
                let entrants = self.entrants(tables, early)?;
                opened = next.seat_entrants(entrants, dice, device, tables, opening)?;
            }
            PartyRequest::CallOff { phase } => {
                self.expect_phase(phase, tables)?;
                if next.final_round.take().is_none() && std::mem::take(&mut next.heats).is_empty() {
                    return Err(PartyError::NoFinalYet);
                }
            }
        }
        let is_open: Vec<Code> = next.codes().cloned().collect();
        next.gone_home.retain(|guest| is_open.contains(&guest.table));
        Ok((next, opened))
    }

    /// Refuses the devices of all but the party's host and the server's.
    pub fn expect_host(&self, sender: &Sender) -> Result<()> {
        match sender {
            Sender::Device(device) if *device != self.host => Err(PartyError::NotTheHost),
            _ => Ok(()),
        }
    }

    /// A table of the host's with no seats yet.
    pub(super) fn lobby(
        &self,
        rules: NamedRules,
        dice: DiceMode,
        code: Code,
        fresh: &Fresh,
    ) -> Table {
        let lobby = Lobby::new(rules, Settings { dice, ..Settings::default() }, fresh.secret);
        Table::open(lobby, Gathering::new(code, self.host.clone(), None, fresh.now))
    }

    fn expect_phase(&self, phase: PartyPhase, tables: &PartyTables) -> Result<()> {
        if phase == self.phase(tables) { Ok(()) } else { Err(PartyError::Stale) }
    }

    fn add_tables(&mut self, count: usize, opening: Opening<'_>) -> Result<Vec<Table>> {
        if !(1..=Self::MOST_TABLES).contains(&count) {
            return Err(PartyError::TableCount);
        }
        if self.final_round.is_some() || !self.heats.is_empty() {
            return Err(PartyError::FinalHasBegun);
        }
        let mut opened = Vec::new();
        while self.tables.len() < count {
            let (code, fresh) = opening();
            self.tables.push(code.clone());
            opened.push(self.lobby(self.plan.rules.clone(), self.plan.dice, code, &fresh));
        }
        Ok(opened)
    }

    fn mark(&mut self, guest: Guest, has_gone: bool, tables: &PartyTables) -> Result<()> {
        // Seats in a lobby still move, and whoever leaves one is simply removed.
        let play = tables.get(&guest.table).and_then(|table| table.play());
        if guest.seat >= play.ok_or(TableError::NotBegun)?.game().seats() {
            return Err(TableError::NoSuchSeat(guest.seat).into());
        }
        self.gone_home.retain(|other| *other != guest);
        self.gone_home.extend(has_gone.then_some(guest));
        Ok(())
    }
}
