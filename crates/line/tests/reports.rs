//! Hints and reviews as plain text.

use dicecup_coach::{Adviser, Goal, Level, Progress};
use dicecup_dice::Key;
use dicecup_line::reports::{Reasons, hint, review, review_steps};
use dicecup_record::{Player, Record};
use dicecup_rules::{Event, Game, Name, Next, Variant};
use dicecup_view as view;
use dicecup_words::Words;

const WORDS: Words = Words::ENGLISH;

fn played(variant: Variant, seats: usize) -> Game {
    let game = Game::new(variant, seats).unwrap();
    Key::from_seed(11).play_out(game, |game| Level::Beginner.choose(game, 0)).unwrap()
}

fn reviewed(game: &Game) -> String {
    let players = (0..game.seats()).map(|seat| Player::new(Name::for_seat(seat), None));
    let found = Adviser::new().review(game, Goal::Win, &Progress::new()).unwrap();
    let found = view::review(WORDS, &found, &Record::new(game.clone(), players.collect()));
    let reasons = Reasons::default();
    review(WORDS, &found, &reasons) + &review_steps(WORDS, &found, &reasons)
}

#[track_caller]
fn assert_plain(text: &str) {
    assert!(text.is_ascii() && text.ends_with('\n'), "{text}");
    assert!(text.lines().all(|line| line.len() < 80), "{text}");
    assert!(!["NaN", "inf", "-0.0 "].iter().any(|fault| text.contains(fault)), "{text}");
}

#[test]
fn a_hint_during_play_names_the_six_best_moves_on_one_screen() {
    for (variant, goal) in [(Variant::YATZY, Goal::Points), (Variant::Duel, Goal::Win)] {
        let mut hints = 0;
        played(variant, 2).replay(|game, _| {
            let Next::Choice(_) = game.next() else { return };
            let advice = Adviser::new().advise(game, goal, &Progress::new()).unwrap();
            hints += 1;
            let advice = view::advice(WORDS, &advice, 2);
            let text = hint(WORDS, &advice);
            assert_plain(&text);
            let flowing = text.replace('\n', " ");
            assert!(
                advice.moves.iter().take(6).all(|it| flowing.contains(&it.played.words)),
                "{text}"
            );
            assert!(text.lines().count() <= 24, "{text}");
        });
        assert!(hints > 0, "{variant} had no choice to advise on");
    }
}

#[test]
fn reviews_of_every_game_are_plain_from_the_first_event_on() {
    let games = [
        (Variant::Duel, 2, "counted in wins"),
        (Variant::YATZY, 1, "Worst decisions"),
        (Variant::YATZY, 3, "The turning point"),
        (Variant::BoBing, 2, "luck alone"),
        (Variant::Mooncake { filipino: false }, 12, "luck alone"),
    ];
    for (variant, seats, words) in games {
        let game = played(variant, seats);
        (0..6).for_each(|events| assert_plain(&reviewed(&game.at(events))));
        let whole = reviewed(&game);
        assert_plain(&whole);
        assert!(whole.contains(words), "{whole}");
    }
}

#[test]
fn a_review_says_what_a_bare_score_cannot_tell() {
    let mut game = Game::new(Variant::YATZY, 2).unwrap();
    game.apply(Event::parse("write sixes 24", Variant::YATZY).unwrap()).unwrap();
    let text = reviewed(&game).replace('\n', " ");
    assert!(text.contains("1 turn with a score and no dice") && !text.contains("played better"));
}
