//! Positions, with those that have the same future counted as one.

use std::ops::RangeInclusive;

use dicecup_rules::{Categories, Position};

use crate::boxes::{Boxes, Payout, UpperBonus, upper_sums};
use crate::payouts::PayTable;

/// A position with its upper subtotal told as a *shortfall*: how far the filled upper boxes fall
/// short of the most that they could hold.
///
/// Once the bonus is earned or out of reach the subtotal no longer matters, and the shortfall
/// counts as [`UpperBonus::settled`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Stage {
    pub(crate) boxes: Boxes,
    shortfall: u8,
}

impl Stage {
    pub(crate) fn of(position: Position) -> Self {
        let boxes = Boxes::of(position);
        let shortfall = boxes.most_so_far() - position.upper() as usize;
        Self::new(boxes, shortfall, UpperBonus::of(position.house())).0
    }

    /// The stage, and whether that shortfall has earned the bonus.
    #[inline(always)]
    pub(crate) fn new(boxes: Boxes, shortfall: usize, upper: UpperBonus) -> (Self, bool) {
        let earned = shortfall + upper.target <= boxes.most_so_far();
        let shortfall = if earned { upper.settled() } else { shortfall.min(upper.settled()) };
        (Self { boxes, shortfall: shortfall as u8 }, earned)
    }

    #[inline(always)]
    pub(crate) fn shortfall(self) -> usize {
        self.shortfall.into()
    }

    /// The same upper section with other `boxes`, which may differ only in the lower one.
    pub(crate) fn with_lower_boxes(self, boxes: Boxes) -> Self {
        Self { boxes, ..self }
    }

    /// The next stage, and the points earned on the way, bonuses included.
    #[inline(always)]
    pub(crate) fn after(self, payout: &Payout, pay_table: &PayTable) -> (Self, i32) {
        let shortfall = self.shortfall() + usize::from(payout.shortfall);
        let (after, earned) = Self::new(self.boxes.after(payout), shortfall, pay_table.upper);
        (after, i32::from(payout.points) + if earned { pay_table.upper.points } else { 0 })
    }

    fn upper_bonus_at_stake(self, upper: UpperBonus) -> bool {
        self.shortfall() < upper.settled()
    }

    /// The shortfalls with which the game goes on as it does with this one. With only Sixes open,
    /// needing 13 for the bonus is no different from needing 18.
    pub(crate) fn alike(self, upper: UpperBonus) -> RangeInclusive<usize> {
        let (shortfall, most_so_far) = (self.shortfall(), self.boxes.most_so_far());
        if !self.upper_bonus_at_stake(upper) {
            return shortfall..=shortfall;
        }
        let (sums, needed) = (self.boxes.upper_sums(), upper.target + shortfall - most_so_far);
        let less = (sums << (u128::BITS as usize - needed)).leading_zeros() as usize;
        let more = (sums >> needed).trailing_zeros() as usize;
        shortfall.saturating_sub(less)..=most_so_far.min(shortfall + more)
    }

    /// The chance of `need` more points, if no play can change it.
    pub(crate) fn settled_chance(self, need: i32, pay_table: &PayTable) -> Option<f64> {
        if need <= 0 { Some(1.0) } else { (need > self.most(pay_table)).then_some(0.0) }
    }

    /// No card at this stage can score more than this.
    pub(crate) fn most(self, pay_table: &PayTable) -> i32 {
        let Boxes { open, bonus_armed } = self.boxes;
        let five_alikes = match pay_table.arming {
            _ if bonus_armed => open.len(),
            Some(arming) if open.contains(arming.category) => open.len() - 1,
            _ => 0,
        };
        let upper = pay_table.upper;
        let upper_bonus = if self.upper_bonus_at_stake(upper) { upper.points } else { 0 };
        let five_alike_bonuses = five_alikes as i32 * pay_table.card.five_alike_bonus() as i32;
        pay_table.most_in(open) + upper_bonus + five_alike_bonuses
    }

    /// Like [`totals`](Self::totals), for the upper section and its bonus alone.
    pub(crate) fn upper_totals(self, upper: UpperBonus) -> (i32, i32) {
        let (most, alike) = (self.boxes.most_so_far() as i32, self.alike(upper));
        if self.upper_bonus_at_stake(upper) {
            (most - *alike.end() as i32, most - *alike.start() as i32)
        } else {
            (0, most + upper.points)
        }
    }

    /// Bounds on the total of a card at this stage or one [alike](Self::alike). In any turn, the
    /// lower rises by no more than the turn earns, and the higher by no less.
    pub(crate) fn totals(self, pay_table: &PayTable) -> (i32, i32) {
        let mut filled = pay_table.card.categories().minus(self.boxes.open);
        let (mut least, mut most) = self.upper_totals(pay_table.upper);
        match pay_table.arming {
            Some(arming) if self.boxes.bonus_armed => {
                least += i32::from(arming.points);
                most += (filled.len() as i32 - 1) * pay_table.card.five_alike_bonus() as i32;
            }
            Some(arming) => filled = filled.without(arming.category),
            None => {}
        }
        (least, most + pay_table.most_in(filled.minus(Categories::UPPER)))
    }

    /// The stages with `later` boxes that any of the `roots` can reach, or one alike for each.
    pub(crate) fn reachable(
        roots: &[Self],
        later: Boxes,
        upper: UpperBonus,
    ) -> impl Iterator<Item = Self> + use<> {
        let mut shortfalls = 0;
        for root in roots {
            shortfalls |= upper_sums(1 << root.shortfall, root.boxes.open.minus(later.open));
        }
        let mut distinct = 0;
        for shortfall in set_bits(shortfalls) {
            distinct |= 1 << Self::new(later, shortfall, upper).0.alike(upper).start();
        }
        set_bits(distinct).map(move |shortfall| Self { boxes: later, shortfall: shortfall as u8 })
    }

    /// For each shortfall with these boxes, the greatest that is [alike](Self::alike).
    pub(crate) fn alike_shortfalls(boxes: Boxes, upper: UpperBonus) -> Vec<usize> {
        let mut alike: Vec<usize> = (0..=upper.settled()).collect();
        for shortfall in alike.iter_mut().take(boxes.most_so_far()) {
            *shortfall = *Self::new(boxes, *shortfall, upper).0.alike(upper).end();
        }
        alike
    }
}

fn set_bits(bits: u128) -> impl Iterator<Item = usize> {
    (0..u128::BITS - bits.leading_zeros())
        .filter(move |bit| bits >> bit & 1 == 1)
        .map(|bit| bit as usize)
}
