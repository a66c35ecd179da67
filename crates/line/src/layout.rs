//! Text laid out for a terminal, by the columns that it takes up there.

use std::fmt;

use unicode_width::UnicodeWidthStr;

/// A table that lines up in any script. It prints with a line break after each row.
pub struct Grid {
    alignments: String,
    rows: Vec<Vec<String>>,
}

impl Grid {
    /// `alignments` has `l` or `r` for each column; the last holds for any further ones.
    pub fn new(alignments: &str) -> Self {
        Self { alignments: alignments.into(), rows: Vec::new() }
    }

    /// Adds a row, which may be shorter than the others.
    pub fn row(&mut self, cells: impl IntoIterator<Item = impl ToString>) -> &mut Self {
        self.rows.push(cells.into_iter().map(|cell| cell.to_string()).collect());
        self
    }

    fn width(&self, column: usize) -> usize {
        self.rows
            .iter()
            .filter_map(|row| row.get(column))
            .map(|cell| cell.width())
            .max()
            .unwrap_or(0)
    }

    fn is_right_aligned(&self, column: usize) -> bool {
        self.alignments.chars().take(column + 1).last() == Some('r')
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let columns = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let widths: Vec<usize> = (0..columns).map(|column| self.width(column)).collect();
        for row in &self.rows {
            let mut line = String::new();
            for (column, cell) in row.iter().enumerate().filter(|&(column, _)| widths[column] > 0) {
                let padding = " ".repeat(widths[column] - cell.width());
                let (left, right) =
                    if self.is_right_aligned(column) { (&padding, cell) } else { (cell, &padding) };
                line.extend([left, right, "  "]);
            }
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}

/// A paragraph that fits 80 columns, with a line break at its end.
pub fn paragraph(text: &str) -> String {
    wrapped("", "", text)
}

/// A paragraph that starts with `lead`, and whose later lines are set in by four columns.
pub fn hanging(lead: &str, text: &str) -> String {
    wrapped(lead, "    ", text)
}

/// The sections that are not empty, with a blank line between them.
pub fn sections(sections: impl IntoIterator<Item = String>) -> String {
    sections.into_iter().filter(|section| !section.is_empty()).collect::<Vec<_>>().join("\n")
}

fn wrapped(lead: &str, indent: &str, text: &str) -> String {
    dicecup_system::wrap(text, 79, [lead, indent]).join("\n") + "\n"
}
