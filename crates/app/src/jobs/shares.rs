//! Each guest's share of the coach. All the work that a device causes is counted here.

use std::sync::Mutex;

use dicecup_table::Device;
use jiff::Timestamp;

use super::job::{Job, Receipt, Ticket};
use super::question::Weight;
use crate::lock;
use crate::refusal::{Error, Result};
use crate::world::SharedWorld;

/// How many jobs of one weight may be under way before questions are refused.
const MOST_JOBS: usize = 200;

/// How many of those may be one device's, and since tokens cost nothing to make, one address's.
const MOST_FROM_DEVICE: usize = 4;
const MOST_FROM_ADDRESS: usize = 20;

/// The jobs that take only a moment have one limit, for an address.
const MOST_LIGHT: usize = 100;

/// Whose share a job comes out of.
#[derive(Clone, Debug, Default)]
pub(crate) struct Asker {
    pub(crate) device: Option<Device>,
    pub(crate) address: String,
}

struct Begun {
    asker: Asker,
    weight: Weight,
    receipt: Receipt,
}

#[derive(Default)]
struct Ledger {
    begun: Vec<Begun>,
    /// The tables' own jobs that wait for room in a share, the oldest first.
    held: Vec<(Asker, Job)>,
}

pub(crate) struct Shares {
    ledger: Mutex<Ledger>,
    world: SharedWorld,
}

impl Shares {
    pub(crate) fn new(world: SharedWorld) -> Self {
        Self { ledger: Mutex::default(), world }
    }

    /// Has `start` begin on a question, unless that is more than `asker`'s share.
    pub(crate) fn admit(
        &self,
        asker: Asker,
        weight: Weight,
        start: impl FnOnce() -> Ticket,
    ) -> Result<Ticket> {
        let mut ledger = lock(&self.ledger);
        ledger.forget_ended();
        if !ledger.has_room(&asker, weight) {
            return Err(Error::TooManyQuestions);
        }
        if ledger.begun.iter().filter(|it| it.weight == weight).count() >= MOST_JOBS {
            return Err(Error::Busy);
        }
        let ticket = start();
        self.wake_after(&ticket);
        ledger.begun.push(Begun { asker, weight, receipt: ticket.receipt() });
        Ok(ticket)
    }

    /// Begins a table's own job once `asker`'s share has room, because a table cannot be refused.
    /// The application is woken to take in the answer.
    pub(crate) fn queue(&self, asker: Asker, job: Job, ticket: &Ticket) {
        self.wake_after(ticket);
        lock(&self.ledger).held.push((asker, job));
        self.begin_held();
    }

    /// Begins the held jobs for which there is room now.
    pub(crate) fn begin_held(&self) {
        let mut ledger = lock(&self.ledger);
        ledger.forget_ended();
        for (asker, job) in std::mem::take(&mut ledger.held) {
            let weight = job.task().weight();
            if ledger.has_room(&asker, weight) {
                ledger.begun.push(Begun { asker, weight, receipt: job.receipt() });
                self.world.start(job);
            } else {
                ledger.held.push((asker, job));
            }
        }
    }

    fn wake_after(&self, ticket: &Ticket) {
        let world = self.world.clone();
        ticket.when_done(move |_| world.wake(Timestamp::MIN));
    }
}

impl Ledger {
    fn forget_ended(&mut self) {
        self.begun.retain(|it| it.receipt.is_under_way());
        self.held.retain(|(_, job)| !job.progress().is_cancelled());
    }

    /// Each weight is counted apart, so that no number of totals can stand in the way of a hint.
    fn has_room(&self, asker: &Asker, weight: Weight) -> bool {
        let alike = self.begun.iter().filter(|it| it.weight == weight);
        let from_address = alike.filter(|it| it.asker.address == asker.address);
        let from_device = from_address.clone().filter(|it| it.asker.device == asker.device);
        match weight {
            Weight::Light => from_address.count() < MOST_LIGHT,
            _ => from_device.count() < MOST_FROM_DEVICE && from_address.count() < MOST_FROM_ADDRESS,
        }
    }
}
