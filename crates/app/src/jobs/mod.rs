//! Background work. A [`Task`] and its [`Outcome`] are plain data, so a thread can answer one, or
//! a browser's second worker. Whoever asked holds a [`Ticket`], and dropping it cancels the work.

mod as_text;
mod chart;
mod coach;
mod job;
mod latest;
mod mistakes;
mod position;
mod practice;
mod question;
mod shares;

pub use chart::ChartQuestion;
pub use coach::Coach;
pub use job::{Job, Ticket};
pub use latest::Latest;
pub(crate) use mistakes::{Mistake, PlayedGame};
pub(crate) use position::PositionForm;
pub(crate) use practice::{Opened, Opening, Recipe, Step, Stepped};
pub(crate) use question::FinishedGame;
pub use question::{Answer, Outcome, Question, Task, Weight};
pub(crate) use shares::{Asker, Shares};
