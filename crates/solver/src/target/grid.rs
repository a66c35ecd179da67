//! The cells of one job while it is solved: a row for each stage, and a column for each need.

use std::num::NonZero;
use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{mask16x16, u16x16};

use super::cell::{CERTAIN, HOPELESS, UNSOLVED};
use crate::curve::{Band, Curve};
use crate::lanes::MOST_LANES;

/// A bit for each need of a chunk, the lowest need first.
pub(super) type Lanes = u16;

/// Where the new cells of a chunk come from.
#[derive(Clone, Copy)]
pub(super) struct Sources {
    /// The same need in the row before.
    pub(super) row_before: Lanes,
    /// The need that is one less.
    pub(super) need_before: Lanes,
    /// A pass over the turn.
    pub(super) pass: Lanes,
}

/// Its rows have room for a chunk to start one need early, or to end late.
pub(super) struct Grid {
    first: i32,
    width: usize,
    cells: Vec<u16>,
    /// The place of each chunk that has new cells.
    promised: Vec<(usize, Sources)>,
}

impl Grid {
    /// A grid with a row for each of these spans of needs.
    pub(super) fn new(spans: &[Range<i32>]) -> Self {
        let first = spans.iter().map(|span| span.start).min().unwrap_or(0) - 1;
        let end = spans.iter().map(|span| span.end).max().unwrap_or(0);
        let width = (first..end).len() + MOST_LANES;
        Self { first, width, cells: vec![UNSOLVED; width * spans.len()], promised: Vec::new() }
    }

    fn place(&self, row: usize, need: i32) -> usize {
        row * self.width + (need - self.first) as usize
    }

    /// Writes what is known of a row: an `old` curve, and the needs that no play can change.
    pub(super) fn start(&mut self, row: usize, span: Range<i32>, old: Curve<u16>, hopeless: i32) {
        let start = self.place(row, span.start);
        let cells = &mut self.cells[start..][..span.len()];
        for (cells, need) in cells.chunks_mut(MOST_LANES).zip(span.clone().step_by(MOST_LANES)) {
            cells.copy_from_slice(&old.cells_from(need)[..cells.len()]);
        }
        if span.start == 0 {
            cells[0] = CERTAIN;
        }
        if span.end > hopeless {
            cells[cells.len() - 1] = HOPELESS;
        }
    }

    /// The lanes from `need` on that are known or promised.
    #[inline(always)]
    pub(super) fn filled<S: Simd>(&self, simd: S, row: usize, need: i32) -> Lanes {
        let cells = u16x16::from_slice(simd, &self.cells[self.place(row, need)..][..MOST_LANES]);
        !cells.simd_eq(UNSOLVED).to_bitmask() as Lanes
    }

    /// Notes where some cells from `need` on will come from.
    #[inline(always)]
    pub(super) fn promise<S: Simd>(&mut self, simd: S, row: usize, need: i32, sources: Sources) {
        let place = self.place(row, need);
        let cells = &mut self.cells[place..][..MOST_LANES];
        let new = sources.row_before | sources.need_before | sources.pass;
        // Until it is filled, anything but unsolved will do.
        let (promised, old) = (u16x16::splat(simd, HOPELESS), u16x16::from_slice(simd, cells));
        mask16x16::from_bitmask(simd, new.into()).select(promised, old).store_slice(cells);
        self.promised.push((place, sources));
    }

    /// Writes the promised cells, given those that the passes made, in order.
    pub(super) fn fill(&mut self, mut passed: &[u16]) {
        for &(place, sources) in &self.promised {
            for lanes in runs(sources.pass) {
                let cells = passed.split_off(..lanes.len()).expect("each has had its pass");
                self.cells[place..][lanes].copy_from_slice(cells);
            }
            for lanes in runs(sources.row_before) {
                let before = place - self.width;
                self.cells
                    .copy_within(before + lanes.start..before + lanes.end, place + lanes.start);
            }
            for lanes in runs(sources.need_before) {
                let cell = self.cells[place + lanes.start - 1];
                self.cells[place..][lanes].fill(cell);
            }
        }
    }

    pub(super) fn band(&self, row: usize, span: Range<i32>) -> Band<'_, u16> {
        Band { first: span.start, cells: &self.cells[self.place(row, span.start)..][..span.len()] }
    }
}

/// The runs of neighbours among some lanes, lowest first.
#[inline(always)]
pub(super) fn runs(lanes: Lanes) -> impl Iterator<Item = Range<usize>> {
    let mut bits = u32::from(lanes);
    std::iter::from_fn(move || {
        let start = NonZero::new(bits)?.trailing_zeros();
        let end = start + (bits >> start).trailing_ones();
        bits = bits >> end << end;
        Some(start as usize..end as usize)
    })
}
