//! What rules are called, and how they differ from the usual.

use dicecup_rules::{NamedRules, Payout, Preset, RuleKey, Rules};
use dicecup_words::{Words, say};

use crate::titles::{box_title, game_title, rank_title, variant_title};

/// `Yacht`, `Yatzy (house rules)`, or with a name of their own `Yatzy (Cabin)`.
pub fn rules_title(words: Words, named: &NamedRules) -> String {
    let game = game_title(words, named.kind());
    match (named.preset(), named.names.name()) {
        (Some(preset), _) if is_edition(preset, named.rules) => preset_title(words, preset),
        (Some(preset), _) => say!(words, "house-title", game = preset_title(words, preset)),
        (None, Some(name)) => say!(words, "house-title-named", game, name),
        (None, None) if named.rules.is_usual() => variant_title(words, named.rules.variant()),
        (None, None) => say!(words, "house-title", game),
    }
}

/// `Forced Yatzy`.
pub(crate) fn preset_title(words: Words, preset: Preset) -> String {
    say!(words, "preset-title-*" = preset)
}

/// Whether `rules` are the preset's, apart from the bonus in which Kniffel's editions differ.
fn is_edition(preset: Preset, rules: Rules) -> bool {
    let is_kniffel = || rules.with(["five-alike-bonus=0"]) == Ok(preset.rules());
    rules == preset.rules() || (preset == Preset::Kniffel && is_kniffel())
}

/// A line for each rule that is not the usual one: `Rolls in a turn: 4 (usually 3)`.
pub(crate) fn rule_differences(words: Words, rules: Rules) -> Vec<String> {
    let (game, usual) = (rules.kind(), Rules::from(rules.kind()));
    let differs = |&&key: &&RuleKey| rules.value(key) != usual.value(key);
    let line = |&key: &RuleKey| {
        let (value, usual) = (rule_value(words, rules, key), rule_value(words, usual, key));
        say!(words, "house-difference", rule = rule_label(words, key), value, usual)
    };
    RuleKey::of(game).iter().filter(differs).map(line).collect()
}

/// `Rolls in a turn`.
pub(super) fn rule_label(words: Words, key: RuleKey) -> String {
    match key {
        RuleKey::Payout(category) => box_title(words, category),
        RuleKey::Prizes(rank) => say!(words, "house-prizes-label", rank = rank_title(words, rank)),
        _ => say!(words, "rule-label-*" = key),
    }
}

/// `the sum of all five dice`.
pub(super) fn rule_value(words: Words, rules: Rules, key: RuleKey) -> String {
    let value = rules.value(key).unwrap_or_default();
    match (key, rules.card()) {
        (RuleKey::Payout(category), Some(card)) => match card.payout(category) {
            Payout::Fixed(points) => say!(words, "house-points", points),
            Payout::Sum(more @ 1..) => say!(words, "house-sum-plus", more),
            Payout::Matching(more @ 1..) => say!(words, "house-matching-plus", more),
            _ => rule_word(words, key, &value),
        },
        (RuleKey::UpperBonus | RuleKey::FiveAlikeBonus, _) => {
            say!(words, "house-points", points = value.parse::<u32>().unwrap_or(0))
        }
        _ if value.parse::<u32>().is_ok() => value,
        _ => rule_word(words, key, &value),
    }
}

/// One of the [words](dicecup_rules::RuleValues::words) of a rule, as a player reads it.
pub(super) fn rule_word(words: Words, key: RuleKey, word: &str) -> String {
    let member = match key {
        RuleKey::Order | RuleKey::Joker | RuleKey::Rounds => format!("{key}-{word}"),
        _ => word.into(),
    };
    say!(words, "rule-word-*" = member)
}
