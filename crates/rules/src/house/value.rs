//! The values that a rule can take, and how they are read.

use std::fmt;
use std::ops::RangeInclusive;

use crate::Payout;
use crate::text::{alternatives, fold, nearest};

/// The values that a [`RuleKey`](crate::RuleKey) can take.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RuleValues {
    /// The words that it takes, such as `true` and `false`.
    pub words: &'static [&'static str],
    /// The whole numbers that it takes, if any.
    pub numbers: Option<RangeInclusive<u32>>,
    /// Whether one of those numbers may be added to `sum` or `matching`, as in `sum+50`.
    pub adds: bool,
}

/// A value that some rule can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Value {
    Number(u32),
    /// A word, and the number that is added to it, or 0.
    Word(&'static str, u32),
}

impl RuleValues {
    /// The value that `text` spells, or else the valid one that is nearest to it, if any is.
    pub(super) fn read(&self, text: &str) -> Result<Value, Option<Value>> {
        let text = fold(text).replace('_', "-");
        let Some((first, second)) = text.split_once('+') else {
            return match whole_number(&text) {
                Some(number) if self.numbers.is_some() => self.number(number),
                _ => self.word(&text),
            };
        };
        let (word, more) = match (whole_number(first), whole_number(second)) {
            (None, Some(more)) => (first, more),
            (Some(more), None) => (second, more),
            _ => return Err(None),
        };
        let (word, more_fitted) = (self.word(word.trim()), self.clamped(more));
        match (word, more_fitted) {
            (Ok(Value::Word(word, _)), _) if more == 0 => Ok(Value::Word(word, 0)),
            (Ok(Value::Word(word, _)), Some(fitted)) if self.adds && word != "off" => {
                let value = Value::Word(word, fitted);
                if i64::from(fitted) == more { Ok(value) } else { Err(Some(value)) }
            }
            (Err(Some(Value::Word(word, _))), Some(fitted)) if self.adds && word != "off" => {
                Err(Some(Value::Word(word, fitted)))
            }
            (Ok(value), _) => Err(Some(value)),
            (Err(nearest), _) => Err(nearest),
        }
    }

    fn clamped(&self, number: i64) -> Option<u32> {
        let (least, most) = self.numbers.clone()?.into_inner();
        Some(number.clamp(least.into(), most.into()) as u32)
    }

    fn number(&self, number: i64) -> Result<Value, Option<Value>> {
        match self.clamped(number) {
            Some(fitted) if i64::from(fitted) == number => Ok(Value::Number(fitted)),
            _ if number == 0 && self.words.contains(&"off") => Err(Some(Value::Word("off", 0))),
            fitted => Err(fitted.map(Value::Number)),
        }
    }

    fn word(&self, text: &str) -> Result<Value, Option<Value>> {
        let spelt = match text {
            "yes" | "on" if self.words.contains(&"true") => "true",
            "no" | "off" if self.words.contains(&"false") => "false",
            text => &text.replace(' ', "-"),
        };
        match nearest(spelt, self.words.iter().copied()) {
            Some(word) if word == spelt => Ok(Value::Word(word, 0)),
            _ if !spelt.contains(char::is_alphabetic) => Err(None),
            word => Err(self.synonym(spelt).or(word.map(|word| Value::Word(word, 0)))),
        }
    }

    /// The value that means what `word` does. The nearest in spelling can mean the opposite.
    fn synonym(&self, word: &str) -> Option<Value> {
        const NOTHING: [&str; 4] = ["off", "none", "no", "false"];
        const IN_ORDER: [&str; 3] = ["top-down", "forced", "fixed"];
        if NOTHING.contains(&word) && self.clamped(0) == Some(0) {
            return Some(Value::Number(0));
        }
        let synonyms = [&NOTHING[..], &IN_ORDER].into_iter().find(|it| it.contains(&word))?;
        self.words.iter().find(|it| synonyms.contains(it)).map(|&word| Value::Word(word, 0))
    }
}

/// A number too long to hold counts as the greatest.
fn whole_number(text: &str) -> Option<i64> {
    let text = text.trim();
    let is_digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    text.parse().ok().or(is_digits.then_some(i64::MAX))
}

impl fmt::Display for RuleValues {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers = self.numbers.iter().map(|it| format!("{} to {}", it.start(), it.end()));
        let words = self.words.iter().map(|&word| word.to_owned());
        let added = self.adds.then(|| "a sum such as sum+50".to_owned());
        f.write_str(&alternatives(numbers.chain(words).chain(added)))
    }
}

impl Value {
    pub(super) fn is(self, word: &'static str) -> bool {
        self == Self::Word(word, 0)
    }

    pub(super) fn number(self) -> Option<u32> {
        match self {
            Self::Number(number) => Some(number),
            Self::Word(..) => None,
        }
    }

    /// The number, of a rule whose numbers all fit in a byte.
    pub(super) fn byte(self) -> u8 {
        match self {
            Self::Number(number) | Self::Word(_, number) => number as u8,
        }
    }

    pub(super) fn payout(self) -> Payout {
        match self {
            Self::Number(_) => Payout::Fixed(self.byte()),
            Self::Word("sum", _) => Payout::Sum(self.byte()),
            Self::Word("matching", _) => Payout::Matching(self.byte()),
            Self::Word(..) => Payout::Off,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Word(word, 0) => f.write_str(word),
            Self::Word(word, more) => write!(f, "{word}+{more}"),
        }
    }
}
