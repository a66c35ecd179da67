//! Games to ask about.

use dicecup_coach::{Bot, Level};
use dicecup_dice::Key;
use dicecup_rules::{Event, Game, Rules, Variant};

/// A whole game between these bots.
pub fn played(rules: impl Into<Rules>, levels: &[Level], seed: u64) -> Game {
    let (game, key) = (Game::with_rules(rules.into(), levels.len()).unwrap(), Key::from_seed(seed));
    let mut bots: Vec<Bot> = levels.iter().map(|&level| Bot::new(level, !seed)).collect();
    key.play_out(game, |game| bots[game.next().seat().unwrap_or(0)].choose(game)).unwrap()
}

/// A game from its events, with commas between them.
pub fn game(variant: Variant, seats: usize, events: &str) -> Game {
    let mut game = Game::new(variant, seats).unwrap();
    for text in events.split(',').filter(|text| !text.trim().is_empty()) {
        game.apply(Event::parse(text, variant).unwrap())
            .unwrap_or_else(|why| panic!("{text}: {why}"));
    }
    game
}

/// A game of Yahtzee in which only the `open` boxes are left, and then `events`. The first player
/// has 5 points, and any second player 35.
fn endgame(seats: usize, open: &[&str], events: &str) -> Game {
    let boxes = Variant::YAHTZEE.card_rules().unwrap().categories();
    let mut entries = String::new();
    for name in boxes.iter().map(|category| category.name()).filter(|name| !open.contains(name)) {
        let points = match name {
            "ones" => [5, 5],
            "small-straight" => [0, 30],
            _ => [0, 0],
        };
        entries.extend(points[..seats].iter().map(|points| format!("write {name} {points},")));
    }
    game(Variant::YAHTZEE, seats, &(entries + events))
}

/// Only Chance is left.
pub fn last_round(seats: usize, events: &str) -> Game {
    endgame(seats, &["chance"], events)
}

/// The first player has 1 1 1 2 3 and no reroll. Any second player is so far ahead that the
/// Yahtzee box is the only hope.
pub fn needing_a_yahtzee(seats: usize, events: &str) -> Game {
    endgame(
        seats,
        &["yahtzee", "chance"],
        &format!("roll 11123, keep 111, roll 23, keep 111, roll 23, {events}"),
    )
}

#[track_caller]
pub fn near(found: f64, expected: f64, within: f64) {
    assert!((found - expected).abs() <= within, "{found} is not within {within} of {expected}");
}
