//! Lists, numbers and capitals, as each language writes them.

use std::fmt::Display;

use crate::language::Words;
use crate::say;
use crate::say::Fixed;

impl Words {
    /// `Ann`, `Ann and Bob`, `Ann, Bob and Cy`.
    pub fn list(self, items: impl IntoIterator<Item = impl Display>) -> String {
        self.ending_with(items, |rest, last| match first_sound(&last) {
            Some('i') => say!(self, "list-and-before-i", rest, last),
            _ => say!(self, "list-and", rest, last),
        })
    }

    /// `Ann, Bob or Cy`.
    pub fn either(self, items: impl IntoIterator<Item = impl Display>) -> String {
        self.ending_with(items, |rest, last| match first_sound(&last) {
            Some('o') => say!(self, "list-or-before-o", rest, last),
            _ => say!(self, "list-or", rest, last),
        })
    }

    /// `Ann, Bob, Cy`.
    pub fn commas(self, items: impl IntoIterator<Item = impl Display>) -> String {
        let items = items.into_iter().map(|item| item.to_string());
        items.reduce(|rest, last| say!(self, "list-comma", rest, last)).unwrap_or_default()
    }

    /// Whole sentences, one after another. Empty ones are left out.
    pub fn sentences(self, sentences: impl IntoIterator<Item = String>) -> String {
        let sentences = sentences.into_iter().filter(|sentence| !sentence.is_empty());
        sentences.reduce(|rest, last| say!(self, "list-sentences", rest, last)).unwrap_or_default()
    }

    fn ending_with(
        self,
        items: impl IntoIterator<Item = impl Display>,
        join: impl Fn(String, String) -> String,
    ) -> String {
        let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() { last } else { join(self.commas(items), last) }
    }

    /// A title as it is written inside a sentence: `full house`, but `Große Straße`.
    pub fn mid_sentence(self, title: &str) -> String {
        let keeps_capitals = say!(self, "titles-keep-capitals") == "true";
        if keeps_capitals { title.into() } else { title.to_lowercase() }
    }

    /// `1st`, `2nd`, `11th`.
    pub fn ordinal(self, place: usize) -> String {
        say!(self, "number-ordinal", place)
    }

    /// `12.3`. What rounds to zero has no sign.
    pub fn decimal(self, number: f64, places: usize) -> String {
        say!(self, "number-plain", number = Fixed(number, places))
    }

    /// `+12.3`, `-0.4`, `+0.0`.
    pub fn signed(self, number: f64, places: usize) -> String {
        let number = self.decimal(number, places);
        if number.starts_with('-') { number } else { format!("+{number}") }
    }

    /// `46,656`.
    pub fn grouped(self, number: u64) -> String {
        match number / 1000 {
            0 => number.to_string(),
            high => {
                let mark = say!(self, "number-group-mark");
                format!("{}{mark}{:03}", self.grouped(high), number % 1000)
            }
        }
    }

    /// A share of 1 as a percentage with so many places: `42.32%`.
    pub fn percent_to(self, share: f64, places: usize) -> String {
        say!(self, "number-percent", number = Fixed(100.0 * share, places))
    }

    /// A chance, rounded for people: `43%`, `4.3%`. Only what is certain or impossible is called
    /// `100%` or `0%`.
    pub fn percent(self, chance: f64) -> String {
        match 100.0 * chance {
            ..1e-10 => self.percent_to(0.0, 0),
            ..0.05 => say!(self, "number-under", limit = self.percent_to(0.001, 1)),
            ..9.95 | 99.0..99.95 => self.percent_to(chance, 1),
            ..99.0 => self.percent_to(chance, 0),
            ..99.9999 => say!(self, "number-over", limit = self.percent_to(0.999, 1)),
            _ => self.percent_to(1.0, 0),
        }
    }
}

/// The vowel that a word starts with in Spanish, if it is i or o. An h is silent, and the i of
/// `hielo` is a consonant.
fn first_sound(word: &str) -> Option<char> {
    let mut letters = word.chars().skip_while(|letter| matches!(letter, 'h' | 'H'));
    match (letters.next()?, letters.next()) {
        ('i' | 'I', Some('a' | 'e' | 'o')) => None,
        ('i' | 'I' | 'í' | 'Í', _) => Some('i'),
        ('o' | 'O' | 'ó' | 'Ó', _) => Some('o'),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WORDS: Words = Words::ENGLISH;

    #[test]
    fn only_certainty_rounds_to_certainty() {
        let chances = [0.0, 1e-6, 0.043, 0.0996, 0.431, 0.9931, 0.99999, 1.0];
        let said = ["0%", "under 0.1%", "4.3%", "10%", "43%", "99.3%", "over 99.9%", "100%"];
        assert_eq!(chances.map(|chance| WORDS.percent(chance)), said);
    }

    #[test]
    fn numbers_keep_their_places_and_zero_is_never_negative() {
        let said = [-0.01, -0.06, 3.0].map(|luck| WORDS.signed(luck, 1));
        assert_eq!(said, ["+0.0", "-0.1", "+3.0"]);
        assert_eq!([999, 1_002_030].map(|it| WORDS.grouped(it)), ["999", "1,002,030"]);
        let places = [1, 2, 3, 4, 11, 22].map(|place| WORDS.ordinal(place));
        assert_eq!(places, ["1st", "2nd", "3rd", "4th", "11th", "22nd"]);
    }

    #[test]
    fn names_in_a_list_stay_as_typed() {
        let names = ["Ann", "{ $last }", "1.5"];
        let lists = [0, 1, 2, 3].map(|count| WORDS.list(&names[..count]));
        assert_eq!(lists, ["", "Ann", "Ann and { $last }", "Ann, { $last } and 1.5"]);
    }
}
