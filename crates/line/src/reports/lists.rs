//! Rules, history, stats, and reports that come as paragraphs and tables.

use dicecup_rules::NamedRules;
use dicecup_store::{Stats, Summary};
use dicecup_view::{self as view, Block, TextTable};
use dicecup_words::{Words, say};

use super::bars::bar;
use crate::layout::{Grid, paragraph, sections};

/// How many games the history shows unless asked for more.
pub const HISTORY_PAGE: u32 = 20;

/// The rules in force, with their examples.
pub fn rules(words: Words, rules: impl Into<NamedRules>) -> String {
    let book = view::rulebook(words, rules);
    let mut text = say!(words, "line-rules-of", game = book.title) + "\n";
    for section in book.sections {
        text += &format!("\n{}\n", section.heading.to_uppercase());
        text.extend(section.paragraphs.iter().map(|text| paragraph(text)));
        let mut examples = Grid::new("l");
        for example in section.shown() {
            let shown = format!("{:#} = {}", example.dice, example.result);
            examples.row([format!("  {}", example.name), example.rule.clone(), shown]);
        }
        text += &examples.to_string();
    }
    text
}

/// One line for each game.
pub fn history(words: Words, games: &[Summary]) -> String {
    let history = view::history(words, games, false);
    if games.is_empty() {
        return history.if_empty + "\n";
    }
    let mut grid = Grid::new("rl");
    grid.row(["id", "date", "game", "state", "scores"].map(|it| say!(words, "line-column-*" = it)));
    for game in history.games {
        let (id, date) = (game.summary.id.to_string(), view::moment(words, game.summary.date));
        grid.row([id, date, game.title, game.state, game.scores]);
    }
    grid.to_string()
}

/// A paragraph for each player in each game.
pub fn stats(words: Words, all: &[Stats]) -> String {
    let stats = view::stats(words, all);
    if all.is_empty() {
        return stats.if_empty + "\n";
    }
    let has_habits = stats.stats.iter().any(|it| !it.stats.bot && !it.habit_lines.is_empty());
    let how = has_habits.then(|| paragraph(&say!(words, "line-habits-how")));
    let records = stats.stats.into_iter().map(|player| {
        let mut grid = Grid::new("l");
        for (label, text) in player.report {
            grid.row([format!("  {label}"), text]);
        }
        format!(
            "{}\n{grid}",
            say!(words, "after-comma", label = player.stats.name, text = player.title)
        )
    });
    sections(records.chain(how))
}

/// Odds, or the results of a simulation.
pub fn blocks(report: &[Block]) -> String {
    sections(report.iter().map(|block| match block {
        Block::Paragraphs(texts) => texts.iter().map(|text| paragraph(text)).collect(),
        Block::Table(rows) => table(rows),
    }))
}

fn table(table: &TextTable) -> String {
    let figures = table.columns.len() - table.word_columns;
    let mut grid = Grid::new(&("l".repeat(table.word_columns) + &"r".repeat(figures) + "l"));
    // Columns of words leave less room for the bars.
    let longest_bar = if table.word_columns > 0 { 16 } else { 44 };
    grid.row(&table.columns);
    for (row, cells) in table.rows.iter().enumerate() {
        let bar = table.bars.get(row).map(|&share| bar(share, 1.0, longest_bar));
        grid.row(cells.iter().chain(&bar));
    }
    grid.to_string()
}
