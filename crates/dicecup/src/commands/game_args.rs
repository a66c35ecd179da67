//! GAME and its rule flags, as every command takes them.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use dicecup_record::{RulesFile, RulesFileError};
use dicecup_rules::{GameKind, Joker, NamedRules, ParseError, Preset, Rules, Variant};
use dicecup_view::Worded;
use dicecup_words::say;

use crate::language::words;
use crate::usage::usage;

#[derive(clap::Args)]
pub struct GameArgs {
    /// duel, yahtzee, yatzy, bobing or mooncake; or kniffel, yacht, yacht-dice or forced-yatzy
    #[arg(value_parser = game)]
    game: Start,
    /// Yahtzee's rule for a further five alike: forced (the official rule, and the default), free or none
    #[arg(long, value_name = "RULE")]
    joker: Option<Joker>,
    /// In mooncake, rank two triples as duitang too (the default is the commonest Xiamen rules; families differ)
    #[arg(long)]
    filipino: bool,
    /// A house rule, such as rolls=4 or yatzy=100; give it once for each
    #[arg(long, value_name = "KEY=VALUE")]
    rule: Vec<String>,
    /// House rules to start from: kniffel, yacht, yacht-dice, forced-yatzy or a TOML file
    #[arg(long, value_name = "PRESET|FILE")]
    rules: Option<PathBuf>,
}

/// What GAME names, and the flags then change.
#[derive(Clone, Copy)]
enum Start {
    Usual(GameKind),
    Preset(Preset),
}

fn game(text: &str) -> Result<Start, ParseError> {
    text.parse().map(Start::Preset).or_else(|_| text.parse().map(Start::Usual))
}

impl GameArgs {
    pub fn rules(&self) -> anyhow::Result<NamedRules> {
        let start = match self.game {
            Start::Usual(kind) => NamedRules::from(kind),
            Start::Preset(preset) => preset.into(),
        };
        let kind = start.kind();
        Variant::new(kind, self.joker, self.filipino).map_err(usage)?;
        let mut pairs = Vec::new();
        pairs.extend(self.joker.map(|joker| ("joker", joker.name())));
        pairs.extend(self.filipino.then_some(("filipino", "true")));
        for setting in &self.rule {
            pairs.push(Rules::split_setting(setting).map_err(refused)?);
        }
        let start = match (&self.rules, self.game) {
            (None, _) => start,
            (Some(_), Start::Preset(preset)) => {
                let (preset, game) = (preset.name(), kind.name());
                return Err(usage(say!(words(), "house-two-starts", preset, game)));
            }
            (Some(path), Start::Usual(_)) => match path.to_string_lossy().parse::<Preset>() {
                Ok(preset) if !path.to_string_lossy().contains(['/', '\\', '.']) => preset.into(),
                _ => return from_file(path, kind, &pairs),
            },
        };
        if start.kind() != kind {
            return Err(refused(RulesFileError::OtherGame { found: start.kind(), wanted: kind }));
        }
        start.with_pairs(&pairs).map_err(refused)
    }
}

fn from_file(path: &Path, game: GameKind, pairs: &[(&str, &str)]) -> anyhow::Result<NamedRules> {
    let file = path.display().to_string();
    let bytes = match dicecup_system::read_file(path, RulesFile::MOST_BYTES) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == ErrorKind::NotFound && path.extension().is_none() => {
            let nearest = Preset::nearest(&file).name();
            return Err(usage(say!(words(), "house-no-such-rules", file, nearest)));
        }
        Err(error) => {
            anyhow::bail!(say!(words(), "house-in-file", file, fault = error.worded(words())))
        }
    };
    RulesFile::read(&bytes).and_then(|read| read.rules(game, pairs)).map_err(|error| match error {
        RulesFileError::Rules(error) => refused(error),
        _ => usage(say!(words(), "house-in-file", file, fault = error.worded(words()))),
    })
}

fn refused(error: impl Worded) -> anyhow::Error {
    usage(error.worded(words()))
}
