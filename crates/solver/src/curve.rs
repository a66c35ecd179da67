//! Chances by the points still needed, as they lie in memory.

use std::ops::Range;

use crate::lanes::MOST_LANES;

/// The cells of some needs in a row, at least one. Lower needs are like the first, and higher ones
/// like the last.
#[derive(Clone, Copy)]
pub(crate) struct Band<'a, C> {
    /// The need of the first cell.
    pub(crate) first: i32,
    pub(crate) cells: &'a [C],
}

impl<'a, C: Copy + PartialEq> Band<'a, C> {
    pub(crate) fn needs(self) -> Range<i32> {
        self.first..self.first + self.cells.len() as i32
    }

    /// The cells that stand for these needs, of which there is at least one.
    pub(crate) fn nearest(self, needs: Range<i32>) -> &'a [C] {
        let place = |need: i32| ((need - self.first).max(0) as usize).min(self.cells.len() - 1);
        &self.cells[place(needs.start)..=place(needs.end - 1)]
    }

    /// The shortest band that says the same.
    fn trimmed(self) -> Self {
        let Self { mut first, mut cells } = self;
        while let [lowest, next, ..] = cells
            && lowest == next
        {
            (first, cells) = (first + 1, &cells[1..]);
        }
        while let [.., next, highest] = cells
            && highest == next
        {
            cells = &cells[..cells.len() - 1];
        }
        Self { first, cells }
    }
}

/// How many more cells a curve has at either end of its band, for a vector to be read anywhere.
const PADDING: usize = MOST_LANES - 1;

/// A stored band.
#[derive(Clone, Copy)]
pub(crate) struct Curve<'a, C>(Band<'a, C>);

impl<'a, C: Copy> Curve<'a, C> {
    #[inline(always)]
    pub(crate) fn band(self) -> Band<'a, C> {
        let Band { first, cells } = self.0;
        Band { first: first + PADDING as i32, cells: &cells[PADDING..cells.len() - PADDING] }
    }

    pub(crate) fn cell(self, need: i32) -> C {
        self.cells_from(need)[0]
    }

    /// The curve as seen from before a payout that earns `points`.
    #[inline(always)]
    pub(crate) fn after(self, points: i32) -> Self {
        Self(Band { first: self.0.first + points, ..self.0 })
    }

    #[inline(always)]
    pub(crate) fn cells_from(self, need: i32) -> &'a [C; MOST_LANES] {
        let Band { first, cells } = self.0;
        let start = ((need - first).max(0) as usize).min(cells.len() - MOST_LANES);
        cells[start..].first_chunk().expect("a curve is padded")
    }
}

/// Curves side by side in one allocation.
pub(crate) struct Curves<C> {
    cells: Vec<C>,
    /// The need of each curve's first cell, and the place of its cells.
    spans: Vec<(i32, Range<u32>)>,
}

impl<C: Copy + PartialEq> Curves<C> {
    /// What a curve takes beyond its band.
    pub(crate) const BYTES_EACH: usize =
        2 * PADDING * size_of::<C>() + size_of::<(i32, Range<u32>)>();

    pub(crate) fn new() -> Self {
        Self { cells: Vec::new(), spans: Vec::new() }
    }

    pub(crate) fn len(&self) -> usize {
        self.spans.len()
    }

    pub(crate) fn push(&mut self, band: Band<C>) {
        let Band { first, cells } = band.trimmed();
        let start = self.cells.len() as u32;
        self.cells.extend_from_slice(&[cells[0]; PADDING]);
        self.cells.extend_from_slice(cells);
        self.cells.extend_from_slice(&[cells[cells.len() - 1]; PADDING]);
        self.spans.push((first - PADDING as i32, start..self.cells.len() as u32));
    }

    #[inline(always)]
    pub(crate) fn get(&self, place: usize) -> Curve<'_, C> {
        let (first, span) = &self.spans[place];
        Curve(Band { first: *first, cells: &self.cells[span.start as usize..span.end as usize] })
    }

    /// The same curves in just the room that they need. Shrinking in place would leave gaps.
    pub(crate) fn packed(&self) -> Self {
        Self { cells: self.cells.clone(), spans: self.spans.clone() }
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.cells[..]) + size_of_val(&self.spans[..])
    }
}
