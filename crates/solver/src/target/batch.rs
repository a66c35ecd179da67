//! Solving the needs of many stages side by side, so that no lane of a pass is idle.

use fearless_simd::prelude::*;

use super::cell::{HOPELESS, PER_SQUARE, cells_of, squares};
use crate::boxes::Payouts;
use crate::curve::Curve;
use crate::kernel::Kernel;
use crate::lanes::{MOST_LANES, Vector};
use crate::narrow::{Halves, MOST_STEPS, Steps};
use crate::payouts::BoxChoices;

/// With fewer open boxes, a turn has too few outcomes for the roundings of 16 bits to even out.
const NARROW_FROM: usize = 4;

/// The cells that one payout leads to. A pass has up to twice [`MOST_LANES`] narrow lanes, and one
/// more chunk can be asked for before they are full.
type Row = [u16; 3 * MOST_LANES];

/// The needs waiting to be solved for one set of boxes, and the cells of those that have been.
pub(super) struct Batch<'a, S: Simd> {
    simd: S,
    choices: BoxChoices<'a>,
    /// The id of each payout.
    ids: Vec<usize>,
    rows: Payouts<Row>,
    /// How many lanes of the rows are in use.
    waiting: usize,
    solved: Vec<u16>,
    wide: Kernel<S>,
    narrow: Kernel<S, Steps<S>>,
}

impl<'a, S: Simd> Batch<'a, S> {
    const LANES: usize = S::u16s::LEN;

    #[inline(always)]
    pub(super) fn new(simd: S, choices: BoxChoices<'a>) -> Self {
        let mut ids = Vec::new();
        choices.each_payout(|payout| ids.push(payout.id()));
        let wide = Kernel::new(simd);
        let narrow = Kernel::above(simd, Steps(S::u16s::splat(simd, 0)));
        Self { simd, choices, ids, rows: [[0; _]; _], waiting: 0, solved: Vec::new(), wide, narrow }
    }

    /// Asks for up to [`MOST_LANES`] needs in a row, of a stage whose payouts have these outcomes.
    #[inline(always)]
    pub(super) fn ask(&mut self, outcomes: &[Curve<u16>], first: i32, count: usize) {
        for (&id, curve) in self.ids.iter().zip(outcomes) {
            self.rows[id][self.waiting..][..MOST_LANES].copy_from_slice(curve.cells_from(first));
        }
        self.waiting += count;
        while self.waiting >= Self::LANES {
            self.solve();
        }
    }

    /// The cell of each need in the order asked, and some of no meaning after them.
    pub(super) fn finish(&mut self) -> &[u16] {
        if self.waiting > 0 {
            self.solve();
        }
        &self.solved
    }

    /// Makes one pass over the first lanes, and moves the rest down.
    #[inline(never)]
    fn solve(&mut self) {
        self.simd.vectorize(
            #[inline(always)]
            || {
                let is_narrow = self.choices.boxes.open.len() >= NARROW_FROM;
                let chances = if is_narrow { self.play_narrow() } else { self.play_wide() };
                let cells = cells_of(self.simd, chances);
                self.solved.extend_from_slice(cells.as_slice());
                self.waiting = self.waiting.saturating_sub(Self::LANES);
                for &id in &self.ids {
                    self.rows[id].copy_within(Self::LANES..Self::LANES + MOST_LANES, 0);
                }
            },
        );
    }

    #[inline(always)]
    fn cells(&self, id: usize) -> S::u16s {
        S::u16s::from_slice(self.simd, &self.rows[id][..Self::LANES])
    }

    #[inline(always)]
    fn play_wide(&mut self) -> Halves<S> {
        let mut played = squares(S::u16s::splat(self.simd, HOPELESS));
        for half in 0..2 {
            for &id in &self.ids {
                self.wide.set(id, Vector(squares::<S>(self.cells(id)).times(PER_SQUARE).0[half]));
            }
            played.0[half] = self.wide.play(&self.choices).0;
        }
        played
    }

    /// Plays in steps from each lane's worst ending to its best, which keeps the steps small.
    #[inline(always)]
    fn play_narrow(&mut self) -> Halves<S> {
        let worst = self.worst();
        let base = squares::<S>(worst);
        let most_steps = Halves::of(S::u16s::splat(self.simd, MOST_STEPS));
        let scale = most_steps / (squares(self.best()) - base).at_least(1.0);
        for &id in &self.ids {
            let steps = (squares(self.cells(id).max(worst)) - base) * scale;
            self.narrow.set(id, Steps(steps.rounded()));
        }
        (self.narrow.play(&self.choices) / scale + base).times(PER_SQUARE)
    }

    /// No roll is worth less than this.
    #[inline(always)]
    fn worst(&self) -> S::u16s {
        let hopeless = S::u16s::splat(self.simd, HOPELESS);
        let mut worst = hopeless;
        for list in self.choices.lists() {
            worst = worst.max(self.cells(list.payouts[0].id()));
        }
        for five_alike in self.choices.five_alikes {
            let mut its_best = hopeless;
            for payout in five_alike.payouts(self.choices.boxes) {
                its_best = its_best.max(self.cells(payout.id()));
            }
            worst = worst.min(its_best);
        }
        worst
    }

    #[inline(always)]
    fn best(&self) -> S::u16s {
        let mut best = S::u16s::splat(self.simd, HOPELESS);
        for &id in &self.ids {
            best = best.max(self.cells(id));
        }
        best
    }
}
