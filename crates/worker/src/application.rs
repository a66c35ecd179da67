//! The routes of `docs/reference/api.md` for the one device that there is. The worker's script
//! calls a method for each message that it gets, and then passes on what [`Application::advance`]
//! gives.

use std::collections::BTreeMap;
use std::io::BufReader;
use std::sync::{Arc, Mutex};

use dicecup_app::api::{Api, Caller, Hosting, Reply, Request, Waiting, Watch};
use dicecup_app::{App, Job, Reason, Refusal, Snapshot, World};
use dicecup_store::Store;
use dicecup_words::{Words, say};
use jiff::Timestamp;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::backup::{self, Backup};
use crate::browser::Browser;
use crate::message::Message;
use crate::upload::Upload;
use crate::{lock, storage, to_json};

/// Stored tables name their device by this, so it never changes. It guards nothing: no other
/// device can reach the application.
const TOKEN: &str = "00000000000000000000000000000000";

const HOSTING: Hosting = Hosting {
    standalone: true,
    address: None,
    new_host_key: false,
    longest_name: 24,
    most_tables: 200,
    largest_upload: 4_000_000_000,
    guests: dicecup_app::api::GuestTerms::TRUSTING,
};

const UPLOAD_BUFFER: usize = 1 << 20;

/// A reply that is held back for the coach.
struct Held {
    id: u32,
    waiting: Waiting,
    until: Option<Timestamp>,
}

/// By watch, the latest that it has not been sent. None is a closed table.
type News = Arc<Mutex<BTreeMap<u32, Option<Arc<Snapshot>>>>>;

#[derive(Serialize)]
struct StorageView {
    is_in_memory: bool,
    without_backup: usize,
}

/// The tables and the saved games. Ids of requests and watches are the page's.
#[wasm_bindgen]
pub struct Application {
    api: Api,
    browser: Arc<Browser>,
    caller: Caller,
    outbox: Vec<Message>,
    held: Vec<Held>,
    watches: BTreeMap<u32, Watch>,
    news: News,
    jobs: BTreeMap<u32, Job>,
    jobs_started: u32,
    is_at_risk: bool,
}

#[wasm_bindgen]
impl Application {
    /// Opens the saved games, and answers in the language with this tag.
    #[wasm_bindgen(constructor)]
    pub fn new(language: &str) -> Self {
        let browser = Arc::new(Browser::default());
        let api = Api::new(Arc::new(App::new(browser.clone())), HOSTING);
        let device = api.caller(Some(TOKEN), String::new(), Words::choose(language));
        Self {
            caller: Caller { is_host: true, ..device.expect("the token is well formed") },
            api,
            browser,
            outbox: Vec::new(),
            held: Vec::new(),
            watches: BTreeMap::new(),
            news: News::default(),
            jobs: BTreeMap::new(),
            jobs_started: 0,
            is_at_risk: false,
        }
    }

    /// Answers in another language from now on.
    pub fn speak(&mut self, language: &str) {
        self.caller.words = Words::choose(language);
    }

    /// Carries out a request. Besides the server's routes there is `GET storage`.
    pub fn request(&mut self, id: u32, method: &str, target: &str, body: &[u8]) {
        let reply = match (method, target) {
            ("GET", "storage") => Reply::Json(200, to_json(&self.storage_view())),
            _ => self.api.handle(&self.caller, Request { method, target, body }),
        };
        match reply {
            Reply::Waiting(waiting) => {
                let until = waiting.patience().map(|patience| self.browser.now() + patience);
                self.held.push(Held { id, waiting, until });
            }
            reply => self.outbox.push(Message::reply(id, reply)),
        }
    }

    /// Imports a file of `size` bytes, of which `slice(start, end)` gives some.
    pub fn upload(
        &mut self,
        id: u32,
        slice: js_sys::Function,
        size: f64,
        encoding: Option<String>,
    ) {
        let file = BufReader::with_capacity(UPLOAD_BUFFER, Upload::new(slice, size as u64));
        let imported = self.store().and_then(|store| {
            let was_backed_up = backup::games_without_backup(&store).is_ok_and(|games| games == 0);
            let report =
                self.api.app().import(&store, file, encoding.as_deref(), self.caller.words)?;
            // The file is a backup of what came from it.
            if was_backed_up && let Ok(ids) = store.ids() {
                backup::note_as_backed_up(&store, &ids);
            }
            Ok(Reply::Json(200, to_json(&report)))
        });
        self.outbox.push(Message::reply(id, imported.unwrap_or_else(Reply::Refused)));
    }

    /// Begins a file of every game, saved or not. It throws a refusal's JSON.
    #[wasm_bindgen(js_name = beginBackup)]
    pub fn begin_backup(&self) -> Result<Backup, String> {
        let unsaved = self.api.app().unsaved_records();
        let store = match self.store() {
            Err(refusal) if unsaved.is_empty() => return Err(refusal.to_json()),
            store => store.ok(),
        };
        let ids = store.as_ref().map(Store::ids).transpose();
        let ids = ids.map_err(|error| Refusal::of_store(error, self.caller.words).to_json())?;
        let unsaved = unsaved.iter().map(|record| format!("{record}\n")).collect();
        Ok(Backup { store, ids: ids.unwrap_or_default(), written: 0, unsaved: Some(unsaved) })
    }

    /// The next part of that file, until there is none. It throws a refusal's JSON.
    #[wasm_bindgen(js_name = continueBackup)]
    pub fn continue_backup(&self, backup: &mut Backup) -> Result<Option<String>, String> {
        backup.next_chunk().map_err(|error| Refusal::of_store(error, self.caller.words).to_json())
    }

    /// Sends the table with this code now, and after each change.
    pub fn watch(&mut self, id: u32, code: &str) {
        let news = self.news.clone();
        match self.api.watch(code, &self.caller, move |now| drop(lock(&news).insert(id, now))) {
            Ok(watch) => drop(self.watches.insert(id, watch)),
            Err(refusal) => self.outbox.push(Message::View { id, json: refusal.to_json() }),
        }
    }

    /// Ends a watch.
    pub fn leave(&mut self, id: u32) {
        self.watches.remove(&id);
    }

    /// Takes in how far a coach has got with a job.
    pub fn report(&self, id: u32, fraction: f64) {
        if let Some(job) = self.jobs.get(&id) {
            job.report(fraction);
        }
    }

    /// Takes in a job's outcome. With none, its coach has failed, and whoever asked is told so.
    pub fn finish(&mut self, id: u32, outcome: Option<String>) {
        let outcome = outcome.and_then(|json| serde_json::from_slice(json.as_bytes()).ok());
        if let (Some(job), Some(outcome)) = (self.jobs.remove(&id), outcome) {
            job.finish(outcome);
        }
    }

    /// Does what is due, and gives the messages for the page as a JSON array.
    pub fn advance(&mut self) -> String {
        let now = self.browser.now();
        if lock(&self.browser.alarm).take_if(|at| *at <= now).is_some() {
            self.api.app().advance();
        }
        self.release_replies(now);
        self.pass_on_jobs();
        self.pass_on_news();
        let is_at_risk = self.api.app().has_unsaved_games()
            || storage::is_in_memory() && self.has_stored_games();
        if std::mem::replace(&mut self.is_at_risk, is_at_risk) != is_at_risk {
            self.outbox.push(Message::AtRisk { is_at_risk });
        }
        to_json(&std::mem::take(&mut self.outbox))
    }

    /// The milliseconds until [`advance`](Self::advance) is next needed.
    pub fn pause(&self) -> Option<f64> {
        let alarm = *lock(&self.browser.alarm);
        let soonest = self.held.iter().filter_map(|held| held.until).chain(alarm).min()?;
        Some(soonest.duration_since(self.browser.now()).as_millis_f64().max(0.0).ceil())
    }
}

impl Application {
    fn store(&self) -> Result<Store, Refusal> {
        self.api.saved_games(&self.caller)
    }

    fn has_stored_games(&self) -> bool {
        self.store().is_ok_and(|store| store.ids().is_ok_and(|ids| !ids.is_empty()))
    }

    fn storage_view(&self) -> StorageView {
        let counted = self.store().ok().and_then(|store| backup::games_without_backup(&store).ok());
        StorageView { is_in_memory: storage::is_in_memory(), without_backup: counted.unwrap_or(0) }
    }

    fn release_replies(&mut self, now: Timestamp) {
        let is_due = |held: &mut Held| {
            held.waiting.ticket().outcome().is_some() || held.until.is_some_and(|at| at <= now)
        };
        for Held { id, waiting, .. } in self.held.extract_if(.., is_due) {
            self.outbox.push(Message::reply(id, waiting.reply()));
        }
    }

    fn pass_on_jobs(&mut self) {
        for job in std::mem::take(&mut *lock(&self.browser.new_jobs)) {
            self.jobs_started += 1;
            self.outbox.push(Message::job(self.jobs_started, job.task()));
            self.jobs.insert(self.jobs_started, job);
        }
        self.jobs.retain(|&id, job| {
            let is_cancelled = job.progress().is_cancelled();
            self.outbox.extend(is_cancelled.then_some(Message::Cancel { id }));
            !is_cancelled
        });
    }

    fn pass_on_news(&mut self) {
        let Caller { device, words, .. } = &self.caller;
        for (id, snapshot) in std::mem::take(&mut *lock(&self.news)) {
            let json = match snapshot {
                Some(snapshot) => snapshot.view(device.as_ref(), *words),
                None => Reason::NoTable.because(say!(*words, "server-table-closed")).to_json(),
            };
            self.outbox.push(Message::View { id, json });
        }
    }
}
