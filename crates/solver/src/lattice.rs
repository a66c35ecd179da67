//! The passes over one turn: 252 rolls and 210 keeps, each linked to those with one die more or less.
//!
//! A keep is worth the mean of the six handfuls with one more die. A roll is worth the best of the
//! keeps inside it, which is the best among its handfuls with one die less, and so on down. Each
//! pass follows 1,260 links, where a matrix of keeps by rolls would have 116,424 cells.
//!
//! Within a block of the [layout](crate::layout) every link is a constant. So a pass is straight
//! code for each number of `HIGH` dice, which looks up three links per block and none per handful.

use seq_macro::seq;

use crate::lanes::{Averaged, Comparable, Value};
use crate::layout::{
    Block, DICE, PARTS, Patterns, Places, THROWS, blocks_with, count_pattern, masked, mixings,
    total_pattern,
};

/// Writes out `$body` for each low part that meets a constant condition, fewest dice first.
macro_rules! for_each_low {
    ($low:ident if $condition:expr => $body:block) => {
        seq!(PART in 0..56 {{
            const $low: usize = PART;
            if const { $condition } $body
        }})
    };
}

/// Values each roll by the best that is offered for any of its patterns.
#[inline(always)]
pub(crate) fn fill_rolls<V: Comparable>(values: &mut Places<V>, offers: &Patterns<V>) {
    seq!(HIGH in 0..=5 { fill_blocks::<HIGH, V>(values, offers); });
}

#[inline(always)]
fn fill_blocks<const HIGH: usize, V: Comparable>(values: &mut Places<V>, offers: &Patterns<V>) {
    // Here and below, `min` changes nothing but spares a bounds check.
    let offer = |face, count: usize| offers[count_pattern(face, count.min(DICE))];
    let mut by_low = [offers[0]; PARTS.len()];
    for_each_low!(LOW if PARTS[LOW].dice() + HIGH == DICE => {
        let [a, b, c] = const { PARTS[LOW].counts };
        by_low[LOW] = offer(0, a).better(offer(1, b)).better(offer(2, c));
    });
    for block in blocks_with(HIGH) {
        let (own, [d, e, f]) = (masked(block.start), block.counts);
        let by_high = offer(3, d.into()).better(offer(4, e.into())).better(offer(5, f.into()));
        let pips = usize::from(block.pips).min(6 * HIGH);
        for_each_low!(LOW if PARTS[LOW].dice() + HIGH == DICE => {
            let [a, b, c] = const { PARTS[LOW].counts };
            let by_total = offers[total_pattern(pips + a + 2 * b + 3 * c)];
            values[own + LOW] = by_high.better(by_low[LOW]).better(by_total);
        });
    }
}

/// Values each keep by the mean of the rolls that it can become.
#[inline(always)]
pub(crate) fn average<V: Averaged>(values: &mut Places<V>) {
    seq!(ROOM in 1..=5 { average_blocks::<ROOM, V>(values); });
}

/// Averages the blocks whose high dice leave `ROOM` for so many more.
#[inline(always)]
fn average_blocks<const ROOM: usize, V: Averaged>(values: &mut Places<V>) {
    for Block { start, more, .. } in blocks_with(DICE - ROOM) {
        let (own, d, e, f) = (masked(*start), masked(more[0]), masked(more[1]), masked(more[2]));
        // From the most low dice down, so that a handful comes after those that it can become.
        for_each_low!(STEP if PARTS[PARTS.len() - 1 - STEP].dice() < ROOM => {
            const LOW: usize = PARTS.len() - 1 - STEP;
            let [a, b, c] = const { PARTS[LOW].more };
            let (d, e, f) = (values[d + LOW], values[e + LOW], values[f + LOW]);
            let six = [d, e, f, values[own + c], values[own + b], values[own + a]];
            // Ties go up for some keeps and down for others, so that roundings do not pile up.
            values[own + LOW] = V::mean(six, (LOW + ROOM).is_multiple_of(2));
        });
    }
}

/// Raises each roll, and each keep on the way, to the best keep inside it.
#[inline(always)]
pub(crate) fn choose<V: Comparable>(values: &mut Places<V>) {
    seq!(HIGH in 0..=5 { choose_blocks::<HIGH, V>(values); });
}

#[inline(always)]
fn choose_blocks<const HIGH: usize, V: Comparable>(values: &mut Places<V>) {
    for block in blocks_with(HIGH) {
        // The constant conditions leave out code for blocks that do not exist.
        if const { HIGH == 0 } {
            choose_block::<HIGH, 0, V>(values, block);
        } else if const { HIGH >= 3 } && block.faces == 3 {
            choose_block::<HIGH, 3, V>(values, block);
        } else if const { HIGH >= 2 } && block.faces == 2 {
            choose_block::<HIGH, 2, V>(values, block);
        } else {
            choose_block::<HIGH, 1, V>(values, block);
        }
    }
}

/// Chooses within a block whose high dice show so many different `FACES`.
#[inline(always)]
fn choose_block<const HIGH: usize, const FACES: usize, V: Comparable>(
    values: &mut Places<V>,
    Block { start, less, .. }: &Block,
) {
    let (own, highs) = (masked(*start), [masked(less[0]), masked(less[1]), masked(less[2])]);
    for_each_low!(LOW if PARTS[LOW].dice() + HIGH <= DICE => {
        let mut best = values[own + LOW];
        for high in &highs[..FACES] {
            best = best.better(values[high + LOW]);
        }
        for low in const { PARTS[LOW].less.split_at(PARTS[LOW].faces).0 } {
            best = best.better(values[own + low]);
        }
        values[own + LOW] = best;
    });
}

/// The mean of the rolls over a throw of all five dice.
#[inline(always)]
pub(crate) fn first_throw<V: Value>(values: &Places<V>) -> V {
    let mut sum = values[0].times(0.0);
    seq!(HIGH in 0..=5 { sum = sum.plus(sum_throws::<HIGH, V>(values)); });
    sum.times(1.0 / f64::from(THROWS))
}

/// The sum over every throw with so many high dice.
#[inline(always)]
fn sum_throws<const HIGH: usize, V: Value>(values: &Places<V>) -> V {
    let zero = values[0].times(0.0);
    let mut all = zero;
    for block in blocks_with(HIGH) {
        let (own, mut sum) = (masked(block.start), zero);
        for_each_low!(LOW if PARTS[LOW].dice() + HIGH == DICE => {
            sum = sum.plus(values[own + LOW].times(const { PARTS[LOW].ways }));
        });
        all = all.plus(sum.times(block.ways.into()));
    }
    all.times(mixings(HIGH))
}
