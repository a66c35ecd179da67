use std::fmt::Debug;

use dicecup_coach::Level;
use dicecup_dice::Key;
use dicecup_record::{Player, Record};
use dicecup_rules::{Event, Game, Name, Variant};
use dicecup_words::Words;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub const WORDS: Words = Words::ENGLISH;

pub fn names(game: &Game) -> Vec<Name> {
    ["Ann", "Bob", "Cy"][..game.seats()].iter().map(|name| name.parse().unwrap()).collect()
}

pub fn record(game: &Game) -> Record {
    Record::new(game.clone(), names(game).into_iter().map(|name| Player::new(name, None)).collect())
}

/// A game of these events, with commas between them.
pub fn game(variant: Variant, seats: usize, events: &str) -> Game {
    let mut game = Game::new(variant, seats).unwrap();
    for event in events.split_terminator(", ") {
        game.apply(Event::parse(event, variant).unwrap()).unwrap();
    }
    game
}

/// A whole game between two beginners.
pub fn played(variant: Variant) -> Game {
    let game = Game::new(variant, 2).unwrap();
    Key::from_seed(11).play_out(game, |game| Level::Beginner.choose(game, 0)).unwrap()
}

/// Parsing may move a float's last digit, so the copy is compared to ten places.
#[track_caller]
pub fn assert_survives_json<T: Serialize + DeserializeOwned + Debug>(view: &T) {
    let copy: T = serde_json::from_str(&serde_json::to_string(view).unwrap()).unwrap();
    assert_eq!(format!("{copy:.10?}"), format!("{view:.10?}"));
}
