//! A spreadsheet's rows, and what each is for.

use dicecup_rules::{CardRules, Category, Joker, fold};

const SEPARATORS: [u8; 4] = *b",;\t|";

/// The fewest boxes, one below the other, that make a file a score sheet.
const FEWEST_BOXES: usize = 5;

/// How many columns from the left may hold the boxes' names.
const LABEL_COLUMNS: usize = 8;

pub(super) struct Row {
    pub(super) line: usize,
    /// The cell in the column of the boxes' names, and then the others.
    pub(super) cells: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Label {
    /// The box for five alike is `Yahtzee` in both games.
    Box(Category),
    Bonus,
    FiveAlikeBonus,
    UpperSum,
    LowerSum,
    /// A sum that does not say of what.
    Sum,
    Other,
}

/// The rows of `text` by the separator that shows the most boxes, if it is a score sheet.
pub(super) fn rows(text: &str) -> Option<Vec<Row>> {
    let mut best = (FEWEST_BOXES - 1, None);
    for separator in SEPARATORS {
        let rows = split(text, separator);
        for column in 0..LABEL_COLUMNS {
            let labels = rows
                .iter()
                .filter(|row| row.cells.len() > 1)
                .filter_map(|row| row.cells.get(column));
            let words = labels.filter(|cell| cell.contains(char::is_alphabetic));
            let boxes = words.filter(|cell| matches!(label(cell), Label::Box(_))).count();
            if boxes > best.0 {
                best = (boxes, Some((separator, column)));
            }
        }
    }
    let (separator, column) = best.1?;
    let mut rows = split(text, separator);
    for row in &mut rows {
        row.cells.resize(row.cells.len().max(column + 1), String::new());
        row.cells[..=column].rotate_right(1);
    }
    rows.retain(|row| {
        row.cells.iter().any(|cell| !cell.is_empty()) && !row.cell(0).starts_with('#')
    });
    Some(rows)
}

fn split(text: &str, separator: u8) -> Vec<Row> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    let mut reader = builder.from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let mut rows = Vec::new();
    // Reading cannot fail: the text is UTF-8, in memory, and its rows may be of any length.
    while let Ok(true) = reader.read_record(&mut record) {
        let cells = record.iter().map(|cell| cell.trim().trim_matches('"').to_owned()).collect();
        // The reader now stands below the row, unless the text ended within it.
        let line = (reader.position().line() as usize).saturating_sub(1);
        rows.push(Row { line, cells });
    }
    rows
}

impl Row {
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(super) fn label(&self) -> Label {
        label(self.cell(0))
    }

    /// Whether it starts with `Rules` or `House rules`.
    pub(super) fn gives_rules(&self) -> bool {
        speaks_of_rules(&fold(self.cell(0)))
    }

    pub(super) fn has_numbers(&self) -> bool {
        self.cells.iter().skip(1).any(|cell| number(cell).is_some())
    }
}

fn speaks_of_rules(folded: &str) -> bool {
    folded.trim_start_matches("house ").starts_with("rule")
}

fn label(cell: &str) -> Label {
    let text = fold(cell);
    let has = |words: &[&str]| words.iter().any(|word| text.contains(word));
    let is_sum = has(&["total", "sum"]) || ["score", "final score"].contains(&text.as_str());
    if speaks_of_rules(&text) {
        Label::Other
    } else if has(&["bonus"]) && has(&["yahtzee", "yatzy", "kniffel", "extra", "100"]) {
        Label::FiveAlikeBonus
    } else if has(&["bonus"]) && (!is_sum || text.starts_with("bonus")) {
        Label::Bonus
    } else if let Some(category) = box_named(&text) {
        Label::Box(category)
    } else if is_sum && has(&["upper", "top"]) {
        Label::UpperSum
    } else if is_sum && has(&["lower", "bottom"]) {
        Label::LowerSum
    } else if is_sum {
        Label::Sum
    } else {
        Label::Other
    }
}

fn box_named(label: &str) -> Option<Category> {
    // Printed sheets say what a box pays: `Full House (25)`, `Chance (sum of all dice)`.
    let name = label.split(['(', '=']).next().unwrap_or_default();
    let find = |rules: CardRules| rules.categories().find(name).ok();
    match find(CardRules::Yahtzee(Joker::Forced)).or_else(|| find(CardRules::Yatzy))? {
        Category::Yatzy => Some(Category::Yahtzee),
        category => Some(category),
    }
}

/// A whole number, which a spreadsheet may have saved as `12.0` or `12,00`.
pub(super) fn number(cell: &str) -> Option<u32> {
    let text = fold(cell);
    let text = text.trim_start_matches('\'');
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let is_whole = fraction.len() <= 2 && fraction.bytes().all(|digit| digit == b'0');
    whole.parse().ok().filter(|_| is_whole)
}

/// Whether a box is crossed out, for no points.
pub(super) fn is_crossed_out(cell: &str) -> bool {
    !cell.is_empty() && fold(cell).chars().all(|c| "-x/\\×✗✘".contains(c))
}
