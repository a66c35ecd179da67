//! Paragraphs and tables that are ready to print, and a simulation's results as such.

use dicecup_coach::Simulation;
use dicecup_words::{Words, say};
use serde::{Deserialize, Serialize};

use crate::house::rules_title;
use crate::titles::level_word;

/// A part of a report. A blank line goes between two parts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Block {
    Paragraphs(Vec<String>),
    Table(TextTable),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TextTable {
    /// How many columns, from the left, hold words; the others hold figures.
    pub word_columns: usize,
    pub columns: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// Each row's bar, as a share of the longest. Empty if the table has no chart.
    pub bars: Vec<f64>,
}

impl TextTable {
    pub(crate) fn new(word_columns: usize, columns: Vec<String>, rows: Vec<Vec<String>>) -> Self {
        Self { word_columns, columns, rows, bars: Vec::new() }
    }

    pub(crate) fn with_bars(self, values: &[f64]) -> Self {
        let most = values.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
        Self { bars: values.iter().map(|value| value / most).collect(), ..self }
    }
}

/// Each bot's mean score and share of the wins, with their intervals.
pub fn simulation(words: Words, run: &Simulation) -> Vec<Block> {
    let points = |score: f64| words.decimal(score, 2);
    let percent = |share: f64| words.percent_to(share, 2);
    let interval = |ends: Option<[String; 2]>| match ends {
        Some([low, high]) => say!(words, "range-in-words", low, high),
        None => say!(words, "simulation-too-few"),
    };
    let has_rivals = run.players.len() > 1;
    let mut columns = vec![say!(words, "simulation-bot"), say!(words, "simulation-mean")];
    columns.push(say!(words, "simulation-interval"));
    if has_rivals {
        columns.extend([say!(words, "simulation-wins"), say!(words, "simulation-interval")]);
    }
    let rows = run.players.iter().map(|bot| {
        let means = interval(bot.mean_interval.map(|ends| ends.map(points)));
        let shares = interval(bot.share_interval.map(|ends| ends.map(percent)));
        let name = bot.name.replace(bot.level.name(), &level_word(words, bot.level));
        [name, points(bot.mean), means, percent(bot.share), shares][..columns.len()].to_vec()
    });
    let rows = rows.collect();
    // A seed is text, because a number that large would be rounded.
    let (game, seed) = (rules_title(words, &run.rules.into()), run.seed.to_string());
    let mut report = vec![
        Block::Paragraphs(vec![say!(words, "simulation-heading", game, games = run.games, seed)]),
        Block::Table(TextTable::new(1, columns, rows)),
    ];
    report.extend(has_rivals.then(|| Block::Paragraphs(vec![say!(words, "simulation-fairness")])));
    report
}
