//! Exact values for Yahtzee and Yatzy, computed on vector lanes.
//!
//! | To play for | Ask | Values are |
//! |---|---|---|
//! | the highest expected score | [`PointsTable`] | points still to come |
//! | a total | [`TargetSolver`] | the chance of reaching it |
//! | a total, at once and roughly | [`estimate_target`] | an estimate of that chance |
//! | the win | [`WinSolver`] | the chance of winning |
//!
//! Each answers with a [`Turn`], which ranks the moves for any dice and says how they end. All
//! follow the [house rules](dicecup_rules::Position::house) of the position that they are asked about.
//!
//! ```
//! use dicecup_rules::{Action, CardRules, Categories, Category, Position};
//! use dicecup_solver::{PointsTable, Progress, TargetSolver};
//!
//! let rules = CardRules::Yatzy;
//! let position = Position::new(rules, Categories::from_iter([Category::Chance]), 0, false)?;
//! let dice = "55666".parse()?;
//!
//! let for_points = PointsTable::shared(rules).turn(position);
//! assert_eq!(for_points.best(dice, 1), Action::Score(Category::Chance));
//!
//! let for_thirty = TargetSolver::new(rules).turn(position, 30, &Progress::new())?;
//! assert_eq!(for_thirty.best(dice, 1), Action::Keep("666".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod best_play;
mod boxes;
mod curve;
mod five_alike;
mod forecast;
mod handfuls;
mod kernel;
mod lanes;
mod lattice;
mod layout;
mod narrow;
mod patterns;
mod payouts;
mod per_rules;
mod points;
mod progress;
mod stage;
mod target;
mod target_estimate;
mod turn;
mod utility_table;
mod win;
mod workers;

#[doc(hidden)]
pub use best_play::BestPlay;
pub use lanes::InstructionSet;
pub use points::PointsTable;
pub use progress::{Progress, SolveError};
pub use target::TargetSolver;
pub use target_estimate::estimate_target;
pub use turn::{Ending, Rated, Turn};
#[doc(hidden)]
pub use win::trials;
pub use win::{Standings, StandingsError, WinChances, WinSolver};
