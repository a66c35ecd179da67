//! Why house rules are refused, in the reader's language.

use dicecup_record::{RulesFile, RulesFileError};
use dicecup_rules::{RuleError, RuleKey};
use dicecup_words::{Words, say};

use crate::refusal::Worded;
use crate::titles::game_word;

impl Worded for RuleError {
    fn worded(&self, words: Words) -> String {
        match self {
            Self::NoValue(text) => say!(words, "house-no-value", text),
            Self::NoRules(game) => say!(words, "house-no-rules", game = game_word(words, *game)),
            Self::UnknownKey { game, text, nearest } => {
                say!(words, "house-unknown-key", game = game_word(words, *game), text, nearest)
            }
            Self::OtherGame { key, owner, game } => {
                let (key, owner, game) =
                    (key.name(), game_word(words, *owner), game_word(words, *game));
                say!(words, "house-other-games-key", key, owner, game)
            }
            Self::Value { key, text, nearest } => {
                let (key, values) = (key.name(), values(words, *key));
                match nearest {
                    Some(nearest) => say!(words, "house-near-value", key, text, values, nearest),
                    None => say!(words, "house-wrong-value", key, text, values),
                }
            }
            Self::Twice { key, first, second } => {
                say!(words, "house-twice", key = key.name(), first, second)
            }
            Self::NeedsBox { key, category } => {
                say!(words, "house-needs-box", key = key.name(), category = category.name())
            }
            Self::NameTooLong { key, longest } => say!(words, "house-name-long", key, longest),
            Self::NameControl(key) => say!(words, "house-name-control", key),
            _ => words.retell(&self.to_string()),
        }
    }
}

fn values(words: Words, key: RuleKey) -> String {
    let values = key.values();
    let range = values.numbers.map(|it| it.into_inner());
    let numbers = range.map(|(low, high)| say!(words, "range-in-words", low, high));
    let spelt = values.words.iter().map(|&word| word.to_owned());
    let added = values.adds.then(|| say!(words, "house-added-value"));
    words.either(numbers.into_iter().chain(spelt).chain(added))
}

impl Worded for RulesFileError {
    fn worded(&self, words: Words) -> String {
        match self {
            Self::TooLarge => say!(words, "house-file-large", most = RulesFile::MOST_BYTES / 1000),
            Self::NotARule { line, text } => say!(words, "house-file-not-a-rule", line, text),
            Self::NotAGame { line, text } => say!(words, "house-file-not-a-game", line, text),
            Self::Rule { line, error } => {
                say!(words, "house-file-line", line, fault = error.worded(words))
            }
            Self::OtherGame { found, wanted } => {
                say!(
                    words,
                    "house-other-game",
                    found = game_word(words, *found),
                    wanted = game_word(words, *wanted)
                )
            }
            Self::Rules(error) => error.worded(words),
            _ => words.retell(&self.to_string()),
        }
    }
}
