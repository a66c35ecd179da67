//! Typed text, made regular before it is parsed and harmless before it is echoed.

use thiserror::Error;

use crate::normal_form::Form;

/// Text that does not name what was asked for.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum ParseError {
    #[error("'{0}' is not a face of a die: faces are 1 to 6")]
    Face(String),
    #[error("{0} dice are too many")]
    TooManyDice(usize),
    #[error("'{text}' is not {what}: choose {choices}")]
    Unknown { what: &'static str, text: String, choices: String },
    #[error("'{text}' could mean {choices}")]
    Ambiguous { text: String, choices: String },
    #[error("{0}")]
    Incomplete(&'static str),
}

impl ParseError {
    pub(crate) fn unknown(
        what: &'static str,
        text: &str,
        choices: impl IntoIterator<Item = impl ToString>,
    ) -> Self {
        Self::Unknown { what, text: excerpt(text), choices: alternatives(choices) }
    }
}

/// Lower case, single spaces, and ASCII in place of full-width letters, digits and punctuation.
///
/// Saved games know their players by this form, so it is the same in every release.
///
/// ```
/// assert_eq!(dicecup_rules::fold("  ＫＥＥＰ\t６、６\r"), "keep 6,6");
/// ```
pub fn fold(text: &str) -> String {
    let regular: String = if text.is_ascii() {
        text.to_ascii_lowercase()
    } else {
        let plain = Form::Compatible.of(text);
        plain.chars().flat_map(char::to_lowercase).filter_map(plain_punctuation).collect()
    };
    let is_spaced_singly = !regular.starts_with(' ')
        && !regular.ends_with(' ')
        && !regular.contains("  ")
        && !regular.contains(|c: char| c != ' ' && c.is_whitespace());
    if is_spaced_singly {
        return regular;
    }
    regular.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The marks that Unicode's compatibility forms leave alone.
fn plain_punctuation(c: char) -> Option<char> {
    match c {
        '、' => Some(','),
        '。' => Some('.'),
        '\u{2010}'..='\u{2015}' | '−' => Some('-'),
        '\u{200b}' | '\u{feff}' => None,
        _ => Some(c),
    }
}

/// The start of `text`, safe to quote in a one-line message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 30;
    let mut chars = text.trim().chars().map(|c| if is_control(c) { '?' } else { c });
    let start: String = chars.by_ref().take(LONGEST).collect();
    if chars.next().is_some() { start + "..." } else { start }
}

/// Whether `c` steers a terminal or the direction of text instead of showing something.
pub(crate) fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Only the letters and digits of `text`, folded: `Full-House` becomes `fullhouse`.
pub(crate) fn squash(text: &str) -> String {
    fold(text).chars().filter(|c| c.is_alphanumeric()).collect()
}

/// The word that `text` is most likely a slip for: one that it is part of, or else any.
pub(crate) fn nearest<'w>(text: &str, words: impl Iterator<Item = &'w str>) -> Option<&'w str> {
    let text = squash(&excerpt(text));
    words.min_by_key(|word| {
        let word = squash(word);
        (!word.contains(&text), strsim::osa_distance(&text, &word))
    })
}

/// `a`, `a or b`, `a, b or c`.
pub(crate) fn alternatives(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// Gives an enum with `ALL` and `name` its text form, for printing, parsing and serde.
macro_rules! named {
    ($type:ty, $what:literal) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::ParseError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                use $crate::text::squash;
                let wanted = squash(text);
                let found = Self::ALL.iter().copied().find(|item| squash(item.name()) == wanted);
                found.ok_or_else(|| $crate::ParseError::unknown($what, text, Self::ALL))
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use named;
