//! One pass over a turn, with a position in each vector lane. Every table is built by it.

use fearless_simd::prelude::*;

use crate::boxes::Payouts;
use crate::lanes::{Averaged, Comparable, Vector};
use crate::lattice;
use crate::layout::{Places, masked};
use crate::payouts::BoxChoices;

/// A register that a whole turn can be played in.
pub(crate) trait Playable: Averaged {
    /// What holds the value of the turn.
    type Mean;

    /// The mean of the rolls over a throw of all five dice.
    fn first_throw(values: &Places<Self>) -> Self::Mean;
}

impl<S: Simd> Playable for Vector<S> {
    type Mean = Self;

    #[inline(always)]
    fn first_throw(values: &Places<Self>) -> Self {
        lattice::first_throw(values)
    }
}

/// Room for one pass. What it touches fits in a first-level cache.
pub(crate) struct Kernel<S: Simd, V = Vector<S>> {
    pub(crate) simd: S,
    least: V,
    payouts: Payouts<V>,
    values: Places<V>,
}

impl<S: Simd> Kernel<S> {
    #[inline(always)]
    pub(crate) fn new(simd: S) -> Self {
        Self::above(simd, Vector::splat(simd, f32::MIN))
    }
}

impl<S: Simd, V: Playable> Kernel<S, V> {
    /// A kernel in which no payout is worth less than `least`.
    #[inline(always)]
    pub(crate) fn above(simd: S, least: V) -> Self {
        Self { simd, least, payouts: [least; _], values: [least; _] }
    }

    /// Sets the value of ending the turn with a payout.
    #[inline(always)]
    pub(crate) fn set(&mut self, payout: usize, value: V) {
        self.payouts[payout] = value;
    }

    /// The value before the first roll, once every payout of the turn is [`set`](Self::set).
    #[inline(never)]
    pub(crate) fn play(&mut self, choices: &BoxChoices) -> V::Mean {
        let Self { simd, least, payouts, values } = self;
        simd.vectorize(
            #[inline(always)]
            || {
                score_rolls(choices, payouts, *least, values);
                for _ in 0..choices.rerolls() {
                    lattice::average(values);
                    lattice::choose(values);
                }
                V::first_throw(values)
            },
        )
    }
}

/// Values each roll by its best box. No payout may be worth less than `least`, nor less than a
/// lower one in the same lower box.
#[inline(always)]
pub(crate) fn score_rolls<V: Comparable>(
    choices: &BoxChoices,
    payouts: &Payouts<V>,
    least: V,
    values: &mut Places<V>,
) {
    let worth = |id: u8| payouts[usize::from(id)];
    let mut floor = least;
    for id in choices.lists().filter_map(|list| list.by_pattern.floor) {
        floor = floor.better(worth(id));
    }
    let mut offers = [floor; _];
    for list in choices.lists() {
        for &(pattern, id) in &list.by_pattern.offers {
            let offer = &mut offers[usize::from(pattern)];
            *offer = offer.better(worth(id));
        }
    }
    lattice::fill_rolls(values, &offers);
    for list in choices.lists() {
        for &(roll, id) in &list.by_pattern.others {
            let roll = &mut values[masked(roll)];
            *roll = roll.better(worth(id));
        }
    }
    for five_alike in choices.five_alikes {
        let mut best = least;
        for payout in five_alike.payouts(choices.boxes) {
            best = best.better(payouts[payout.id()]);
        }
        values[five_alike.roll] = best;
    }
}
