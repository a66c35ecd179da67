//! Where a game stands.

use dicecup_rules::{Game, Name, RuleNames};
use dicecup_words::Words;
use serde::{Deserialize, Serialize};

use crate::board::{Board, board};
use crate::corrections::{CorrectionView, correction};
use crate::news::{news, result};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GameView {
    /// How many events have happened.
    pub events: usize,
    pub scores: Vec<u32>,
    pub places: Vec<usize>,
    /// Empty until the game is over, and if it was called off.
    pub winners: Vec<usize>,
    /// The seats of those who have left for good.
    pub left: Vec<usize>,
    /// Oldest first.
    pub corrections: Vec<CorrectionView>,
    /// Whether the last event was no move, and so threw no dice.
    pub interrupted: bool,
    /// How many of the events are moves.
    pub moves_made: usize,
    /// What has just happened.
    pub news: Option<String>,
    /// Who won, once the game is over.
    pub result: Option<String>,
    /// False in a game of luck alone.
    pub has_choices: bool,
    pub board: Board,
}

impl GameView {
    /// The seats, from first place down.
    pub fn ranking(&self) -> Vec<usize> {
        let mut seats: Vec<usize> = (0..self.places.len()).collect();
        seats.sort_by_key(|&seat| self.places[seat]);
        seats
    }
}

/// With `entries`, a card lists the scores that can be written on it without dice.
pub fn game(
    words: Words,
    game: &Game,
    names: &[Name],
    prizes: &RuleNames,
    entries: bool,
) -> GameView {
    GameView {
        events: game.events().len(),
        scores: game.scores(),
        places: game.places(),
        winners: game.winners(),
        left: (0..game.seats()).filter(|&seat| game.has_left(seat)).collect(),
        corrections: game.corrections().iter().map(|&it| correction(words, it, names)).collect(),
        interrupted: game.events().last().is_some_and(|event| !event.is_move()),
        moves_made: game.events().iter().filter(|event| event.is_move()).count(),
        news: news(words, game, names, prizes),
        result: result(words, game, names),
        has_choices: !game.variant().is_luck_only(),
        board: board(words, game, names, prizes, entries),
    }
}
