//! Breaking text into lines for a terminal.

use std::borrow::Cow;

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter, WrapAlgorithm};

/// Marks that do not start a line, and marks that do not end one.
const CLOSING: &str = "，。、；：！？）」』》】”’…%,.;:!?)";
const OPENING: &str = "（「『《【“‘(";

/// `text` in lines of at most `columns`. The first starts with `lead`, and the others with `indent`.
pub fn wrap<'a>(text: &'a str, columns: usize, [lead, indent]: [&str; 2]) -> Vec<Cow<'a, str>> {
    let breaks =
        WordSeparator::Custom(|text| Box::new(unbroken_pieces(text).into_iter().map(Word::from)));
    let options = Options::new(columns)
        .word_separator(breaks)
        .word_splitter(WordSplitter::NoHyphenation)
        .wrap_algorithm(WrapAlgorithm::FirstFit)
        .initial_indent(lead)
        .subsequent_indent(indent);
    textwrap::wrap(text, options)
}

/// `text` in the pieces that stay whole, each with the spaces after it. Chinese, which has no
/// spaces, breaks between any two characters.
fn unbroken_pieces(text: &str) -> Vec<&str> {
    let is_unspaced =
        |letter: char| matches!(letter, '\u{2e80}'..='\u{9fff}' | '\u{ff00}'..='\u{ff60}');
    let (mut pieces, mut start) = (Vec::new(), 0);
    for (before, (place, after)) in text.chars().zip(text.char_indices().skip(1)) {
        let is_joined = OPENING.contains(before) || CLOSING.contains(after);
        if after != ' '
            && (before == ' ' || (!is_joined && (is_unspaced(before) || is_unspaced(after))))
        {
            pieces.push(&text[start..place]);
            start = place;
        }
    }
    pieces.extend((start < text.len()).then(|| &text[start..]));
    pieces
}

#[cfg(test)]
mod tests {
    #[test]
    fn chinese_breaks_between_characters_but_not_before_a_stop() {
        let pieces = super::unbroken_pieces("add  --lan 得25分（葫芦）。");
        assert_eq!(pieces, ["add  ", "--lan ", "得", "25", "分", "（葫", "芦）。"]);
    }
}
