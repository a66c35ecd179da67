//! What every part of the application may use.

use dicecup_words::Words;

use crate::jobs::{Asker, Job, Question, Shares, Task, Ticket};
use crate::storage::Storage;
use crate::world::SharedWorld;

pub(crate) struct Services {
    pub(crate) world: SharedWorld,
    pub(crate) storage: Storage,
    pub(crate) shares: Shares,
}

impl Services {
    pub(crate) fn new(world: SharedWorld) -> Self {
        Self { storage: Storage::new(world.clone()), shares: Shares::new(world.clone()), world }
    }

    pub(crate) fn ask(&self, question: Question, words: Words, topic: Option<u64>) -> Ticket {
        let (job, ticket) = Job::new(Task { question, words, topic });
        self.world.start(job);
        ticket
    }

    /// Asks for a table's own sake, out of `asker`'s share. The application is woken to take in
    /// the answer.
    pub(crate) fn ask_for_table(&self, question: Question, topic: u64, asker: &Asker) -> Ticket {
        let (job, ticket) =
            Job::new(Task { question, words: Words::default(), topic: Some(topic) });
        self.shares.queue(asker.clone(), job, &ticket);
        ticket
    }
}
