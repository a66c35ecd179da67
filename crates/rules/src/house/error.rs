//! Why house rules are refused.

use thiserror::Error;

use crate::{Category, GameKind, RuleKey};

/// House rules that cannot be played. Text that was typed is held as an
/// [`excerpt`](crate::excerpt).
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum RuleError {
    #[error("'{0}' is not a rule: write KEY=VALUE, as in rolls=4")]
    NoValue(String),
    #[error("{0} has no house rules")]
    NoRules(GameKind),
    #[error("{game} has no rule '{text}': the nearest is {nearest}")]
    UnknownKey { game: GameKind, text: String, nearest: &'static str },
    #[error("{key} is a rule of {owner}, not of {game}")]
    OtherGame { key: RuleKey, owner: GameKind, game: GameKind },
    #[error("{key} cannot be '{text}': it takes {}{}", key.values(), advice(nearest))]
    Value { key: RuleKey, text: String, nearest: Option<String> },
    #[error("{key} is given twice, as {first} and as {second}: keep one")]
    Twice { key: RuleKey, first: String, second: String },
    #[error(
        "{key} needs the {category} box, which is off: give {category} a payout, or set {key}=false"
    )]
    NeedsBox { key: RuleKey, category: Category },
    #[error("{key} can have at most {longest} characters")]
    NameTooLong { key: &'static str, longest: usize },
    #[error("{0} cannot hold a control character")]
    NameControl(&'static str),
}

fn advice(nearest: &Option<String>) -> String {
    nearest.as_ref().map(|value| format!("; the nearest is {value}")).unwrap_or_default()
}
