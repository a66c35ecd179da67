//! What every screen is made of: its context, dialogs, lists, and the header and footer.

pub mod chrome;
mod context;
mod cursor;
mod dialog;
mod help;
mod prompt;
mod screen;

pub use context::{Context, take_outcome};
pub use cursor::{Cursor, Scroll, cycle};
pub use dialog::Dialog;
pub use help::Help;
pub use prompt::Prompt;
pub use screen::{Failure, Nav, Reply, Screen, Step, open};
