//! Every request that a front end can make: tables, saved games and study. This crate serves the
//! `dicecup` program and makes no promise to others; its [`api`] does.
//!
//! It has no socket, thread or clock of its own. Those are handed in as a [`World`], so the same
//! [`App`] runs behind a terminal, a server, a browser's worker and a test. Only the solver's
//! warm-up starts a thread, where there are any.

pub mod api;
mod app;
mod counting;
mod described;
mod errors_cost;
mod jobs;
mod links;
mod names;
mod parties;
mod practice;
mod refusal;
mod services;
mod sitting;
mod storage;
mod tables;
mod tries;
mod world;

pub use app::App;
pub use errors_cost::errors_cost;
pub use jobs::{
    Answer, ChartQuestion, Coach, Job, Latest, Outcome, Question, Task, Ticket, Weight,
};
pub use names::player_called;
pub use parties::PartySnapshot;
pub use practice::{Course, Exercise, Practice, Preparation};
pub use refusal::{Reason, Refusal};
pub use sitting::Sitting;
pub use tables::Snapshot;
pub use tries::{Tries, read_day};
pub use world::{Stores, World};

/// Locks a mutex whose data stays sound even if a holder panicked.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}

fn to_json(view: &impl serde::Serialize) -> String {
    serde_json::to_string(view).expect("views are plain data")
}
