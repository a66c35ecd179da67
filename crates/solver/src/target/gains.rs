//! The points that a card can have gained outside its upper section.
//!
//! With Full house and Chance filled, that is 5 to 55. With the two straights it is one of only
//! four numbers, and the needs that any other would leave are not worth solving.

use std::collections::HashMap;

use crate::boxes::Boxes;
use crate::payouts::PayTable;

/// Greater gains all count as possible.
const LIMIT: usize = 256;

/// A bit for each gain that is possible. The lowest bit is the greatest gain, since that leaves the
/// lowest need: so adding points shifts the bits down.
#[derive(Clone, Copy, Default)]
pub(super) struct Gains([u128; 2]);

impl Gains {
    pub(super) const ANY: Self = Self([u128::MAX; 2]);
    const NOTHING: Self = Self([0, 1 << 127]);

    /// The gains on the way from `root` to all that it can become.
    pub(super) fn since(root: Boxes, pay_table: &PayTable) -> HashMap<Boxes, Self> {
        let mut all = HashMap::from([(root, Self::NOTHING)]);
        for boxes in pay_table.layers(root).into_iter().rev().flatten() {
            let gains = all.get(&boxes).copied().unwrap_or_default();
            pay_table.choices(boxes).each_payout(|payout| {
                let later = all.entry(boxes.after(payout)).or_default();
                *later = later.or(gains.plus(payout.points_outside_upper()));
            });
        }
        all
    }

    /// These gains, with up to so many points more.
    pub(super) fn plus_up_to(self, points: usize) -> Self {
        (1..=points).fold(self, |gains, more| gains.or(self.plus(more)))
    }

    /// Which of 16 gains are possible: bit 0 for `greatest`, bit 1 for a point less, and so on.
    pub(super) fn down_from(self, greatest: i32) -> u16 {
        match usize::try_from(LIMIT as i32 - 1 - greatest) {
            Ok(skipped) => self.plus(skipped).0[0] as u16,
            Err(_) => {
                let too_great = (greatest + 1 - LIMIT as i32).min(16);
                !(!self.0[0] << too_great) as u16
            }
        }
    }

    fn or(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }

    fn plus(self, points: usize) -> Self {
        let Self([great, small]) = self;
        match points {
            0 => self,
            1..128 => Self([great >> points | small << (128 - points), small >> points]),
            128..LIMIT => Self([small >> (points - 128), 0]),
            _ => Self::default(),
        }
    }
}

#[cfg(test)]
mod tests {
    use dicecup_rules::{CardRules, Categories, Category, Joker, Position};

    use super::*;

    #[test]
    fn two_straights_and_a_bonus_leave_few_gains() {
        let open = Categories::from_iter([Category::SmallStraight, Category::LargeStraight]);
        let position = Position::new(CardRules::Yahtzee(Joker::Forced), open, 0, true).unwrap();
        let root = Boxes::of(position);
        let gains = Gains::since(root, &PayTable::of(position.house()))[&root.without(open)];
        // A bonus comes with a joker, which scores its straight.
        let right = |gain| [0, 30, 40, 70, 130, 140, 170].contains(&gain) || gain >= LIMIT as i32;
        for greatest in -20..300 {
            for lane in 0..16 {
                let is_possible = gains.down_from(greatest) >> lane & 1 == 1;
                assert_eq!(is_possible, right(greatest - lane), "{greatest} {lane}");
            }
        }
    }
}
