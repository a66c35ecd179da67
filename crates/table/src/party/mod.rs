//! A Mid-Autumn party: several tables of mooncake, and a final among their champions.
//!
//! A [`Party`] holds only what its tables cannot know. Who is a champion and who has won what is
//! always read from the tables as they stand, so an undo or a correction needs no second step.

mod champion;
mod error;
mod plan;
mod playoff;
mod request;
mod seating;
mod state;

pub use champion::{Champion, Merit};
pub use error::PartyError;
pub use plan::PartyPlan;
pub use request::{Opening, PartyRequest};
pub use state::{Guest, Party, PartyPhase, PartyPlace, PartyTables, Role};
