//! Paragraphs and tables that are ready to print.

use serde::{Deserialize, Serialize};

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
