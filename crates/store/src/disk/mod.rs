//! The store in a data folder: all that needs files or threads.

mod connect;
mod folder;
mod open;
mod rescue;
mod spool;
mod write_policy;

pub use rescue::Rescued;
pub use spool::Spool;
