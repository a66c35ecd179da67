//! Forecasts late in a game, from each card's best chance of reaching each total.
//!
//! No one way of playing has all those chances at once. But a player does steer for the total that
//! the table sets, so most of what the curve gains over playing for points is real.

use std::sync::Arc;

use dicecup_rules::HouseCard;

use super::jumps::{Forecast, Jump, add};
use crate::curve::Curve;
use crate::payouts::PayTable;
use crate::per_rules::PerRules;
use crate::stage::Stage;
use crate::target::Window;
use crate::{PointsTable, Progress, SolveError, TargetSolver};

/// How far the curves of the usual Yahtzee card are solved.
const USUAL_REACH: i32 = 450;

/// The bytes for the curves of one card, and the cards whose curves are kept. A browser never gets
/// memory back, so it has just enough for any one estimate.
const CURVE_BYTES: usize = if cfg!(target_family = "wasm") { 40_000_000 } else { 100_000_000 };
const CARDS_KEPT: usize = if cfg!(target_family = "wasm") { 1 } else { 4 };

/// The part of a curve's gain that is taken off again. The `tuning`
/// benchmark compares other values.
pub(crate) const DISCOUNT: f64 = 0.25;

/// The solver whose curves all games on this card share.
pub(crate) fn shared_solver(card: HouseCard) -> Arc<TargetSolver> {
    static SOLVERS: PerRules = PerRules::new(CARDS_KEPT * CURVE_BYTES);
    let new = || TargetSolver::with_house(card).with_memory_limit(CURVE_BYTES);
    SOLVERS.get(card, |_| CURVE_BYTES, new)
}

/// The final total up to which curves are solved. What lies beyond counts as just within.
///
/// It is a little past a card with every box at its best, or where the bonus for five alike
/// outweighs the boxes, past four of those.
fn reach(pay_table: &PayTable) -> i32 {
    let best_card = pay_table.most_in(pay_table.card.categories()) + pay_table.upper.points;
    let bonus = pay_table.card.five_alike_bonus() as i32;
    (best_card + 3 * bonus / 4).max(9 * bonus / 2)
}

/// How often a card doubles the length of the usual Yatzy's curves, by its payouts and by a bonus
/// for five alike. Each doubling costs as much as an open box.
pub(crate) fn doublings(pay_table: &PayTable) -> usize {
    let for_payouts = (3 * reach(pay_table) / (2 * USUAL_REACH)).max(1).ilog2();
    for_payouts as usize + usize::from(pay_table.arming.is_some())
}

pub(crate) fn forecasts(
    solver: &TargetSolver,
    card: HouseCard,
    stages: &[Stage],
    discount: f64,
    progress: &Progress,
) -> Result<Vec<Forecast>, SolveError> {
    let table = PointsTable::of(card);
    let window = Window::up_to(reach(&table.pay_table));
    let forecast = |stage: Stage, curve: Curve<u16>| {
        let end = window.needs(stage, &table.pay_table).end.min(curve.band().needs().end - 1);
        let at_least = |need| if need < end { curve.chance(need) } else { 0.0 };
        // Rounding can make a flat curve rise by a step.
        let exactly = |points| f64::max(at_least(points) - at_least(points + 1), 0.0);
        let forecast: Forecast = (0..end).map(exactly).collect();
        let gain = (1..end).map(at_least).sum::<f64>() - table.utilities.get(stage);
        add(&forecast, &[Jump { chance: 1.0, points: -discount * gain }])
    };
    let cache = solver.curves(card, stages, window, progress)?;
    Ok(stages.iter().map(|&stage| cache.read(stage, |curve| forecast(stage, curve))).collect())
}
