//! Solving one turn of the endgame for many deficits, with those as the vector lanes.

use std::ops::Range;

use fearless_simd::prelude::*;

use crate::curve::{Band, Curve};
use crate::kernel::Kernel;
use crate::lanes::Vector;
use crate::payouts::BoxChoices;

/// A chance this near to an end becomes that end, which keeps curves short.
const ROUNDING: f32 = 5e-7;

/// The curve of one turn, and what it is solved from.
pub(super) struct Draft<'a> {
    /// The id of every payout, and the curve that it leads to.
    pub(super) outcomes: Vec<(usize, Curve<'a, f32>)>,
    /// The deficits to solve, which ascend.
    pub(super) wanted: Vec<Range<i32>>,
    cells: Vec<f32>,
}

impl Draft<'_> {
    pub(super) fn new() -> Self {
        Self { outcomes: Vec::new(), wanted: Vec::new(), cells: Vec::new() }
    }

    /// A band from certain to hopeless, right for every wanted deficit and arbitrary for others.
    pub(super) fn solve<S: Simd>(
        &mut self,
        kernel: &mut Kernel<S>,
        choices: &BoxChoices,
    ) -> Band<'_, f32> {
        let Self { outcomes, wanted, cells } = self;
        let (mut last_certain, mut first_hopeless) = (i32::MAX, i32::MIN);
        for (_, curve) in &*outcomes {
            last_certain = last_certain.min(curve.band().needs().start);
            first_hopeless = first_hopeless.max(curve.band().needs().end - 1);
        }
        let first = wanted.first().map_or(0, |deficits| deficits.start - 1).max(last_certain);
        cells.clear();
        cells.push(1.0);
        'wanted: for deficits in wanted {
            loop {
                let deficit = deficits.start.max(first + cells.len() as i32);
                if deficit >= deficits.end.min(first_hopeless) {
                    break;
                }
                let start = (deficit - first) as usize;
                cells.resize(start + Vector::<S>::LANES, 1.0);
                play(kernel, choices, outcomes, deficit, &mut cells[start..]);
                if cells[start..].iter().all(|&chance| chance == 0.0) {
                    break 'wanted;
                }
            }
        }
        cells.push(0.0);
        Band { first, cells }
    }
}

/// Writes the chances of a vector of deficits, the least of which is given.
fn play<S: Simd>(
    kernel: &mut Kernel<S>,
    choices: &BoxChoices,
    outcomes: &[(usize, Curve<f32>)],
    deficit: i32,
    cells: &mut [f32],
) {
    let simd = kernel.simd;
    simd.vectorize(
        #[inline(always)]
        || {
            for &(id, curve) in outcomes {
                kernel.set(id, Vector::load(simd, curve.cells_from(deficit)));
            }
            let Vector(chances) = kernel.play(choices);
            let (zero, one) = (S::f32s::splat(simd, 0.0), S::f32s::splat(simd, 1.0));
            let chances = chances.simd_lt(ROUNDING).select(zero, chances);
            chances.simd_gt(1.0 - ROUNDING).select(one, chances).store_slice(cells);
        },
    );
}
