//! The questions that devices are waiting for. Asking one again gives its progress or its answer.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use dicecup_view::TutorView;
use jiff::{SignedDuration, Timestamp};
use serde::Serialize;
use sha2::{Digest, Sha256};

use super::message::{Caller, Reply, Waiting};
use crate::jobs::{Answer, Question, Ticket};
use crate::refusal::Result;
use crate::{lock, to_json};

/// How long a request waits for the answer before it is told the progress.
const PATIENCE: Duration = Duration::from_millis(300);

/// A question that nobody has asked again for this long is dropped.
pub(super) const ABANDONED: SignedDuration = SignedDuration::from_secs(10);

/// Answers that have not been fetched are dropped past this many.
const MOST_ANSWERS: usize = 200;

struct Open {
    ticket: Arc<Ticket>,
    last_asked: Timestamp,
}

#[derive(Serialize)]
struct Working<'a> {
    job: &'a str,
    progress: f64,
}

#[derive(Serialize)]
struct Tutored<'a> {
    slip: Option<&'a TutorView>,
}

#[derive(Clone, Default)]
pub(super) struct Asked(Arc<Mutex<HashMap<String, Open>>>);

impl Asked {
    /// Has `start` begin on `question`, unless this caller is waiting for it already.
    pub(super) fn ask(
        &self,
        caller: &Caller,
        question: Question,
        now: Timestamp,
        start: impl FnOnce(Question) -> Result<Ticket>,
    ) -> Result<Reply> {
        let whole = to_json(&(&caller.device, &caller.address, caller.words, &question));
        let id = hex::encode(&Sha256::digest(whole)[..16]);
        let mut all = lock(&self.0);
        if !all.contains_key(&id) {
            let ticket = Arc::new(start(question)?);
            drop_oldest_answer(&mut all);
            all.insert(id.clone(), Open { ticket, last_asked: now });
        }
        let open = all.get_mut(&id).expect("it has just been added");
        open.last_asked = now;
        let (asked, ticket) = (self.clone(), open.ticket.clone());
        let reply = Box::new(move || asked.reply(&id, &ticket));
        Ok(Reply::Waiting(Waiting { ticket: open.ticket.clone(), patience: Some(PATIENCE), reply }))
    }

    pub(super) fn cancel(&self, id: &str) {
        if let Some(open) = lock(&self.0).remove(id) {
            open.ticket.cancel();
        }
    }

    /// Cancels what nobody waits for, and says when to look again.
    pub(super) fn drop_abandoned(&self, now: Timestamp) -> Option<Timestamp> {
        let mut all = lock(&self.0);
        all.retain(|_, open| now < open.last_asked + ABANDONED);
        all.values().map(|open| open.last_asked + ABANDONED).min()
    }

    fn reply(&self, id: &str, ticket: &Arc<Ticket>) -> Reply {
        let Some(outcome) = ticket.outcome() else {
            return Reply::Json(202, to_json(&Working { job: id, progress: ticket.fraction() }));
        };
        // The same question may have been cancelled and asked afresh since.
        lock(&self.0).retain(|_, open| !Arc::ptr_eq(&open.ticket, ticket));
        match outcome {
            Ok(Answer::Advice(advice)) => Reply::json(advice),
            Ok(Answer::Why(why)) => Reply::json(why),
            Ok(Answer::Tutor(slip)) => Reply::json(&Tutored { slip: slip.as_deref() }),
            Ok(Answer::Review(review)) => Reply::json(review),
            Ok(Answer::Contest(result)) => Reply::json(result),
            Ok(Answer::Odds(odds)) => Reply::json(odds),
            Ok(Answer::Average(average)) => Reply::json(average),
            Ok(Answer::Chart(json)) => Reply::Json(200, json.clone()),
            Ok(other) => Reply::json(other),
            Err(refusal) => Reply::Refused(refusal.clone()),
        }
    }
}

fn drop_oldest_answer(all: &mut HashMap<String, Open>) {
    let answered = all.iter().filter(|(_, open)| open.ticket.outcome().is_some());
    let oldest = answered.clone().min_by_key(|(_, open)| open.last_asked).map(|(id, _)| id.clone());
    if let Some(id) = oldest.filter(|_| answered.count() >= MOST_ANSWERS) {
        all.remove(&id);
    }
}
