//! A request and its reply.

use std::sync::Arc;
use std::time::Duration;

use dicecup_table::Device;
use dicecup_words::Words;
use serde::Serialize;

use crate::jobs::{Asker, Ticket};
use crate::refusal::Refusal;

/// The sender of a request. Without a device it can only watch.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Caller {
    pub device: Option<Device>,
    pub is_host: bool,
    /// Where the request comes from, which tells apart callers that have no device.
    pub address: String,
    /// The language to answer in.
    pub words: Words,
}

impl Caller {
    pub(super) fn asker(&self) -> Asker {
        Asker { device: self.device.clone(), address: self.address.clone() }
    }
}

/// A request, as HTTP would carry it.
#[derive(Clone, Copy, Debug)]
pub struct Request<'a> {
    /// `GET`, `POST` or `DELETE`.
    pub method: &'a str,
    /// What follows `/api/`, with any query: `games?skip=25`.
    pub target: &'a str,
    /// JSON, or nothing.
    pub body: &'a [u8],
}

/// What a request is answered with.
pub enum Reply {
    /// A status, and JSON.
    Json(u16, String),
    /// Status 204.
    Done,
    /// A file to save under this name.
    #[allow(missing_docs)]
    File { name: String, text: String },
    /// The request is refused.
    Refused(Refusal),
    /// The coach is at work on it.
    Waiting(Waiting),
}

impl Reply {
    pub(super) fn json(view: &impl Serialize) -> Self {
        Self::Json(200, crate::to_json(view))
    }
}

/// A reply that is worth holding back until the coach is done, or until its patience runs out.
pub struct Waiting {
    pub(super) ticket: Arc<Ticket>,
    pub(super) patience: Option<Duration>,
    pub(super) reply: Box<dyn FnOnce() -> Reply + Send>,
}

impl Waiting {
    /// The work to wait for.
    pub fn ticket(&self) -> &Ticket {
        &self.ticket
    }

    /// How long to wait; with none, until the work is done.
    pub fn patience(&self) -> Option<Duration> {
        self.patience
    }

    /// The answer, or else status 202 with the progress. It is never another wait.
    pub fn reply(self) -> Reply {
        (self.reply)()
    }
}
