//! One table, from lobby to rematch: its seats, settings, way of entering dice and game. This
//! crate serves the `dicecup` program and makes no promise to others.
//!
//! A [`Table`] is a value. [`Table::next`] turns it and a [`Request`] into the next table, or
//! refuses. Nothing here reads a clock, draws a random number or touches a file.

mod challenge;
mod claims;
mod contest;
mod cup;
mod earned;
mod error;
mod final_dice;
mod gathering;
mod interruptions;
mod lobby;
mod own_step;
mod party;
mod play;
mod request;
mod seat;
mod seating;
mod sender;
mod set_dice;
mod settings;
mod setup;
mod stored;
mod table;
mod typed;
mod undo;

pub use challenge::{Challenge, ChallengeError};
pub use contest::Contest;
pub use cup::{DiceSource, Fresh, Hidden};
pub use earned::earned_scores;
pub use error::TableError;
pub use gathering::{Claim, Code, Device, Gathering};
pub use lobby::Lobby;
pub use own_step::OwnStep;
pub use party::{
    Champion, Guest, Merit, Opening, Party, PartyError, PartyPhase, PartyPlace, PartyPlan,
    PartyRequest, PartyTables, Role,
};
pub use play::{BotTurn, Command, Due, Play};
pub use request::Request;
pub use seat::Seat;
pub use seating::SeatChange;
pub use sender::Sender;
pub use settings::{DiceMode, Pace, Settings, SettingsChange};
pub use setup::Setup;
pub use stored::OpenTable;
pub use table::{Phase, Table};
