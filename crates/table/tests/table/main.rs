//! A table by itself, with no store or application round it.

mod evening;
mod requests;
mod undo;
