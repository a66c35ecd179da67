//! What all the routes share: the application, its hosts, and what devices are waiting for.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use dicecup_rules::{Name, NameError};
use dicecup_table::{Code, Device};
use dicecup_words::Words;
use jiff::{SignedDuration, Timestamp};

use super::asked::{ABANDONED, Asked};
use super::call::Call;
use super::hosting::{GuestTerms, Hosting};
use super::message::{Caller, Reply};
use super::openings::Openings;
use super::practices::Practices;
use crate::app::App;
use crate::jobs::{Question, Ticket};
use crate::links::Link;
use crate::parties::{HAS_PARTIES, Parties, PartySnapshot};
use crate::refusal::{Error, Result};
use crate::tables::{RETRY, Snapshot};
use crate::{lock, names};

/// How often tables that nobody has used for long are looked for.
const TIDY: SignedDuration = SignedDuration::from_mins(1);

pub(super) struct Hub {
    pub(super) app: Arc<App>,
    pub(super) hosting: Hosting,
    pub(super) hosts: Mutex<Link>,
    /// None if anybody may open tables.
    pub(super) invited: Option<Mutex<Link>>,
    pub(super) asked: Asked,
    pub(super) practices: Practices,
    pub(super) openings: Openings,
    pub(super) parties: Mutex<Parties>,
    /// When the stored tables are next to be looked for; never, once they have been opened.
    restore_at: Mutex<Option<Timestamp>>,
    tidy_at: Mutex<Timestamp>,
    watches: AtomicU64,
}

/// A screen's place at a table. Dropping it leaves.
pub struct Watch {
    app: Arc<App>,
    code: Code,
    number: u64,
}

impl Hub {
    pub(super) fn new(app: Arc<App>, hosting: Hosting) -> Arc<Self> {
        let link = |name, renew| Mutex::new(Link::load(name, &app.services, renew));
        let GuestTerms { by_invitation, new_invitation, over_days, .. } = hosting.guests;
        app.rooms().over_days = over_days;
        let hub = Arc::new(Self {
            hosts: link("host", hosting.new_host_key),
            invited: by_invitation.then(|| link("invitation", new_invitation)),
            parties: Mutex::new(Parties::new(app.services.clone(), hosting.most_tables)),
            app,
            hosting,
            asked: Asked::default(),
            practices: Practices::default(),
            openings: Openings::default(),
            restore_at: Mutex::new(Some(Timestamp::MIN)),
            tidy_at: Mutex::new(Timestamp::MIN),
            watches: AtomicU64::new(0),
        });
        hub.restore(hub.now());
        let chores = Arc::downgrade(&hub);
        hub.app.add_chore(Box::new(move |now| chores.upgrade()?.do_chores(now)));
        hub
    }

    pub(super) fn now(&self) -> Timestamp {
        self.app.services.world.now()
    }

    /// Asks the coach on behalf of a device, about the table of `topic` if any.
    pub(super) fn ask(&self, call: &Call, question: Question, topic: Option<u64>) -> Result<Reply> {
        let start = |question| self.start(call, question, topic);
        let reply = self.asked.ask(call.caller, question, self.now(), start)?;
        self.app.services.world.wake(self.now() + ABANDONED);
        Ok(reply)
    }

    /// Begins on a device's question, if that is within its share of the coach.
    pub(super) fn start(
        &self,
        call: &Call,
        question: Question,
        topic: Option<u64>,
    ) -> Result<Ticket> {
        let (services, weight) = (&self.app.services, question.weight());
        // Only the application's own way of asking stores odds.
        let may_store = topic.is_none() && self.has_room_to_begin(0);
        services.shares.admit(call.caller.asker(), weight, || match may_store {
            true => self.app.ask(question, call.words),
            false => services.ask(question, call.words, topic),
        })
    }

    pub(super) fn is_host(&self, device: &Device) -> bool {
        self.hosting.standalone || lock(&self.hosts).includes(device)
    }

    /// A name as it was typed, within the limit.
    pub(super) fn name(&self, text: &str) -> Result<Name> {
        let most = self.hosting.longest_name;
        match text.parse::<Name>() {
            Ok(name) if name.as_str().chars().count() <= most => Ok(name),
            Ok(_) | Err(NameError::TooLong) => Err(Error::NameTooLong(most)),
            Err(error) => Err(Error::Name(error)),
        }
    }

    /// The name to seat somebody under, beside those `seated`.
    pub(super) fn name_for_seat(&self, text: &str, seated: &[Name], words: Words) -> Result<Name> {
        let store = self.app.services.storage.moves().ok();
        names::for_seating(store.as_ref(), self.name(text)?, seated, words)
    }

    /// The open table with this code, as it was last published.
    pub(super) fn table(&self, code: &Code) -> Result<Arc<Snapshot>> {
        let rooms = self.app.rooms();
        let room = rooms.get(code).filter(|room| room.is_served());
        Ok(room.ok_or(Error::NoTable)?.snapshot())
    }

    /// The open party with this code, as it was last published.
    pub(super) fn party(&self, code: &Code) -> Result<Arc<PartySnapshot>> {
        Ok(lock(&self.parties).hall(code)?.snapshot())
    }

    pub(super) fn next_watch(&self) -> u64 {
        self.watches.fetch_add(1, Relaxed)
    }

    pub(super) fn watch(
        &self,
        code: Code,
        caller: &Caller,
        listener: impl Fn(Option<Arc<Snapshot>>) + Send + 'static,
    ) -> Result<Watch> {
        self.table(&code)?;
        let number = self.next_watch();
        self.app.rooms().with(&code, |room| {
            room.set_asker(caller.asker());
            room.watch(number, caller.device.clone(), Box::new(listener));
        })?;
        Ok(Watch { app: self.app.clone(), code, number })
    }

    fn do_chores(&self, now: Timestamp) -> Option<Timestamp> {
        let mut tidy_at = lock(&self.tidy_at);
        if *tidy_at <= now {
            *tidy_at = now + TIDY;
            if HAS_PARTIES {
                lock(&self.parties).close_expired(now, &mut self.app.rooms());
            }
            self.app.rooms().close_expired();
        }
        let parties_at = if HAS_PARTIES { lock(&self.parties).save_again(now) } else { None };
        [Some(*tidy_at), parties_at, self.restore(now), self.asked.drop_abandoned(now)]
            .into_iter()
            .flatten()
            .min()
    }

    /// Opens the stored tables and stores the links, and says when to try again if either fails.
    fn restore(&self, now: Timestamp) -> Option<Timestamp> {
        let mut restore_at = lock(&self.restore_at);
        if restore_at.is_some_and(|at| at <= now) {
            let mut is_restored = self.app.rooms().restore().is_ok();
            if HAS_PARTIES && is_restored {
                is_restored = lock(&self.parties).restore(&mut self.app.rooms()).is_ok();
            }
            let mut are_saved = true;
            for mut link in self.invited.iter().chain([&self.hosts]).map(lock) {
                if link.trouble().is_some() {
                    link.save(&self.app.services);
                }
                are_saved &= link.trouble().is_none();
            }
            *restore_at = (!is_restored || !are_saved).then(|| now + RETRY);
        }
        *restore_at
    }

    /// Admits `device` if `key` is the link's. If that cannot be stored, it is tried again soon.
    pub(super) fn admit(&self, link: &Mutex<Link>, device: &Device, key: &str) -> bool {
        let is_admitted = lock(link).admit(device, key.trim(), &self.app.services);
        if lock(link).trouble().is_some() {
            let at = self.now() + RETRY;
            *lock(&self.restore_at) = Some(at);
            self.app.services.world.wake(at);
        }
        is_admitted
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        // A table that has closed has no watchers to forget.
        let _ = self.app.rooms().with(&self.code, |room| room.stop_watching(self.number));
    }
}
