//! The curves of the stages that share their boxes.

use std::ops::RangeInclusive;

use super::cell::UNSOLVED;
use crate::curve::{Band, Curve, Curves};

/// One curve serves all shortfalls that [play alike](crate::stage::Stage::alike).
pub(super) struct CurveGroup {
    /// By shortfall, the place of its curve. The first stands for all that are unsolved.
    places: Vec<u8>,
    curves: Curves<u16>,
}

impl CurveGroup {
    /// A group with nothing solved, for the shortfalls up to `settled`.
    pub(super) fn new(settled: usize) -> Self {
        let mut group = Self { places: vec![0; settled + 1], curves: Curves::new() };
        group.add(0..=settled, Band { first: 0, cells: &[UNSOLVED] });
        group
    }

    #[inline(always)]
    pub(super) fn get(&self, shortfall: usize) -> Curve<'_, u16> {
        self.curves.get(self.places[shortfall].into())
    }

    pub(super) fn has(&self, shortfall: usize) -> bool {
        self.places[shortfall] != 0
    }

    /// Adds the curve of these shortfalls.
    pub(super) fn add(&mut self, shortfalls: RangeInclusive<usize>, band: Band<u16>) {
        self.places[shortfalls].fill(self.curves.len() as u8);
        self.curves.push(band);
    }

    /// This group and the curves that only an `older` one has, in just the room that they need.
    pub(super) fn with_rest_of(mut self, older: &Self) -> Self {
        let mut first = 0;
        for alike in older.places.chunk_by(|a, b| a == b) {
            if older.has(first) && !self.has(first) {
                self.add(first..=first + alike.len() - 1, older.get(first).band());
            }
            first += alike.len();
        }
        Self { places: self.places, curves: self.curves.packed() }
    }

    pub(super) fn bytes(&self) -> usize {
        // The headers of its allocations, and its place in a map.
        const UPKEEP: usize = 160;
        size_of::<Self>() + UPKEEP + self.places.len() + self.curves.bytes()
    }
}
