//! What there is to show, typed and worded: line mode, the full screen and the pages only draw it.
//! This crate serves the `dicecup` program and makes no promise to others; its JSON does.
//!
//! Each view is built by a function that takes the reader's [`Words`](dicecup_words::Words), and
//! reads back from its own JSON. `names`, and every list with an item for each player, are by seat.

// A field is documented where its name does not say enough.
#![allow(missing_docs)]

mod award;
mod board;
mod chart;
mod coach;
mod contest;
mod corrections;
mod dates;
mod games;
mod habits;
mod handout;
mod house;
mod joker;
mod lesson;
mod names;
mod news;
mod numbers;
mod odds;
mod party;
mod phrases;
mod practice;
mod proof;
mod refusal;
mod report;
mod review;
mod rulebook;
mod saved;
mod scene;
mod session;
mod simulation;
mod spreadsheet;
mod standing;
mod table;
mod titles;

pub use board::*;
pub use chart::{ChartCheck, ChartFinding, ChartFunction, ChartReading, ChartStage};
pub use coach::*;
pub use contest::*;
pub use corrections::*;
pub use dates::{date, moment};
pub use games::*;
pub use habits::{HabitInfo, HabitLine, SkillView, counting, habits};
pub use handout::*;
pub use house::*;
pub use lesson::*;
pub use names::{player_names, seat_names, shown_name, stored_name};
pub use news::*;
pub use numbers::{amount, signed};
pub use odds::*;
pub use party::*;
pub use phrases::{capitalised, sentence};
pub use practice::*;
pub use proof::*;
pub use refusal::*;
pub use report::*;
pub use review::*;
pub use rulebook::*;
pub use saved::*;
pub use scene::*;
pub use session::*;
pub use simulation::simulation;
pub use spreadsheet::Spreadsheet;
pub use standing::*;
pub use table::*;
pub use titles::*;
