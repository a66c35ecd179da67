//! The parts that every game's rules are made of.

use dicecup_rules::Dice;
use dicecup_words::{Words, say};
use serde::{Deserialize, Serialize};

/// A heading, its paragraphs, then its examples.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Section {
    pub heading: String,
    pub paragraphs: Vec<String>,
    pub examples: Vec<Example>,
    /// The indexes of the examples, in the order to show them.
    pub order: Vec<usize>,
}

impl Section {
    /// The examples in the order to show them.
    pub fn shown(&self) -> impl Iterator<Item = &Example> {
        self.order.iter().map(|&index| &self.examples[index])
    }
}

/// A box or throw, what it asks for, dice that show it, and what the engine makes of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Example {
    pub name: String,
    pub rule: String,
    pub dice: Dice,
    pub result: String,
}

pub(super) fn section(
    words: Words,
    topic: &str,
    paragraphs: &[String],
    examples: &[Example],
) -> Section {
    let heading = say!(words, "rulebook-heading-*" = topic);
    let order = (0..examples.len()).collect();
    Section { heading, paragraphs: paragraphs.into(), examples: examples.into(), order }
}

pub(super) fn dice(faces: &str) -> Dice {
    faces.parse().expect("the examples are dice")
}
