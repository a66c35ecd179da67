//! Playing to win.

mod draft;
mod endgame;
mod estimate;
mod standings;
pub mod trials;

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use dicecup_rules::{Action, CardGame, CardRules, HouseCard};

use self::estimate::Estimate;
pub use self::standings::{Standings, StandingsError};
use crate::forecast::{RiskTables, late};
use crate::per_rules::TABLES;
use crate::points::turn_for_chance;
use crate::{Ending, InstructionSet, PointsTable, Progress, SolveError, TargetSolver, Turn};

/// Every player's chance of winning at one moment. A shared win counts in part.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct WinChances {
    /// By seat. They add up to 1.
    pub seats: Vec<f64>,
    /// Whether they are [exact](Standings::is_exact), or an estimate.
    pub exact: bool,
}

/// Chances of winning, and the moves that make the most of them, when everyone plays to win.
///
/// Answers depend on the question alone, never on what was asked before. A solver holds only its
/// last turn, under 1 MB, so that the questions within a turn cost nothing: keep one per game.
///
/// ```
/// use dicecup_rules::{Action, CardRules, Categories, Category, Position};
/// use dicecup_solver::{Progress, Standings, WinSolver};
///
/// let card = |open| Position::new(CardRules::Yatzy, open, 0, false);
/// let last_turn = card(Categories::from_iter([Category::Chance]))?;
/// let standings = Standings::duel(last_turn, card(Categories::NONE)?, -29)?;
/// assert!(standings.is_exact());
///
/// // For points one would stop here, but 28 points lose.
/// let turn = WinSolver::new().turn(&standings, &Progress::new())?;
/// assert_eq!(turn.best("66655".parse()?, 1), Action::Keep("5666".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct WinSolver {
    instructions: InstructionSet,
    curves: Option<Arc<TargetSolver>>,
    last: Mutex<Option<Arc<SolvedTurn>>>,
}

struct SolvedTurn {
    standings: Standings,
    turn: Turn,
    estimate: Option<Estimate>,
}

impl WinSolver {
    /// A solver with no work done.
    pub fn new() -> Self {
        Self { instructions: InstructionSet::widest(), curves: None, last: Mutex::new(None) }
    }

    /// Solves endgames with these instructions and not the widest. The answers are the same.
    #[must_use]
    pub fn with_instructions(self, instructions: InstructionSet) -> Self {
        Self { instructions, ..self }
    }

    /// Keeps the target curves that estimates read in this solver, and within its memory limit.
    ///
    /// Otherwise all games under one set of rules share 100 MB for them, and those of the
    /// four sets used last are kept (in WebAssembly, 40 MB and one set). With 400 MB, a long run of games never solves a curve twice.
    /// The answers are the same.
    #[must_use]
    pub fn with_curves(self, curves: Arc<TargetSolver>) -> Self {
        Self { curves: Some(curves), ..self }
    }

    /// Starts building the tables that the first rounds need in the background, and returns at once.
    pub fn warm_up(rules: CardRules) {
        Self::warm_up_with(rules.into());
    }

    /// Like [`warm_up`](Self::warm_up), for any card.
    pub fn warm_up_with(card: HouseCard) {
        if card.is_top_down() {
            PointsTable::warm_up_with(card);
        } else {
            TABLES.warm_up::<RiskTables>(card, |card| _ = RiskTables::of(card));
        }
    }

    /// The turn about to start, valued by the mover's chance of winning. Its best moves are the
    /// champion's. A player alone always wins, and so plays for points.
    pub fn turn(&self, standings: &Standings, progress: &Progress) -> Result<Turn, SolveError> {
        Ok(self.solve(standings, progress)?.turn.clone())
    }

    /// The chances as a game stands: between turns, with dice on the table, with a reroll due, or
    /// at its end.
    pub fn chances(&self, game: &CardGame, progress: &Progress) -> Result<WinChances, SolveError> {
        let standings = Standings::of(game);
        let SolvedTurn { turn, estimate, .. } = &*self.solve(&standings, progress)?;
        let left = game.rolls_left();
        let shares = match (estimate, game.dice()) {
            (Some(estimate), None) => estimate.shares(&turn.keep_endings(game.kept(), left)),
            (Some(estimate), Some(dice)) => estimate.shares(&match turn.best(dice, left) {
                Action::Keep(kept) => turn.keep_endings(kept, left),
                Action::Score(category) => vec![Ending { dice, category, chance: 1.0 }],
                _ => Vec::new(),
            }),
            (None, dice) => {
                let chance = match dice {
                    Some(dice) => turn.roll_value(dice, left),
                    None => turn.keep_value(game.kept(), left),
                };
                if standings.rivals().is_empty() {
                    vec![chance]
                } else {
                    vec![chance, 1.0 - chance]
                }
            }
        };
        let mut seats = vec![0.0; game.cards().len()];
        for (&seat, share) in standings.seats.iter().zip(shares) {
            seats[seat] = share;
        }
        Ok(WinChances { seats, exact: standings.is_exact() })
    }

    fn solve(
        &self,
        standings: &Standings,
        progress: &Progress,
    ) -> Result<Arc<SolvedTurn>, SolveError> {
        let last = || self.last.lock().unwrap_or_else(PoisonError::into_inner);
        let known = last().clone().filter(|solved| solved.standings == *standings);
        let solved = match known {
            Some(solved) => solved,
            None => Arc::new(self.solve_anew(standings, progress)?),
        };
        *last() = Some(Arc::clone(&solved));
        progress.finish();
        Ok(solved)
    }

    fn solve_anew(
        &self,
        standings: &Standings,
        progress: &Progress,
    ) -> Result<SolvedTurn, SolveError> {
        progress.check()?;
        let position = standings.position();
        let (turn, estimate) = match standings.rivals() {
            [] => (turn_for_chance(position, 1.0, |_| 1.0), None),
            [rival] if standings.is_endgame_of_two() => {
                let Self { instructions, .. } = *self;
                (endgame::turn(position, rival.position, rival.lead, instructions, progress)?, None)
            }
            _ => {
                let curves =
                    self.curves.clone().unwrap_or_else(|| late::shared_solver(position.house()));
                let estimate = Estimate::new(standings, &curves, progress)?;
                (estimate.turn(), Some(estimate))
            }
        };
        Ok(SolvedTurn { standings: standings.clone(), turn, estimate })
    }
}

impl Default for WinSolver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for WinSolver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WinSolver").finish_non_exhaustive()
    }
}
