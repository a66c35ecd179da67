//! Seating the champions: in the final, or first in heats if one table cannot hold them.

use dicecup_rules::{GameKind, Name};

use super::error::{PartyError, Result};
use super::request::Opening;
use super::state::{Guest, Party, PartyTables, Playoff};
use crate::gathering::{Code, Device};
use crate::request::Request;
use crate::seat::{self, Seat};
use crate::sender::Sender;
use crate::settings::DiceMode;
use crate::table::{Phase, Table};

impl Party {
    /// How many tables it takes to seat so many champions.
    pub fn tables_for(champions: usize) -> usize {
        champions.div_ceil(*GameKind::Mooncake.seats().end())
    }

    /// The tables or the heats whose champions go on next; none once the final has begun.
    pub fn qualifying(&self) -> Vec<&Code> {
        self.roles()
            .filter(|(_, role)| self.final_round.is_none() && !self.has_passed(*role))
            .map(|(code, _)| code)
            .collect()
    }

    /// How many of those have guests who have not finished.
    pub fn unfinished(&self, tables: &PartyTables) -> usize {
        let qualifying = self.qualifying().into_iter().filter_map(|code| tables.get(code));
        qualifying.filter(|it| it.phase() != Phase::Over && !it.seats().is_empty()).count()
    }

    pub(super) fn entrants(&self, tables: &PartyTables, early: bool) -> Result<Vec<Guest>> {
        if self.final_round.is_some() {
            return Err(PartyError::FinalHasBegun);
        }
        let unfinished = self.unfinished(tables);
        if unfinished > 0 && !early {
            return Err(PartyError::Unfinished(unfinished));
        }
        let champions = self.qualifying().into_iter().filter_map(|it| self.champion(it, tables));
        Ok(champions.map(|champion| champion.guest).collect())
    }

    /// Opens the final or the heats, with every seat on `device` if one is given.
    pub(super) fn seat_entrants(
        &mut self,
        entrants: Vec<Guest>,
        dice: DiceMode,
        device: Option<&Device>,
        tables: &PartyTables,
        opening: Opening<'_>,
    ) -> Result<Vec<Table>> {
        match entrants.len() {
            0 => return Err(PartyError::NoChampions),
            1 => {
                self.final_round = Some(Playoff { table: None, entrants });
                return Ok(Vec::new());
            }
            _ => {}
        }
        let count = Self::tables_for(entrants.len());
        let mut opened = Vec::new();
        for number in 0..count {
            // Dealt out in turn, so that no heat has two more than another.
            let entrants: Vec<Guest> =
                entrants.iter().skip(number).step_by(count).cloned().collect();
            let (code, fresh) = opening();
            let mut table =
                self.lobby(self.plan.playoff_rules(count == 1), dice, code.clone(), &fresh);
            let (lobby, gathering) = table.lobby_mut()?;
            lobby.seats = self.seats_for(&entrants, tables);
            for (guest, seat) in entrants.iter().zip(&lobby.seats) {
                let own = tables[&guest.table].device_at(guest.seat);
                gathering.devices.push(device.filter(|_| seat.is_a_persons()).or(own).cloned());
            }
            let start = Request::Start { version: table.version() };
            opened.push(table.next(&Sender::Host(self.host.clone()), start, &fresh)?);
            let playoff = Playoff { table: Some(code), entrants };
            if count == 1 { self.final_round = Some(playoff) } else { self.heats.push(playoff) }
        }
        Ok(opened)
    }

    /// Two champions of one name are told apart by the number of the table that they come from.
    fn seats_for(&self, entrants: &[Guest], tables: &PartyTables) -> Vec<Seat> {
        let own_seat = |guest: &Guest| tables[&guest.table].seats().swap_remove(guest.seat);
        let own_seats: Vec<Seat> = entrants.iter().map(own_seat).collect();
        let mut seats: Vec<Seat> = Vec::new();
        for (guest, own) in entrants.iter().zip(&own_seats) {
            let mut name = Some(own.name.clone());
            if own_seats.iter().filter(|other| other.name.key() == own.name.key()).count() > 1 {
                let home = &self.first_seat(guest).table;
                let before = self.tables.iter().take_while(|&code| code != home).count();
                name = format!("{} ({})", own.name, before + 1).parse().ok();
            }
            let taken = seat::names(&seats);
            let name = name.filter(|name| Name::check_distinct(taken.iter().chain([name])).is_ok());
            let name = name.unwrap_or_else(|| Seat::unnamed(&taken).name);
            seats.push(Seat { name, ..own.clone() });
        }
        seats
    }
}
