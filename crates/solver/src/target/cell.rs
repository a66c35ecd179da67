//! How the chance of one need is stored: as its square root, in 16 bits. That is within 0.000016
//! of any chance, and tells one in a billion from none.

use std::ops::Range;

use fearless_simd::prelude::*;

use crate::curve::Curve;
use crate::narrow::Halves;

pub(super) const HOPELESS: u16 = 0;
pub(super) const CERTAIN: u16 = u16::MAX;

/// No question has led to this need yet. A chance that would round to this goes up to the next.
pub(super) const UNSOLVED: u16 = 1;

/// What makes the square of a cell a chance.
pub(super) const PER_SQUARE: f64 = 1.0 / (CERTAIN as f32 * CERTAIN as f32) as f64;

/// The squares of some cells.
#[inline(always)]
pub(super) fn squares<S: Simd>(cells: S::u16s) -> Halves<S> {
    let roots = Halves::of(cells);
    roots * roots
}

/// The cells of some chances.
#[inline(always)]
pub(super) fn cells_of<S: Simd>(simd: S, chances: Halves<S>) -> S::u16s {
    let cells = chances.sqrt().times(CERTAIN.into()).rounded();
    cells.simd_eq(UNSOLVED).select(S::u16s::splat(simd, UNSOLVED + 1), cells)
}

impl Curve<'_, u16> {
    /// The chance of a need that has been solved.
    pub(crate) fn chance(self, need: i32) -> f64 {
        debug_assert_ne!(self.cell(need), UNSOLVED, "{need} is outside the window");
        let root = f64::from(self.cell(need)) / f64::from(CERTAIN);
        root * root
    }

    pub(super) fn knows(self, needs: Range<i32>) -> bool {
        !self.band().nearest(needs).contains(&UNSOLVED)
    }
}
