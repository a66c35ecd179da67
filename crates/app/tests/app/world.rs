//! A world whose clock, disk and jobs do what the test says.

use std::sync::{Arc, Mutex};

use dicecup_app::api::{Api, GuestTerms, Hosting, Reply, Request};
use dicecup_app::{App, Coach, Job, Stores, Task, World};
use dicecup_store::{Store, StoreError};
use dicecup_words::Words;
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tempfile::TempDir;

pub const WORDS: Words = Words::ENGLISH;
pub const GUEST: &str = "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb";

pub struct TestWorld {
    home: TempDir,
    is_slow: bool,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    seconds: i64,
    draws: u64,
    cannot_open: bool,
    jobs: Vec<Job>,
}

impl World for TestWorld {
    fn now(&self) -> Timestamp {
        let start: Timestamp = "2026-12-25T18:30:00.123Z".parse().unwrap();
        start + SignedDuration::from_secs(self.state.lock().unwrap().seconds)
    }

    fn random(&self) -> [u8; 32] {
        let mut state = self.state.lock().unwrap();
        state.draws += 1;
        Sha256::digest(state.draws.to_le_bytes()).into()
    }

    fn open_stores(&self) -> Result<Stores, StoreError> {
        if self.state.lock().unwrap().cannot_open {
            return Err(StoreError::DiskFull);
        }
        Ok(self.store().into())
    }

    fn start(&self, job: Job) {
        self.state.lock().unwrap().jobs.push(job);
    }

    fn wake(&self, _: Timestamp) {}

    fn is_slow(&self) -> bool {
        self.is_slow
    }
}

impl TestWorld {
    pub fn new() -> Arc<Self> {
        Self::with_speed(false)
    }

    pub fn with_speed(is_slow: bool) -> Arc<Self> {
        Arc::new(Self { home: TempDir::new().unwrap(), is_slow, state: Mutex::default() })
    }

    /// The saved games, as another window sees them.
    pub fn store(&self) -> Store {
        Store::open(self.home.path()).unwrap()
    }

    pub fn refuse_to_open(&self, refuses: bool) {
        self.state.lock().unwrap().cannot_open = refuses;
    }

    /// Makes every write of a game fail, or work again.
    pub fn fill_the_disk(&self, is_full: bool) {
        let sql = match is_full {
            true => {
                "CREATE TRIGGER full BEFORE INSERT ON moves BEGIN SELECT raise(ABORT, 'no room'); END"
            }
            false => "DROP TRIGGER full",
        };
        self.sql(sql);
    }

    pub fn sql(&self, sql: &str) {
        let database = rusqlite::Connection::open(self.home.path().join("dicecup.db"));
        database.unwrap().execute_batch(sql).unwrap();
    }

    pub fn take_jobs(&self) -> Vec<Job> {
        std::mem::take(&mut self.state.lock().unwrap().jobs)
    }

    /// Answers the jobs as a browser's second worker does: the task and its outcome cross as JSON.
    pub fn work(&self) {
        for job in self.take_jobs() {
            let task: Task = through_json(job.task());
            let outcome = Coach::default().answer(&task, job.progress());
            job.finish(through_json(&outcome));
        }
    }

    pub fn wait(&self, app: &App, seconds: i64) {
        self.state.lock().unwrap().seconds += seconds;
        self.work();
        app.advance();
    }
}

fn through_json<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

/// The application as its host's device uses it.
pub struct Host {
    pub world: Arc<TestWorld>,
    pub api: Api,
}

impl Host {
    pub fn new() -> Self {
        Self::of(&TestWorld::new())
    }

    pub fn of(world: &Arc<TestWorld>) -> Self {
        Self::on_terms(world, GuestTerms::TRUSTING)
    }

    pub fn on_terms(world: &Arc<TestWorld>, guests: GuestTerms) -> Self {
        Self::with_most_tables(world, guests, 100)
    }

    pub fn with_most_tables(
        world: &Arc<TestWorld>,
        guests: GuestTerms,
        most_tables: usize,
    ) -> Self {
        let hosting = Hosting {
            standalone: false,
            address: None,
            new_host_key: false,
            longest_name: 24,
            most_tables,
            largest_upload: 1_000_000,
            guests,
        };
        Self { world: world.clone(), api: Api::new(App::new(world.clone()).into(), hosting) }
    }

    /// `line` is a method and a target: `GET games`.
    pub fn send(&self, token: &str, line: &str, body: Value) -> Reply {
        let (method, target) = line.split_once(' ').unwrap();
        let caller = self.api.caller(Some(token), String::new(), WORDS).unwrap();
        self.api.handle(&caller, Request { method, target, body: body.to_string().as_bytes() })
    }

    /// The answer, or the refusal as `{"error": ...}`.
    pub fn try_to(&self, line: &str, body: Value) -> Value {
        json_of(&self.world, self.send(&self.api.host_key(), line, body))
    }

    #[track_caller]
    pub fn ask(&self, line: &str, body: Value) -> Value {
        let answer = self.try_to(line, body);
        assert!(answer.get("error").is_none(), "{line}: {answer}");
        answer
    }

    #[track_caller]
    pub fn get(&self, target: &str) -> Value {
        self.ask(&format!("GET {target}"), json!({}))
    }

    /// Opens a table and starts it. Gives its target: `tables/BCDFG`.
    #[track_caller]
    pub fn start(&self, options: Value) -> String {
        let table = target_of(&self.ask("POST tables", options));
        self.post(&table, "start", json!({}));
        table
    }

    #[track_caller]
    pub fn post(&self, table: &str, what: &str, mut body: Value) -> Value {
        body["version"] = self.get(table)["table"]["version"].take();
        self.ask(&format!("POST {table}/{what}"), body)
    }

    #[track_caller]
    pub fn play(&self, table: &str, text: &str) -> Value {
        self.post(table, "moves", json!({"move": text}))
    }

    /// Makes the last legal move each time, and lets the bots make theirs, until the game ends.
    pub fn play_out(&self, table: &str) -> Value {
        for _ in 0..5_000 {
            let view = self.get(table);
            match view["table"]["play"]["moves"].as_array().unwrap().last() {
                _ if view["table"]["phase"] == "over" => return view,
                Some(last) if view["you"]["may_move"] == true => {
                    self.play(table, last.as_str().unwrap());
                }
                _ => self.wait(2),
            }
        }
        panic!("the game never ended");
    }

    pub fn upload(&self, text: &str) -> i64 {
        let (app, file) = (self.api.app(), std::io::Cursor::new(text));
        app.import(&app.saved_games(WORDS).unwrap(), file, None, WORDS).unwrap().games[0].id
    }

    pub fn wait(&self, seconds: i64) {
        self.world.wait(self.api.app(), seconds);
    }

    /// Who has stats: `Ann`, or `Casual (bot)`.
    pub fn players_in_stats(&self) -> Vec<String> {
        let label = |it: &Value| {
            format!(
                "{}{}",
                it["name"].as_str().unwrap(),
                if it["bot"] == true { " (bot)" } else { "" }
            )
        };
        self.get("stats")["stats"].as_array().unwrap().iter().map(label).collect()
    }
}

pub fn json_of(world: &TestWorld, reply: Reply) -> Value {
    match reply {
        Reply::Json(_, json) => serde_json::from_str(&json).unwrap(),
        Reply::Done => Value::Null,
        Reply::File { text, .. } => text.into(),
        Reply::Refused(refusal) => json!({"error": refusal}),
        Reply::Waiting(waiting) => {
            world.work();
            json_of(world, waiting.reply())
        }
    }
}

pub fn target_of(view: &Value) -> String {
    format!("tables/{}", view["table"]["code"].as_str().unwrap())
}

pub fn names(view: &Value) -> Vec<&str> {
    let seats = view["table"]["seats"].as_array().unwrap();
    seats.iter().map(|seat| seat["name"].as_str().unwrap()).collect()
}
