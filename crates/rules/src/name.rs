//! Players' names.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::invisible::without_invisible;
use crate::normal_form::Form;
use crate::text::{fold, is_control};

/// A name that is safe to print and that a game record can hold.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
#[serde(try_from = "String")]
pub struct Name(String);

/// Text that cannot be a [`Name`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum NameError {
    #[error("a name cannot be empty")]
    Empty,
    #[error("a name can have at most {} characters", Name::LONGEST)]
    TooLong,
    #[error("a name cannot hold a control character")]
    Control,
    #[error("a name cannot hold a colon")]
    Colon,
    #[error("a name cannot start with #")]
    Hash,
}

/// A [`Name`] that a new player cannot have, because nobody could tell who is meant.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum NewNameError {
    #[error("a name needs a character that can be seen")]
    Invisible,
    #[error("this name differs from {0} only by invisible characters")]
    LooksLike(Name),
}

/// What keyboards and phones give for an apostrophe.
const APOSTROPHES: [char; 8] = ['’', '‘', '‛', 'ʼ', 'ʻ', '′', '´', '`'];

impl Name {
    /// The most characters in a name.
    pub const LONGEST: usize = 64;

    /// `Player 1` for seat 0, and so on.
    pub fn for_seat(seat: usize) -> Self {
        Self(format!("Player {}", seat + 1))
    }

    /// The name as it was given, without stray spaces.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The same for two names that differ only by case or character width.
    pub fn key(&self) -> String {
        Self::key_of(&self.0)
    }

    /// The [`key`](Self::key) that `text` would have as a name.
    pub fn key_of(text: &str) -> String {
        // By way of capitals, so that ß meets ss and the two Greek sigmas meet.
        fold(&fold(text).to_uppercase())
    }

    /// Like [`key_of`](Self::key_of), but also the same for every kind of apostrophe.
    pub fn loose_key_of(text: &str) -> String {
        Self::key_of(&text.replace(APOSTROPHES, "'"))
    }

    /// The one of the `known` names that this newly typed one means: the one with its
    /// [`key`](Self::key), or else the first with its [loose key](Self::loose_key_of).
    ///
    /// ```
    /// use dicecup_rules::Name;
    ///
    /// let known: [Name; 2] = ["Ann".parse()?, "O'Neil".parse()?];
    /// assert_eq!("o’neil".parse::<Name>()?.find_among(&known), Some(&known[1]));
    /// # Ok::<(), dicecup_rules::NameError>(())
    /// ```
    pub fn find_among<'a>(&self, known: impl IntoIterator<Item = &'a Self>) -> Option<&'a Self> {
        let (key, loose_key) = (self.key(), Self::loose_key_of(&self.0));
        let mut similar = None;
        for name in known {
            if name.key() == key {
                return Some(name);
            }
            if similar.is_none() && Self::loose_key_of(&name.0) == loose_key {
                similar = Some(name);
            }
        }
        similar
    }

    /// Checks that a new player may have this name: that it can be seen, and differs from each of
    /// the `known` names by more than invisible characters. A name that is
    /// [found among](Self::find_among) them is not new, and always passes.
    pub fn check_new<'a>(
        &self,
        known: impl IntoIterator<Item = &'a Self>,
    ) -> Result<(), NewNameError> {
        let known: Vec<&Self> = known.into_iter().collect();
        if self.find_among(known.iter().copied()).is_some() {
            return Ok(());
        }
        let look = self.look();
        if look.is_empty() {
            return Err(NewNameError::Invisible);
        }
        match known.into_iter().find(|name| name.look() == look) {
            Some(name) => Err(NewNameError::LooksLike(name.clone())),
            None => Ok(()),
        }
    }

    /// The same for all names that [`find_among`](Self::find_among) or
    /// [`check_new`](Self::check_new) could take for each other, to look them up among many.
    pub fn look(&self) -> String {
        Self::loose_key_of(&without_invisible(&self.0))
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        if text.chars().any(is_control) {
            return Err(NameError::Control);
        }
        let name = Form::Composed.of(&text.split_whitespace().collect::<Vec<_>>().join(" "));
        match fold(&name) {
            _ if name.chars().count() > Self::LONGEST => Err(NameError::TooLong),
            plain if plain.is_empty() => Err(NameError::Empty),
            plain if plain.contains(':') => Err(NameError::Colon),
            plain if plain.starts_with('#') => Err(NameError::Hash),
            _ => Ok(Self(name)),
        }
    }
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        text.parse()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
