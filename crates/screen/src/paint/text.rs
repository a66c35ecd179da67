//! Text cut, padded and wrapped by the columns that it takes up.

use std::fmt::Display;

use dicecup_rules::Name;
use dicecup_words::Words;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

use super::theme;

/// A column of each height, in eighths of a cell.
pub const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

pub fn span(text: impl Display, style: Style) -> Span<'static> {
    Span::styled(text.to_string(), style)
}

pub fn line(text: impl Display, style: Style) -> Line<'static> {
    span(text, style).into()
}

pub fn width(text: impl Display) -> u16 {
    u16::try_from(text.to_string().width()).unwrap_or(u16::MAX)
}

/// At most `columns` of `text`. A final number survives the cut, to tell Expert 2 from Expert 3.
pub fn fit(text: impl Display, columns: u16) -> String {
    let (text, columns) = (text.to_string(), usize::from(columns));
    if text.width() <= columns {
        return text;
    }
    let number = &text[text.trim_end_matches(|c: char| c.is_ascii_digit()).len()..];
    let number = if number.len() + 2 <= columns { number } else { "" };
    match columns.checked_sub(1 + number.len()) {
        Some(room) => format!("{}…{number}", text.unicode_truncate(room).0),
        None => String::new(),
    }
}

/// Names short enough to leave room for the rest of a sentence.
pub fn short_names(names: Vec<Name>) -> Vec<Name> {
    names.into_iter().map(|name| fit(&name, 20).parse().unwrap_or(name)).collect()
}

/// Exactly `columns` wide, with the text at the left.
pub fn left(text: impl Display, columns: u16) -> String {
    let text = fit(text, columns);
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(&text)).into()))
}

/// Exactly `columns` wide, with the text at the right.
pub fn right(text: impl Display, columns: u16) -> String {
    let text = fit(text, columns);
    format!("{}{text}", " ".repeat(columns.saturating_sub(width(&text)).into()))
}

pub fn wrap(text: impl Display, columns: u16, style: Style) -> Vec<Line<'static>> {
    let (text, columns) = (text.to_string(), columns.max(1).into());
    dicecup_system::wrap(&text, columns, ["", ""]).iter().map(|part| line(part, style)).collect()
}

/// A bar `columns` wide, filled to `fraction`.
pub fn gauge(fraction: f64, columns: u16, style: Style) -> [Span<'static>; 2] {
    let filled = (fraction.clamp(0.0, 1.0) * f64::from(columns)).round() as usize;
    let rest = usize::from(columns) - filled;
    [span("━".repeat(filled), style), span("─".repeat(rest), theme::FAINT)]
}

/// A label, a gauge and a percentage, across `columns`.
pub fn progress(words: Words, label: &str, fraction: f64, columns: u16) -> Line<'static> {
    let [done, rest] = gauge(fraction, columns.saturating_sub(width(label) + 6), theme::ACCENT);
    let percent = right(words.percent_to(fraction, 0), 5);
    vec![span(format!("{label} "), theme::WARNING), done, rest, percent.into()].into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cut_names_keep_their_columns_and_their_numbers() {
        assert_eq!(fit("Champion 12", 8), "Champ…12");
        assert_eq!(right("欧阳娜娜娜", 8), " 欧阳娜…");
        for columns in 0..12 {
            for name in ["欧阳娜娜娜", "e\u{301}e\u{301}e\u{301}", "1234567890", "🎲🎲🎲🎲"]
            {
                assert_eq!(width(left(name, columns)), columns, "{name}");
            }
        }
    }
}
