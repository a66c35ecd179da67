//! The name that a newly typed one stands for.

use dicecup_rules::Name;
use dicecup_store::Store;
use dicecup_view::stored_name;
use dicecup_words::Words;

use crate::refusal::{Error, Result};

/// The name to seat somebody under, beside those `seated`. O’Neil is the O'Neil already known,
/// Spieler 1 is the known Player 1, and a name that cannot be told from a known one by sight is refused.
pub(crate) fn for_seating(
    store: Option<&Store>,
    typed: Name,
    seated: &[Name],
    words: Words,
) -> Result<Name> {
    // Saved games that cannot be read must not stand in the way of a new one.
    let mut known = store.and_then(|store| store.people().ok()).unwrap_or_default();
    known.extend_from_slice(seated);
    let is_new = typed.find_among(&known).is_none();
    let unnamed = stored_name(words, &typed, false).filter(|it| is_new && known.contains(it));
    settle(unnamed.unwrap_or(typed), &known)
}

/// The stored name of the player who is asked about as `typed`, which may be how a bot's name or
/// `Player 1` is shown in this language.
pub fn player_called(store: &Store, typed: Name, words: Words) -> Name {
    let is_known = |name: &Name| store.knows(name).unwrap_or(false);
    let stored = stored_name(words, &typed, false).or_else(|| stored_name(words, &typed, true));
    stored.filter(|_| !is_known(&typed)).unwrap_or(typed)
}

/// Like [`for_seating`], for a new name of `old`'s, who may only be mending their own spelling.
pub(crate) fn for_renaming(store: &Store, old: &Name, typed: Name) -> Result<Name> {
    let mut known = store.people()?;
    known.retain(|name| name.key() != old.key());
    settle(typed, &known)
}

fn settle(typed: Name, known: &[Name]) -> Result<Name> {
    typed.check_new(known).map_err(Error::NewName)?;
    let meant = typed.find_among(known).filter(|name| name.key() != typed.key());
    Ok(meant.cloned().unwrap_or(typed))
}
