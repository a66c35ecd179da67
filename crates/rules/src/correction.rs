//! What a correction asks for, and the words for it.

use std::fmt;

use crate::{CardRules, Categories, Category, Dice, ParseError};

const BOX_EXAMPLE: &str = "correct needs a box and its score, as in: correct Ann fours 12";
const THROW_EXAMPLE: &str = "correct needs a throw and its dice, as in: correct Ann throw 3 to 2 5";

/// A change to something that was entered earlier. Later turns stay, and bonuses follow.
///
/// It prints without its seat, as `fours 12`, `fours to chance`, `fours to chance 44412`,
/// `throw 3 441256` or `throw 3 pass`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Correction {
    /// The turn that filled one box of a card.
    Box {
        /// The box that it filled.
        from: Category,
        /// The box that it should have filled, which may be the same.
        to: Category,
        /// What goes there.
        with: Amendment,
    },
    /// A throw in a game without cards.
    Throw {
        /// Which of the player's throws it is, from 1.
        number: usize,
        /// What fell. With no dice, the throw was forfeited.
        dice: Dice,
    },
}

/// What a corrected box is filled with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Amendment {
    /// The dice that the turn ended with or, if they are not known, its points.
    Same,
    /// A score, and whether the turn also earned the bonus for a further five alike.
    Points(u32, bool),
    /// What these five dice make.
    Dice(Dice),
}

impl Correction {
    /// `text` is already folded. A game without cards has no `boxes`.
    pub(crate) fn parse(text: &str, boxes: Categories) -> Result<Self, ParseError> {
        if boxes.is_empty() {
            return Self::parse_throw(text);
        }
        let (names, with) = Amendment::split_off(text);
        let names = names.strip_suffix(" to").unwrap_or(names);
        match names.split_once(" to ") {
            Some((from, to)) => {
                Ok(Self::Box { from: boxes.find(from)?, to: boxes.find(to)?, with })
            }
            None if with == Amendment::Same || names.is_empty() => {
                Err(ParseError::Incomplete(BOX_EXAMPLE))
            }
            None => boxes.find(names).map(|from| Self::Box { from, to: from, with }),
        }
    }

    fn parse_throw(text: &str) -> Result<Self, ParseError> {
        let incomplete = || ParseError::Incomplete(THROW_EXAMPLE);
        let text = text.strip_prefix("throw").unwrap_or(text).trim_start();
        let (number, faces) = text.split_once(' ').ok_or_else(incomplete)?;
        let number = number.trim_end_matches(':').parse().map_err(|_| incomplete())?;
        match faces.strip_prefix("to ").unwrap_or(faces) {
            "pass" => Ok(Self::Throw { number, dice: Dice::NONE }),
            faces => match faces.parse()? {
                Dice::NONE => Err(incomplete()),
                dice => Ok(Self::Throw { number, dice }),
            },
        }
    }
}

impl Amendment {
    /// The text before the dice or the points that `text` ends with, and those.
    fn split_off(text: &str) -> (&str, Self) {
        let without_bonus = text.strip_suffix(" bonus");
        let text = without_bonus.unwrap_or(text);
        // From the end, because a box's name may have digits too.
        let mut splits = text.rmatch_indices(' ').map(|(space, _)| text.split_at(space));
        let five_dice = |(names, faces): (_, &str)| {
            let dice = faces.parse::<Dice>().ok().filter(|dice| dice.len() == CardRules::DICE)?;
            Some((names, Self::Dice(dice)))
        };
        let points = || {
            let (names, points) = text.rsplit_once(' ')?;
            Some((names, Self::Points(points.parse().ok()?, without_bonus.is_some())))
        };
        splits.find_map(five_dice).or_else(points).unwrap_or((text, Self::Same))
    }
}

impl fmt::Display for Correction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Throw { number, dice: Dice::NONE } => write!(f, "throw {number} pass"),
            Self::Throw { number, dice } => write!(f, "throw {number} {dice}"),
            Self::Box { from, to, with } => {
                write!(f, "{from}")?;
                if to != from || with == Amendment::Same {
                    write!(f, " to {to}")?;
                }
                match with {
                    Amendment::Same => Ok(()),
                    Amendment::Points(points, false) => write!(f, " {points}"),
                    Amendment::Points(points, true) => write!(f, " {points} bonus"),
                    Amendment::Dice(dice) => write!(f, " {dice}"),
                }
            }
        }
    }
}
