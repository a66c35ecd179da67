//! The two ends of one piece of background work.

use std::sync::{Arc, Mutex, OnceLock};

use dicecup_coach::Progress;

use super::question::{Outcome, Task};
use crate::lock;
use crate::refusal::Error;

type Listener = Box<dyn FnOnce(&Outcome) + Send>;

#[derive(Default)]
struct Shared {
    progress: Progress,
    /// The progress of work that is done where `progress` cannot reach.
    reported: Mutex<f64>,
    outcome: OnceLock<Outcome>,
    listeners: Mutex<Vec<Listener>>,
}

impl Shared {
    fn finish(&self, outcome: impl FnOnce() -> Outcome) {
        let outcome = self.outcome.get_or_init(outcome);
        let listeners = std::mem::take(&mut *lock(&self.listeners));
        listeners.into_iter().for_each(|listener| listener(outcome));
    }
}

/// The worker's end. One that is dropped unanswered tells its ticket so.
pub struct Job {
    task: Task,
    shared: Arc<Shared>,
}

/// The asker's end. Dropping it cancels the work.
pub struct Ticket(Arc<Shared>);

/// Tells whether the work is still under way, without keeping it going as a ticket would.
pub(super) struct Receipt(Arc<Shared>);

impl Receipt {
    pub(super) fn is_under_way(&self) -> bool {
        self.0.outcome.get().is_none() && !self.0.progress.is_cancelled()
    }
}

impl Job {
    pub(crate) fn new(task: Task) -> (Self, Ticket) {
        let shared = Arc::<Shared>::default();
        (Self { task, shared: shared.clone() }, Ticket(shared))
    }

    /// What is to be done.
    pub fn task(&self) -> &Task {
        &self.task
    }

    /// The handle to work under. It also says whether the work is still wanted.
    pub fn progress(&self) -> &Progress {
        &self.shared.progress
    }

    /// Passes on the progress of work that is done in another worker.
    pub fn report(&self, fraction: f64) {
        *lock(&self.shared.reported) = fraction;
    }

    /// Hands the outcome to whoever asked.
    pub fn finish(self, outcome: Outcome) {
        self.shared.finish(|| outcome);
    }

    pub(super) fn receipt(&self) -> Receipt {
        Receipt(self.shared.clone())
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        let error = if self.progress().is_cancelled() { Error::Cancelled } else { Error::Failed };
        self.shared.finish(|| Err(error.worded(self.task.words)));
    }
}

impl Ticket {
    /// A ticket for what is known already.
    pub(crate) fn answered(outcome: Outcome) -> Self {
        Self(Arc::new(Shared { outcome: outcome.into(), ..Shared::default() }))
    }

    /// The outcome, once there is one.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.0.outcome.get()
    }

    /// How much of the work is done, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        self.0.progress.fraction().max(*lock(&self.0.reported))
    }

    /// Calls `listener` when there is an outcome, which may be at once.
    pub fn when_done(&self, listener: impl FnOnce(&Outcome) + Send + 'static) {
        let mut listeners = lock(&self.0.listeners);
        match self.outcome() {
            Some(outcome) => {
                drop(listeners);
                listener(outcome);
            }
            None => listeners.push(Box::new(listener)),
        }
    }

    pub(super) fn receipt(&self) -> Receipt {
        Receipt(self.0.clone())
    }

    /// Stops the work, for everyone who shares this ticket.
    pub(crate) fn cancel(&self) {
        self.0.progress.cancel();
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.cancel();
    }
}
