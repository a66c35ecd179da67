//! The screens in a made-up language, in which whatever is in Latin letters is English left over.

use std::collections::BTreeSet;

use dicecup_coach::Level;
use dicecup_rules::Variant;
use dicecup_screen::Start;
use dicecup_table::{DiceSource, Seat, Setup};
use dicecup_words::{Words, check};

use crate::support::{Folder, MOONCAKE, RICH, Window, game};

#[test]
fn no_screen_has_english_left_over() {
    let folder = Folder::new();
    let languages = folder.path.path().join("languages");
    check::write_made_up(&languages).unwrap();
    Words::learn_all_in(&languages).unwrap();

    let seeded = |variant| game(variant, &["Аня", "Боб"], DiceSource::Seed(1));
    let whole_game = " 12  \n".repeat(26);
    let seats = vec![Seat::unnamed(&[]), Seat::bot(Level::Expert, &[])];
    let with_a_bot = Setup::new(Variant::BoBing, seats, DiceSource::Seed(1)).unwrap();
    let visits = [
        (Start::New(with_a_bot), " ".repeat(30) + "\nc\t\t"),
        (Start::Home, "↓e\n⎋b→→⎋⎋h\n".into()),
        (seeded(Variant::YAHTZEE), format!("?⎋1 c←g⎋r⎋o⎋wcuu{whole_game}\n\t↓\t↓⎋")),
        (seeded(Variant::Duel), "3cnn12".into()),
        (seeded(Variant::BoBing), " ".repeat(30) + "\nc"),
        (seeded(MOONCAKE), "   f\n".into()),
        (Start::Home, "?⎋↓↓↓↓↓↓↓↓↓↓↓↓e↓↓⎋hx⎋⎋s↓⎋p\n⎋r→→→→→⎋d".into()),
    ];
    let mut left_over = BTreeSet::new();
    for (start, keys) in visits {
        let mut window = Window::speaking(Words::choose("qaa"), start, folder.app(), RICH);
        for key in keys.chars() {
            let text = window.press(&key.to_string()).text();
            // A single letter is a key, and a word with digits in it is part of the dice's proof.
            let words = text.split(|letter: char| !letter.is_ascii_alphanumeric());
            let english =
                words.filter(|word| word.len() > 1 && word.chars().all(char::is_alphabetic));
            left_over.extend(english.filter(|word| *word != "dicecup").map(String::from));
        }
    }
    assert!(left_over.is_empty(), "{left_over:?}");
}

#[test]
fn a_prize_is_named_once_in_chinese() {
    let folder = Folder::new();
    let start = game(MOONCAKE, &["Ann", "Bob"], DiceSource::Seed(1));
    let mut window = Window::speaking(Words::choose("zh"), start, folder.app(), RICH);
    assert_eq!(window.press("").text().matches('堂').count(), 1);
}

#[test]
fn a_charts_last_round_is_numbered_as_chinese_numbers_it() {
    let folder = Folder::new();
    let start = game(Variant::BoBing, &["Ann", "Bob"], DiceSource::Seed(1));
    let mut window = Window::speaking(Words::choose("zh"), start, folder.app(), RICH);
    let text = window.press(&" ".repeat(30)).press("\nc").text().replace(' ', "");
    assert!(text.lines().any(|line| line.contains("开局") && line.contains("第3轮")), "{text}");
}

#[test]
fn a_reason_in_chinese_is_shortened_to_fit_and_not_left_out() {
    let folder = Folder::new();
    let start = game(Variant::YAHTZEE, &["Ann", "Bob"], DiceSource::Seed(1));
    let mut window = Window::speaking(Words::choose("zh"), start, folder.app(), RICH);
    window.size = (80, 23);
    let text = window.press("w c").text();
    assert!(text.contains('★') && text.contains('。'), "{text}");
}
