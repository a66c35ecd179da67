//! Each game's rules, with examples that the engine scores.

mod cards;
mod mooncake;
mod section;

use dicecup_rules::{BoBing, Duel, DuelGame, NamedRules, Preset, Variant};
use dicecup_words::{Words, say};
use serde::{Deserialize, Serialize};

use self::cards::cards;
pub use self::section::{Example, Section};
use self::section::{dice, section};
use crate::house::{rule_differences, rules_title};
use crate::titles::duel_title;

/// The rules in force for one variant.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Rulebook {
    pub title: String,
    pub sections: Vec<Section>,
}

pub fn rulebook(words: Words, rules: impl Into<NamedRules>) -> Rulebook {
    let named = rules.into();
    let mut sections = match (named.rules.card(), named.rules.variant()) {
        (Some(card), _) => cards(words, card),
        (None, Variant::Duel) => duel(words),
        (None, Variant::BoBing) => bobing(words),
        (None, _) => mooncake::sections(words, &named),
    };
    if !named.rules.is_usual() && Preset::of(named.rules).is_none() {
        sections.insert(0, section(words, "house", &rule_differences(words, named.rules), &[]));
    }
    Rulebook { title: rules_title(words, &named), sections }
}

fn duel(words: Words) -> Vec<Section> {
    let games = [(DuelGame::OneDie, "5"), (DuelGame::FourDice, "6651"), (DuelGame::Reroll, "1234")];
    let games = games.map(|(game, faces)| Example {
        name: duel_title(words, game),
        rule: say!(words, "rulebook-duel-*" = game),
        dice: dice(faces),
        result: say!(words, "rulebook-total", total = dice(faces).total()),
    });
    vec![
        section(words, "match", &[say!(words, "rulebook-match", wins = Duel::WINS_NEEDED)], &[]),
        section(words, "games", &[say!(words, "rulebook-totals")], &games),
        section(words, "reroll", &[say!(words, "rulebook-reroll")], &[]),
    ]
}

fn bobing(words: Words) -> Vec<Section> {
    let throws = [("double", "11"), ("one", "15"), ("other", "23")].map(|(throw, faces)| Example {
        name: say!(words, "rulebook-throw-name-*" = throw),
        rule: say!(words, "rulebook-throw-rule-*" = throw),
        dice: dice(faces),
        result: BoBing::points(dice(faces)).to_string(),
    });
    vec![
        section(words, "game", &[say!(words, "rulebook-bobing")], &[]),
        section(words, "throws", &[], &throws),
    ]
}
