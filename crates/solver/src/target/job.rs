//! Solving the stages that share their boxes.

use std::ops::Range;
use std::sync::Arc;

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

use super::batch::Batch;
use super::cache::CurveCache;
use super::gains::Gains;
use super::grid::{Grid, Lanes, Sources, runs};
use super::group::CurveGroup;
use super::window::Window;
use crate::boxes::{Boxes, Payout};
use crate::curve::Curve;
use crate::payouts::PayTable;
use crate::stage::Stage;

/// Stages to solve that share their boxes, by shortfall.
pub(super) struct Job {
    pub(super) boxes: Boxes,
    pub(super) gains: Gains,
    pub(super) stages: Vec<Stage>,
    /// The most cells that it can solve.
    pub(super) cells: usize,
}

impl Job {
    /// The group after the job.
    #[inline(always)]
    pub(super) fn run<S: Simd>(
        &self,
        simd: S,
        cache: &CurveCache,
        window: Window,
        group: &CurveGroup,
    ) -> CurveGroup {
        let pay_table = &*cache.pay_table;
        let branches = self.branches(cache);
        let spans: Vec<_> =
            self.stages.iter().map(|&stage| span(stage, window, group, pay_table)).collect();
        let mut grid = Grid::new(&spans);
        let mut batch = Batch::new(simd, pay_table.choices(self.boxes));
        let (mut outcomes, mut outcomes_before) = (Vec::new(), Vec::new());
        for (row, &stage) in self.stages.iter().enumerate() {
            std::mem::swap(&mut outcomes, &mut outcomes_before);
            outcomes.clear();
            for branch in &branches {
                outcomes.extend(branch.outcomes(stage, pay_table));
            }
            let old = group.get(stage.shortfall());
            grid.start(row, spans[row].clone(), old, stage.most(pay_table) + 1);

            for (need, wanted) in window.chunks(stage, self.gains, pay_table) {
                let new = wanted & !grid.filled(simd, row, need);
                // A point more or less, in the upper section or in the need, often changes nothing.
                let above = if row == 0 { 0 } else { new & grid.filled(simd, row - 1, need) };
                let row_before =
                    same_outcomes(simd, above, (&outcomes, need), (&outcomes_before, need));
                let beside = new & !row_before & (grid.filled(simd, row, need - 1) | new << 1);
                let need_before =
                    same_outcomes(simd, beside, (&outcomes, need), (&outcomes, need - 1));
                let pass = new & !row_before & !need_before;
                for lanes in runs(pass) {
                    batch.ask(&outcomes, need + lanes.start as i32, lanes.len());
                }
                grid.promise(simd, row, need, Sources { row_before, need_before, pass });
            }
        }
        grid.fill(batch.finish());

        let mut new_group = CurveGroup::new(pay_table.upper.settled());
        for (row, (stage, span)) in self.stages.iter().zip(spans).enumerate() {
            new_group.add(stage.alike(pay_table.upper), grid.band(row, span));
        }
        new_group.with_rest_of(group)
    }

    /// Every payout of the turn, in their usual order.
    fn branches(&self, cache: &CurveCache) -> Vec<Branch> {
        let mut payouts = Vec::new();
        cache.pay_table.choices(self.boxes).each_payout(|&payout| payouts.push(payout));
        let leads_to = |payout: &Payout| (self.boxes.after(payout), payout.shortfall);
        let branch = |payouts: &[Payout]| Branch {
            payouts: payouts.to_vec(),
            later: cache.group(self.boxes.after(&payouts[0])),
        };
        payouts.chunk_by(|a, b| leads_to(a) == leads_to(b)).map(branch).collect()
    }
}

/// Payouts after which the game goes on from the same stage, as most of a lower box's do.
struct Branch {
    payouts: Vec<Payout>,
    later: Arc<CurveGroup>,
}

impl Branch {
    #[inline(always)]
    fn outcomes(&self, stage: Stage, pay_table: &PayTable) -> impl Iterator<Item = Curve<'_, u16>> {
        let (after, points) = stage.after(&self.payouts[0], pay_table);
        let upper_bonus = points - i32::from(self.payouts[0].points);
        let curve = self.later.get(after.shortfall()).after(upper_bonus);
        self.payouts.iter().map(move |payout| curve.after(payout.points.into()))
    }
}

/// The most that a stage's band can cover, once the `window` is added to what the `group` has.
pub(super) fn span(
    stage: Stage,
    window: Window,
    group: &CurveGroup,
    pay_table: &PayTable,
) -> Range<i32> {
    let needs = window.needs(stage, pay_table);
    // One more cell at either end stands for all needs beyond it.
    let span = (needs.start - 1).max(0)..(needs.end + 1).min(stage.most(pay_table) + 2);
    if !group.has(stage.shortfall()) {
        return span;
    }
    let old = group.get(stage.shortfall()).band().needs();
    span.start.min(old.start)..span.end.max(old.end)
}

/// Those of the `lanes` in which two turns have the same outcomes, from a need of each on.
#[inline(always)]
fn same_outcomes<S: Simd>(
    simd: S,
    mut lanes: Lanes,
    (own, own_need): (&[Curve<u16>], i32),
    (other, other_need): (&[Curve<u16>], i32),
) -> Lanes {
    for (own, other) in own.iter().zip(other) {
        if lanes == 0 {
            break;
        }
        let own = u16x16::from_slice(simd, own.cells_from(own_need));
        let other = u16x16::from_slice(simd, other.cells_from(other_need));
        lanes &= own.simd_eq(other).to_bitmask() as Lanes;
    }
    lanes
}
