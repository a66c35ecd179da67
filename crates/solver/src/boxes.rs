//! The open boxes of a card, and what filling one of them earns.

use std::sync::LazyLock;

use dicecup_rules::{CardRules, Categories, Category, Face, HouseCard, Position};

/// A position apart from its upper subtotal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Boxes {
    pub(crate) open: Categories,
    /// Whether a further five alike earns its bonus.
    pub(crate) bonus_armed: bool,
}

impl Boxes {
    pub(crate) fn of(position: Position) -> Self {
        let bonus_armed = position.yahtzee_scored() && position.house().five_alike_bonus() > 0;
        Self { open: position.open(), bonus_armed }
    }

    #[inline(always)]
    pub(crate) fn after(self, payout: &Payout) -> Self {
        Self {
            open: self.open.without(payout.category),
            bonus_armed: self.bonus_armed | payout.arms_bonus,
        }
    }

    pub(crate) fn without(self, filled: Categories) -> Self {
        Self { open: self.open.minus(filled), ..self }
    }

    /// The most that the filled upper boxes could hold.
    #[inline(always)]
    pub(crate) fn most_so_far(self) -> usize {
        most_upper(Categories::UPPER.minus(self.open))
    }

    /// Bit n is set if the open upper boxes can add up to n.
    pub(crate) fn upper_sums(self) -> u128 {
        static SUMS: LazyLock<[u128; 64]> = LazyLock::new(|| {
            std::array::from_fn(|bits| upper_sums(1, Categories::from_bits(bits as u16)))
        });
        SUMS[usize::from(self.open.bits() & Categories::UPPER.bits())]
    }
}

/// Like [`Categories::iter`], but it skips straight to each box.
#[inline(always)]
pub(crate) fn each(boxes: Categories) -> impl Iterator<Item = Category> {
    let mut bits = boxes.bits();
    std::iter::from_fn(move || {
        let category = Category::ALL.get(bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(*category)
    })
}

/// The set bits of `sums`, each moved up by all that the upper ones of these boxes can add.
pub(crate) fn upper_sums(mut sums: u128, boxes: Categories) -> u128 {
    for face in each(boxes).filter_map(Category::face) {
        for _ in 0..CardRules::DICE {
            sums |= sums << face.get();
        }
    }
    sums
}

/// The most that these boxes can add to the upper subtotal.
#[inline(always)]
const fn most_upper(boxes: Categories) -> usize {
    const MOST: [u8; 64] = {
        let mut most = [0; 64];
        let mut bits = 1usize;
        while bits < most.len() {
            let lowest = Face::ALL[bits.trailing_zeros() as usize];
            most[bits] = most[bits & (bits - 1)] + CardRules::DICE as u8 * lowest.get();
            bits += 1;
        }
        most
    };
    MOST[(boxes.bits() & Categories::UPPER.bits()) as usize] as usize
}

/// One thing that a box can pay. The upper bonus is left to the caller, who knows the subtotal.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Payout {
    /// Distinct among the payouts of one turn.
    id: u16,
    pub(crate) category: Category,
    /// The box's points, and any bonus for five alike.
    pub(crate) points: u16,
    /// How far it falls short of the most that an upper box can pay; 0 for a lower box.
    pub(crate) shortfall: u8,
    pub(crate) arms_bonus: bool,
}

/// Something for each payout, by its id.
pub(crate) type Payouts<T> = [T; Payout::ORDINARY_IDS + Face::ALL.len() * Category::ALL.len()];

impl Payout {
    /// No card has more payouts for ordinary rolls. A further five alike has an id from here on
    /// for each face and box.
    pub(crate) const ORDINARY_IDS: usize = 208;

    /// Writing `points` in a box, and earning a `bonus` for five alike.
    pub(crate) fn new(
        id: usize,
        card: HouseCard,
        category: Category,
        points: u32,
        bonus: u32,
    ) -> Self {
        let most = most_upper(Categories::from_iter([category]));
        Self {
            id: id as u16,
            category,
            points: (points + bonus) as u16,
            shortfall: most.saturating_sub(points as usize) as u8,
            arms_bonus: category == card.five_alike_box()
                && points > 0
                && card.five_alike_bonus() > 0,
        }
    }

    /// Its points, less any that go to the upper subtotal.
    pub(crate) fn points_outside_upper(&self) -> usize {
        let most = most_upper(Categories::from_iter([self.category]));
        usize::from(self.points) - (most - usize::from(self.shortfall))
    }

    #[inline(always)]
    pub(crate) fn id(&self) -> usize {
        self.id.into()
    }
}

/// What the upper section must reach, and what that earns.
#[derive(Clone, Copy)]
pub(crate) struct UpperBonus {
    pub(crate) target: usize,
    pub(crate) points: i32,
}

impl UpperBonus {
    /// No bonus is like one that is out of reach from the start.
    pub(crate) const NONE: Self = Self { target: most_upper(Categories::UPPER) + 1, points: 0 };

    pub(crate) fn of(card: HouseCard) -> Self {
        match card.upper_bonus() {
            0 => Self::NONE,
            points => Self { target: card.upper_target() as usize, points: points as i32 },
        }
    }

    /// The least shortfall that loses the bonus: 43, when it takes 63 of the 105 points.
    #[inline(always)]
    pub(crate) fn settled(self) -> usize {
        Self::NONE.target - self.target
    }
}
