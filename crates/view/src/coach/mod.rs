//! What the coach says during a game, and in practice.

mod advice;
mod causes;
mod goals;
mod moves;
mod puzzle;
mod reach;
mod reasons;
mod split;
pub(crate) mod why;

pub use advice::*;
pub use goals::*;
pub use moves::*;
pub use puzzle::*;
pub use reasons::reason;
pub use split::{SplitRow, SplitView};
pub use why::{WhyPrompt, WhyView, why, why_from};
