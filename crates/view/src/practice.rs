//! A player's practice: the puzzle that is due, and what came of the last.

use dicecup_coach::Puzzle;
use dicecup_rules::Name;
use dicecup_store::GameId;
use dicecup_words::{Words, say};
use serde::{Deserialize, Serialize};

use crate::coach::{PuzzleResult, PuzzleView, puzzle};
use crate::habits::HabitInfo;
use crate::lesson::Lesson;
use crate::names::shown_name;

/// Why a puzzle is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PuzzleSource {
    /// It was the player's error in this game.
    Mistake(GameId),
    /// The player has answered it wrongly before.
    Missed,
    /// The player has solved it, long enough ago to be asked again.
    Returning,
    /// It was made up to be instructive.
    Generated,
    /// It was made up to tempt the player into one habit.
    Drill,
}

/// A player's answers, in all their practice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PracticeTally {
    pub right: u32,
    pub answered: u32,
}

/// A puzzle in a player's practice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ExerciseView {
    #[serde(flatten)]
    pub puzzle: PuzzleView,
    /// `from your game 12`.
    pub source: String,
    pub player: Name,
    /// How many of the player's own mistakes and returning puzzles are left, this one included.
    pub own_left: usize,
    pub tally: PracticeTally,
    /// With the first puzzle of a habit's drills, its lesson.
    pub lesson: Option<Lesson>,
    /// With the first puzzle, the habits that can be drilled.
    pub habits: Vec<HabitInfo>,
}

/// What comes of an answer in practice. A puzzle that was skipped has no result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PracticeStep {
    #[serde(flatten)]
    pub result: Option<PuzzleResult>,
    /// Why the answer is not saved, if it is not.
    pub trouble: Option<String>,
    pub next: ExerciseView,
}

pub fn exercise(
    words: Words,
    asked: Puzzle,
    source: PuzzleSource,
    player: &Name,
    own_left: usize,
    tally: PracticeTally,
) -> ExerciseView {
    let source = match source {
        PuzzleSource::Mistake(id) => say!(words, "puzzle-from-game", id),
        PuzzleSource::Missed => say!(words, "puzzle-missed"),
        PuzzleSource::Returning => say!(words, "puzzle-returning"),
        PuzzleSource::Generated => say!(words, "puzzle-generated"),
        PuzzleSource::Drill => say!(words, "puzzle-drill"),
    };
    let (puzzle, player) = (puzzle(words, asked), shown_name(words, player, false));
    ExerciseView { puzzle, source, player, own_left, tally, lesson: None, habits: Vec::new() }
}
