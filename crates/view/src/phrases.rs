//! What several views say alike.

use std::fmt::Display;

use dicecup_rules::{Dice, DuelRound, HouseCard, Name, Position};
use dicecup_words::{Words, say};

use crate::titles::box_title;

/// With a capital first letter.
pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// A refusal or a label as a sentence: with a capital, and a full stop.
pub fn sentence(words: Words, text: impl Display) -> String {
    say!(words, "as-sentence", text = capitalised(text.to_string().trim_end_matches(['.', '。'])))
}

/// `3 5 5`.
pub(crate) fn faces(dice: Dice) -> String {
    format!("{dice:#}")
}

/// `Yahtzee bonus`.
pub(crate) fn five_alike_title(words: Words, card: HouseCard) -> String {
    say!(words, "house-five-alike-bonus", title = box_title(words, card.five_alike_box()))
}

/// How far off the upper bonus is: `18 more for the 35 bonus`.
pub(crate) fn upper_progress(words: Words, position: Position) -> String {
    let bonus = position.house().upper_bonus();
    match position.upper_needed() {
        _ if bonus == 0 => say!(words, "house-no-upper-bonus"),
        0 => say!(words, "upper-earned", bonus),
        _ if !position.upper_bonus_in_reach() => say!(words, "upper-out-of-reach", bonus),
        needed => say!(words, "upper-needed", needed, bonus),
    }
}

/// How a game of the duel ended, once it has: `Ann wins!`
pub(crate) fn duel_outcome(words: Words, round: &DuelRound, names: &[Name]) -> Option<String> {
    match round.winner() {
        Some(seat) => Some(say!(words, "duel-won", name = names[seat])),
        None => round.is_over().then(|| say!(words, "duel-tied")),
    }
}
