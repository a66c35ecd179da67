//! What a game has put on record, and what has been corrected since.

use crate::{Dice, Entry, Event};

/// Something that can be corrected: a finished turn on a card, or a throw in any other game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// Whose it is.
    pub seat: usize,
    /// Which of that player's turns or throws it is, from 1.
    pub number: usize,
    /// The place of its last event among the game's.
    pub event: usize,
    /// The dice that it ended with; none for a score alone, or a forfeited throw.
    pub dice: Dice,
    /// What it put on the card, in a game with cards.
    pub entry: Option<Entry>,
}

/// A correction that was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Corrected {
    pub before: Written,
    pub after: Written,
}

/// What a game's corrections have come to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Corrections {
    /// What stands in the place of each event, up to the last correction.
    pub script: Vec<Option<Event>>,
    pub made: Vec<Corrected>,
}
