//! How the chance of winning moved through a game.

use serde::{Deserialize, Serialize};

use crate::Goal;

/// A game's chances, turn by turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Story {
    /// What they are the chances of: the win, or the total that a player alone was after.
    pub goal: Goal,
    /// The start, and then the end of every turn, and of a game that a leaver or a forfeit ended.
    pub moments: Vec<Moment>,
    /// The turn that did most toward the way that the game went.
    pub turning_point: Option<TurningPoint>,
}

/// The chances at one point of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Moment {
    /// How many events had happened; `game.at(events)` is the game at this moment.
    pub events: usize,
    /// The turn, or the game of a duel, that had just been played; 0 at the start.
    pub turn: usize,
    /// Whose turn that was; none if it was nobody's, and in a duel.
    pub seat: Option<usize>,
    /// By seat.
    pub chances: Vec<f64>,
    /// False if they are estimates.
    pub exact: bool,
}

/// The turn that moved a game most.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct TurningPoint {
    /// The place, among the story's moments, of the end of that turn. It is never 0.
    pub moment: usize,
    /// The seat whose chance is given: the winner or, so far, the favourite.
    pub seat: usize,
    /// That chance before the turn.
    pub before: f64,
    /// And after it.
    pub after: f64,
}

pub(super) fn turning_point(
    moments: &[Moment],
    may_be: impl Fn(usize) -> bool,
) -> Option<TurningPoint> {
    let (first, last) = (&moments.first()?.chances, &moments.last()?.chances);
    let seat = (0..last.len()).rev().max_by(|&a, &b| last[a].total_cmp(&last[b]))?;
    let direction = if last[seat] < first[seat] { -1.0 } else { 1.0 };
    let points = (1..moments.len()).filter(|&moment| may_be(moment)).map(|moment| {
        let [before, after] = [moment - 1, moment].map(|at| moments[at].chances[seat]);
        TurningPoint { moment, seat, before, after }
    });
    let swing = |point: &TurningPoint| direction * (point.after - point.before);
    points.filter(|point| swing(point) > 1e-6).max_by(|a, b| swing(a).total_cmp(&swing(b)))
}
