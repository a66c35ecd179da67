//! Every sentence that dicecup says, in one [Fluent](https://projectfluent.org) catalogue for each
//! language. This crate serves the `dicecup` program and makes no promise to others.
//!
//! A language is a folder of `.ftl` files under `languages/`. The messages in `pages*.ftl` are
//! worded by the browser, from [`Words::for_pages`]; all the others by [`say!`].
//!
//! ```
//! use dicecup_words::{Words, say};
//!
//! let words = Words::choose("en-GB, de;q=0.8");
//! assert_eq!(say!(words, "number-ordinal", place = 2), "2nd");
//! assert_eq!(words.list(["Ann", "Bob", "Cy"]), "Ann, Bob and Cy");
//! ```

pub mod check;
mod folder;
mod formats;
mod language;
mod names;
mod offers;
mod pages;
mod retell;
mod say;

pub use language::{Words, understand_box_names};
pub use offers::Offer;
pub use pages::{PageMessages, Part};
pub use say::{Argument, Fixed};
