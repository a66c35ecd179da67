//! The full-screen terminal game, which only draws views and reads keys. This crate serves the
//! `dicecup` program and makes no promise to others.
//!
//! A [`FullScreen`] is a stack of screens. It is told of events and of the time, and draws from
//! its state alone, so tests drive it without a terminal. [`run`] gives it a real one.

mod board;
mod key;
mod menus;
mod paint;
mod play;
mod preferences;
mod rulebook;
mod settings;
mod shell;
mod stack;
mod study;
mod terminal;

pub use paint::Look;
pub use stack::{FullScreen, Start};
pub use terminal::{pass_on_signal, run};
