//! A coach for the games of `dicecup-rules`. Its answers are plain data, with no rounding.
//!
//! | For | Use |
//! |---|---|
//! | Every legal move, ranked, with the facts behind it | [`Adviser::advise`], [`Advice::facts`] |
//! | Where one move gains on another, by box and bonus | [`Puzzle::split`] |
//! | A word before a costly move | [`Adviser::tutor`] |
//! | Who is likely to win | [`Adviser::win_chances`] |
//! | Luck and errors | [`review`], and the fuller [`Adviser::review`] |
//! | The habits behind errors | [`Errors`], [`Habit`], [`skill`] |
//! | Practice | [`Puzzle`], [`Drill`] |
//! | Opponents | [`Bot`], [`simulate`] |
//! | A whole game's exact odds | [`odds`], and [`try_odds`] to cancel them |
//! | What best play averages on a card | [`best_mean`] |
//!
//! All of them follow the house rules of the game or position that they are given. A function that
//! takes a [`Variant`] has a twin, ending in `_with`, that takes [`Rules`].

mod advice;
mod adviser;
mod bobing;
mod bots;
mod duel;
mod habits;
mod marks;
mod mooncake;
mod odds;
mod par;
mod practice;
mod puzzle;
mod review;
mod simulate;

use dicecup_rules::{HouseCard, Rules, Variant};
use dicecup_solver::{PointsTable, WinSolver};
pub use dicecup_solver::{Progress, SolveError, StandingsError};

pub use advice::{
    Advice, DuelFacts, Facts, Hand, HandChance, Judgement, KeepFacts, Measure, Move, Part, Points,
    Prospect, ScoreFacts, Source, Split, UpperEffect,
};
pub use adviser::{AdviceError, Adviser, Aim, Goal, Outlook, WinChances};
pub use bots::{Bot, Level, UnknownLevel};
pub use duel::Outcome;
pub use habits::{Drill, Errors, Habit, UnknownHabit, skill};
pub use marks::{Grade, Verdict};
pub use odds::{
    BoBingOdds, CardOdds, DuelOdds, MooncakeOdds, Odds, Totals, odds, odds_with, try_odds,
    try_odds_with,
};
pub use puzzle::{Puzzle, PuzzleError};
pub use review::{
    Decision, Moment, PlayerReview, Review, Standing, Step, StepKind, Story, TurningPoint, Unit,
    review,
};
pub use simulate::{BotResult, Simulation, simulate, simulate_with};

/// The mean score of best play on a card. It builds the card's table, unless that is at hand.
///
/// ```
/// let card = dicecup_rules::Preset::ForcedYatzy.rules().card().unwrap();
/// assert!((dicecup_coach::best_mean(card) - 150.217).abs() < 0.001);
/// ```
pub fn best_mean(card: HouseCard) -> f64 {
    PointsTable::of(card).mean()
}

/// Starts building, in the background, the table that advice on this game needs.
pub fn warm_up(variant: Variant) {
    warm_up_with(variant.into());
}

/// Like [`warm_up`], under house rules.
pub fn warm_up_with(rules: Rules) {
    if let Some(card) = rules.card() {
        PointsTable::warm_up_with(card);
    }
}

/// Like [`warm_up`], for a game with a champion, with win chances or with [`Goal::Win`].
pub fn warm_up_to_win(variant: Variant) {
    warm_up_to_win_with(variant.into());
}

/// Like [`warm_up_to_win`], under house rules.
pub fn warm_up_to_win_with(rules: Rules) {
    if let Some(card) = rules.card() {
        WinSolver::warm_up_with(card);
    }
}
