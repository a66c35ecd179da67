//! A simulation's results.

use dicecup_coach::Simulation;
use dicecup_rules::NamedRules;
use dicecup_words::{Words, say};

use crate::house::rules_title;
use crate::report::{Block, TextTable};
use crate::titles::level_word;

/// Each bot's mean score and share of the wins, with their intervals.
pub fn simulation(words: Words, run: &Simulation, rules: &NamedRules) -> Vec<Block> {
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
    let (game, seed) = (rules_title(words, rules), run.seed.to_string());
    let mut report = vec![
        Block::Paragraphs(vec![say!(words, "simulation-heading", game, games = run.games, seed)]),
        Block::Table(TextTable::new(1, columns, rows)),
    ];
    report.extend(has_rivals.then(|| Block::Paragraphs(vec![say!(words, "simulation-fairness")])));
    report
}
