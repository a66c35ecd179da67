//! Coming to a table with the creator's consent: late, from another browser, or after being
//! removed from its lobby.

use dicecup_rules::Name;

use crate::error::{Result, TableError};
use crate::gathering::{Claim, Device, Gathering};
use crate::sender::Sender;
use crate::table::Table;

/// The oldest claim or removal is forgotten past this many, so that a stored table stays small.
const MOST_KEPT: usize = 24;

impl Gathering {
    /// The name under which `device` was removed from the lobby, unless it has been let in again.
    pub fn removed_as(&self, device: &Device) -> Option<&Name> {
        let (_, name) = self.removed.iter().find(|(other, _)| other == device)?;
        (self.creator != *device).then_some(name)
    }

    /// Keeps `device` from sitting down again until the creator agrees.
    pub(crate) fn shut_out(&mut self, device: Device, name: Name) {
        self.removed.retain(|(other, _)| *other != device);
        keep(&mut self.removed, (device, name));
    }

    pub(crate) fn expect_welcome(&self, device: &Device) -> Result<()> {
        if self.removed_as(device).is_some() { Err(TableError::Removed) } else { Ok(()) }
    }

    /// Gives `new` the whole part that `old` has at the table.
    pub(crate) fn replace_device(&mut self, old: &Device, new: &Device) {
        let roles = [&mut self.creator].into_iter().chain(&mut self.starter);
        let seated = self.devices.iter_mut().flatten().chain(&mut self.automatic);
        let givers = self.contributions.iter_mut().map(|(giver, _)| giver);
        let removed = self.removed.iter_mut().map(|(device, _)| device);
        for device in roles.chain(seated).chain(givers).chain(removed) {
            if device == old {
                *device = new.clone();
            }
        }
    }
}

impl Table {
    /// The seat of the person with this name.
    pub fn seat_named(&self, name: &Name) -> Option<usize> {
        self.seats().iter().position(|seat| seat.is_a_persons() && seat.name.key() == name.key())
    }

    pub(crate) fn claim(&mut self, device: &Device, name: Name) -> Result<()> {
        let (number, seat) = (self.revision, self.seat_named(&name));
        if seat.is_some_and(|seat| self.device_at(seat) == Some(device)) {
            return Ok(());
        }
        let is_late = seat.is_none() && self.play().is_some();
        if is_late {
            self.clone().seat_latecomer(name.clone(), Some(device))?;
        }
        let gathering = self.gathering_mut()?;
        if seat.is_none() && !is_late && gathering.removed_as(device) != Some(&name) {
            return Err(TableError::NoSuchName(name));
        }
        let is_repeat = |claim: &Claim| claim.device == *device && claim.name.key() == name.key();
        if !gathering.claims.iter().any(is_repeat) {
            keep(&mut gathering.claims, Claim { number, device: device.clone(), name });
        }
        Ok(())
    }

    /// A claim that has been answered already is left at that.
    pub(crate) fn answer_claim(
        &mut self,
        sender: &Sender,
        number: u32,
        agrees: bool,
    ) -> Result<()> {
        self.expect_creator(sender)?;
        let claims = &mut self.gathering_mut()?.claims;
        let Some(place) = claims.iter().position(|it| it.number == number) else { return Ok(()) };
        let Claim { device, name, .. } = claims.remove(place);
        if !agrees {
            return Ok(());
        }
        let (seat, has_begun) = (self.seat_named(&name), self.play().is_some());
        let gathering = self.gathering_mut()?;
        gathering.removed.retain(|(other, _)| *other != device);
        gathering.claims.retain(|rival| rival.name.key() != name.key());
        match seat {
            Some(seat) => gathering.devices[seat] = Some(device),
            None if has_begun => self.seat_latecomer(name, Some(&device))?,
            None => self.join(&device, name, None)?,
        }
        Ok(())
    }
}

fn keep<T>(all: &mut Vec<T>, newest: T) {
    if all.len() >= MOST_KEPT {
        all.remove(0);
    }
    all.push(newest);
}
