//! Playing for a total.

mod batch;
mod cache;
mod cell;
mod gains;
mod grid;
mod group;
mod job;
mod plan;
mod window;

use std::fmt;
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use dicecup_rules::{CardRules, HouseCard, Position};

use self::cache::CurveCache;
use self::plan::Plan;
pub(crate) use self::window::Window;
use crate::payouts::PayTable;
use crate::points::turn_for_chance;
use crate::stage::Stage;
use crate::{InstructionSet, Progress, SolveError, Turn};

/// The best chance of scoring at least so many more points, and the moves that give it.
///
/// It solves only what can follow from the position asked about, and keeps that work. So the
/// first question of a game can take seconds, and the later ones take none. Another total adds
/// to the work already done, and so does asking again after a cancelled question.
///
/// ```
/// use dicecup_rules::{CardRules, Categories, Category, Position};
/// use dicecup_solver::{Progress, TargetSolver};
///
/// let open = Categories::from_iter([Category::Yatzy]);
/// let position = Position::new(CardRules::Yatzy, open, 0, false)?;
/// let chance = TargetSolver::new(CardRules::Yatzy).chance(position, 50, &Progress::new())?;
/// assert!((chance - 0.04603).abs() < 0.00001);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct TargetSolver {
    memory_limit: usize,
    instructions: InstructionSet,
    cache: Mutex<Arc<CurveCache>>,
}

impl TargetSolver {
    /// The bytes that a solver may hold unless told otherwise. Every question about a usual card
    /// fits in them.
    pub const MEMORY_LIMIT: usize = 400_000_000;

    /// A solver with no work done. A question under other rules starts it afresh for those.
    pub fn new(rules: CardRules) -> Self {
        Self::with_house(rules.into())
    }

    /// Like [`new`](Self::new), for any card.
    pub fn with_house(card: HouseCard) -> Self {
        Self {
            memory_limit: Self::MEMORY_LIMIT,
            instructions: InstructionSet::widest(),
            cache: Mutex::new(Arc::new(CurveCache::new(PayTable::of(card)))),
        }
    }

    /// Holds at most `bytes`. Older work is dropped to make room, and a question that might not
    /// fit even then is refused at once.
    #[must_use]
    pub fn with_memory_limit(self, bytes: usize) -> Self {
        Self { memory_limit: bytes, ..self }
    }

    /// Computes with these instructions and not the widest. The answers are the same.
    #[must_use]
    pub fn with_instructions(self, instructions: InstructionSet) -> Self {
        Self { instructions, ..self }
    }

    /// About how many bytes of work it holds.
    pub fn memory(&self) -> usize {
        self.cache.lock().unwrap_or_else(PoisonError::into_inner).bytes()
    }

    /// The chance of at least `need` more points, before the turn's first roll.
    pub fn chance(
        &self,
        position: Position,
        need: u32,
        progress: &Progress,
    ) -> Result<f64, SolveError> {
        Ok(self.turn(position, need, progress)?.before_roll())
    }

    /// The turn about to start, valued by the chance of at least `need` more points, those of the
    /// turn and any bonus not yet earned included.
    pub fn turn(
        &self,
        position: Position,
        need: u32,
        progress: &Progress,
    ) -> Result<Turn, SolveError> {
        let (card, stage) = (position.house(), Stage::of(position));
        let pay_table = &PayTable::of(card);
        let need = i32::try_from(need).unwrap_or(i32::MAX);
        if let Some(chance) = stage.settled_chance(need, pay_table) {
            progress.finish();
            return Ok(turn_for_chance(position, chance, |_| chance));
        }
        let mut asked = Vec::new();
        pay_table.choices(stage.boxes).each_payout(|payout| {
            let (after, points) = stage.after(payout, pay_table);
            asked.push((after, need - points..need - points + 1));
        });
        let cache =
            self.solve(card, &asked, &[stage], Window::around(need, stage, pay_table), progress)?;
        progress.finish();
        Ok(turn_for_chance(position, 0.0, |payout| {
            let (after, points) = stage.after(payout, pay_table);
            cache.read(after, |curve| curve.chance(need - points))
        }))
    }

    /// A cache in which the curve of each of the `stages` is right within the `window`.
    pub(crate) fn curves(
        &self,
        card: HouseCard,
        stages: &[Stage],
        window: Window,
        progress: &Progress,
    ) -> Result<Arc<CurveCache>, SolveError> {
        let pay_table = PayTable::of(card);
        let needs = |&stage: &Stage| (stage, window.needs(stage, &pay_table));
        let asked: Vec<_> = stages.iter().map(needs).collect();
        self.solve(card, &asked, stages, window, progress)
    }

    /// A cache that knows what is `asked`. Unless it already does, all that follows from the
    /// `roots` is solved within the `window`.
    fn solve(
        &self,
        card: HouseCard,
        asked: &[(Stage, Range<i32>)],
        roots: &[Stage],
        window: Window,
        progress: &Progress,
    ) -> Result<Arc<CurveCache>, SolveError> {
        let mut cache = self.cache(card);
        if asked.iter().all(|(stage, needs)| cache.read(*stage, |curve| curve.knows(needs.clone())))
        {
            return Ok(cache);
        }
        let mut plan = Plan::new(&cache, roots, window, progress)?;
        if cache.bytes() + plan.bytes > self.memory_limit {
            cache = Arc::new(CurveCache::new(PayTable::of(card)));
            plan = Plan::new(&cache, roots, window, progress)?;
            if plan.bytes > self.memory_limit {
                return Err(SolveError::MemoryLimit {
                    needed: plan.bytes,
                    limit: self.memory_limit,
                });
            }
            *self.cache.lock().unwrap_or_else(PoisonError::into_inner) = Arc::clone(&cache);
        }
        plan.solve(&cache, self.instructions, progress)?;
        Ok(cache)
    }

    fn cache(&self, card: HouseCard) -> Arc<CurveCache> {
        let mut cache = self.cache.lock().unwrap_or_else(PoisonError::into_inner);
        if cache.pay_table.card != card {
            *cache = Arc::new(CurveCache::new(PayTable::of(card)));
        }
        Arc::clone(&cache)
    }
}

impl fmt::Debug for TargetSolver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TargetSolver")
            .field("memory", &self.memory())
            .field("memory_limit", &self.memory_limit)
            .finish_non_exhaustive()
    }
}
