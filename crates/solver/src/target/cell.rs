//! How the chance of one need is stored: as its square root, in 16 bits. That is within 0.000016
//! of any chance, and tells one in a billion from none.

use std::ops::Range;

use crate::curve::Curve;

pub(super) const HOPELESS: u16 = 0;
pub(super) const CERTAIN: u16 = u16::MAX - 1;

/// No question has led to this need yet.
pub(super) const UNSOLVED: u16 = u16::MAX;

impl Curve<'_, u16> {
    /// The chance of a need that has been solved.
    pub(crate) fn chance(self, need: i32) -> f64 {
        let root = f64::from(self.cell(need)) / f64::from(CERTAIN);
        root * root
    }

    pub(super) fn knows(self, needs: Range<i32>) -> bool {
        !self.band().nearest(needs).contains(&UNSOLVED)
    }
}
