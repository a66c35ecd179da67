//! How often best play ends a turn with each payout, with a stage in each vector lane.

use fearless_simd::prelude::*;

use crate::PointsTable;
use crate::boxes::{Payout, Payouts};
use crate::handfuls::HANDFULS;
use crate::kernel::score_rolls;
use crate::lanes::{Comparable, Vector};
use crate::layout::{Places, ROLLS, THROWS, masked};
use crate::payouts::BoxChoices;
use crate::stage::Stage;

/// Where a move leads is a number: the place of a keep, or past those the id of a payout.
const FIRST_PAYOUT: usize = size_of::<Places<u8>>();
/// A power of two, so that no bounds are checked.
const DESTINATIONS: usize = (FIRST_PAYOUT + size_of::<Payouts<u8>>()).next_power_of_two();

/// One way for a turn to end.
pub(super) struct Exit {
    /// Which of the stages it starts from.
    pub(super) from: usize,
    pub(super) payout: Payout,
    pub(super) chance: f32,
}

/// The best move so far in each lane.
#[derive(Clone, Copy)]
struct Best<S: Simd> {
    value: S::f32s,
    destination: S::u32s,
}

impl<S: Simd> Comparable for Best<S> {
    #[inline(always)]
    fn better(self, other: Self) -> Self {
        let is_beaten = other.value.simd_gt(self.value);
        Self {
            value: is_beaten.select(other.value, self.value),
            destination: is_beaten.select(other.destination, self.destination),
        }
    }
}

/// Room for one turn.
pub(super) struct Exits<'a, S: Simd> {
    simd: S,
    table: &'a PointsTable,
    payouts: Box<Payouts<Best<S>>>,
    best: Box<Places<Best<S>>>,
    /// For each roll with no reroll left, then each with one, and so on.
    moves: Vec<S::u32s>,
    /// By destination.
    chances: Box<[Vector<S>; DESTINATIONS]>,
}

impl<'a, S: Simd> Exits<'a, S> {
    #[inline(always)]
    pub(super) fn new(simd: S, table: &'a PointsTable) -> Self {
        let zero = Vector::splat(simd, 0.0);
        let none = Best { value: zero.0, destination: S::u32s::splat(simd, 0) };
        let (payouts, best) = (Box::new([none; _]), Box::new([none; _]));
        Self { simd, table, payouts, best, moves: Vec::new(), chances: Box::new([zero; _]) }
    }

    /// The exits of stages that have the same boxes.
    #[inline(always)]
    pub(super) fn of(&mut self, stages: &[Stage]) -> Vec<Exit> {
        let choices = self.table.pay_table.choices(stages[0].boxes);
        let (lanes, mut exits) = (Vector::<S>::LANES, Vec::new());
        for (first, stages) in (0..).step_by(lanes).zip(stages.chunks(lanes)) {
            self.value_payouts(&choices, stages);
            self.choose_moves(&choices);
            self.follow_moves();
            choices.each_payout(
                #[inline(always)]
                |&payout| {
                    let chances = &self.chances[FIRST_PAYOUT + payout.id()].0;
                    for (lane, &chance) in chances.as_slice()[..stages.len()].iter().enumerate() {
                        if chance > 0.0 {
                            exits.push(Exit { from: first + lane, payout, chance });
                        }
                    }
                },
            );
        }
        exits
    }

    #[inline(always)]
    fn value_payouts(&mut self, choices: &BoxChoices, stages: &[Stage]) {
        let PointsTable { pay_table, utilities } = self.table;
        // Measured from the turn's own value, moves keep more of their digits.
        let before = utilities.get(stages[0]);
        let (mut later, mut last_step) = (S::f32s::splat(self.simd, 0.0), None);
        choices.each_payout(
            #[inline(always)]
            |payout| {
                // Whatever a lower box pays, the game mostly goes on from the same stage.
                let step = Some((choices.boxes.after(payout), payout.shortfall));
                if step != last_step {
                    last_step = step;
                    for (later, stage) in later.as_mut_slice().iter_mut().zip(stages) {
                        let (after, points) = stage.after(payout, pay_table);
                        let upper_bonus = points - i32::from(payout.points);
                        *later = (f64::from(upper_bonus) + utilities.get(after) - before) as f32;
                    }
                }
                let value = later + f32::from(payout.points);
                let destination = S::u32s::splat(self.simd, (FIRST_PAYOUT + payout.id()) as u32);
                self.payouts[payout.id()] = Best { value, destination };
            },
        );
    }

    #[inline(always)]
    fn choose_moves(&mut self, choices: &BoxChoices) {
        let handfuls = &*HANDFULS;
        let worst = Best { value: S::f32s::splat(self.simd, f32::MIN), ..self.payouts[0] };
        score_rolls(choices, &self.payouts, worst, &mut self.best);
        self.moves.clear();
        for rerolls in 0..=choices.rerolls() {
            if rerolls > 0 {
                self.reroll();
            }
            self.moves.extend(handfuls.rolls.iter().map(|roll| self.best[roll.place].destination));
        }
    }

    /// Gives every roll one more reroll. The [lattice](crate::lattice)'s passes do the same, but
    /// a copy of them for each instruction set would double the time that this crate takes to build.
    #[inline(always)]
    fn reroll(&mut self) {
        let (handfuls, best) = (&*HANDFULS, &mut *self.best);
        for (keep, &[a, b, c, d, e, f]) in handfuls.keeps.iter().zip(&handfuls.larger).rev() {
            let low = best[masked(a)].value + best[masked(b)].value + best[masked(c)].value;
            let high = best[masked(d)].value + best[masked(e)].value + best[masked(f)].value;
            let destination = S::u32s::splat(self.simd, keep.place as u32);
            best[keep.place] = Best { value: (low + high) * (1.0 / 6.0), destination };
        }
        for (place, smaller) in &handfuls.smaller {
            let mut own = best[*place];
            for &within in smaller {
                own = own.better(best[masked(within)]);
            }
            best[*place] = own;
        }
    }

    /// Starts with the first roll, and ends with all of the chance on the payouts.
    #[inline(always)]
    fn follow_moves(&mut self) {
        let (handfuls, zero) = (&*HANDFULS, Vector::splat(self.simd, 0.0));
        self.chances[FIRST_PAYOUT..][..size_of::<Payouts<u8>>()].fill(zero);
        for (place, ways) in &ROLLS {
            self.chances[*place] = Vector::splat(self.simd, (ways / f64::from(THROWS)) as f32);
        }
        for (thrown, moves) in self.moves.chunks(handfuls.rolls.len()).rev().enumerate() {
            if thrown > 0 {
                handfuls.throw(&mut self.chances[..], zero);
            }
            for (roll, destinations) in handfuls.rolls.iter().zip(moves) {
                let chances = std::mem::replace(&mut self.chances[roll.place], zero).0;
                for lane in 0..Vector::<S>::LANES {
                    let destination = destinations.as_slice()[lane] as usize % DESTINATIONS;
                    let destination = &mut self.chances[destination];
                    destination.0.as_mut_slice()[lane] += chances.as_slice()[lane];
                }
            }
        }
    }
}
