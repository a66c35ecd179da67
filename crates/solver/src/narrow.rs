//! Values in 16 bits, of which a register holds twice as many.

use std::ops::{Add, Div, Mul, Sub};

use fearless_simd::prelude::*;
use seq_macro::seq;

use crate::kernel::Playable;
use crate::lanes::{Averaged, Comparable};
use crate::layout::{Places, ROLLS, THROWS};

/// The even and the odd lanes of a register of 16-bit numbers.
#[derive(Clone, Copy)]
pub(crate) struct Halves<S: Simd>(pub(crate) [S::f32s; 2]);

impl<S: Simd> Halves<S> {
    #[inline(always)]
    pub(crate) fn of(numbers: S::u16s) -> Self {
        let pairs: S::u32s = numbers.bitcast();
        Self([(pairs & 0xffff).cast_signed().to_float(), (pairs >> 16).cast_signed().to_float()])
    }

    #[inline(always)]
    pub(crate) fn times(self, factor: f64) -> Self {
        Self([self.0[0] * factor as f32, self.0[1] * factor as f32])
    }

    #[inline(always)]
    pub(crate) fn sqrt(self) -> Self {
        Self([self.0[0].sqrt(), self.0[1].sqrt()])
    }

    #[inline(always)]
    pub(crate) fn at_least(self, least: f32) -> Self {
        Self([self.0[0].max(least), self.0[1].max(least)])
    }

    /// The nearest whole numbers, which must fit in 16 bits.
    #[inline(always)]
    pub(crate) fn rounded(self) -> S::u16s {
        let Self([even, odd]) = self;
        let (even, odd): (S::i32s, S::i32s) = ((even + 0.5).to_int(), (odd + 0.5).to_int());
        (even | odd << 16).bitcast()
    }
}

macro_rules! by_half {
    ($($operator:ident :: $method:ident),*) => {$(
        impl<S: Simd> $operator for Halves<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self([self.0[0].$method(other.0[0]), self.0[1].$method(other.0[1])])
            }
        }
    )*};
}

by_half!(Add::add, Sub::sub, Mul::mul, Div::div);

/// One register of values, each a whole number of steps up to [`MOST_STEPS`].
#[derive(Clone, Copy)]
pub(crate) struct Steps<S: Simd>(pub(crate) S::u16s);

/// Three values, and the 4 that rounds their mean, add up within 16 bits.
pub(crate) const MOST_STEPS: u16 = (u16::MAX - 4) / 3;

impl<S: Simd> Comparable for Steps<S> {
    #[inline(always)]
    fn better(self, other: Self) -> Self {
        // SSE2 compares only signed numbers.
        Self(self.0.cast_signed().max(other.0.cast_signed()).cast_unsigned())
    }
}

impl<S: Simd> Averaged for Steps<S> {
    #[inline(always)]
    fn mean([a, b, c, d, e, f]: [Self; 6], tie_goes_up: bool) -> Self {
        let (first, second) = (a.0 + b.0 + c.0 + (3 + u16::from(tie_goes_up)), d.0 + e.0 + f.0);
        // Half the sum, and a third of that. Each compiles to one instruction on x86.
        let half = (first | second) - ((first ^ second) >> 1);
        let (low, high) = half.widening_mul(u16::MAX / 3);
        Self((low >> 16).narrow(high >> 16))
    }
}

impl<S: Simd> Playable for Steps<S> {
    type Mean = Halves<S>;

    /// The rolls that are equally likely come in threes, which are added before they are widened.
    #[inline(always)]
    fn first_throw(values: &Places<Self>) -> Halves<S> {
        let mut sum = Halves::of(S::u16s::splat(values[0].0.token(), 0));
        seq!(THREE in 0..84 {{
            let [(a, ways), (b, _), (c, _)] = const { ROLLS.as_chunks::<3>().0[THREE] };
            sum = sum + Halves::of(values[a].0 + values[b].0 + values[c].0).times(ways);
        }});
        sum.times(1.0 / f64::from(THROWS))
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;

    fn mean<S: Simd>(simd: S, six: [u16; 6], tie_goes_up: bool) -> u16 {
        Steps::<S>::mean(six.map(|steps| Steps(S::u16s::splat(simd, steps))), tie_goes_up).0[0]
    }

    #[test]
    fn the_mean_of_every_sum_is_the_nearest_step() {
        let most = u32::from(MOST_STEPS);
        for sum in 0..=6 * most {
            let six =
                [0, 1, 2, 3, 4, 5].map(|full| sum.saturating_sub(full * most).min(most) as u16);
            let means =
                [false, true].map(|up| dispatch!(Level::new(), simd => mean(simd, six, up)));
            assert_eq!(means.map(u32::from), [(sum + 2) / 6, (sum + 3) / 6], "{sum}");
        }
    }
}
