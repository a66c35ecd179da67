//! What a game's open dialog is about.

use dicecup_coach::Goal;
use dicecup_rules::{Action, Category, Event};
use dicecup_view::{self as view, WrittenView};

/// What a dialog is about.
pub enum Topic {
    /// Whether to make this move after all.
    Confirm(Action),
    /// Whether to undo the end of the game.
    Reopen,
    /// The tutor's: take the move back, play it, play the better one, or see the figures.
    Tutor(Box<view::TutorView>),
    /// One of these goals, or with none a total still to be typed.
    Goal(Vec<Option<Goal>>),
    Total,
    /// What real dice scored in this box.
    Score(Category),
    Interruption(Interruption),
}

/// What a dialog about something out of turn asks.
pub enum Interruption {
    Which(Vec<Item>),
    /// Whose entry to correct, of these seats.
    Whose(Vec<usize>),
    WhichEntry(Vec<WrittenView>),
    /// What to put after this start of a correction.
    Correction(String),
    Latecomer,
    Leaver,
    /// Who plays next, after these.
    Order(Vec<usize>),
    Confirm(Event),
}

#[derive(Clone, Copy)]
pub enum Item {
    Correct,
    Latecomer,
    Leaver,
    Order,
    CallOff,
}
